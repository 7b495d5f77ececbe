#pragma once

#include "search/limits.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace marblewise::search {

enum class Status {
    Unknown,    ///< Neither a solution nor a proof that there is none.
    BestFound,  ///< A solution that may not be the shortest.
    Optimal,    ///< Proved.
    Unsolvable, ///< Proved.
    Reveal,     ///< No solution yet: the moves uncover a hidden ball. None if one is on top.
};

/// What a search knows: at its end, or so far.
template <class Move>
struct Outcome {
    Status status = Status::Unknown;
    std::vector<Move> moves;
    int lowerBound = 0; ///< Proved: no solution is shorter.
    std::uint64_t nodes = 0;
    Interruption interruption = Interruption::None;

    bool hasSolution() const { return status == Status::Optimal || status == Status::BestFound; }
    bool isProved() const { return status == Status::Optimal || status == Status::Unsolvable; }
    /// Whether this proves that the answer is not `claim`, where -1 claims that there is none.
    bool refutes(int claim) const {
        if (status == Status::Unsolvable) {
            return claim != -1;
        }
        return claim == -1 ? hasSolution()
                           : claim < lowerBound || (hasSolution() && claim > length());
    }
    int length() const { return static_cast<int>(moves.size()); }

    /// Adds what a later search of the same position knows, which may be less at first.
    void add(const Outcome& later) {
        const int bound = std::max(lowerBound, later.lowerBound);
        if (!hasSolution() || (later.hasSolution() && later.length() < length())) {
            *this = later;
        }
        lowerBound = bound;
        status = hasSolution() && length() == bound ? Status::Optimal : status;
        interruption = isProved() ? Interruption::None : later.interruption;
    }
};

/// Called on the thread that began the search, when the solution or the lower bound improves. May
/// be empty.
template <class Move>
using Progress = std::function<void(const Outcome<Move>&)>;

} // namespace marblewise::search
