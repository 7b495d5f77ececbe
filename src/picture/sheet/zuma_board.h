#pragma once

#include "picture/export_content.h"
#include "picture/sheet/shapes.h"

namespace marblewise::picture {

/// The row with its places numbered, wrapped to suit the room, and the hand below.
Board boardOf(const zuma::Position& position, const puzzle::Looks& looks, const Options& options,
              QSizeF room);

/// The opening, each wave, each move that sets off none, and the end, all on boards of one width.
std::vector<StepView> stepViewsOf(const zuma::Position& opening, const ExportContent& content,
                              const Options& options, QSizeF room);

} // namespace marblewise::picture
