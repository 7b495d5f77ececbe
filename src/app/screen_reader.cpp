#include "app/screen_reader.h"

#include <QAccessible>
#include <QTimer>

namespace marblewise::app {

void ScreenReader::announce(QQuickItem* item, const QString& text) {
    // Later, once bindings have shown the item and named it.
    QTimer::singleShot(0, item, [this, item, text] {
        if (text.isEmpty() || !item->isVisible()) {
            return;
        }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        QAccessibleAnnouncementEvent announcement{item, text};
        QAccessible::updateAccessibility(&announcement);
#else
        // Readers on Linux speak a notification that is shown, and others an alert.
        for (const auto type : {QAccessible::ObjectShow, QAccessible::Alert}) {
            QAccessibleEvent event{item, type};
            QAccessible::updateAccessibility(&event);
        }
#endif
        Q_EMIT announced(text);
    });
}

} // namespace marblewise::app
