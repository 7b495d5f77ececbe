#include "traps/climber.h"

#include "zuma/solver/solver.h"
#include "zuma/test_cases.h"

#include <algorithm>

namespace marblewise::traps {
namespace {

constexpr zuma::CaseLimits kClassic;
constexpr int kStepsPerClimb = 5000;
constexpr std::uint64_t kNodesPerStep = 60'000;
/// What solving a case costs, in the nodes of a faulty search.
constexpr std::int64_t kEffortOfSolving = 100;

bool isWrong(const zuma::faults::Method& method, const Solved& solved, std::int64_t& effort) {
    const auto [answer, nodes] = run(method, solved.puzzle, kNodesPerStep);
    effort -= static_cast<std::int64_t>(nodes);
    return answer && answer != solved.answer;
}

} // namespace

std::optional<Solved> Climber::byRungs(const zuma::faults::Method& method,
                                       std::span<const Foothold> footholds, std::int64_t& effort) {
    constexpr int kLatest = 12;
    const zuma::faults::Method neverSplits{[](const auto& step) { return step.joins(); }};
    std::optional<Solved> found;
    while (!found && effort > 0) {
        if (footholds.empty() || m_random.below(2) == 0) {
            found = climb(method, neverSplits, std::nullopt, effort);
            continue;
        }
        // The latest are those of the most alike methods.
        const int all = static_cast<int>(footholds.size());
        const int among = m_random.below(2) == 0 ? std::min(all, kLatest) : all;
        const Foothold& start = footholds[all - 1 - m_random.below(among)];
        found = climb(method, start.method, start.solved.puzzle, effort);
    }
    return found;
}

/// Until it stands on the rung, it wanders among all solvable cases.
std::optional<Solved> Climber::climb(const zuma::faults::Method& method,
                                     const zuma::faults::Method& rung,
                                     std::optional<zuma::Position> place, std::int64_t& effort) {
    bool isOnRung = place.has_value();
    for (int step = 0; step < kStepsPerClimb && effort > 0; ++step) {
        const auto solved = stepFrom(place, effort);
        const bool holds = solved && isWrong(rung, *solved, effort);
        if (solved && (holds || !isOnRung)) {
            if (isWrong(method, *solved, effort)) {
                return solved;
            }
            isOnRung = holds;
            place = solved->puzzle;
        }
    }
    return std::nullopt;
}

std::optional<Solved> Climber::bySlope(const zuma::faults::Method& method,
                                       std::span<const Foothold> footholds, std::int64_t& effort) {
    constexpr int kStepsPerSlope = 1500;
    std::optional<zuma::Position> place;
    double height = 0;
    for (int step = 0; effort > 0; ++step) {
        if (step % kStepsPerSlope == 0) {
            height = 0;
            place.reset();
            if (!footholds.empty() && m_random.below(2) == 0) {
                place =
                    disguised(footholds[m_random.below(static_cast<int>(footholds.size()))].solved)
                        .puzzle;
            }
        }
        const auto solved = stepFrom(place, effort);
        if (!solved || solved->answer < 2) {
            continue;
        }
        zuma::faults::Keys unmet = zuma::faults::keysOnWins(solved->puzzle, solved->answer);
        const double all = std::max(1.0, static_cast<double>(unmet.size()));
        const auto [answer, nodes] = run(method, solved->puzzle, kNodesPerStep, &unmet);
        effort -= static_cast<std::int64_t>(nodes);
        if (answer && answer != solved->answer) {
            return solved;
        }
        if (const double share = static_cast<double>(unmet.size()) / all;
            answer && share >= height) {
            height = share;
            place = solved->puzzle;
        }
    }
    return std::nullopt;
}

std::optional<Solved> Climber::stepFrom(const std::optional<zuma::Position>& place,
                                        std::int64_t& effort) {
    const zuma::Position puzzle = place ? changed(*place) : fresh();
    if (!zuma::isClassic(puzzle) || puzzle == place) {
        return std::nullopt;
    }
    ++m_casesSolved;
    effort -= kEffortOfSolving;
    const zuma::Outcome outcome = zuma::solve(puzzle);
    return outcome.hasSolution() ? std::optional{Solved{puzzle, outcome.length()}} : std::nullopt;
}

Solved Climber::disguised(Solved original) {
    auto& [row, hand, hasAnyBall] = original.puzzle;
    std::string names{zuma::kGeneratedColours.substr(0, kClassic.colours)};
    m_random.shuffle(names);
    for (Balls* balls : {&row, &hand}) {
        for (Colour& ball : *balls) {
            ball = Colour{names[zuma::kGeneratedColours.find(symbolOf(ball))]};
        }
    }
    m_random.shuffle(hand);
    if (m_random.below(2) == 0) {
        std::ranges::reverse(row);
    }
    return original;
}

Colour Climber::anyColour(int colours) {
    return Colour{zuma::kGeneratedColours[m_random.below(colours)]};
}

/// Few colours and many pairs, since the rare faults hide there.
zuma::Position Climber::fresh() {
    const int colours = m_random.between(2, kClassic.colours - 1);
    zuma::Position puzzle;
    for (const int size = m_random.between(6, kClassic.row); std::ssize(puzzle.row) < size;) {
        const Colour colour = anyColour(colours);
        if (puzzle.row.empty() || puzzle.row.back() != colour) {
            puzzle.row.insert(puzzle.row.end(), m_random.below(3) == 0 ? 1 : 2, colour);
        }
    }
    puzzle.hand.resize(m_random.between(3, kClassic.hand));
    std::ranges::generate(puzzle.hand, [&] { return anyColour(colours); });
    return disguised({puzzle}).puzzle;
}

zuma::Position Climber::changed(zuma::Position puzzle) {
    const auto placeIn = [this](const Balls& balls, int ends) {
        return m_random.below(static_cast<int>(balls.size()) + ends);
    };
    do {
        const bool isInRow = m_random.below(3) != 0;
        Balls& balls = isInRow ? puzzle.row : puzzle.hand;
        const Colour colour = m_random.below(8) == 0 ? anyColour(kClassic.colours)
                                                     : puzzle.row[placeIn(puzzle.row, 0)];
        // Some balls give way to some of one colour; either may be none.
        const int at = placeIn(balls, 1);
        const int gone = std::min(m_random.below(3), static_cast<int>(balls.size()) - at);
        balls.erase(balls.begin() + at, balls.begin() + at + gone);
        balls.insert(balls.begin() + at, m_random.below(3), colour);
    } while (!puzzle.row.empty() && m_random.below(2) == 0);
    return puzzle;
}

} // namespace marblewise::traps
