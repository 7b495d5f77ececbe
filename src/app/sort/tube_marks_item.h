#pragma once

#include "app/sort/sort_game.h"
#include "art/mark_art.h"

#include <QQuickPaintedItem>

namespace marblewise::app {

/// Draws the marks of one tube of the game, and covers no more than they do.
class TubeMarksItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(marblewise::app::SortGame* game READ game WRITE setGame NOTIFY placed)
    Q_PROPERTY(int tube MEMBER m_tube NOTIFY placed)
    Q_PROPERTY(QRectF glass MEMBER m_glass NOTIFY placed)
    Q_PROPERTY(bool closed READ isClosed NOTIFY marksChanged)
    /// How far a curtain is drawn as lifted, from 0 to 1. QML animates it after `closed`.
    Q_PROPERTY(double lifted MEMBER m_lifted NOTIFY liftedChanged)
    /// The same for the cap of a finished tube.
    Q_PROPERTY(bool finished READ isFinished NOTIFY marksChanged)
    Q_PROPERTY(double capped MEMBER m_capped NOTIFY liftedChanged)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY marksChanged)

public:
    TubeMarksItem();
    void paint(QPainter* painter) override;

    SortGame* game() const { return m_game; }
    void setGame(SortGame* game);
    bool isClosed() const { return m_marks.lifted == 0; }

    bool isFinished() const { return m_marks.capped == 1; }
    bool isEmpty() const { return m_marks.isEmpty(); }

Q_SIGNALS:
    void placed();
    void marksChanged();
    void liftedChanged();

private:
    void followGame();

    SortGame* m_game = nullptr;
    int m_tube = 0;
    QRectF m_glass;
    double m_lifted = 0;
    double m_capped = 0;
    art::TubeMarks m_marks;
};

} // namespace marblewise::app
