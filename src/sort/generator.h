#pragma once

#include "base/result.h"
#include "sort/random_marks.h"

#include <cstdint>
#include <stop_token>
#include <string_view>

namespace marblewise::sort {

/// A level of N colours uses the first N.
inline constexpr std::string_view kGeneratedColours = "RBGYOPCMLKWFDJNA";

struct Recipe {
    int capacity;
    int colours; ///< Each fills one tube.
    int emptyTubes;
    Rule rule = Rule::Ball;
    int percentile = 50;        ///< Among levels of this size: 0 is the easiest, 100 the hardest.
    std::optional<int> optimum; ///< It takes the place of the percentile.
    std::uint64_t seed = 0;
    MarkCounts marks{};
    Goal goal = Goal::Sorted;
};

struct Generated {
    Position opening;
    int par; ///< Proved.
};

/// Takes a capacity and colours from 2, an empty tube or more, and an optimum from 1.
Result<Generated> generate(const Recipe& recipe, const std::stop_token& stop = {});

} // namespace marblewise::sort
