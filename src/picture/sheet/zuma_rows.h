#pragma once

#include "art/track.h"
#include "picture/export_content.h"
#include "picture/sheet/shapes.h"

#include <optional>
#include <span>

namespace marblewise::picture {

inline constexpr double kRowPitch = 46;
inline constexpr double kRowBall = 40;

/// One state of the row.
struct RowState {
    const Balls& row;
    std::span<const zuma::Group> vanishing;
    std::optional<int> inserted;
};

/// The most balls that the row ever holds.
int longestRow(const zuma::Position& opening, const puzzle::Moves& moves);

Plate vanishingMark(const QRectF& box);
Ball ballAt(QPointF centre, double size, const BallStyle& style);

/// Lines for a row on paper, from the top left of a block.
Track linesFor(int balls, int perLine);

/// What the balls lie in, and the marks that show which way it runs.
void addBed(Block& block, const Track& track);
/// The balls with their marks, centred as `count` would be on a track of one line.
void addBalls(Block& block, const Track& track, int count, const RowState& state,
              const puzzle::Looks& looks);
/// The bed, the balls and their numbers. The block grows to hold them.
void addRow(Block& block, const Track& track, int count, const RowState& state,
            const puzzle::Looks& looks);

struct HandView {
    QString name;
    Balls shown;    ///< All its balls, or one of each colour if it is counted.
    bool isCounted; ///< It is so long that it is shown as counts.
};

HandView handViewOf(const zuma::Position& position);

/// "Insert red after ball 2", for the move with that number.
QString insertionText(const ExportContent& content, int number, const zuma::Position& before);
QString waveName(int number);
/// "3 balls gone"
QString lossText(const zuma::Wave& wave);

} // namespace marblewise::picture
