#pragma once

#include "picture/export_content.h"
#include "picture/sheet/shapes.h"

#include <optional>

namespace marblewise::picture {

/// A picture that is ready to be drawn, or why it will not be.
struct Plan {
    Document document; ///< No pages for an animation, or if there are too many steps to lay out.
    std::optional<QString> refusal; ///< It advises only what would not be refused in its turn.
};

/// The moves must be legal.
Plan planWithinLimits(const ExportContent& content, const Options& options);

} // namespace marblewise::picture
