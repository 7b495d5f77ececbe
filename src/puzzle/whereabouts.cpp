#include "puzzle/whereabouts.h"

#include "puzzle/learning.h"
#include "puzzle/renaming.h"
#include "sort/counts.h"
#include "sort/hidden/hidden.h"
#include "sort/retrace.h"

#include <algorithm>

namespace marblewise::puzzle {
namespace {

using sort::Mark;
using sort::Place;

/// Colours for places of the opening.
using Sights = std::map<Place, Colour>;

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

/// What the screenshot adds, if it shows the position after so many moves.
std::optional<Sights> sightsAfter(int moves, const Level& level, const sort::Position& seen) {
    const auto& own = std::get<sort::Position>(level.history.positionAfter(moves));
    if (!std::ranges::equal(own.tubes, seen.tubes, {}, &sort::Tube::size, &sort::Tube::size)) {
        return std::nullopt;
    }
    Sights sights;
    for (const auto& [place, origin] : originsAfter(level.history, moves)) {
        if (seen[place] == Colour::Hidden
                ? !wasHidden(level, origin)
                : own[place] != seen[place] && own[place] != Colour::Hidden) {
            return std::nullopt;
        }
        if (seen[place] != Colour::Hidden) {
            sights[origin] = seen[place];
        }
    }
    return sights;
}

/// Of several positions, the nearest to the cursor.
std::optional<Located> onTheLine(Level level, const Puzzle& screenshot) {
    const int cursor = level.history.cursor();
    for (int away = 0; away <= level.history.length(); ++away) {
        for (const int moves : {cursor + away, cursor - away}) {
            level.history.seek(moves);
            const auto sights = sightsAfter(level.history.cursor(), level,
                                            std::get<sort::Position>(screenshot.opening));
            if (auto learnt = sights ? withColours(level, *sights, screenshot.looks) : Problem{}) {
                return Located{std::move(*learnt)};
            }
        }
    }
    return std::nullopt;
}

/// What a position off the line tells of the balls that were hidden at first.
struct Uncovered {
    Sights sights;
    /// The balls of these places may have moved on. They have these colours, in some order.
    std::vector<Place> places;
    Balls colours;
};

std::optional<Uncovered> uncoveredIn(const sort::Position& seen, const Level& level) {
    const auto& opening = std::get<sort::Position>(level.history.puzzle().opening);
    if (!std::ranges::all_of(hiddenPlaces(seen), std::bind_front(wasHidden, std::cref(level)))) {
        return std::nullopt;
    }
    std::map<Colour, int> surplus; // In view, less those whose places are known.
    for (const auto [colour, count] : talliesOf(seen)) {
        surplus[colour] = count;
    }
    Uncovered uncovered;
    std::vector<Place> answered;
    for (const Place place : placesIn(opening)) {
        if (!wasHidden(level, place)) {
            --surplus[opening[place]];
        } else if (seen.hasBallAt(place) && seen[place] == Colour::Hidden) {
            --surplus[Colour::Hidden];
        } else if (place.slot < unmovedIn(seen.tubes[place.tube], opening.rule)) {
            --surplus[uncovered.sights[place] = seen[place]];
        } else if (opening[place] == Colour::Hidden) {
            uncovered.places.push_back(place);
        } else {
            answered.push_back(place);
            --surplus[opening[place]];
        }
    }
    // Where the screenshot has too few of a colour, any of those answers may be the wrong one.
    for (const auto lacking = surplus; const Place place : answered) {
        if (lacking.at(opening[place]) < 0) {
            ++surplus[opening[place]];
            uncovered.places.push_back(place);
        } else {
            uncovered.sights[place] = opening[place];
        }
    }
    for (const auto& [colour, count] : surplus) {
        if (count < 0) {
            return std::nullopt;
        }
        uncovered.colours.insert(uncovered.colours.end(), count, colour);
    }
    return uncovered.colours.size() == uncovered.places.size() ? std::optional{uncovered}
                                                               : std::nullopt;
}

/// Of the ways to share the colours out, the one that needs the fewest moves off the line.
std::optional<Located> offTheLine(const Level& level, const Puzzle& screenshot) {
    constexpr std::size_t kMostOrders = 30;
    const auto& seen = std::get<sort::Position>(screenshot.opening);
    auto uncovered = uncoveredIn(seen, level);
    std::vector<Balls> orders;
    for (bool hasMore = uncovered.has_value(); hasMore;
         hasMore = std::ranges::next_permutation(uncovered->colours).found) {
        if (orders.size() == kMostOrders) {
            return std::nullopt;
        }
        orders.push_back(uncovered->colours);
    }
    std::optional<Located> best;
    for (const Balls& colours : orders) {
        for (std::size_t at = 0; at < colours.size(); ++at) {
            uncovered->sights[uncovered->places[at]] = colours[at];
        }
        const auto learnt = withColours(level, uncovered->sights, screenshot.looks);
        if (!learnt) {
            continue;
        }
        const auto& opening = std::get<sort::Position>(learnt->puzzle().opening);
        sort::Position target = opening;
        for (int tube = 0; tube < target.tubeCount(); ++tube) {
            target.tubes[tube].balls = seen.tubes[tube].balls;
        }
        for (const Place place : hiddenPlaces(seen)) {
            target[place] = opening[place];
        }
        auto located = locate(*learnt, target, !uncovered->sights.empty());
        if (located && (!best || located->guessedMoves < best->guessedMoves)) {
            best = std::move(located);
        }
    }
    return best;
}

/// The levels of one game share their shades, so a few balls can agree by chance.
bool isBeyondChance(std::ptrdiff_t agreeingBalls, const Puzzle& own) {
    constexpr int kEnoughBalls = 8;
    const auto hasShade = [&](const auto& look) { return hasOwnShade(look.first, own.looks); };
    return agreeingBalls >= kEnoughBalls && std::ranges::any_of(own.looks, hasShade);
}

/// A restart on the phone goes to before an opening that was half played, and takes away the tubes
/// that were bought. The game then starts from the screenshot, with all that is known of it.
std::optional<Located> afterRestart(const Level& level, const Puzzle& screenshot) {
    const auto& known = std::get<sort::Position>(level.history.puzzle().opening);
    auto start = std::get<sort::Position>(screenshot.opening);
    start.rule = known.rule;
    start.goal = known.goal;
    sort::Position first = known;
    for (const Place place : placesIn(known)) {
        first[place] = wasHidden(level, place) ? Colour::Hidden : known[place];
    }
    first.tubes.resize(start.tubes.size());
    if (hiddenCount(start) == 0 || placesIn(start).size() != placesIn(known).size() ||
        !mayFollow(start, first)) {
        return std::nullopt;
    }
    int agreeing = 0;
    for (const Place place : placesIn(start)) {
        if (place.slot < unmovedIn(first.tubes[place.tube], known.rule)) {
            agreeing += std::exchange(start[place], known[place]) == Colour::Hidden ? 0 : 1;
        }
    }
    Looks looks = level.history.puzzle().looks;
    looks.insert(screenshot.looks.begin(), screenshot.looks.end());
    if (whyInvalid(start) || Position{start} == screenshot.opening || hiddenCount(first) == 0) {
        return std::nullopt;
    }
    return Located{History{{start, looks}}, 0, isBeyondChance(agreeing, level.history.puzzle())};
}

} // namespace

std::optional<Located> locate(const Level& level, const Puzzle& screenshot) {
    const auto* seen = std::get_if<sort::Position>(&screenshot.opening);
    const auto* opening = std::get_if<sort::Position>(&level.history.puzzle().opening);
    if (seen == nullptr || opening == nullptr || talliesOf(*opening).empty()) {
        return std::nullopt;
    }
    const Puzzle renamed = inColoursOf(level, screenshot);
    std::optional<Located> located;
    if (seen->tubeCount() >= opening->tubeCount()) {
        const Level widened{withTubesOf(std::get<sort::Position>(renamed.opening), level.history),
                            level.context};
        located = onTheLine(widened, renamed);
        located = located ? located : offTheLine(widened, renamed);
    }
    if (!located) {
        return afterRestart(level, renamed);
    }
    const int hidden = std::max(hiddenCount(*opening), hiddenCount(*seen));
    located->isCertain =
        hidden == 0 || isBeyondChance(std::ssize(placesIn(*seen)) - hidden, level.history.puzzle());
    return located;
}

std::optional<Located> locate(const History& history, const sort::Position& position,
                              bool maySplitRuns) {
    std::vector<sort::Position> line;
    for (int moves = 0; moves <= history.length(); ++moves) {
        line.push_back(std::get<sort::Position>(history.positionAfter(moves)));
    }
    const bool hasSameBalls = std::ranges::is_permutation(talliesOf(line[0]), talliesOf(position));
    const auto way = hasSameBalls ? wayTo(position, line, maySplitRuns) : std::nullopt;
    if (!way) {
        return std::nullopt;
    }
    Located located{history, static_cast<int>(way->moves.size())};
    located.history.seek(way->start);
    for (const sort::Move move : way->moves) {
        located.history.play(move);
    }
    if (located.guessedMoves > 0) {
        located.history.markGuessed();
    }
    return located;
}

} // namespace marblewise::puzzle
