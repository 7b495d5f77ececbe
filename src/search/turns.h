#pragma once

#include "search/budget.h"

#include <algorithm>

namespace marblewise::search {

/// Shares limits among searches that run one after another. Each gets an equal part of the time and
/// nodes that are left, so none can starve those after it.
class Turns {
public:
    Turns(const Limits& limits, std::stop_token stop, int count)
        : m_whole{limits, std::move(stop)}, m_left{count} {}

    /// Calls `search` with the next turn's budget, and returns its result.
    template <class Search>
    auto take(Search search) {
        Limits share = m_whole.remaining();
        const int parts = std::max(m_left--, 1);
        if (share.time) {
            *share.time /= parts;
        }
        if (share.nodes) {
            *share.nodes /= parts;
        }
        Budget budget{share, m_whole.stopToken()};
        auto result = search(budget);
        m_whole.spend(budget.nodes());
        return result;
    }

private:
    Budget m_whole;
    int m_left;
};

} // namespace marblewise::search
