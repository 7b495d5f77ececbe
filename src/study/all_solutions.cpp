#include "study/all_solutions.h"

#include "search/lease.h"
#include "study/spaces.h"

#include <unordered_map>
#include <unordered_set>

namespace marblewise::study {
namespace {

/// Outside programs read the count as a JSON number, which is exact only so far.
constexpr std::uint64_t kMostCounted = std::uint64_t{1} << 53;

std::string identityOf(const zuma::Position& position) {
    return zuma::TextbookSpace::keyOf(position);
}

std::string identityOf(const sort::Position& position) {
    return puzzle::notationOf(position);
}

/// A cheap number of moves that a win needs at least.
int quickBound(const zuma::TextbookSpace& /*space*/, const zuma::Position& /*position*/) {
    return 1;
}

int quickBound(const sort::TextbookSpace& space, const sort::Position& position) {
    return std::max(1, space.estimate(position));
}

template <class Space>
auto successorsOf(const Space& space, const typename Space::Position& position) {
    std::vector<std::pair<typename Space::Move, typename Space::Position>> successors;
    std::unordered_set<std::string> seen;
    for (const auto move : space.movesFrom(position)) {
        auto next = position;
        space.advance(next, move);
        if (seen.insert(identityOf(next)).second) {
            successors.emplace_back(move, std::move(next));
        }
    }
    return successors;
}

/// Walks the positions that lie on a shortest solution, and asks the solver which those are.
template <class Space>
class Counter {
public:
    using Position = typename Space::Position;

    Counter(Space space, search::Budget& budget)
        : m_space{std::move(space)}, m_budget{budget}, m_lease{budget} {}

    AllSolutions run(int length) {
        AllSolutions all;
        m_budget.run([&] { all.count = countFrom(m_space.start(), length); });
        all.interruption = m_budget.interruption() == search::Interruption::None
                               ? m_cutShort
                               : m_budget.interruption();
        all.isExact = all.interruption == search::Interruption::None && all.count < kMostCounted;
        puzzle::Moves line;
        list(m_space.start(), length, line, all.listed);
        return all;
    }

private:
    std::string keyOf(const Position& position, int moves) const {
        return m_space.keyOf(position) + '#' + std::to_string(moves);
    }

    /// The wins in exactly so many moves. The position has no shorter one.
    std::uint64_t countFrom(const Position& position, int moves) {
        constexpr std::size_t kBytesBesideKey = 96;
        if (moves == 0) {
            return isWon(position) ? 1 : 0;
        }
        if (quickBound(m_space, position) > moves) {
            return 0;
        }
        const std::string key = keyOf(position, moves);
        if (const auto known = m_counts.find(key); known != m_counts.end()) {
            return known->second;
        }
        m_bytes += key.size() + kBytesBesideKey;
        if (!m_lease.cover(m_bytes) || !m_budget.spend()) {
            return 0;
        }
        std::uint64_t count = 0;
        if (isWonIn(position, moves)) {
            for (const auto& [move, next] : successorsOf(m_space, position)) {
                count = std::min(kMostCounted, count + countFrom(next, moves - 1));
            }
        }
        return m_counts[key] = count;
    }

    bool isWonIn(const Position& position, int moves) {
        if (m_cutShort != search::Interruption::None) {
            return false;
        }
        search::Limits limits = m_budget.remaining();
        limits.threads = 1;
        // The search ends as soon as it is clear on which side of `moves` the answer lies.
        std::stop_source settled;
        const std::stop_callback passOn{m_budget.stopToken(), [&] { settled.request_stop(); }};
        const auto isClear = [&](const puzzle::Outcome& known) {
            return known.isProved() || known.lowerBound > moves ||
                   (known.hasSolution() && known.length() <= moves);
        };
        const puzzle::Outcome outcome =
            puzzle::solve(position, limits, settled.get_token(), [&](const puzzle::Outcome& soFar) {
                if (isClear(soFar)) {
                    settled.request_stop();
                }
            });
        m_budget.spend(outcome.nodes);
        if (!isClear(outcome)) {
            m_cutShort = outcome.interruption == search::Interruption::None
                             ? search::Interruption::Nodes
                             : outcome.interruption;
        }
        return outcome.hasSolution() && outcome.length() <= moves;
    }

    void list(const Position& position, int moves, puzzle::Moves& line,
              std::vector<puzzle::Moves>& listed) const {
        if (moves == 0) {
            if (isWon(position)) {
                listed.push_back(line);
            }
            return;
        }
        const auto known = m_counts.find(keyOf(position, moves));
        if (known == m_counts.end() || known->second == 0) {
            return;
        }
        for (const auto& [move, next] : successorsOf(m_space, position)) {
            if (std::ssize(listed) < kMostListedSolutions) {
                line.emplace_back(move);
                list(next, moves - 1, line, listed);
                line.pop_back();
            }
        }
    }

    Space m_space;
    search::Budget& m_budget;
    search::Lease m_lease;
    std::size_t m_bytes = 0;
    search::Interruption m_cutShort = search::Interruption::None;
    std::unordered_map<std::string, std::uint64_t> m_counts;
};

} // namespace

AllSolutions allSolutionsOf(const puzzle::Position& opening, const puzzle::Outcome& outcome,
                            const search::Limits& limits, const std::stop_token& stop) {
    if (outcome.status != search::Status::Optimal) {
        return {.isExact = outcome.isProved(), .interruption = outcome.interruption};
    }
    search::Budget budget{limits, stop};
    AllSolutions all = std::visit(
        [&](const auto& own) { return Counter{spaceOf(own), budget}.run(outcome.length()); },
        opening);
    if (all.listed.empty()) {
        all.listed = {outcome.moves};
    }
    all.count = std::max<std::uint64_t>(all.count, all.listed.size());
    for (const puzzle::Moves& moves : all.listed) {
        puzzle::verify(opening, {search::Status::Optimal, moves});
    }
    return all;
}

} // namespace marblewise::study
