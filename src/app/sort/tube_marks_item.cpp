#include "app/sort/tube_marks_item.h"

namespace marblewise::app {

TubeMarksItem::TubeMarksItem() {
    connect(this, &TubeMarksItem::liftedChanged, this, [this] { update(); });
    connect(this, &TubeMarksItem::placed, this, [this] {
        const QRect bounds = art::boundsOfMarks(m_glass).toAlignedRect();
        setPosition(bounds.topLeft());
        setSize(bounds.size());
        followGame();
        update();
    });
}

void TubeMarksItem::paint(QPainter* painter) {
    art::TubeMarks marks = m_marks;
    marks.lifted = m_lifted;
    marks.capped = m_capped;
    art::paintMarks(*painter, m_glass.translated(-position()), marks);
}

void TubeMarksItem::setGame(SortGame* game) {
    m_game = game;
    connect(game, &SortGame::levelChanged, this, &TubeMarksItem::followGame);
    Q_EMIT placed();
}

void TubeMarksItem::followGame() {
    const art::TubeMarks marks = m_game == nullptr ? art::TubeMarks{} : m_game->marksOf(m_tube);
    if (std::exchange(m_marks, marks) != marks) {
        Q_EMIT marksChanged();
        update();
    }
}

} // namespace marblewise::app
