#pragma once

#include "app/files/opener.h"

#include <QQuickItem>

namespace marblewise::app {

/// Hands a drop to the opener whole, as a paste is. QML's DropArea shows only parts of it.
class DropReceiver : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(marblewise::app::Opener* opener MEMBER m_opener REQUIRED)
    Q_PROPERTY(bool containsDrag MEMBER m_containsDrag NOTIFY containsDragChanged)

public:
    explicit DropReceiver(QQuickItem* parent = nullptr);

Q_SIGNALS:
    void containsDragChanged();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Opener* m_opener = nullptr;
    bool m_containsDrag = false;
};

} // namespace marblewise::app
