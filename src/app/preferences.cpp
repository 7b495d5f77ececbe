#include "app/preferences.h"

#include <QGuiApplication>
#include <QMetaProperty>
#include <QPalette>
#include <QSettings>
#include <QStyleHints>

namespace marblewise::app {
namespace {

std::vector<QMetaProperty> keptProperties() {
    const QMetaObject& type = Preferences::staticMetaObject;
    std::vector<QMetaProperty> kept;
    for (int index = type.propertyOffset(); index < type.propertyCount(); ++index) {
        if (type.property(index).isWritable()) {
            kept.push_back(type.property(index));
        }
    }
    return kept;
}

bool systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    const QPalette palette = QGuiApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

} // namespace

Preferences::Preferences() {
    const QSettings settings;
    for (const QMetaProperty& property : keptProperties()) {
        QVariant value = settings.value(property.name());
        if (value.convert(property.isEnumType() ? QMetaType::fromType<int>()
                                                : property.metaType())) {
            property.write(this, value);
        }
    }
    connect(this, &Preferences::changed, this, &Preferences::store);
    QCoreApplication::instance()->installEventFilter(this);
}

bool Preferences::isDark() const {
    return appearance == Appearance::System ? systemIsDark() : appearance == Appearance::Dark;
}

sort::Rule Preferences::rule() const {
    return static_cast<sort::Rule>(std::clamp(sortRule, 0, static_cast<int>(sort::Rule::Pour)));
}

bool Preferences::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ApplicationPaletteChange || event->type() == QEvent::ThemeChange) {
        Q_EMIT changed();
    }
    return false;
}

void Preferences::store() const {
    QSettings settings;
    for (const QMetaProperty& property : keptProperties()) {
        const QVariant value = property.read(this);
        settings.setValue(property.name(), property.isEnumType() ? value.toInt() : value);
    }
}

} // namespace marblewise::app
