#pragma once

#include "search/outcome.h"
#include "sort/rules.h"

#include <stop_token>

namespace marblewise::sort {

using Outcome = search::Outcome<Move>;

/// The fewest moves that sort a valid level.
Outcome solve(const Position& position, const search::Limits& limits = {},
              const std::stop_token& stop = {}, const search::Progress<Move>& progress = {});

/// Any solution, or the proof that there is none: much cheaper than the shortest.
Outcome findAnySolution(const Position& position, const search::Limits& limits = {},
                        const std::stop_token& stop = {});

/// The least help that makes an unsolvable level solvable.
struct ExtraTubes {
    /// Locked tubes to unlock first: the fewest that are enough, or else all.
    std::vector<int> unlocked;
    /// Empty tubes to add: one, as short as can be, or more where one of full size is too little.
    /// One below full size is spare. None if nothing was found.
    std::vector<int> capacities;
    /// Whether everything smaller was proved to be too little.
    bool smallestProved = false;
    /// That of whyNoTubeHelps().
    std::optional<Problem> whyNoneHelps;
};

Position helpedBy(const ExtraTubes& help, Position position);

/// What shows, with no search, that no help is enough, whatever the hidden balls are.
std::optional<Problem> whyNoTubeHelps(const Position& position);

/// While a ball is hidden, it gives only such a reason.
ExtraTubes smallestExtraTubes(const Position& position, const search::Limits& limits = {},
                              const std::stop_token& stop = {});

} // namespace marblewise::sort
