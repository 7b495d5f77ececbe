#include "sort/solver/solver.h"

#include "sort/solver/beam.h"
#include "sort/solver/best_first.h"
#include "sort/solver/dig_space.h"
#include "sort/solver/home_space.h"
#include "sort/solver/pour_space.h"

#include <algorithm>

namespace marblewise::sort {
namespace {

constexpr std::size_t kFirstWidth = 4;
constexpr std::size_t kWidestBeam = std::size_t{1} << 16;

/// Finds some solution or proves that there is none, a turn at a time.
class FirstSolutionSearch {
public:
    // `pour` solves the same levels as `ball`, whose space is the smaller.
    FirstSolutionSearch(const Catalogue& catalogue, Rule rule, search::Budget& budget,
                        Findings& findings)
        : m_space{catalogue, rule == Rule::Run ? Rule::Run : Rule::Ball}, m_digs{catalogue, rule},
          m_budget{budget}, m_findings{findings},
          m_greedy{m_space, BestFirst::Aim::Any, budget, findings} {}

    void run() {
        // The greedy search misses nothing, but it can get lost in a large dead end.
        std::uint64_t turn = 1024;
        for (std::size_t width = 1; !isOver(); width *= 2, turn *= 2) {
            m_greedy.advance(turn);
            if (!isOver() && width <= kWidestBeam) {
                searchBeam(m_digs, difficultyOf, width, m_budget, m_findings);
            }
        }
    }

private:
    bool isOver() const {
        return m_findings.hasSolution() || m_findings.isSettled() || m_budget.exhausted();
    }

    PourSpace m_space;
    DigSpace m_digs;
    search::Budget& m_budget;
    Findings& m_findings;
    BestFirst m_greedy;
};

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

void findShortest(Space& space, Rule rule, search::Budget& budget, Findings& findings) {
    const auto isOver = [&] { return findings.isSettled() || budget.exhausted(); };
    const std::uint64_t headStart =
        headStartWithin(budget.remaining(), space.catalogue().tubeCount());
    BestFirst proof{space, BestFirst::Aim::Shortest, budget, findings};
    proof.advance(headStart);
    if (isOver()) {
        return;
    }
    FirstSolutionSearch{space.catalogue(), rule, budget, findings}.run();
    PourSpace pours{space.catalogue(), rule};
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

} // namespace

Outcome solve(const Position& position, const search::Limits& limits, const std::stop_token& stop,
              const search::Progress<Move>& progress) {
    search::Budget budget{limits, stop};
    Catalogue catalogue{position};
    Findings findings{position.rule, budget, progress};
    budget.run([&] {
        if (HomeSpace::suits(catalogue, position.rule)) {
            catalogue.addRoles();
            HomeSpace space{catalogue};
            findShortest(space, position.rule, budget, findings);
        } else {
            PourSpace space{catalogue, position.rule};
            findShortest(space, position.rule, budget, findings);
        }
    });
    return findings.outcome();
}

Outcome findAnySolution(const Position& position, const search::Limits& limits,
                        const std::stop_token& stop) {
    search::Budget budget{limits, stop};
    const Catalogue catalogue{position};
    Findings findings{position.rule, budget};
    findings.raiseLowerBound(PourSpace{catalogue, position.rule}.start().bound);
    budget.run([&] { FirstSolutionSearch{catalogue, position.rule, budget, findings}.run(); });
    return findings.outcome();
}

} // namespace marblewise::sort
