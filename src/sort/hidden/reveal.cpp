#include "sort/hidden/reveal.h"

#include "search/lease.h"
#include "sort/counts.h"
#include "sort/frontier.h"
#include "sort/hidden/hidden.h"
#include "sort/solver/lost_by_counts.h"
#include "sort/textbook_space.h"

#include <algorithm>
#include <numeric>

namespace marblewise::sort {
namespace {

using search::Status;
using Run = std::vector<Move>;

constexpr std::size_t kShortRuns = 32;
constexpr std::uint64_t kNodesForShortRuns = 20'000;
constexpr std::size_t kSamples = 32;
constexpr std::size_t kMostDraws = 4 * kSamples;
constexpr std::uint64_t kNodesPerTrial = 4'000;
constexpr std::uint64_t kNodesForTrials = 300'000;

bool showsHiddenBall(const Position& position) {
    return std::ranges::any_of(position.tubes, [&](const Tube& tube) {
        return tube.uncoveredSlot(position.rule).has_value();
    });
}

Position after(Position position, const Run& run) {
    for (const Move move : run) {
        advance(position, move);
    }
    return position;
}

/// The moves that take balls from a tube until one of a colour has left, for the first time or for
/// the last. Nothing if it has none.
std::optional<int> movesToReach(const Tube& tube, Rule rule, Colour colour, bool isLast) {
    std::optional<int> found;
    int moves = 0;
    for (int gone = 0; gone < tube.size() && (isLast || !found); ++gone) {
        const auto ballAt = [&](int place) {
            return tube.balls[rule == Rule::Drain ? place : tube.size() - 1 - place];
        };
        moves += rule == Rule::Ball || gone == 0 || ballAt(gone) != ballAt(gone - 1) ? 1 : 0;
        found = ballAt(gone) == colour ? moves : found;
    }
    return found;
}

/// A guess at the moves that finish enough tubes for the mark to open.
int movesToOpen(const Position& position, Mark mark) {
    std::vector<int> costs;
    for (const auto [colour, count] : talliesOf(position)) {
        if (colour == Colour::Hidden ||
            (mark.kind == Mark::Kind::Until && colour != mark.colour())) {
            continue;
        }
        // A colour that is partly out of sight is not finished before another ball is uncovered.
        int cost = count < position.capacity ? kMaxCapacity * kMaxCapacity : 0;
        for (const Tube& tube : position.tubes) {
            const bool isHome = tube.topRun() == tube.size() && 2 * tube.size() > count;
            cost += isHome ? 0 : movesToReach(tube, position.rule, colour, true).value_or(0);
        }
        costs.push_back(cost);
    }
    std::ranges::sort(costs);
    costs.resize(mark.kind == Mark::Kind::After ? mark.value : 1, kMaxCapacity * kMaxCapacity);
    return std::max(1, std::reduce(costs.begin(), costs.end()));
}

/// A guess at the moves until a hidden ball shows. With no closed tube, it is a lower bound.
int movesToUncover(const Position& position) {
    std::optional<int> fewest;
    for (const Tube& tube : position.tubes) {
        if (const auto moves = movesToReach(tube, position.rule, Colour::Hidden, false)) {
            const int left = tube.uncoveredSlot(position.rule) ? 0
                             : isClosed(tube.marks)
                                 ? movesToOpen(position, *closingMarkOf(tube.marks))
                             : whyNotGive(tube.marks) ? kMaxCapacity * kMaxCapacity
                                                      : *moves - 1;
            fewest = std::min(left, fewest.value_or(left));
        }
    }
    return fewest.value_or(0);
}

/// Whether in some completion the level is won, or a tube is finished, though that does not show.
bool mayHideProgress(const Position& position) {
    const auto mayBeSingle = [](const Tube& tube) {
        std::vector<Tally> colours;
        addToTallies(colours, tube.balls);
        return std::ssize(colours) - std::ranges::count(colours, Colour::Hidden, &Tally::colour) <=
               1;
    };
    const auto mayBeDone = [&](const Tube& tube) {
        return tube.balls.empty() || (mayBeSingle(tube) && !tube.isSpare() &&
                                      (tube.room() == 0 || position.goal != Goal::Sorted));
    };
    const auto mayBeFinished = [&](const Tube& tube) {
        return tube.room() == 0 && !isClosed(tube.marks) && tube.topRun() < tube.size() &&
               mayBeSingle(tube);
    };
    return std::ranges::all_of(position.tubes, mayBeDone) ||
           (std::ranges::any_of(position.tubes, isClosed, &Tube::marks) &&
            std::ranges::any_of(position.tubes, mayBeFinished));
}

struct Reveals {
    std::vector<Run> runs; ///< Each ends as a hidden ball comes to the top.
    bool mayWinUnseen =
        false; ///< Some completion is sorted on the way, its hidden balls never seen.
};

/// With a `greed` of 1 the short runs come first. More finds some run sooner.
Reveals findReveals(const Position& start, int greed, std::size_t wanted, std::uint64_t untilNodes,
                    search::Budget& budget) {
    constexpr std::size_t kBytesBesideKey = 224;
    struct Link {
        std::size_t parent = 0;
        Move move{};
    };
    std::vector<Link> links;
    Frontier<std::size_t> open;
    search::Lease lease{budget};
    std::size_t bytes = 0;
    const auto add = [&](const Position& position, Link link, int depth) {
        const std::string key = TextbookSpace::keyOf(position);
        if (!budget.spend() || !open.isNew(key)) {
            return;
        }
        bytes += 2 * key.size() + kBytesBesideKey;
        if (lease.cover(bytes)) {
            // Of two that promise the same length, the one nearer to its end goes first.
            const int left = movesToUncover(position);
            open.pushBehind((depth + greed * left) * (kMaxCapacity + 1) +
                                std::min(left, kMaxCapacity),
                            links.size());
            links.push_back(link);
        }
    };
    add(start, {}, 0);
    Reveals found;
    while (!open.empty() && found.runs.size() < wanted && budget.nodes() < untilNodes &&
           !budget.exhausted()) {
        const std::size_t index = open.pop();
        Run run;
        for (std::size_t at = index; at != 0; at = links[at].parent) {
            run.push_back(links[at].move);
        }
        std::ranges::reverse(run);
        const Position position = after(start, run);
        if (showsHiddenBall(position)) {
            found.runs.push_back(std::move(run));
            continue;
        }
        found.mayWinUnseen = found.mayWinUnseen || mayHideProgress(position);
        for (const Move move : legalMoves(position)) {
            add(play(position, move).after, {index, move}, static_cast<int>(run.size()) + 1);
        }
    }
    return found;
}

/// A short search for any solution.
Outcome trialOf(const Position& completion, search::Budget& budget) {
    Outcome outcome =
        findAnySolution(completion, budget.remainingUpTo(kNodesPerTrial), budget.stopToken());
    budget.spend(outcome.nodes + 1);
    return outcome;
}

/// Tries runs on sampled completions.
class RunChooser {
public:
    RunChooser(const Position& start, search::Budget& budget)
        : m_start{start}, m_budget{budget}, m_firstNode{budget.nodes()} {}

    /// There must be a run, and the short ones come first.
    Run choose(std::vector<Run> runs) {
        drawSamples(runs);
        std::ranges::stable_sort(runs, {}, [&](const Run& run) {
            const auto empties = std::ranges::count(after(m_start, run).tubes, 0, &Tube::size);
            return std::pair{run.size(), -empties};
        });
        const Run* best = &runs.front();
        int leastDoubt = std::numeric_limits<int>::max();
        for (const Run& run : runs) {
            if (const auto doubt = doubtBelow(leastDoubt, run)) {
                best = &run;
                leastDoubt = *doubt;
            }
        }
        return *best;
    }

private:
    bool hasSpent(std::uint64_t nodes) const {
        return m_budget.exhausted() || m_budget.nodes() - m_firstNode >= nodes;
    }

    /// Keeps those that are not lost already. The way that each is solved suggests another run.
    void drawSamples(std::vector<Run>& runs) {
        Random random{1};
        for (std::size_t draw = 0;
             draw < kMostDraws && m_samples.size() < kSamples && !hasSpent(kNodesForTrials / 4);
             ++draw) {
            Position sample = sampledCompletion(m_start, random);
            const Outcome outcome = trialOf(sample, m_budget);
            if (outcome.status != Status::Unsolvable) {
                m_samples.push_back(std::move(sample));
            }
            if (auto run = firstRunOf(outcome.moves); run && std::ranges::count(runs, *run) == 0) {
                runs.push_back(std::move(*run));
            }
        }
    }

    std::optional<Run> firstRunOf(const Run& solution) const {
        Position position = m_start;
        Run run;
        for (const Move move : solution) {
            // The sample may have opened a tube sooner than the hidden balls let on.
            if (whyIllegal(position, move)) {
                break;
            }
            advance(position, move);
            run.push_back(move);
            if (showsHiddenBall(position)) {
                return run;
            }
        }
        return std::nullopt;
    }

    /// Two for each sample that the run loses and one for each left open, if that is below `bar`.
    std::optional<int> doubtBelow(int bar, const Run& run) {
        const Position reached = after(m_start, run);
        int doubt = 0;
        for (const Position& sample : m_samples) {
            if (doubt >= bar || hasSpent(kNodesForTrials)) {
                return std::nullopt;
            }
            const Outcome outcome = trialOf(completedLike(sample, reached), m_budget);
            if (!outcome.hasSolution()) {
                doubt += outcome.isProved() ? 2 : 1;
            }
        }
        return doubt < bar ? std::optional{doubt} : std::nullopt;
    }

    Position completedLike(const Position& sample, const Position& position) const {
        Position completed = position;
        for (int tube = 0; tube < position.tubeCount(); ++tube) {
            const Tube& shown = position.tubes[tube];
            for (int slot = 0; slot < shown.size(); ++slot) {
                if (shown.balls[slot] == Colour::Hidden) {
                    completed.tubes[tube].balls[slot] =
                        sample.tubes[tube].balls[sameHiddenSlot(shown, slot, m_start.tubes[tube])];
                }
            }
        }
        return completed;
    }

    const Position& m_start;
    search::Budget& m_budget;
    std::uint64_t m_firstNode;
    std::vector<Position> m_samples;
};

/// False unless that is proved before the budget has counted so many nodes.
bool isLostInEveryCompletion(const Position& position, std::uint64_t untilNodes,
                             search::Budget& budget) {
    const std::vector<Place> places = hiddenPlaces(position);
    if (places.empty()) {
        constexpr std::uint64_t kNodesToMakeOne = 100;
        return trialOf(position, budget).status == Status::Unsolvable &&
               budget.spend(kNodesToMakeOne) && budget.nodes() < untilNodes;
    }
    std::vector<Colour> colours = candidatesFor(position);
    if (const auto unseen = unseenColourFor(position)) {
        colours.push_back(*unseen);
    }
    return std::ranges::all_of(colours, [&](Colour colour) {
        Position fuller = position;
        fuller.tubes[places.front().tube].balls[places.front().slot] = colour;
        return isLostInEveryCompletion(fuller, untilNodes, budget);
    });
}

/// Whether every hidden ball is in a tube that never gives.
bool hidesForGood(const Position& position) {
    const std::vector<int> closed = closedForGood(position);
    return std::ranges::all_of(hiddenPlaces(position), [&](Place place) {
        return has(position.tubes[place.tube].marks, Mark::Kind::Fixed) ||
               std::ranges::count(closed, place.tube) > 0;
    });
}

Reveals revealsFrom(const Position& start, search::Budget& budget) {
    if (hidesForGood(start)) {
        return {.mayWinUnseen = true};
    }
    constexpr int kFullGreed = 1000;
    Reveals found = findReveals(start, 1, kShortRuns, kNodesForShortRuns, budget);
    if (found.runs.empty()) {
        found =
            findReveals(start, kFullGreed, 1, std::numeric_limits<std::uint64_t>::max(), budget);
    }
    return found;
}

Outcome reveal(const Position& start, search::Budget& budget) {
    Reveals found = revealsFrom(start, budget);
    if (found.runs.empty()) {
        const bool proved =
            !budget.exhausted() &&
            (!found.mayWinUnseen ||
             isLostInEveryCompletion(start, budget.nodes() + kNodesForTrials, budget));
        return {.status = proved ? Status::Unsolvable : Status::Unknown};
    }
    return {.status = Status::Reveal,
            .moves = RunChooser{start, budget}.choose(std::move(found.runs))};
}

} // namespace

Outcome solveOrReveal(const Position& position, const search::Limits& limits,
                      const std::stop_token& stop, const search::Progress<Move>& progress) {
    const Position start = startOf(position);
    if (hiddenCount(start) == 0) {
        return solve(start, limits, stop, progress);
    }
    if (whyNoTubeHelps(start)) {
        return {.status = Status::Unsolvable};
    }
    if (showsHiddenBall(start)) {
        return {.status = Status::Reveal};
    }
    search::Budget budget{limits, stop};
    Outcome outcome;
    budget.run([&] { outcome = reveal(start, budget); });
    outcome.nodes = budget.nodes();
    outcome.interruption = budget.interruption();
    return outcome;
}

} // namespace marblewise::sort
