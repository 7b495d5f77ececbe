#include "puzzle/learning.h"

#include "sort/counts.h"
#include "sort/hidden/hidden.h"

#include <algorithm>

namespace marblewise::puzzle {
namespace {

/// Limits each move to the balls that it carried before `known` gave hidden ones their colours.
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

/// The one way to learn: `seen` is the position after `cursor` moves, in the game's colours, with
/// fewer balls hidden. All of those are learnt, or none.
Result<History> withBallsOf(const sort::Position& seen, const Looks& looksIfNew,
                            const History& history, int cursor) {
    const auto& before = std::get<sort::Position>(history.puzzle().opening);
    sort::Position known = before;
    for (int tube = 0; tube < seen.tubeCount(); ++tube) {
        const sort::Tube& shown =
            std::get<sort::Position>(history.positionAfter(cursor)).tubes[tube];
        for (int slot = 0; slot < shown.size(); ++slot) {
            const Colour colour = seen.tubes[tube].balls[slot];
            if (colour == shown.balls[slot]) {
                continue;
            }
            known.tubes[tube].balls[sameHiddenSlot(shown, slot, before.tubes[tube])] = colour;
            if (whyInvalid(known)) {
                return Problem{Problem::Code::ColourRuledOut, {tube + 1, colour}};
            }
        }
    }
    known = startOf(known);
    Looks looks = history.puzzle().looks;
    for (const auto& [colour, look] : looksIfNew) {
        if (std::ranges::count(talliesOf(before), colour, &Tally::colour) == 0) {
            looks[colour] = look;
        }
    }
    std::vector<Line> lines = history.lines();
    for (Line& line : lines) {
        line.moves = heldToTheirLoads(line.moves, before, known);
    }
    History learnt{{known, looks}, std::move(lines), history.ownIndex(), history.shownIndex()};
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

/// A position of the line that a screenshot can show.
struct Match {
    int cursor = 0;
    Renaming renaming;
};

std::optional<Match> matchAt(int cursor, const History& history, const sort::Position& theirs) {
    const auto& ours = std::get<sort::Position>(history.positionAfter(cursor));
    Renaming renaming;
    const auto mayBeOneBall = [&](Colour own, Colour other) {
        if (own == Colour::Hidden || other == Colour::Hidden) {
            return true;
        }
        return renaming.contains(other)
                   ? renaming[other] == own
                   : !leadsTo(renaming, own) && renaming.emplace(other, own).second;
    };
    const auto mayBeOneTube = [&](const sort::Tube& own, const sort::Tube& other) {
        return std::ranges::equal(own.balls, other.balls, mayBeOneBall);
    };
    return std::ranges::equal(ours.tubes, theirs.tubes, mayBeOneTube)
               ? std::optional{Match{cursor, renaming}}
               : std::nullopt;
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

/// The game's colour for one of the screenshot's. After a restart the screenshot may hide every
/// ball that the game knows of it, and then only its shade tells. A new colour gets a free symbol.
std::optional<Colour> nameFor(Colour theirs, const Looks& theirLooks, const Puzzle& ours,
                              const Renaming& renaming) {
    if (renaming.contains(theirs)) {
        return renaming.at(theirs);
    }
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
    if (!colourFrom(symbolOf(colour))) {
        return Problem{Problem::Code::ColourRuledOut, {tube + 1, colour}};
    }
    sort::Position seen = *level;
    seen.tubes[tube].balls[*level->tubes[tube].uncoveredSlot(level->rule)] = colour;
    return withBallsOf(seen, lookIfNew == Look{} ? Looks{} : Looks{{colour, lookIfNew}}, history,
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
    auto seen = std::get<sort::Position>(history.positionAfter(match->cursor));
    for (int tube = 0; tube < seen.tubeCount(); ++tube) {
        for (int slot = 0; slot < seen.tubes[tube].size(); ++slot) {
            Colour& ours = seen.tubes[tube].balls[slot];
            const Colour theirs = std::get<sort::Position>(later.opening).tubes[tube].balls[slot];
            if (ours != Colour::Hidden || theirs == Colour::Hidden) {
                continue;
            }
            const auto name = nameFor(theirs, later.looks, history.puzzle(), match->renaming);
            if (!name) {
                return Problem{Problem::Code::TooManyColours, {kColourCount}};
            }
            ours = match->renaming[theirs] = *name;
            if (later.looks.contains(theirs)) {
                looks[ours] = later.looks.at(theirs);
            }
        }
    }
    return withBallsOf(seen, looks, history, match->cursor);
}

} // namespace marblewise::puzzle
