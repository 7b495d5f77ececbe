#include "puzzle/learning.h"

#include "sort/counts.h"
#include "sort/hidden/hidden.h"

#include <algorithm>

namespace marblewise::puzzle {
namespace {

/// The colour that a hidden ball turned out to have. Its slot is that at the cursor, from 0.
struct Sighting {
    int tube;
    int slot;
    Colour colour;
};

/// The moves, held to what they carried before `known` gave more balls their colours.
Moves heldToTheirLoads(Moves moves, sort::Position before, sort::Position known) {
    for (Move& move : moves) {
        auto& own = std::get<sort::Move>(move);
        sort::Step step = play(before, own);
        if (whyIllegal(known, own) || play(known, own).count != step.count) {
            own.most = step.count;
        }
        before = std::move(step.after);
        advance(known, own);
    }
    return moves;
}

/// All of the sightings are taken, or none.
Result<History> withSightings(const History& history, std::span<const Sighting> sightings,
                              const Looks& looksIfNew, int cursor) {
    const auto& before = std::get<sort::Position>(history.puzzle().opening);
    sort::Position known = before;
    for (const auto [tube, slot, colour] : sightings) {
        const sort::Tube& shown =
            std::get<sort::Position>(history.positionAfter(cursor)).tubes[tube];
        known.tubes[tube].balls[sameHiddenSlot(shown, slot, before.tubes[tube])] = colour;
        if (!colourFrom(symbolOf(colour)) || whyInvalid(known)) {
            return Problem{Problem::Code::ColourRuledOut, {tube + 1, colour}};
        }
    }
    known = startOf(known);
    Looks looks = history.puzzle().looks;
    const std::vector<Tally> seen = talliesOf(before);
    for (const auto& [colour, look] : looksIfNew) {
        if (std::ranges::count(seen, colour, &Tally::colour) == 0) {
            looks[colour] = look;
        }
    }
    History learnt{{known, looks}, heldToTheirLoads(history.ownMoves(), before, known)};
    if (const auto& path = history.path()) {
        const Moves line = heldToTheirLoads(history.line(), before, known);
        learnt.lay({path->from, {line.begin() + path->from, line.end()}});
    }
    learnt.seek(cursor);
    return learnt;
}

/// From the colours of the later reading to those of the game.
using Renaming = std::map<Colour, Colour>;

/// Two screenshots of one colour differ by less than this, summed over red, green and blue.
constexpr int kSameShade = 60;

bool leadsTo(const Renaming& renaming, Colour ours) {
    return std::ranges::count(renaming, ours, &Renaming::value_type::second) > 0;
}

struct Match {
    int cursor = 0;
    Renaming renaming;
    std::vector<Sighting> sightings; ///< In the colours of the later reading.

    /// Whether the two can be one ball.
    bool pair(int tube, int slot, Colour ours, Colour theirs) {
        if (theirs == Colour::Hidden) {
            return true;
        }
        if (ours == Colour::Hidden) {
            sightings.push_back({tube, slot, theirs});
            return true;
        }
        if (const auto known = renaming.find(theirs); known != renaming.end()) {
            return known->second == ours;
        }
        return !leadsTo(renaming, ours) && renaming.emplace(theirs, ours).second;
    }
};

std::optional<Match> matchAt(int cursor, const History& history, const sort::Position& theirs) {
    const auto& ours = std::get<sort::Position>(history.positionAfter(cursor));
    if (!std::ranges::equal(ours.tubes, theirs.tubes, {}, &sort::Tube::size, &sort::Tube::size)) {
        return std::nullopt;
    }
    Match match{cursor};
    for (int tube = 0; tube < ours.tubeCount(); ++tube) {
        for (int slot = 0; slot < ours.tubes[tube].size(); ++slot) {
            if (!match.pair(tube, slot, ours.tubes[tube].balls[slot],
                            theirs.tubes[tube].balls[slot])) {
                return std::nullopt;
            }
        }
    }
    return match;
}

/// The one whose shades agree best, and of those the nearest to the cursor.
std::optional<Match> bestMatch(const History& history, const Puzzle& later) {
    const auto rank = [&](const Match& match) {
        const auto differs = [&](const Renaming::value_type& names) {
            return distanceBetween(lookOf(names.first, later.looks),
                                   lookOf(names.second, history.puzzle().looks)) > kSameShade;
        };
        return std::pair{std::ranges::count_if(match.renaming, differs),
                         std::abs(match.cursor - history.cursor())};
    };
    std::optional<Match> best;
    for (int cursor = 0; cursor <= history.length(); ++cursor) {
        auto match = matchAt(cursor, history, std::get<sort::Position>(later.opening));
        if (match && (!best || rank(*match) < rank(*best))) {
            best = std::move(match);
        }
    }
    return best;
}

/// For a colour that shows only where the game has hidden balls. After a restart the screenshot
/// may hide every ball that the game knows of it, and then only its shade tells.
std::optional<Colour> nameFor(Colour theirs, const Looks& theirLooks, const Puzzle& ours,
                              const Renaming& renaming) {
    const std::vector<Tally> seen = sort::talliesOf(std::get<sort::Position>(ours.opening));
    std::optional<Colour> nearest;
    int least = kSameShade + 1;
    for (const auto [colour, count] : seen) {
        const int distance = distanceBetween(lookOf(theirs, theirLooks), lookOf(colour, ours.looks))
                                 .value_or(colour == theirs ? kSameShade : least);
        if (colour != Colour::Hidden && !leadsTo(renaming, colour) && distance < least) {
            nearest = colour;
            least = distance;
        }
    }
    if (nearest) {
        return nearest;
    }
    for (const char symbol : symbolOf(theirs) + std::string{kColourSymbols}) {
        if (std::ranges::count(seen, Colour{symbol}, &Tally::colour) == 0 &&
            !leadsTo(renaming, Colour{symbol})) {
            return Colour{symbol};
        }
    }
    return std::nullopt;
}

} // namespace

Result<History> learntFrom(const History& history, int tube, Colour colour, const Look& lookIfNew) {
    const auto* level = std::get_if<sort::Position>(&history.position());
    if (level == nullptr || std::ranges::count(uncoveredTubes(*level), tube) == 0) {
        return Problem{Problem::Code::NothingToLearn, {tube + 1}};
    }
    const Sighting top{tube, *level->tubes[tube].uncoveredSlot(level->rule), colour};
    return withSightings(history, {&top, 1},
                         lookIfNew == Look{} ? Looks{} : Looks{{colour, lookIfNew}},
                         history.cursor());
}

Result<History> learntFrom(const History& history, const Puzzle& later) {
    const bool bothSort =
        gameOf(history.position()) == Game::Sort && gameOf(later.opening) == Game::Sort;
    auto match = bothSort ? bestMatch(history, later) : std::nullopt;
    if (!match) {
        return Problem{Problem::Code::NotThisLevel};
    }
    Looks looks;
    for (Sighting& sighting : match->sightings) {
        const Colour theirs = sighting.colour;
        if (!match->renaming.contains(theirs)) {
            const auto name = nameFor(theirs, later.looks, history.puzzle(), match->renaming);
            if (!name) {
                return Problem{Problem::Code::TooManyColours, {kColourCount}};
            }
            match->renaming[theirs] = *name;
        }
        sighting.colour = match->renaming[theirs];
        if (const auto look = later.looks.find(theirs); look != later.looks.end()) {
            looks[sighting.colour] = look->second;
        }
    }
    return withSightings(history, match->sightings, looks, match->cursor);
}

} // namespace marblewise::puzzle
