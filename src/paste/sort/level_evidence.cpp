#include "paste/ball_names.h"
#include "paste/sort/passage.h"
#include "paste/spelling.h"

#include <set>

namespace marblewise::paste {
namespace {

using enum Evidence;

struct LevelSigns {
    Fit fit = Fit::Miss;
    int capacity = 0;
    std::ptrdiff_t tubes = 0;
    bool isError = false;
    bool isNamed = false;
    bool isListed = false;
    bool isCounted = false; ///< Under a header of numbers.
    bool isInSortText = false;
    bool hasColourNames = false;
    bool hasLetters = false; ///< Or digits.
    bool hasShortNames = false;
    bool hasSmallLetters = false;
    bool hasLostBall = false; ///< One that was not UTF-8.
    bool hasEvenTubes = false;
    bool marksEmptyTubes = false;
    bool marksEmptySlots = false;
    bool isProse = false;
    bool isCopies = false;
    bool isNumberedNames = false;
    bool isHexColours = false;

    bool addsUp() const { return fit <= Fit::HalfPlayed; }
    bool addsUpWell() const { return addsUp() && capacity > 2 && hasLetters; }
};

constexpr auto kLevelRules = std::to_array<NamedRule<LevelSigns>>({
    // [tube1, tube2] and "slot1,slot2" name things that stand elsewhere.
    {"numbered-names", None, [](auto& s) { return s.isNumberedNames; }},
    // A level in hex digits has letters only once it has more colours than there are digits.
    {"hex-colours", None, [](auto& s) { return s.isHexColours; }},
    // The letters of words add up by chance, but not into a whole opening.
    {"prose", None, [](auto& s) { return s.isProse && !s.isError; }},
    // Copies of one line always add up, and one ball in each tube means a split in the wrong places.
    {"no-sign-of-a-level", Faint, [](auto& s) { return s.isProse || s.isCopies || (s.fit == Fit::Miss && !s.isError); }},
    {"named-tubes", Certain, [](auto& s) { return s.isNamed; }},
    // A level with a typing mistake must be reported, and not passed over.
    {"miscount-in-names", Certain, [](auto& s) { return s.fit == Fit::NearMiss && s.hasColourNames; }},
    {"miscount-with-room", Certain,
     [](auto& s) { return (s.fit == Fit::NearMiss || s.hasLostBall) && s.marksEmptyTubes && s.hasLetters && s.tubes > 2 && (s.capacity > 2 || s.hasLostBall); }},
    {"colour-names", Certain, [](auto& s) { return s.addsUp() && s.hasColourNames; }},
    // Little else has full tubes, empty ones, and a tubeful of each colour.
    {"opening", Certain, [](auto& s) { return s.addsUpWell() && s.fit == Fit::Opening; }},
    // Part-filled tubes add up more easily, so their form must also be that of a level.
    {"half-played", Certain,
     [](auto& s) { return s.addsUpWell() && (s.marksEmptySlots || (s.isListed ? s.hasShortNames : s.isCounted && s.capacity < 6)); }},
    // Tubes of two add up in many texts, as in [[i, j], [j, i], []].
    {"adds-up", Likely,
     [](auto& s) { return s.addsUp() && (s.capacity > 2 || (s.marksEmptyTubes && s.hasShortNames && !s.hasSmallLetters && s.fit == Fit::Opening)); }},
    // With no room, or nothing to sort, colour names may be a palette.
    {"unplayable-with-room", Certain, [](auto& s) { return s.fit == Fit::Unplayable && s.hasColourNames && s.marksEmptyTubes && !s.isListed; }},
    {"unplayable-named", Likely, [](auto& s) { return s.fit == Fit::Unplayable && (s.hasColourNames || (s.isInSortText && !s.isListed && !s.marksEmptyTubes)); }},
    // Lines of equal length, or with an empty one, are more likely tubes than Zuma cases.
    {"tube-like-lines", Possible, [](auto& s) { return s.addsUp() || (!s.isListed && s.hasEvenTubes); }},
    {"any-list", Faint, [](auto&) { return true; }},
});

bool areNumberedNames(const Cells& cells) {
    const auto isNumbered = [&](const std::string& cell) {
        const std::string_view stem = stemOf(cell);
        return stem != cell && !stem.empty() && stem == stemOf(cells[cells.size() / 2]) &&
               std::ranges::none_of(stem, isDigit);
    };
    return std::set(cells.begin(), cells.end()).size() == cells.size() &&
           2 * std::ranges::count_if(cells, isNumbered) >
               std::max<std::ptrdiff_t>(2, std::ssize(cells));
}

bool areHexColours(const Cells& cells) {
    const std::string digits = lowered(joined(cells, '0'));
    const auto isHex = [](const std::string& cell) {
        return (cell.size() == 6 || cell.size() == 8) && hexValue(cell);
    };
    return std::ranges::all_of(cells, isHex) &&
           std::ranges::any_of(cells,
                               [](auto& cell) { return std::ranges::any_of(cell, isDigit); }) &&
           std::ranges::any_of(digits, isLower) &&
           std::set(digits.begin(), digits.end()).size() <= 10;
}

} // namespace

Evidence evidenceFor(const Interpretation& level, const Tubes& tubes, const Passage& passage,
                     const Context& context) {
    const Cells cells = flattened(tubes);
    const Tubes slots = unpacked(tubes);
    const bool isPacked = slots != tubes;
    const bool hasWords =
        isPacked && std::ranges::count_if(cells, readsAsWord) * 3 > std::ssize(cells) + 3;
    LevelSigns signs{
        .fit = level.fit,
        .capacity = level.entry.puzzle ? levelOf(level.entry).capacity : 0,
        .tubes = std::ssize(tubes),
        .isError = level.entry.error.has_value(),
        .isNamed = passage.named,
        .isListed = passage.listed,
        .isCounted = !passage.facts.empty() && passage.facts[0].key == Key::None,
        .isInSortText = context.namesOnlySort,
        .hasColourNames = std::ranges::count_if(flattened(slots), namesColour) > 3,
        .hasLetters = std::ranges::any_of(joined(cells, ' '), isAlphanumeric),
        .hasShortNames = std::ranges::all_of(cells, [](auto& cell) { return cell.size() < 3; }),
        .hasSmallLetters = std::ranges::any_of(joined(cells, ' '), isLower),
        .hasLostBall = level.entry.error && contains(joined(cells, ' '), kUndecodable),
        .marksEmptyTubes =
            std::ranges::any_of(cells, isEmptyMark) || std::ranges::any_of(tubes, &Cells::empty),
        .isProse = hasWords && !passage.named &&
                   level.fit > (passage.afterGaps.empty() ? Fit::Opening : Fit::HalfPlayed),
        .isNumberedNames = areNumberedNames(flattened(passage.rows)),
        .isHexColours = isPacked && areHexColours(cells)};
    signs.marksEmptySlots =
        !hasWords && (signs.marksEmptyTubes || std::ranges::any_of(flattened(slots), isEmptyMark));
    signs.hasEvenTubes =
        tubes.size() > 2
            ? signs.marksEmptyTubes ||
                  std::ranges::count(slots, slots[0].size(), &Cells::size) == std::ssize(slots)
            : tubes[0].size() > 2;
    const auto isCopy = [&](const Cells& tube) {
        return tube == tubes[0] || std::ranges::all_of(tube, isEmptyMark);
    };
    signs.isCopies = !passage.named && std::ranges::all_of(tubes, isCopy) &&
                     (isPacked || !signs.marksEmptyTubes ||
                      (!signs.hasColourNames && std::ranges::any_of(cells, readsAsWord)));
    return decide(kLevelRules, signs);
}

} // namespace marblewise::paste
