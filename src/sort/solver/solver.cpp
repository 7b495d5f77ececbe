#include "sort/solver/solver.h"

#include "search/lease.h"
#include "sort/counts.h"
#include "sort/solver/beam.h"
#include "sort/solver/best_first.h"
#include "sort/solver/lost_by_counts.h"
#include "sort/solver/spaces/dig_space.h"
#include "sort/solver/spaces/home_space.h"
#include "sort/solver/spaces/pooled_space.h"
#include "sort/solver/spaces/pour_space.h"
#include "sort/solver/spaces/special_space.h"

#include <algorithm>

namespace marblewise::sort {
namespace {

constexpr std::size_t kFirstWidth = 4;
constexpr std::size_t kWidestBeam = std::size_t{1} << 16;

/// No one estimate suits all levels: with less spare room, length must weigh less.
constexpr std::array kEstimates{Estimate{40, 15, 1}, Estimate{20, 30, 1}, Estimate{20, 4, 0},
                                Estimate{10, 15, 1}};
/// The estimate of difficulty ignores marks.
constexpr std::array kSpecialEstimates{Estimate{4, 3, 0}};

/// How a space shares its nodes between the beams that shorten a solution and the proof.
struct Schedule {
    std::span<const Estimate> estimates;
    /// The proof's nodes for each of the beams', by the turns since they last improved.
    std::array<std::uint64_t, 4> proofShares;
    bool searchesByLength = false;
    bool provesInPooledSpace = false;
};

constexpr Schedule kHomeSchedule{kEstimates, {2, 8, 16, 16}, true};
/// Here the bound is close, and what is missing is more often the shortest solution.
constexpr Schedule kPourSchedule{kEstimates, {1, 2, 4, 8}};
/// Deepening finds the shortest solution by itself, so beams matter only if a limit is reached.
constexpr Schedule kPooledSchedule{kEstimates, {8, 16, 16, 16}, false, true};
constexpr Schedule kSpecialSchedule{kSpecialEstimates, {2, 16, 16, 16}};

/// Finds some solution or proves that there is none. `whole` has a way to any solution. `quick` may
/// lack some.
void findFirstIn(Space& whole, const Space& quick, search::WorkerPool& pool, Bounds& bounds) {
    const auto isOver = [&] {
        return bounds.hasSolution() || bounds.isSettled() || pool.budget().exhausted();
    };
    // The greedy search gets one thread: in shards it would expand its best positions a round late.
    search::WorkerPool alone{pool.budget(), 1};
    BestFirst greedy{whole, Aim::Any, alone, bounds};
    // The greedy search misses nothing, but it can get lost in a large dead end. On a thread of its
    // own, the beam may take as long.
    const int beamer = pool.size() > 1 ? 1 : 0;
    std::uint64_t turn = 512;
    for (std::size_t width = beamer == 0 ? 1 : 2; !isOver(); width *= 2, turn *= 2) {
        Bounds ofBeam = bounds.silentCopy();
        pool.run([&](int worker) {
            if (worker == 0) {
                greedy.advance(turn);
            }
            if (worker == beamer && width <= kWidestBeam && (worker != 0 || !isOver())) {
                searchBeam(*quick.copy(), {.difficulty = 1}, width, pool.budgetOf(worker), ofBeam);
            }
        });
        bounds.takeSolutionOf(ofBeam);
    }
}

void findFirstOfPlain(const Catalogue& catalogue, Rule rule, search::WorkerPool& pool,
                      Bounds& bounds) {
    DigSpace digs{catalogue, rule};
    // `pour` solves the same levels as `ball`, whose space is the smaller.
    PourSpace pours{catalogue, rule == Rule::Run ? Rule::Run : Rule::Ball};
    findFirstIn(digs.missesNothing() ? static_cast<Space&>(digs) : pours, digs, pool, bounds);
}

/// The proof goes first and alone for long enough to settle most levels, but leaves the next step
/// something of tight limits.
std::uint64_t headStartWithin(const search::Limits& limits, int tubes) {
    // Large levels are seldom settled soon, and their nodes take long.
    const std::uint64_t longest = tubes <= 24 ? 1U << 16 : 1U << 12;
    constexpr std::size_t kMostBytesPerNode = 4096;
    return std::min({longest, limits.nodes.value_or(2 * longest) / 2,
                     std::uint64_t{limits.memoryBytes / kMostBytesPerNode}});
}

/// How many nodes the proof gets after a turn of the beams. Beams matter most while a proof is out
/// of sight.
std::uint64_t proofTurnAfter(std::uint64_t beamNodes, std::uint64_t share, int gap) {
    constexpr int kHopelessGap = 48;
    constexpr std::uint64_t kShortest = 1024;
    return kShortest + (gap > kHopelessGap ? beamNodes / 4 : beamNodes * share);
}

/// Where a proof is far off, this gets close to the shortest solution much sooner than beams do.
void shortenByLength(const Space& space, search::WorkerPool& pool, Bounds& bounds) {
    const auto isShortBy = [&](int moves) {
        return !pool.budget().exhausted() && bounds.hasSolution() &&
               bounds.maxMoves() - bounds.lowerBound() > moves;
    };
    constexpr int kFarGap = 12;
    constexpr std::array<std::size_t, 3> kWidths{256, 4096, 8192};
    const std::span widths{kWidths};
    if (isShortBy(kFarGap)) {
        searchByLengths(space, widths.first(1), pool, bounds);
    }
    // The widest would delay a proof that is within reach.
    if (isShortBy(kFarGap)) {
        searchByLengths(space, widths.subspan(1, isShortBy(2 * kFarGap) ? 2 : 1), pool, bounds);
    }
}

template <class FindFirst>
void findShortest(Space& space, const Schedule& schedule, FindFirst findFirst,
                  search::Budget& budget, Bounds& bounds) {
    const auto isOver = [&] { return bounds.isSettled() || budget.exhausted(); };
    const search::Limits limits = budget.remaining();
    search::WorkerPool alone{budget, 1};
    std::optional<search::WorkerPool> several;
    search::Lease memos{budget};
    std::optional<PooledSpace> pooled;
    std::optional<BestFirst> proof{std::in_place, space, Aim::Shortest, alone, bounds};
    proof->advance(headStartWithin(limits, space.catalogue().tubeCount()));
    if (isOver()) {
        return;
    }
    // Only a level that has proved hard is worth the threads, and a fresh start with them.
    if (const int threads = search::WorkerPool::sizeWithin(limits); threads > 1) {
        proof.emplace(space, Aim::Shortest, several.emplace(budget, threads), bounds);
    }
    search::WorkerPool& pool = several ? *several : alone;
    findFirst(pool);
    const int movesAtFirst = bounds.maxMoves();
    if (schedule.searchesByLength) {
        shortenByLength(space, pool, bounds);
    }
    if (schedule.provesInPooledSpace && !isOver()) {
        proof.reset();
        constexpr std::size_t kMostMemoBytes = 96 * search::kMegabyte;
        const std::size_t bytes = std::min(kMostMemoBytes, limits.memoryBytes / 4 / pool.size());
        memos.cover(bytes * pool.size());
        proof.emplace(pooled.emplace(space.catalogue(), bytes), Aim::Deepening, pool, bounds);
    }
    const std::size_t estimates = schedule.estimates.size();
    const std::size_t beamsAtOnce = std::min<std::size_t>(estimates, pool.size() < 4 ? 2 : 4);
    std::size_t first = 0;
    std::size_t vainTurns = 0;
    for (std::size_t width = kFirstWidth; width <= kWidestBeam && !isOver(); width *= 2) {
        const std::uint64_t nodesBefore = budget.nodes();
        const int movesBefore = bounds.maxMoves();
        searchBeams(space, schedule.estimates.subspan(first, beamsAtOnce), width, pool, bounds);
        first = (first + beamsAtOnce) % estimates;
        constexpr int kSmallGap = 4;
        // Narrow beams often all end in dead ends, which says nothing about a long first solution.
        const int gap = bounds.maxMoves() - bounds.lowerBound();
        const bool mayBeLong = bounds.maxMoves() == movesAtFirst && gap > kSmallGap;
        vainTurns = bounds.maxMoves() < movesBefore || mayBeLong ? 0 : vainTurns + 1;
        const std::uint64_t share =
            schedule.proofShares[std::min(vainTurns, schedule.proofShares.size() - 1)];
        proof->advance(proofTurnAfter(budget.nodes() - nodesBefore, share, gap));
    }
    while (!isOver()) {
        proof->advance(std::numeric_limits<std::uint32_t>::max());
    }
}

template <class FindFirst>
void findAny(FindFirst findFirst, search::Budget& budget) {
    search::WorkerPool pool{budget, search::WorkerPool::sizeWithin(budget.remaining())};
    findFirst(pool);
}

enum class Wanted { Shortest, Any };

void searchPlain(const Position& level, Wanted wanted, search::Budget& budget, Bounds& bounds) {
    Catalogue catalogue{level};
    const auto findFirst = [&](search::WorkerPool& pool) {
        findFirstOfPlain(catalogue, level.rule, pool, bounds);
    };
    if (!catalogue.hasOneCapacity() && whyLostByCounts(level)) {
        bounds.settle();
    } else if (wanted == Wanted::Any) {
        bounds.raiseLowerBound(PourSpace{catalogue, level.rule}.start().bound);
        findAny(findFirst, budget);
    } else if (HomeSpace::suits(catalogue, level.rule)) {
        catalogue.addRoles();
        HomeSpace homes{catalogue};
        findShortest(homes, kHomeSchedule, findFirst, budget, bounds);
    } else {
        // With several capacities, roles add more positions than they cut.
        const bool declares = level.rule == Rule::Ball && catalogue.hasOneCapacity();
        if (declares) {
            catalogue.addRoles();
        }
        PourSpace pours{catalogue, level.rule,
                        declares ? PourSpace::Parking::Declared : PourSpace::Parking::Unknown};
        findShortest(pours,
                     PooledSpace::suits(catalogue, level.rule) ? kPooledSchedule : kPourSchedule,
                     findFirst, budget, bounds);
    }
}

void searchSpecial(const Position& level, Wanted wanted, search::Budget& budget, Bounds& bounds) {
    const TubeTable table{level};
    SpecialSpace space{table};
    const auto findFirst = [&](search::WorkerPool& pool) {
        findFirstIn(space, space, pool, bounds);
    };
    if (space.isLost() || whyLostByCounts(level)) {
        bounds.settle();
    } else if (wanted == Wanted::Any) {
        bounds.raiseLowerBound(space.start().bound);
        findAny(findFirst, budget);
    } else {
        findShortest(space, kSpecialSchedule, findFirst, budget, bounds);
    }
}

Outcome searchFor(const Position& position, Wanted wanted, const search::Limits& limits,
                  const std::stop_token& stop, const search::Progress<Move>& progress) {
    search::Budget budget{limits, stop};
    if (isPlain(position)) {
        Bounds bounds{position.rule, budget, progress};
        budget.run([&] { searchPlain(position, wanted, budget, bounds); });
        return bounds.outcome();
    }
    // Without its locked tubes, and once tubes have opened, a level may be plain.
    Position level = startOf(position);
    std::vector<int> inPlay;
    for (int tube = 0; tube < level.tubeCount(); ++tube) {
        if (!has(level.tubes[tube].marks, Mark::Kind::Locked)) {
            inPlay.push_back(tube);
        }
    }
    std::erase_if(level.tubes,
                  [](const Tube& tube) { return has(tube.marks, Mark::Kind::Locked); });
    level = withoutNeedlessSpares(level);
    const auto renumbered = [&](Outcome outcome) {
        for (Move& move : outcome.moves) {
            move = {inPlay[move.from], inPlay[move.to]};
        }
        return outcome;
    };
    Bounds bounds{level.rule, budget, [&](const Outcome& soFar) {
                      if (progress) {
                          progress(renumbered(soFar));
                      }
                  }};
    budget.run([&] {
        (isPlain(level) && !whyInvalid(level) ? searchPlain : searchSpecial)(level, wanted, budget,
                                                                             bounds);
    });
    return renumbered(bounds.outcome());
}

} // namespace

Outcome solve(const Position& position, const search::Limits& limits, const std::stop_token& stop,
              const search::Progress<Move>& progress) {
    return searchFor(position, Wanted::Shortest, limits, stop, progress);
}

Outcome findAnySolution(const Position& position, const search::Limits& limits,
                        const std::stop_token& stop) {
    return searchFor(position, Wanted::Any, limits, stop, {});
}

} // namespace marblewise::sort
