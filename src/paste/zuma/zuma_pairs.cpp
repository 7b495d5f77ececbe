#include "paste/zuma/zuma_pairs.h"

#include "paste/ball_names.h"
#include "paste/keys.h"
#include "paste/spelling.h"

#include <set>

namespace marblewise::paste {
namespace {

using enum Evidence;

struct PairSigns : Pair {
    bool textNamesZuma = false;
    bool textNamesOnlySort = false;
    std::string both; ///< In lower case.

    bool hasUsualColours() const { return stripped(both, "rybgw").empty(); }
    bool hasOneCase() const {
        return std::ranges::none_of(row, isUpper) || std::ranges::none_of(row, isLower);
    }
};

std::size_t kindsIn(std::string_view balls) {
    return std::set<char>{balls.begin(), balls.end()}.size();
}

bool repeats(std::string_view balls) {
    return kindsIn(balls) < balls.size();
}

constexpr auto kPairRules = std::to_array<NamedRule<PairSigns>>({
    {"named-pair", Certain, [](auto& s) { return s.isNamed; }},
    // In a text about tubes, two strings of balls are tubes.
    {"other-game", None, [](auto& s) { return s.textNamesOnlySort; }},
    // The five colours of the problem as judges pose it. "RGB" and "BGR" have no ball twice.
    {"usual-colours", Likely,
     [](auto& s) {
         return s.hasUsualColours() &&
                (repeats(s.row) || repeats(s.hand) || (s.hand.size() == 1 && s.row.size() > 3));
     }},
    {"emoji-row", Likely, [](auto& s) { return isEmoji(s.row) && s.row.size() > 4; }},
    // Words and names have more kinds of letter, and mix their cases.
    {"few-colours", Likely,
     [](auto& s) {
         return s.row.size() > 4 && repeats(s.row) && s.hand.find_first_of(s.row) != s.hand.npos &&
                s.hasOneCase() && !readsAsWord(s.row) &&
                std::ranges::all_of(s.both, isAlphanumeric) && kindsIn(s.both) < 9;
     }},
    // Test cases come in lists.
    {"follows-a-case", Likely, [](auto& s) { return s.followsCase && s.hasOneCase(); }},
    {"answer-in-zuma-text", Likely, [](auto& s) { return s.textNamesZuma && s.hasAnswer; }},
    // Programs are full of these: ["md", "lg"], sizes = ("S", "XL").
    {"abbreviations", None,
     [](auto& s) {
         return s.isAssigned || (s.isQuoted && !repeats(s.row) && !repeats(s.hand) &&
                                 s.row.size() < 4 && !s.hasUsualColours() && !s.hasAnswer);
     }},
    {"any-two-words", Possible, [](auto&) { return true; }},
});

} // namespace

Evidence evidenceFor(const Pair& pair, const Context& context) {
    return decide(kPairRules, PairSigns{pair, context.namesZuma, context.namesOnlySort,
                                        lowered(pair.row) + lowered(pair.hand)});
}

bool readAsRowAndHand(std::string_view row, std::string_view hand) {
    const auto isBalls = [](std::string_view text) {
        // One stray character is a typing mistake to report; with more, the word is no row.
        const auto strays = std::ranges::count_if(text, std::not_fn(isAlphanumeric));
        return text.empty() || text == "-" || isEmoji(text) ||
               (strays <= 1 && std::ssize(text) > 2 * strays && text.find(' ') == text.npos);
    };
    const bool isHex = row.size() > 5 && stripped(row, "0123456789abcdefABCDEF").empty() &&
                       std::ranges::any_of(row, isDigit) && !std::ranges::all_of(row, isDigit);
    if (isHex || !isBalls(row) || !isBalls(hand) || row == "-" || (row.empty() && hand.empty())) {
        return false;
    }
    // As in "GPL v3": a hand that has none of the row's balls is at least written like them.
    const auto kindOf = [](char symbol) { return std::pair{isUpper(symbol), isLower(symbol)}; };
    if (!row.empty() && !hand.empty() && hand != "-" && hand.find_first_of(row) == hand.npos &&
        (kindOf(row[0]) != kindOf(hand[0]) || isDigit(hand.back()) != isDigit(hand[0]))) {
        return false;
    }
    if (!readsAsWord(row)) {
        return !readsAsWord(hand) || (row.size() > 2 && hand.find_first_of(row) != hand.npos);
    }
    return !readsAsWord(hand) && !namesColour(row) && keyOf(row) == Key::None &&
           hand.find_first_of(row) != hand.npos;
}

bool mayBeTubes(std::string_view row, std::string_view hand, std::string_view line) {
    const std::string balls = std::string{row} + std::string{hand};
    const auto fillsTube = [&](char ball) {
        return std::ranges::count(balls, ball) == std::ranges::count(balls, balls[0]) &&
               std::ranges::count(balls, ball) >= std::ssize(row.size() > hand.size() ? row : hand);
    };
    const bool addsUp = balls.size() <= 2 * std::size_t{sort::kMaxCapacity} &&
                        std::ranges::all_of(balls, fillsTube);
    return line.find_first_of(";|") == line.npos
               ? addsUp && row.size() == hand.size() && row.size() > 2
               : addsUp || evidenceFor({row, hand}, {}) < Likely;
}

} // namespace marblewise::paste
