#include "app/board/motion_items.h"

#include "art/burst.h"

#include <QPainter>

namespace marblewise::app {
namespace {

void cover(QQuickPaintedItem& item, const QRectF& area) {
    const QRect pixels = area.toAlignedRect();
    item.setPosition(pixels.topLeft());
    item.setSize(pixels.size());
    item.update();
}

} // namespace

PourItem::PourItem() {
    setVisible(false);
    connect(this, &PourItem::changed, this, [this] {
        if (m_pour) {
            cover(*this, m_pour->boundsAt(m_time));
        }
    });
}

void PourItem::begin(SortGame* game, const art::Rack& rack, QPointF held, bool hasSymbols) {
    const puzzle::History& history = game->history();
    const auto move = std::get<sort::Move>(history.line()[history.cursor() - 1]);
    m_pour.emplace(rack, std::get<sort::Position>(history.positionAfter(history.cursor() - 1)),
                   move, game->board()->looks(), held);
    if (!hasSymbols) {
        m_pour->dropSymbols();
    }
    m_from = move.from;
    m_to = move.to;
    m_time = 0;
    setVisible(true);
    Q_EMIT changed();
    Q_EMIT movedOn();
}

void PourItem::end() {
    m_pour.reset();
    m_from = m_to = -1;
    setVisible(false);
    Q_EMIT movedOn();
}

void PourItem::paint(QPainter* painter) {
    if (m_pour) {
        painter->translate(-position());
        m_pour->paint(*painter, m_time, m_glass);
    }
}

BurstItem::BurstItem() {
    connect(this, &BurstItem::changed, this,
            [this] { cover(*this, art::boundsOfBurst(m_centre, m_ballSize, m_wave)); });
}

void BurstItem::paint(QPainter* painter) {
    art::paintBurst(*painter, m_centre - position(), m_ballSize, m_fill, m_wave, m_time);
}

} // namespace marblewise::app
