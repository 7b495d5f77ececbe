#include "puzzle/renaming.h"

#include "base/hues.h"
#include "base/mapped.h"
#include "sort/counts.h"
#include "sort/hidden/hidden.h"
#include "sort/retrace.h"

#include <algorithm>

namespace marblewise::puzzle {
namespace {

/// Two screenshots of one colour differ by less than this, summed over red, green and blue.
constexpr int kSameShade = 60;

/// Why a colour of the screenshot may be one of the game's. The strongest comes first.
enum class Likeness { OwnShade, UnmovedBall, PaletteShade, SamePlace, LeftOver, FreeSymbol };

struct Pairing {
    Likeness likeness;
    int distance;
    Colour theirs;
    Colour ours;
};

Balls coloursSeenIn(const sort::Position& position) {
    Balls colours = mapped(talliesOf(position), &Tally::colour);
    std::erase(colours, Colour::Hidden);
    return colours;
}

Look shadeOf(Colour colour, const Looks& looks) {
    return {.rgb = lookOf(colour, looks).rgb.value_or(usualRgbOf(colour))};
}

void addByShade(std::vector<Pairing>& pairings, const Puzzle& own, const Puzzle& screenshot) {
    const auto& opening = std::get<sort::Position>(own.opening);
    const Balls known = coloursSeenIn(opening);
    for (const Colour theirs : coloursSeenIn(std::get<sort::Position>(screenshot.opening))) {
        for (const Colour ours : known) {
            const int distance =
                *distanceBetween(shadeOf(theirs, screenshot.looks), shadeOf(ours, own.looks));
            const bool isOwn = hasOwnShade(ours, own.looks);
            if (distance <= kSameShade) {
                pairings.push_back(
                    {isOwn ? Likeness::OwnShade : Likeness::PaletteShade, distance, theirs, ours});
            } else if (!isOwn && hiddenCount(opening) == 0) {
                pairings.push_back({Likeness::LeftOver, distance, theirs, ours});
            }
        }
        for (const char symbol : symbolOf(theirs) + std::string{kColourSymbols}) {
            if (std::ranges::count(known, Colour{symbol}) == 0) {
                pairings.push_back({Likeness::FreeSymbol, symbol == symbolOf(theirs) ? 0 : 1,
                                    theirs, Colour{symbol}});
            }
        }
    }
}

void addByPlace(std::vector<Pairing>& pairings, const Level& level, const sort::Position& seen) {
    const History& game = level.history;
    for (int moves = 0; moves <= game.length(); ++moves) {
        const auto& own = std::get<sort::Position>(game.positionAfter(moves));
        const bool fits =
            std::ranges::equal(own.tubes, seen.tubes, {}, &sort::Tube::size, &sort::Tube::size);
        for (const sort::Place place : placesIn(seen)) {
            const bool isUnmoved =
                moves == 0 && place.slot < unmovedIn(seen.tubes[place.tube], own.rule);
            if ((fits || isUnmoved) && own.hasBallAt(place) && own[place] != Colour::Hidden &&
                seen[place] != Colour::Hidden && !hasOwnShade(own[place], game.puzzle().looks)) {
                const bool isGiven = !level.context.hiddenAtFirst.contains(place);
                pairings.push_back(
                    {isUnmoved && isGiven ? Likeness::UnmovedBall : Likeness::SamePlace,
                     std::abs(moves - game.cursor()), seen[place], own[place]});
            }
        }
    }
}

} // namespace

bool hasOwnShade(Colour colour, const Looks& looks) {
    const auto rgb = lookOf(colour, looks).rgb;
    return rgb && *rgb != usualRgbOf(colour) && std::ranges::count(kHues, *rgb, &Hue::rgb) == 0;
}

Puzzle inColoursOf(const Level& level, const Puzzle& screenshot) {
    auto seen = std::get<sort::Position>(screenshot.opening);
    std::vector<Pairing> pairings;
    addByShade(pairings, level.history.puzzle(), screenshot);
    addByPlace(pairings, level, seen);
    std::ranges::stable_sort(pairings, {}, [](const Pairing& pairing) {
        return std::pair{pairing.likeness, pairing.distance};
    });
    std::map<Colour, Colour> names;
    Looks looks;
    for (const Pairing& pairing : pairings) {
        if (!names.contains(pairing.theirs) && !looks.contains(pairing.ours)) {
            names[pairing.theirs] = pairing.ours;
            looks[pairing.ours] = lookOf(pairing.theirs, screenshot.looks);
        }
    }
    std::erase_if(looks, [](const auto& entry) { return entry.second == Look{}; });
    for (const sort::Place place : placesIn(seen)) {
        seen[place] = names.contains(seen[place]) ? names[seen[place]] : Colour::Hidden;
    }
    for (sort::Tube& tube : seen.tubes) {
        for (sort::Mark& mark : tube.marks) {
            if (infoOf(mark.kind).value == sort::MarkInfo::Value::Colour &&
                names.contains(mark.colour())) {
                mark = sort::Mark::of(mark.kind, names[mark.colour()]);
            }
        }
    }
    return {seen, looks};
}

} // namespace marblewise::puzzle
