#pragma once

#include "puzzle/puzzle.h"

namespace marblewise::study {

inline constexpr int kMostListedSolutions = 1000;

/// The shortest solutions. Moves that give the same position count as one.
struct AllSolutions {
    std::uint64_t count = 0;
    bool isExact = false;              ///< If not, there are at least `count`.
    std::vector<puzzle::Moves> listed; ///< The first kMostListedSolutions.
    search::Interruption interruption = search::Interruption::None;
};

/// `outcome` is what the solver made of the opening. Without its proof nothing is counted.
AllSolutions allSolutionsOf(const puzzle::Position& opening, const puzzle::Outcome& outcome,
                            const search::Limits& limits = {}, const std::stop_token& stop = {});

} // namespace marblewise::study
