#pragma once

#include "picture/export.h"

/// The moves as a looping GIF or WebP. The moves must be legal.
namespace marblewise::picture {

/// Pixels for each unit of the layout, at a scale of 1.
inline constexpr double kAnimationZoom = 4.0 / 3;

/// Whether it is within the limits that docs/exporting.md lists.
bool animationFits(const ExportContent& content, const Options& options);

/// A frame from the middle of the first move.
Preview previewOfAnimation(const ExportContent& content, const Options& options, QSize atMost);

/// Encodes each frame as it is drawn, reports the share that is done, and gives up if the answer
/// is false. False unless all was written.
bool writeAnimation(QIODevice& device, const ExportContent& content, const Options& options,
                    const std::function<bool(double)>& goOn);

} // namespace marblewise::picture
