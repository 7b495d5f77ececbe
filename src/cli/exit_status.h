#pragma once

#include <algorithm>
#include <array>

namespace marblewise::cli {

enum class ExitStatus { Answered = 0, Failed = 1, BadInput = 2, LimitReached = 3, Disagrees = 4 };

/// The status to exit with when both apply.
constexpr ExitStatus graver(ExitStatus one, ExitStatus other) {
    using enum ExitStatus;
    constexpr std::array kGravestFirst{BadInput, Failed, LimitReached, Disagrees, Answered};
    return std::min(one, other, [&](ExitStatus left, ExitStatus right) {
        return std::ranges::find(kGravestFirst, left) < std::ranges::find(kGravestFirst, right);
    });
}

} // namespace marblewise::cli
