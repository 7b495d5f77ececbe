#include "zuma/traits.h"

#include "zuma/explain/labels.h"
#include "zuma/explain/shortcuts.h"
#include "zuma/solver/solver.h"

#include <algorithm>

namespace marblewise::zuma {
namespace {

Outcome solveWithin(const Position& position, search::Budget& budget) {
    Outcome outcome = solve(position, budget.remaining(), budget.stopToken());
    budget.spend(outcome.nodes);
    return outcome;
}

bool isMissedBy(Shortcut shortcut, const Position& position, int answer, search::Budget& budget) {
    // A shortcut does not tell what it spent, so each gets a fixed allowance and pays a flat fee.
    constexpr std::uint64_t kAllowance = 200'000;
    const auto given = answerBy(shortcut, position, {.nodes = kAllowance}, budget.stopToken());
    budget.spend(given ? position.row.size() * position.row.size() : kAllowance);
    return given && *given != answer;
}

bool solutionSplitsPair(Position position, search::Budget& budget) {
    const Outcome outcome = solveWithin(position, budget);
    for (const Move move : outcome.moves) {
        if (labelOf(position, move).splitsPair) {
            return outcome.isProved();
        }
        position = play(position, move).after;
    }
    return false;
}

bool needsPatience(const Position& position, int answer, search::Budget& budget) {
    bool isTempting = false;
    for (int gap = 1; gap < std::ssize(position.row); ++gap) {
        const Move move{position.row[gap], gap};
        if (position.row[gap - 1] == move.colour && !whyIllegal(position, move)) {
            const auto rest = provedAnswer(play(position, move).after, budget);
            if (!rest || *rest == answer - 1) {
                return false;
            }
            isTempting = true;
        }
    }
    return isTempting;
}

} // namespace

bool hasTooFewBalls(const Position& position) {
    return !position.hasAnyBall && std::ranges::any_of(position.row, [&](Colour colour) {
        return std::ranges::count(position.row, colour) +
                   std::ranges::count(position.hand, colour) <
               kGroupSize;
    });
}

bool hasTrait(Trait trait, const Position& position, int answer, search::Budget& budget) {
    if (answer == kUnsolvable) {
        return trait == (hasTooFewBalls(position) ? Trait::TooFewBalls : Trait::NoWinningOrder);
    }
    const int ballsThatVanish = static_cast<int>(position.row.size()) + answer;
    switch (trait) {
    case Trait::SpareBalls:
        return answer < std::ssize(position.hand);
    case Trait::Cascade: // A move's own group is always of three.
        return ballsThatVanish > kGroupSize * answer;
    case Trait::GroupOfFour:
        return ballsThatVanish % kGroupSize != 0;
    case Trait::Patience:
        return needsPatience(position, answer, budget);
    case Trait::Split:
        return solutionSplitsPair(position, budget) &&
               isMissedBy(Shortcut::OwnColourOnly, position, answer, budget);
    case Trait::Spacer:
        return isMissedBy(Shortcut::DropAbsentColours, position, answer, budget);
    case Trait::Overestimate:
        return isMissedBy(Shortcut::PairHeuristic, position, answer, budget);
    case Trait::TooFewBalls:
    case Trait::NoWinningOrder:
        break;
    }
    return false;
}

std::optional<int> provedAnswer(const Position& position, search::Budget& budget) {
    const Outcome outcome = solveWithin(position, budget);
    if (!outcome.isProved()) {
        return std::nullopt;
    }
    return outcome.hasSolution() ? outcome.length() : kUnsolvable;
}

} // namespace marblewise::zuma
