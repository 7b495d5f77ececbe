#pragma once

#include "zuma/generator.h"

namespace marblewise::zuma {

struct TestCase {
    Generated puzzle;
    std::string_view label; ///< Names its trait, for programs.
};

/// The most that a case may have. The defaults are the classic limits.
struct CaseLimits {
    int row = 16;
    int hand = 5;
    int colours = 5; ///< The first of kGeneratedColours.

    bool operator==(const CaseLimits&) const = default;
};

/// Whether it is within the classic limits, with a row and a hand, and no group in the row.
bool isClassic(const Position& puzzle);

/// None of a case's limits may be lower.
inline constexpr int kLeastCaseLimit = 2;

struct TestPlan {
    int perKind = 5;
    std::uint64_t seed = 0;
    CaseLimits limits;
    bool withSlow =
        false; ///< Adds cases of the full size in which a plain search meets many positions.
};

/// The labels of the plan's kinds of case.
std::vector<std::string_view> labelsOf(const TestPlan& plan);

/// Different cases, so many of each kind, smallest first. Other limits than the classic ones may
/// have no room for a kind, which then has fewer cases or none.
Result<std::vector<TestCase>> testCases(const TestPlan& plan, const std::stop_token& stop = {});

} // namespace marblewise::zuma
