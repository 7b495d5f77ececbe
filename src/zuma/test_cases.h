#pragma once

#include "zuma/generator.h"

namespace marblewise::zuma {

struct TestCase {
    Generated puzzle;
    std::string_view label; ///< Names its trait, for programs.
};

/// Different cases within the classic limits (16 balls, 5 in hand, RYBGW), so many of each trait,
/// smallest first.
Result<std::vector<TestCase>> testCases(int perTrait, std::uint64_t seed,
                                        const std::stop_token& stop = {});

} // namespace marblewise::zuma
