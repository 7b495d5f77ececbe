#include "app/files/drop_receiver.h"

namespace marblewise::app {
namespace {

/// After a move, the sender would delete its file or its text.
void acceptAsCopy(QDropEvent& event) {
    event.setDropAction(Qt::CopyAction);
    event.accept();
}

} // namespace

DropReceiver::DropReceiver(QQuickItem* parent) : QQuickItem{parent} {
    setFlag(ItemAcceptsDrops);
}

void DropReceiver::dragEnterEvent(QDragEnterEvent* event) {
    acceptAsCopy(*event);
    setContainsDrag(true);
}

void DropReceiver::dragMoveEvent(QDragMoveEvent* event) {
    acceptAsCopy(*event);
}

void DropReceiver::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    setContainsDrag(false);
}

void DropReceiver::dropEvent(QDropEvent* event) {
    acceptAsCopy(*event);
    setContainsDrag(false);
    m_opener->openData(event->mimeData());
}

void DropReceiver::setContainsDrag(bool contains) {
    m_containsDrag = contains;
    Q_EMIT containsDragChanged();
}

} // namespace marblewise::app
