#pragma once

#include "picture/story.h"

#include <functional>
#include <optional>
#include <stop_token>

namespace marblewise::picture {

/// Writes the story as a picture, in the format that the path's ending names. Gives the error in
/// words, or nothing. A failure or a stop leaves no partial file and harms no old one.
///
/// Safe on any thread once there is a QGuiApplication. Progress runs from 0 to 1.
std::optional<QString> exportTo(const QString& path, const Story& story, const Options& options,
                                const std::stop_token& stop = {},
                                const std::function<void(double)>& progress = {});

} // namespace marblewise::picture
