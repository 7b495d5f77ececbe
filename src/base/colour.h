#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace marblewise {

/// A ball's colour. Its value is its symbol in the notation: one of A-Z a-z 0-9.
enum class Colour : char { Hidden = '?' };

using Balls = std::vector<Colour>;

/// So many balls of one colour.
struct Tally {
    Colour colour;
    int count;

    bool operator==(const Tally&) const = default;
};

inline constexpr std::string_view kColourSymbols =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
inline constexpr int kColourCount = static_cast<int>(kColourSymbols.size());

constexpr char symbolOf(Colour colour) {
    return static_cast<char>(colour);
}

/// The colour that a symbol stands for; never Colour::Hidden.
constexpr std::optional<Colour> colourFrom(char symbol) {
    const bool known = (symbol >= 'A' && symbol <= 'Z') || (symbol >= 'a' && symbol <= 'z') ||
                       (symbol >= '0' && symbol <= '9');
    return known ? std::optional{Colour{symbol}} : std::nullopt;
}

/// Counts the balls in, each colour in the order of its first appearance.
void addToTallies(std::vector<Tally>& tallies, std::span<const Colour> balls);

std::string symbolsOf(std::span<const Colour> balls);

/// For symbols that are known to be valid. Users' text goes through a game's parser.
Balls ballsOf(std::string_view symbols);

} // namespace marblewise
