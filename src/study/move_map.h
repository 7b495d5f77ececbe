#pragma once

#include "puzzle/advice.h"

namespace marblewise::study {

struct RatedMove {
    puzzle::Move move;
    puzzle::Rating rating;
};

/// Every legal first move, with what it does to the shortest solution. `outcome` is what the solver
/// made of the opening. The moves share the limits.
std::vector<RatedMove> moveMapOf(const puzzle::Position& opening, const puzzle::Outcome& outcome,
                                 const search::Limits& limits, const std::stop_token& stop = {});

} // namespace marblewise::study
