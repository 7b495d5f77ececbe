#include "puzzle/whereabouts.h"

#include "puzzle/learning.h"
#include "sort/counts.h"
#include "sort/retrace.h"

#include <algorithm>

namespace marblewise::puzzle {
namespace {

using sort::Mark;

/// With the tubes that the player has bought since.
History withTubesOf(const sort::Position& seen, const History& history) {
    auto opening = std::get<sort::Position>(history.puzzle().opening);
    for (int tube = 0; tube < seen.tubeCount(); ++tube) {
        if (tube == opening.tubeCount()) {
            opening.tubes.push_back({{}, seen.tubes[tube].capacity, seen.tubes[tube].marks});
        } else if (!has(seen.tubes[tube].marks, Mark::Kind::Locked)) {
            std::erase(opening.tubes[tube].marks, Mark{Mark::Kind::Locked});
        }
    }
    if (Position{opening} == history.puzzle().opening) {
        return history;
    }
    History widened = replayedFrom(opening, history, history.length());
    widened.seek(history.cursor());
    return widened;
}

/// The game's colour for one of the screenshot's: that of a ball which cannot have moved, or else
/// the nearest shade, or else the same symbol.
Colour ownColourFor(Colour theirs, const Puzzle& screenshot, const Puzzle& own) {
    const auto& seen = std::get<sort::Position>(screenshot.opening);
    const auto& opening = std::get<sort::Position>(own.opening);
    for (int tube = 0; tube < seen.tubeCount() && opening.rule != sort::Rule::Drain; ++tube) {
        const sort::Tube& now = seen.tubes[tube];
        const Balls& first = opening.tubes[tube].balls;
        const int unmoved = now.topRun() == now.size() ? 0 : now.size() - now.topRun() + 1;
        for (int slot = 0; slot < std::min({unmoved, now.size(), static_cast<int>(first.size())});
             ++slot) {
            if (now.balls[slot] == theirs && first[slot] != Colour::Hidden) {
                return first[slot];
            }
        }
    }
    const auto unlikeness = [&](const Tally& tally) {
        return std::pair{
            distanceBetween(lookOf(theirs, screenshot.looks), lookOf(tally.colour, own.looks)),
            tally.colour != theirs};
    };
    return std::ranges::min(talliesOf(opening), {}, unlikeness).colour;
}

/// The screenshot's balls in the game's colours, hidden where the game hides them and only there.
sort::Position inOwnColours(const Puzzle& screenshot, const Puzzle& own) {
    const auto& seen = std::get<sort::Position>(screenshot.opening);
    auto position = std::get<sort::Position>(own.opening);
    for (int tube = 0; tube < position.tubeCount(); ++tube) {
        const Balls first = std::exchange(position.tubes[tube].balls, seen.tubes[tube].balls);
        Balls& balls = position.tubes[tube].balls;
        for (std::size_t slot = 0; slot < balls.size(); ++slot) {
            const bool isAsDealt = slot < first.size() &&
                                   (balls[slot] == Colour::Hidden || first[slot] == Colour::Hidden);
            balls[slot] = isAsDealt ? first[slot] : ownColourFor(balls[slot], screenshot, own);
        }
    }
    return position;
}

bool hasSameBalls(const sort::Position& one, const sort::Position& other) {
    return std::ranges::is_permutation(talliesOf(one), talliesOf(other));
}

} // namespace

std::optional<Located> locate(const History& history, const Puzzle& screenshot) {
    const auto* seen = std::get_if<sort::Position>(&screenshot.opening);
    const auto* opening = std::get_if<sort::Position>(&history.puzzle().opening);
    if (seen == nullptr || opening == nullptr || seen->tubeCount() < opening->tubeCount() ||
        talliesOf(*opening).empty()) {
        return std::nullopt;
    }
    const History widened = withTubesOf(*seen, history);
    if (auto onLine = learntFrom(widened, screenshot)) {
        return Located{std::move(*onLine)};
    }
    const auto located = locate(widened, inOwnColours(screenshot, widened.puzzle()));
    // This also refuses a renaming that is not one to one.
    auto learnt = located ? learntFrom(located->history, screenshot) : Problem{};
    return learnt ? std::optional{Located{std::move(*learnt), true}} : std::nullopt;
}

std::optional<Located> locate(const History& history, const sort::Position& position) {
    std::vector<sort::Position> line;
    for (int moves = 0; moves <= history.length(); ++moves) {
        line.push_back(std::get<sort::Position>(history.positionAfter(moves)));
    }
    const auto way = hasSameBalls(line.front(), position) ? wayTo(position, line) : std::nullopt;
    if (!way) {
        return std::nullopt;
    }
    Located located{history, !way->moves.empty()};
    located.history.seek(way->start);
    for (const sort::Move move : way->moves) {
        located.history.play(move);
    }
    if (located.isGuessed) {
        located.history.markGuessed();
    }
    return located;
}

} // namespace marblewise::puzzle
