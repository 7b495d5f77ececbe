#include "base/colour.h"

#include <algorithm>

namespace marblewise {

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
