#pragma once

#include <optional>

namespace marblewise::bench {

void resetPeakMemory();

/// The most memory that the whole process has held since the reset, where the system tells.
std::optional<double> peakMegabytes();

} // namespace marblewise::bench
