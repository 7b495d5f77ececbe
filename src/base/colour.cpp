#include "base/colour.h"

#include <algorithm>

namespace marblewise {

void addToTallies(std::vector<Tally>& tallies, std::span<const Colour> balls) {
    for (const Colour ball : balls) {
        const auto known = std::ranges::find(tallies, ball, &Tally::colour);
        ++(known == tallies.end() ? tallies.emplace_back(Tally{ball, 0}) : *known).count;
    }
}

std::string symbolsOf(std::span<const Colour> balls) {
    std::string symbols(balls.size(), '\0');
    std::ranges::transform(balls, symbols.begin(), symbolOf);
    return symbols;
}

Balls ballsOf(std::string_view symbols) {
    Balls balls(symbols.size());
    std::ranges::transform(symbols, balls.begin(), [](char symbol) { return Colour{symbol}; });
    return balls;
}

} // namespace marblewise
