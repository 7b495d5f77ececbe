#include "sort/hidden/reveal.h"

#include "search/budget.h"
#include "sort/hidden/hidden.h"

#include <algorithm>
#include <queue>
#include <string>
#include <unordered_set>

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
    return std::ranges::any_of(position.tubes, &Tube::hasHiddenTop);
}

Position after(Position position, const Run& run) {
    for (const Move move : run) {
        position = play(position, move).after;
    }
    return position;
}

/// The same for positions that differ only in the order of their tubes.
std::string keyOf(const Position& position) {
    std::vector<std::string> tubes;
    tubes.reserve(position.tubes.size());
    for (const Tube& tube : position.tubes) {
        tubes.push_back(symbolsOf(tube.balls) + static_cast<char>(tube.capacity));
    }
    std::ranges::sort(tubes);
    std::string key;
    for (const std::string& tube : tubes) {
        key += tube;
    }
    return key;
}

/// No hidden ball comes to the top in fewer moves.
int movesToUncover(const Position& position) {
    int fewest = kMaxCapacity;
    for (const Tube& tube : position.tubes) {
        int moves = 0;
        for (int slot = tube.size() - 1; slot >= 0; --slot) {
            if (tube.balls[slot] == Colour::Hidden) {
                fewest = std::min(fewest, moves);
                break;
            }
            const bool startsRun = moves == 0 || tube.balls[slot] != tube.balls[slot + 1];
            moves += position.rule == Rule::Ball || startsRun ? 1 : 0;
        }
    }
    return fewest;
}

/// Whether the level is sorted if each hidden ball has the colour above it.
bool mayBeSorted(const Position& position) {
    return std::ranges::all_of(position.tubes, [](const Tube& tube) {
        const auto belongs = [&](Colour ball) {
            return ball == Colour::Hidden || ball == tube.balls.back();
        };
        return tube.balls.empty() || (tube.room() == 0 && std::ranges::all_of(tube.balls, belongs));
    });
}

/// Finds runs of moves that end as a hidden ball comes to the top.
class RevealSearch {
public:
    /// With a `greed` of 1 the short runs come first. More finds some run sooner.
    RevealSearch(const Position& start, int greed, search::Budget& budget)
        : m_start{start}, m_greed{greed}, m_budget{budget} {
        add(start, {});
    }
    RevealSearch(const RevealSearch&) = delete;
    RevealSearch& operator=(const RevealSearch&) = delete;
    ~RevealSearch() { m_budget.release(m_bytes); }

    std::vector<Run> find(std::size_t wanted, std::uint64_t untilNodes) {
        std::vector<Run> runs;
        while (!m_open.empty() && runs.size() < wanted && m_budget.nodes() < untilNodes &&
               !m_budget.exhausted()) {
            const std::size_t index = m_open.top().second;
            m_open.pop();
            Run run = runTo(index);
            const Position position = after(m_start, run);
            if (showsHiddenBall(position)) {
                runs.push_back(std::move(run));
                continue;
            }
            m_mayWinUnseen = m_mayWinUnseen || mayBeSorted(position);
            for (const Move move : legalMoves(position)) {
                add(play(position, move).after, {index, move, static_cast<int>(run.size()) + 1});
            }
        }
        return runs;
    }

    /// Whether some completion is sorted on the way, with its hidden balls never seen.
    bool mayWinUnseen() const { return m_mayWinUnseen; }

private:
    struct Node {
        std::size_t parent = 0;
        Move move{};
        int depth = 0;
    };
    using Waiting = std::pair<int, std::size_t>;

    void add(const Position& position, const Node& node) {
        constexpr std::size_t kBytesBesideKey = 224;
        std::string key = keyOf(position);
        const std::size_t bytes = 2 * key.size() + kBytesBesideKey;
        if (m_budget.spend() && !m_seen.contains(key) && m_budget.reserve(bytes)) {
            m_bytes += bytes;
            m_seen.insert(std::move(key));
            // Of two that promise the same length, the one nearer to its end goes first.
            const int left = movesToUncover(position);
            m_open.emplace((node.depth + m_greed * left) * (kMaxCapacity + 1) + left,
                           m_nodes.size());
            m_nodes.push_back(node);
        }
    }

    Run runTo(std::size_t index) const {
        Run run;
        for (; index != 0; index = m_nodes[index].parent) {
            run.push_back(m_nodes[index].move);
        }
        std::ranges::reverse(run);
        return run;
    }

    const Position& m_start;
    int m_greed;
    search::Budget& m_budget;
    std::size_t m_bytes = 0;
    std::vector<Node> m_nodes;
    std::unordered_set<std::string> m_seen;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> m_open;
    bool m_mayWinUnseen = false;
};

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

    Outcome trial(const Position& completion) {
        search::Limits limits = m_budget.remaining();
        limits.nodes = std::min(kNodesPerTrial, limits.nodes.value_or(kNodesPerTrial));
        Outcome outcome = findAnySolution(completion, limits, m_budget.stopToken());
        m_budget.spend(outcome.nodes + 1);
        return outcome;
    }

    /// Keeps those that are not lost already. The way that each is solved suggests another run.
    void drawSamples(std::vector<Run>& runs) {
        Random random{1};
        for (std::size_t draw = 0;
             draw < kMostDraws && m_samples.size() < kSamples && !hasSpent(kNodesForTrials / 4);
             ++draw) {
            Position sample = sampledCompletion(m_start, random);
            const Outcome outcome = trial(sample);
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
            position = play(position, move).after;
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
            const Outcome outcome = trial(completedLike(sample, reached));
            if (!outcome.hasSolution()) {
                doubt += outcome.isProved() ? 2 : 1;
            }
        }
        return doubt < bar ? std::optional{doubt} : std::nullopt;
    }

    /// Hidden balls never move, so they are where the sample has them.
    static Position completedLike(const Position& sample, Position position) {
        for (int tube = 0; tube < position.tubeCount(); ++tube) {
            Balls& balls = position.tubes[tube].balls;
            for (std::size_t slot = 0; slot < balls.size(); ++slot) {
                if (balls[slot] == Colour::Hidden) {
                    balls[slot] = sample.tubes[tube].balls[slot];
                }
            }
        }
        return position;
    }

    const Position& m_start;
    search::Budget& m_budget;
    std::uint64_t m_firstNode;
    std::vector<Position> m_samples;
};

Outcome reveal(const Position& start, search::Budget& budget) {
    std::vector<Run> runs = RevealSearch{start, 1, budget}.find(kShortRuns, kNodesForShortRuns);
    if (runs.empty()) {
        constexpr int kGreed = 1000;
        RevealSearch search{start, kGreed, budget};
        runs = search.find(1, std::numeric_limits<std::uint64_t>::max());
        if (runs.empty()) {
            const bool proved = !budget.exhausted() && !search.mayWinUnseen();
            return {.status = proved ? Status::Unsolvable : Status::Unknown};
        }
    }
    return {.status = Status::Reveal, .moves = RunChooser{start, budget}.choose(std::move(runs))};
}

} // namespace

Outcome solveOrReveal(const Position& position, const search::Limits& limits,
                      const std::stop_token& stop, const search::Progress<Move>& progress) {
    const Position start = startOf(position);
    if (hiddenCount(start) == 0) {
        return solve(start, limits, stop, progress);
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
