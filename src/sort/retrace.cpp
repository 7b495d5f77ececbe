#include "sort/retrace.h"

#include "search/budget.h"
#include "sort/frontier.h"
#include "sort/notation.h"
#include "sort/solver/solver.h"

#include <algorithm>

namespace marblewise::sort {
namespace {

bool mayFollow(const Tube& first, const Tube& later, Rule rule) {
    const auto kept = std::span{later.balls}.first(unmovedIn(later, Rule::Pour));
    const auto isAlike = [](Colour was, Colour is) { return was == is || was == Colour::Hidden; };
    if (kept.size() > first.balls.size()) {
        return false;
    }
    if (rule != Rule::Drain) {
        return std::ranges::equal(std::span{first.balls}.first(kept.size()), kept, isAlike);
    }
    // Draining takes from the bottom, so the kept balls must be the opening's last ones, up to the
    // lowest ball of its top run.
    const auto end =
        std::max(first.size() - std::max(first.topRun() - 1, 0), static_cast<int>(kept.size()));
    return std::ranges::equal(std::span{first.balls}.first(end).last(kept.size()), kept, isAlike);
}

/// A guess at the moves between two positions: the runs that have to leave their tubes.
int distance(const Position& from, const Position& to) {
    int moves = 0;
    for (int tube = 0; tube < from.tubeCount(); ++tube) {
        const Balls& balls = from.tubes[tube].balls;
        const Balls& wanted = to.tubes[tube].balls;
        if (from.rule == Rule::Drain) {
            auto rest = balls.begin();
            while (std::mismatch(rest, balls.end(), wanted.begin(), wanted.end()).first !=
                   balls.end()) {
                moves += rest == balls.begin() || *rest != rest[-1] ? 1 : 0;
                ++rest;
            }
            continue;
        }
        const auto first = std::ranges::mismatch(balls, wanted).in1;
        for (auto ball = first; ball != balls.end(); ++ball) {
            moves += from.rule == Rule::Ball || ball == first || *ball != ball[-1] ? 1 : 0;
        }
    }
    return moves;
}

/// Each position from which one move leads here. A tube that has opened counts as open before.
std::vector<std::pair<Position, Move>> predecessorsOf(const Position& position) {
    std::vector<std::pair<Position, Move>> found;
    for (int to = 0; to < position.tubeCount(); ++to) {
        for (int from = 0; from < position.tubeCount(); ++from) {
            const int most =
                from == to ? 0 : std::min(position.tubes[to].topRun(), position.tubes[from].room());
            Position before = most > 0 ? position : Position{};
            for (int count = 1; count <= most; ++count) {
                Balls& source = before.tubes[from].balls;
                Balls& target = before.tubes[to].balls;
                source.insert(position.rule == Rule::Drain ? source.begin() : source.end(),
                              target.back());
                target.pop_back();
                if (!whyIllegal(before, {from, to}) && play(before, {from, to}).after == position) {
                    found.emplace_back(before, Move{from, to});
                }
            }
        }
    }
    return found;
}

} // namespace

// Balls land only on their own colour, so all up to the lowest ball of the top run are from the
// opening, unless that run fills the tube from its floor.
int unmovedIn(const Tube& tube, Rule rule) {
    const int run = tube.topRun();
    return rule == Rule::Drain || run == tube.size() ? 0 : tube.size() - std::max(run - 1, 0);
}

bool mayFollow(const Position& opening, const Position& later) {
    return std::ranges::equal(opening.tubes, later.tubes, [&](const Tube& first, const Tube& tube) {
        return mayFollow(first, tube, opening.rule);
    });
}

std::optional<Way> wayTo(const Position& target, std::span<const Position> starts,
                         bool maySplitRuns) {
    constexpr int kMostExpansions = 3000;
    constexpr int kGreed = 3; // How much more the moves ahead count than those behind.
    Frontier<std::pair<Position, Way>> open;
    const auto add = [&](Position position, Way way) {
        if (mayFollow(position, target) && open.isNew(notationOf(position))) {
            const int rank =
                static_cast<int>(way.moves.size()) + kGreed * distance(position, target);
            open.pushAhead(rank, {std::move(position), std::move(way)});
        }
    };
    for (int start = 0; start < std::ssize(starts); ++start) {
        add(starts[start], {start});
    }
    for (int left = kMostExpansions; left > 0 && !open.empty(); --left) {
        const auto [position, way] = open.pop();
        if (std::ranges::equal(position.tubes, target.tubes, {}, &Tube::balls, &Tube::balls)) {
            return way;
        }
        std::vector<Move> moves = legalMoves(position);
        for (const Move move : maySplitRuns ? moves : std::vector<Move>{}) {
            const int gone = position.tubes[move.from].size() - target.tubes[move.from].size();
            if (gone > 0 && gone < play(position, move).count) {
                moves.push_back({move.from, move.to, gone});
            }
        }
        for (const Move move : moves) {
            Way longer = way;
            longer.moves.push_back(move);
            add(play(position, move).after, std::move(longer));
        }
    }
    return std::nullopt;
}

std::optional<Retreat> fewestUndos(const Position& stuck, const std::optional<Position>& opening,
                                   int most, const search::Limits& limits,
                                   const std::stop_token& stop) {
    constexpr std::uint64_t kNodesEach = 20'000;
    constexpr std::size_t kMostPositions = 50'000;
    search::Budget budget{limits, stop};
    Frontier<Retreat> open;
    open.isNew(notationOf(stuck));
    open.pushBehind(0, {stuck});
    std::size_t undecidedAt = most; // The fewest undos after which a position was not settled.
    while (!open.empty() && open.metCount() < kMostPositions) {
        const Retreat later = open.pop();
        for (auto& [before, move] : predecessorsOf(later.from)) {
            if ((opening && !mayFollow(*opening, before)) || !open.isNew(notationOf(before))) {
                continue;
            }
            const Outcome outcome = findAnySolution(before, {.nodes = kNodesEach}, stop);
            Retreat retreat{std::move(before), later.moves};
            retreat.moves.insert(retreat.moves.begin(), move);
            if (outcome.hasSolution()) {
                retreat.isFewest = retreat.moves.size() <= undecidedAt;
                return retreat;
            }
            if (!budget.spend(outcome.nodes + 1)) {
                return std::nullopt;
            }
            undecidedAt =
                outcome.isProved() ? undecidedAt : std::min(undecidedAt, retreat.moves.size());
            if (std::ssize(retreat.moves) < most) {
                open.pushBehind(0, std::move(retreat));
            }
        }
    }
    return std::nullopt;
}

} // namespace marblewise::sort
