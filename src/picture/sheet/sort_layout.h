#pragma once

#include "picture/export_content.h"
#include "picture/sheet/shapes.h"

namespace marblewise::picture {

/// A card for the opening and one for each move, several side by side in a block, and a key.
Sheet layOutSteps(const sort::Position& opening, const ExportContent& content, const Options& options,
                  QSizeF room);

/// The tubes, in the rows that the player knows.
Board boardOf(const sort::Position& position, const puzzle::Looks& looks, const Options& options,
              QSizeF room);

/// The opening, each move and the end, in the rows that fill the room best.
std::vector<StepView> stepViewsOf(const sort::Position& opening, const ExportContent& content,
                              const Options& options, QSizeF room);

} // namespace marblewise::picture
