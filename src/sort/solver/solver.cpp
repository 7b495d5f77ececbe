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

/// Finds some solution or proves that there is none, a turn at a time.
class FirstSolutionSearch {
public:
    /// `whole` has a way to any solution. `quick` may lack some.
    FirstSolutionSearch(Space& whole, Space& quick, search::Budget& budget, Findings& findings)
        : m_quick{quick}, m_budget{budget}, m_findings{findings},
          m_greedy{whole, BestFirst::Aim::Any, budget, findings} {}

    void run() {
        // The greedy search misses nothing, but it can get lost in a large dead end.
        std::uint64_t turn = 1024;
        for (std::size_t width = 1; !isOver(); width *= 2, turn *= 2) {
            m_greedy.advance(turn);
            if (!isOver() && width <= kWidestBeam) {
                searchBeam(m_quick, difficultyOf, width, m_budget, m_findings);
            }
        }
    }

private:
    bool isOver() const {
        return m_findings.hasSolution() || m_findings.isSettled() || m_budget.exhausted();
    }

    Space& m_quick;
    search::Budget& m_budget;
    Findings& m_findings;
    BestFirst m_greedy;
};

void findFirstOfPlain(const Catalogue& catalogue, Rule rule, search::Budget& budget,
                      Findings& findings) {
    // `pour` solves the same levels as `ball`, whose space is the smaller.
    PourSpace whole{catalogue, rule == Rule::Run ? Rule::Run : Rule::Ball};
    DigSpace digs{catalogue, rule};
    FirstSolutionSearch{whole, digs, budget, findings}.run();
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

/// How many nodes the proof gets after a beam. Beams matter most while a proof is out of sight.
std::uint64_t proofTurnAfter(std::uint64_t beamNodes, bool hasImproved, int gap) {
    constexpr int kHopelessGap = 48;
    constexpr std::uint64_t kShortest = 1024;
    return kShortest + (gap > kHopelessGap ? beamNodes / 4 : beamNodes * (hasImproved ? 2 : 16));
}

/// `space` is for the proof, and `pours` for the beams that shorten a first solution.
template <class FindFirst>
void findShortest(Space& space, Space& pours, FindFirst findFirst, search::Budget& budget,
                  Findings& findings) {
    const auto isOver = [&] { return findings.isSettled() || budget.exhausted(); };
    const std::uint64_t headStart =
        headStartWithin(budget.remaining(), space.catalogue().tubeCount());
    BestFirst proof{space, BestFirst::Aim::Shortest, budget, findings};
    proof.advance(headStart);
    if (isOver()) {
        return;
    }
    findFirst();
    for (std::size_t width = kFirstWidth; width <= kWidestBeam && !isOver(); width *= 2) {
        const std::uint64_t nodesBefore = budget.nodes();
        const int movesBefore = findings.maxMoves();
        searchBeam(pours, expectedLengthOf, width, budget, findings);
        proof.advance(proofTurnAfter(budget.nodes() - nodesBefore,
                                     findings.maxMoves() < movesBefore,
                                     findings.maxMoves() - findings.lowerBound()));
    }
    while (!isOver()) {
        proof.advance(std::numeric_limits<std::uint32_t>::max());
    }
}

enum class Wanted { Shortest, Any };

void searchPlain(const Position& level, Wanted wanted, search::Budget& budget, Findings& findings) {
    Catalogue catalogue{level};
    const bool usesHomes = wanted == Wanted::Shortest && HomeSpace::suits(catalogue, level.rule);
    if (usesHomes) {
        catalogue.addRoles();
    }
    PourSpace pours{catalogue, level.rule};
    const auto findFirst = [&] { findFirstOfPlain(catalogue, level.rule, budget, findings); };
    if (wanted == Wanted::Any) {
        findings.raiseLowerBound(pours.start().bound);
        findFirst();
    } else if (usesHomes) {
        HomeSpace homes{catalogue};
        findShortest(homes, pours, findFirst, budget, findings);
    } else {
        findShortest(pours, pours, findFirst, budget, findings);
    }
}

void searchSpecial(const Position& level, Wanted wanted, search::Budget& budget,
                   Findings& findings) {
    const TubeTable table{level};
    SpecialSpace space{table};
    const auto findFirst = [&] { FirstSolutionSearch{space, space, budget, findings}.run(); };
    if (space.isLost()) {
        findings.settle();
    } else if (wanted == Wanted::Any) {
        findings.raiseLowerBound(space.start().bound);
        findFirst();
    } else {
        findShortest(space, space, findFirst, budget, findings);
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
