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
    setProperty("containsDrag", true);
}

void DropReceiver::dragMoveEvent(QDragMoveEvent* event) {
    acceptAsCopy(*event);
}

void DropReceiver::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    setProperty("containsDrag", false);
}

void DropReceiver::dropEvent(QDropEvent* event) {
    acceptAsCopy(*event);
    setProperty("containsDrag", false);
    m_opener->openData(event->mimeData());
}

} // namespace marblewise::app
