#pragma once

#include "base/result.h"

#include <QString>

#include <map>
#include <optional>

/// Which levels were won, and how well. docs/generating.md describes the file.
namespace marblewise::storage {

inline constexpr int kProgressVersion = 1;

/// The fewest moves of any win, by the level's id.
using Progress = std::map<QString, int>;

/// Empty if there is no file.
Result<Progress> loadProgress(const QString& path);

/// Atomic, and makes the folder if need be. A file that loadProgress refuses is left as it is.
std::optional<Problem> saveProgress(const QString& path, const Progress& progress);

} // namespace marblewise::storage
