#pragma once

#include "picture/export_content.h"
#include "picture/sheet/shapes.h"

namespace marblewise::picture {

/// A card for the opening, one for each move, and a key to the marks.
Sheet layOutSteps(const zuma::Position& opening, const ExportContent& content,
                  const Options& options, QSizeF room);
Sheet layOutSteps(const sort::Position& opening, const ExportContent& content,
                  const Options& options, QSizeF room);

/// One position: the numbered row with the hand below, or the tubes in the player's rows.
Board boardOf(const zuma::Position& position, const puzzle::Looks& looks, const Options& options,
              QSizeF room);
Board boardOf(const sort::Position& position, const puzzle::Looks& looks, const Options& options,
              QSizeF room);

/// The opening, each move or wave, and the end, on boards of one size that fill the room.
std::vector<StepView> stepViewsOf(const zuma::Position& opening, const ExportContent& content,
                                  const Options& options, QSizeF room);
std::vector<StepView> stepViewsOf(const sort::Position& opening, const ExportContent& content,
                                  const Options& options, QSizeF room);

} // namespace marblewise::picture
