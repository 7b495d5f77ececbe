#include "app/preferences.h"

#include "storage/settings.h"

#include <QDir>
#include <QGuiApplication>
#include <QMetaProperty>
#include <QPalette>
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

QVariant valueOf(const QMetaProperty& property, const QObject* owner) {
    return property.isEnumType() ? property.read(owner).toInt() : property.read(owner);
}

/// Settings are text that anyone can edit.
template <class Choice>
Choice choiceFrom(int stored, Choice last) {
    return static_cast<Choice>(std::clamp(stored, 0, static_cast<int>(last)));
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

Preferences::Preferences(DataErrors& errors) : m_errors{errors} {
    const QVariantMap settings = storage::loadSettings();
    // Whoever has a game to return to needs no welcome.
    m_welcomed = !QDir{storage::dataFile({}), "*.marblewise"}.entryList().isEmpty();
    for (const QMetaProperty& property : keptProperties()) {
        QVariant value = settings.value(property.name());
        if (value.convert(property.isEnumType() ? QMetaType::fromType<int>()
                                                : property.metaType())) {
            property.write(this, value);
        }
        m_saved[property.name()] = valueOf(property, this);
    }
    const QMetaMethod save = staticMetaObject.method(staticMetaObject.indexOfSlot("saveChanges()"));
    for (const QMetaProperty& property : keptProperties()) {
        connect(this, property.notifySignal(), this, save, Qt::UniqueConnection);
    }
    QCoreApplication::instance()->installEventFilter(this);
}

bool Preferences::isDark() const {
    return m_appearance == Appearance::System ? systemIsDark() : m_appearance == Appearance::Dark;
}

double Preferences::loudness() const {
    const double share = m_muted ? 0 : std::clamp(m_volume, 0, 100) / 100.0;
    return share * share;
}

std::chrono::seconds Preferences::searchTime() const {
    return std::chrono::seconds{std::max(m_searchSeconds, 1)};
}

puzzle::Game Preferences::shownGame() const {
    return choiceFrom(m_shownGame, static_cast<puzzle::Game>(puzzle::kGameCount - 1));
}

sort::Rule Preferences::rule() const {
    return choiceFrom(m_sortRule, sort::Rule::Drain);
}

picture::Options Preferences::exportOptions() const {
    return {.title = m_exportTitle,
            .kind = m_exportKind == static_cast<int>(picture::Kind::SideBySide)
                        ? picture::Kind::SideBySide
                        : choiceFrom(m_exportKind, picture::Kind::Page),
            .format = choiceFrom(m_exportFormat, picture::Format::Html),
            .ground = choiceFrom(m_exportGround, art::Ground::Transparent),
            .paper = choiceFrom(m_exportPaper, picture::Paper::Letter),
            .scale = std::clamp(m_exportScale, picture::kLeastScale, picture::kMostScale),
            .pace = std::clamp(std::chrono::milliseconds{m_exportPace}, picture::kQuickestPace,
                               picture::kSlowestPace)};
}

bool Preferences::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ApplicationPaletteChange || event->type() == QEvent::ThemeChange) {
        Q_EMIT lookChanged();
    }
    return false;
}

void Preferences::saveChanges() {
    QVariantMap changes;
    for (const QMetaProperty& property : keptProperties()) {
        if (const QVariant value = valueOf(property, this); value != m_saved[property.name()]) {
            changes[property.name()] = value;
        }
    }
    const auto problem = changes.isEmpty() ? std::nullopt : storage::saveSettings(changes);
    if (!problem) {
        m_saved.insert(changes);
    }
    m_errors.noteWrite(storage::settingsFile(), problem, [this] { saveChanges(); });
}

} // namespace marblewise::app
