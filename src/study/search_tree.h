#pragma once

#include "study/methods.h"

namespace marblewise::study {

/// A textbook search to step through. A step takes up one position.
struct SearchTree {
    Run run; ///< With its trace.
    std::optional<bool> isRight;
    /// If the answer is wrong, a better line from the start to its win. The nodes that the search
    /// never met are added to the trace, as born after its last step.
    std::vector<int> missed;

    const search::textbook::Node<puzzle::Move>& operator[](int node) const {
        return run.trace.nodes[node];
    }
    int size() const { return static_cast<int>(run.trace.nodes.size()); }
    int steps() const { return static_cast<int>(run.trace.visits.size()); }
    /// The nodes from this one up to the start.
    std::vector<int> wayUpFrom(int node) const;
    /// The first node of the missed line that was never taken up.
    std::optional<int> passedOver() const;
};

/// A tree for each method, graded by our solver within the limits.
std::vector<SearchTree> searchTreesOf(const std::vector<Method>& methods,
                                      const puzzle::Position& opening,
                                      const search::Limits& limits = {},
                                      const std::stop_token& stop = {});

/// Those of the longest search.
int stepsOf(const std::vector<SearchTree>& trees);

/// A search after one of its steps.
struct Moment {
    /// A step past the last is the last.
    Moment(const SearchTree& tree, int wanted);

    int step;
    int current;            ///< The node that the step took up.
    bool hasAnswer;         ///< The search has ended, and not at a limit.
    std::vector<int> order; ///< For each node the step that took it up, or 0.
    std::vector<int> queue; ///< The nodes that wait, the next first. Depth-first search has none.
};

} // namespace marblewise::study
