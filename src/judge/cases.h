#pragma once

#include "base/result.h"
#include "zuma/rules.h"

#include <stop_token>
#include <string_view>

namespace marblewise::judge {

/// A puzzle within the classic limits, with its proved answer.
struct Case {
    zuma::Position puzzle;
    int expected = 0;
    std::string_view kind; ///< For programs.

    /// In the row and the hand.
    int balls() const { return static_cast<int>(puzzle.row.size() + puzzle.hand.size()); }
};

using Cases = std::vector<Case>;

/// Fewer balls, and then fewer colours.
bool isSmaller(const Case& one, const Case& other);

/// Traps, and published, labelled and random cases, smallest first. Every seed has all the traps.
Result<Cases> suiteOf(std::uint64_t seed, const std::stop_token& stop = {});

inline constexpr int kMostTinyBalls = 8;

/// Every case of so many balls, but for the names of its colours and the order of its hand.
Cases tinyCases(int balls);

/// The cases that lack one or two of its balls, a group or a colour, or have two of its colours
/// merged. Smallest first.
Cases reductionsOf(const Case& large);

} // namespace marblewise::judge
