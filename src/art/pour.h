#pragma once

#include "art/mark_art.h"
#include "art/rack.h"

#include <QPolygonF>
#include <QTransform>

namespace marblewise::art {

/// One move of liquid. The tube travels and tilts, its liquid stays level, a stream fills the
/// target, and the tube goes back. Times run from 0 to 1.
class Pour {
public:
    static constexpr double kStreamStarts = 0.28;
    static constexpr double kStreamEnds = 0.74;

    /// `held` is how far from its place the player has let go of the tube.
    Pour(const Rack& rack, const sort::Position& before, sort::Move move,
         const puzzle::Looks& looks, QPointF held = {});

    /// For a board whose liquid has none, but for the question marks.
    void dropSymbols();

    QRectF boundsAt(double time) const;
    /// The whole of the tube that pours, and in the target only what has arrived.
    void paint(QPainter& painter, double time, const QColor& glass) const;

    /// The outline of the lowest `measures` of the tube's liquid, on the board.
    QPolygonF liquidAt(double time, double measures) const;

private:
    double pouredAt(double time) const;
    /// From the tube at rest to where it is.
    QTransform poseAt(double time) const;
    /// The tilt, in degrees, at which so much liquid reaches the lip.
    double tiltFor(double measures) const;
    /// In the tube at rest: where so much liquid lies if this is the way down.
    QPolygonF liquid(double measures, QPointF down) const;
    void paintLiquid(QPainter& painter, double time, QPointF down) const;
    void paintArrived(QPainter& painter, double time) const;

    Rack m_rack;
    sort::Move m_move;
    std::vector<BallStyle> m_layers;
    int m_count;
    int m_firstSlot; ///< Of the target, that the move fills.
    TubeMarks m_sourceMarks;
    TubeMarks m_targetMarks;
    QPointF m_held;
    double m_side; ///< 1 if it tilts clockwise, or else -1.
    QPolygonF m_inside;
    QPointF m_lip;   ///< At rest.
    QPointF m_spout; ///< Where the lip is while it pours.
};

} // namespace marblewise::art
