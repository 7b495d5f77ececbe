#include "app/sort/sort_colours.h"

#include "art/palette.h"

#include <algorithm>
#include <array>

namespace marblewise::app {
namespace {

struct UsualColour {
    char symbol;
    const char* name;
    char fillOf; ///< The palette's symbol for this hue.
};

constexpr auto kUsualColours = std::to_array<UsualColour>({
    {'R', "red", 'R'},
    {'O', "orange", 'O'},
    {'Y', "yellow", 'Y'},
    {'L', "lime", 'L'},
    {'A', "olive", '1'},
    {'G', "green", 'G'},
    {'D', "dark green", 'b'},
    {'T', "teal", 'N'},
    {'C', "cyan", 'C'},
    {'B', "blue", 'B'},
    {'V', "violet", 'J'},
    {'P', "purple", 'P'},
    {'M', "magenta", 'M'},
    {'I', "pink", 'F'},
    {'N', "brown", 'D'},
    {'E', "grey", '?'},
    {'W', "white", 'W'},
    {'K', "black", 'K'},
});

} // namespace

Balls usualSortColours() {
    Balls colours;
    for (const UsualColour& usual : kUsualColours) {
        colours.push_back(Colour{usual.symbol});
    }
    return colours;
}

const puzzle::Looks& usualSortLooks() {
    static const puzzle::Looks looks = [] {
        puzzle::Looks usual;
        for (const auto [symbol, name, fillOf] : kUsualColours) {
            const QColor fill = art::styleOf(Colour{fillOf}).fill;
            // Lighter, so that a grey ball is not taken for a hidden one.
            const QColor own = Colour{fillOf} == Colour::Hidden ? fill.lighter(125) : fill;
            usual[Colour{symbol}] = {name, own.rgb() & RGB_MASK};
        }
        return usual;
    }();
    return looks;
}

Balls coloursNamedIn(const sort::Position& level) {
    Balls colours;
    for (const sort::Tube& tube : level.tubes) {
        std::ranges::copy(tube.balls, std::back_inserter(colours));
        std::ranges::copy(coloursIn(tube.marks), std::back_inserter(colours));
    }
    std::erase(colours, Colour::Hidden);
    return colours;
}

puzzle::Looks withUsualLooks(const puzzle::Puzzle& level) {
    puzzle::Looks looks = usualSortLooks();
    for (const Colour colour : coloursNamedIn(std::get<sort::Position>(level.opening))) {
        looks.erase(colour);
        if (const auto own = level.looks.find(colour); own != level.looks.end()) {
            looks.insert(*own);
        }
    }
    return looks;
}

int unlikeness(Colour one, Colour other, const puzzle::Looks& looks) {
    const QColor a = art::styleOf(one, looks).fill;
    const QColor b = art::styleOf(other, looks).fill;
    return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green()) +
           std::abs(a.blue() - b.blue());
}

} // namespace marblewise::app
