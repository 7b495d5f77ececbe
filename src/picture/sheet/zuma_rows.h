#pragma once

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

/// The balls from `first` up to `end`, side by side, with their marks.
void addStretch(Block& block, QPointF topLeft, const RowState& state, int first, int end,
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
