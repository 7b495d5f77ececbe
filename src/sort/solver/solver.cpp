#include "sort/solver/solver.h"

#include "sort/solver/beam.h"
#include "sort/solver/best_first.h"
#include "sort/solver/dig_space.h"
#include "sort/solver/home_space.h"
#include "sort/solver/pour_space.h"
#include "sort/solver/special_space.h"

#include <algorithm>

namespace marblewise::sort {
namespace {

constexpr std::size_t kFirstWidth = 4;
constexpr std::size_t kWidestBeam = std::size_t{1} << 16;

/// No one guess suits all levels: the less room there is, the less length may count.
constexpr std::array kEstimates{Estimate{40, 15, 1}, Estimate{20, 30, 1}, Estimate{20, 4, 0},
                                Estimate{10, 15, 1}};
/// The difficulty knows nothing of marks.
constexpr std::array kSpecialEstimates{Estimate{4, 3, 0}};

/// How a space shares its nodes between the beams that shorten a solution and the proof.
struct Schedule {
    std::span<const Estimate> estimates;
    /// The proof's nodes for each of the beams', by the turns since they last improved.
    std::array<std::uint64_t, 4> proofShares;
};

constexpr Schedule kHomeSchedule{kEstimates, {2, 8, 16, 16}};
/// Here the bound is close, and what is missing is more often the shortest solution.
constexpr Schedule kPourSchedule{kEstimates, {1, 2, 4, 8}};
constexpr Schedule kSpecialSchedule{kSpecialEstimates, {2, 16, 16, 16}};

/// Finds some solution or proves that there is none. `whole` has a way to any solution. `quick` may
/// lack some.
void findFirstIn(Space& whole, const Space& quick, search::Crew& crew, Findings& findings) {
    const auto isOver = [&] {
        return findings.hasSolution() || findings.isSettled() || crew.budget().exhausted();
    };
    // In shards it would follow up its best positions late, and find solutions later than alone.
    search::Crew alone{crew.budget(), 1};
    BestFirst greedy{whole, Aim::Any, alone, findings};
    // The greedy search misses nothing, but it can get lost in a large dead end. On a thread of its
    // own, the beam may take as long.
    const int beamer = crew.size() > 1 ? 1 : 0;
    std::uint64_t turn = 512;
    for (std::size_t width = beamer == 0 ? 1 : 2; !isOver(); width *= 2, turn *= 2) {
        Findings ofBeam = findings.silentCopy();
        crew.run([&](int member) {
            if (member == 0) {
                greedy.advance(turn);
            }
            if (member == beamer && width <= kWidestBeam && (member != 0 || !isOver())) {
                searchBeam(*quick.copy(), {.difficulty = 1}, width, crew.budgetOf(member), ofBeam);
            }
        });
        findings.takeSolutionOf(ofBeam);
    }
}

void findFirstOfPlain(const Catalogue& catalogue, Rule rule, search::Crew& crew,
                      Findings& findings) {
    DigSpace digs{catalogue, rule};
    // `pour` solves the same levels as `ball`, whose space is the smaller.
    PourSpace pours{catalogue, rule == Rule::Run ? Rule::Run : Rule::Ball};
    findFirstIn(digs.missesNothing() ? static_cast<Space&>(digs) : pours, digs, crew, findings);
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

template <class FindFirst>
void findShortest(Space& space, const Schedule& schedule, FindFirst findFirst,
                  search::Budget& budget, Findings& findings) {
    const auto isOver = [&] { return findings.isSettled() || budget.exhausted(); };
    const search::Limits limits = budget.remaining();
    search::Crew alone{budget, 1};
    std::optional<search::Crew> several;
    std::optional<BestFirst> proof{std::in_place, space, Aim::Shortest, alone, findings};
    proof->advance(headStartWithin(limits, space.catalogue().tubeCount()));
    if (isOver()) {
        return;
    }
    // Only a level that has proved hard is worth the threads, and a fresh start with them.
    if (const int threads = search::Crew::sizeWithin(limits); threads > 1) {
        proof.emplace(space, Aim::Shortest, several.emplace(budget, threads), findings);
    }
    search::Crew& crew = several ? *several : alone;
    findFirst(crew);
    const std::size_t estimates = schedule.estimates.size();
    const std::size_t beamsAtOnce = std::min<std::size_t>(estimates, crew.size() < 4 ? 2 : 4);
    std::size_t first = 0;
    const int movesAtFirst = findings.maxMoves();
    std::size_t vainTurns = 0;
    for (std::size_t width = kFirstWidth; width <= kWidestBeam && !isOver(); width *= 2) {
        const std::uint64_t nodesBefore = budget.nodes();
        const int movesBefore = findings.maxMoves();
        searchBeams(space, schedule.estimates.subspan(first, beamsAtOnce), width, crew, findings);
        first = (first + beamsAtOnce) % estimates;
        constexpr int kSmallGap = 4;
        // Narrow beams often all end in dead ends, which says nothing about a long first solution.
        const int gap = findings.maxMoves() - findings.lowerBound();
        const bool mayBeLong = findings.maxMoves() == movesAtFirst && gap > kSmallGap;
        vainTurns = findings.maxMoves() < movesBefore || mayBeLong ? 0 : vainTurns + 1;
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
    search::Crew crew{budget, search::Crew::sizeWithin(budget.remaining())};
    findFirst(crew);
}

enum class Wanted { Shortest, Any };

void searchPlain(const Position& level, Wanted wanted, search::Budget& budget, Findings& findings) {
    Catalogue catalogue{level};
    const auto findFirst = [&](search::Crew& crew) {
        findFirstOfPlain(catalogue, level.rule, crew, findings);
    };
    if (wanted == Wanted::Any) {
        findings.raiseLowerBound(PourSpace{catalogue, level.rule}.start().bound);
        findAny(findFirst, budget);
    } else if (HomeSpace::suits(catalogue, level.rule)) {
        catalogue.addRoles();
        HomeSpace homes{catalogue};
        findShortest(homes, kHomeSchedule, findFirst, budget, findings);
    } else {
        // With several capacities, roles add more positions than they cut.
        const bool declares = level.rule == Rule::Ball && catalogue.hasOneCapacity();
        if (declares) {
            catalogue.addRoles();
        }
        PourSpace pours{catalogue, level.rule,
                        declares ? PourSpace::Parking::Declared : PourSpace::Parking::Unknown};
        findShortest(pours, kPourSchedule, findFirst, budget, findings);
    }
}

void searchSpecial(const Position& level, Wanted wanted, search::Budget& budget,
                   Findings& findings) {
    const TubeTable table{level};
    SpecialSpace space{table};
    const auto findFirst = [&](search::Crew& crew) { findFirstIn(space, space, crew, findings); };
    if (space.isLost()) {
        findings.settle();
    } else if (wanted == Wanted::Any) {
        findings.raiseLowerBound(space.start().bound);
        findAny(findFirst, budget);
    } else {
        findShortest(space, kSpecialSchedule, findFirst, budget, findings);
    }
}

Outcome searchFor(const Position& position, Wanted wanted, const search::Limits& limits,
                  const std::stop_token& stop, const search::Progress<Move>& progress) {
    search::Budget budget{limits, stop};
    if (isPlain(position)) {
        Findings findings{position.rule, budget, progress};
        budget.run([&] { searchPlain(position, wanted, budget, findings); });
        return findings.outcome();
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
    const auto renumbered = [&](Outcome outcome) {
        for (Move& move : outcome.moves) {
            move = {inPlay[move.from], inPlay[move.to]};
        }
        return outcome;
    };
    Findings findings{level.rule, budget, [&](const Outcome& soFar) {
                          if (progress) {
                              progress(renumbered(soFar));
                          }
                      }};
    budget.run([&] {
        (isPlain(level) && !whyInvalid(level) ? searchPlain : searchSpecial)(level, wanted, budget,
                                                                             findings);
    });
    return renumbered(findings.outcome());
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
