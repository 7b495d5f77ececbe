#pragma once

#include "art/palette.h"
#include "sort/rules.h"

#include <QRectF>

class QPainter;

namespace marblewise::art {

/// A mark as it is drawn.
struct MarkLook {
    sort::Mark::Kind kind;
    BallStyle colour; ///< Of a mark that names one.
    int done = 0;     ///< A counter shows "done/needed".
    int needed = 0;

    bool operator==(const MarkLook&) const = default;
};

/// All that is drawn in front of a tube's balls.
struct TubeMarks {
    std::vector<MarkLook> marks;
    bool hasTap = false; ///< Its balls leave from below.
    double lifted = 0;   ///< How far what closes it has gone, from 0 to 1.

    double capped = 0; ///< How far the cap of a finished tube is on. Still pictures have none.

    bool isEmpty() const { return marks.empty() && !hasTap && capped == 0; }
    bool operator==(const TubeMarks&) const = default;
};

/// The marks of a tube at the opening, as they look in a later position of that level: lifted, if
/// the tube is open by then.
TubeMarks marksOf(int tube, const sort::Position& opening, const sort::Position& now,
                  const puzzle::Looks& looks);

/// All that paintMarks may draw on.
QRectF boundsOfMarks(const QRectF& glass);
void paintMarks(QPainter& painter, const QRectF& glass, const TubeMarks& marks);

} // namespace marblewise::art
