#pragma once

#include "base/result.h"
#include "zuma/traits.h"

namespace marblewise::zuma {

/// A puzzle of N colours uses the first N. A spacer is of the next.
inline constexpr std::string_view kGeneratedColours = "RYBGWOPKCMLFD";

struct Recipe {
    int size;
    int colours; ///< In the row.
    int hand;
    int percentile = 50; ///< Among puzzles of this recipe: 0 is the easiest, 100 the hardest.
    std::optional<int> optimum;
    std::optional<Trait> trait; ///< Unless it says otherwise, the puzzle is solvable.
    std::uint64_t seed = 0;
};

struct Generated {
    Position opening; ///< Its row holds no group.
    int answer;       ///< Proved.
};

inline constexpr std::uint64_t kGeneratorNodes = 4'000'000;

/// The recipe's numbers must be positive, with fewer colours than kGeneratedColours has.
Result<Generated> generate(const Recipe& recipe, const std::stop_token& stop = {},
                           std::uint64_t nodes = kGeneratorNodes);

} // namespace marblewise::zuma
