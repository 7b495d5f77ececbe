#include "app/sort/sort_colours.h"

#include "base/hues.h"

#include <algorithm>
#include <set>

namespace marblewise::app {
namespace {

/// The letters of the hues that phone games use, in the order of the rainbow.
constexpr std::string_view kUsualLetters = "ROYLAGDTCBVPMINEWK";

std::optional<Colour> colourLabelled(char label, const std::map<Colour, char>& labels) {
    const auto found = std::ranges::find(labels, label, &std::pair<const Colour, char>::second);
    return found == labels.end() ? std::nullopt : std::optional{found->first};
}

} // namespace

Balls coloursOnOffer(Balls inUse, const puzzle::Looks& looks) {
    const auto labels = labelsOf(withBareSymbols(looks, inUse));
    Balls all;
    for (const char letter : kUsualLetters) {
        all.push_back(colourLabelled(letter, labels).value_or(Colour{letter}));
    }
    std::ranges::sort(inUse);
    all.insert(all.end(), inUse.begin(), inUse.end());
    std::set<Colour> listed;
    std::erase_if(all, [&](Colour colour) { return !listed.insert(colour).second; });
    return all;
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
    puzzle::Looks looks;
    for (const Colour colour : coloursNamedIn(std::get<sort::Position>(level.opening))) {
        looks[colour] = lookOf(colour, level.looks);
    }
    const auto labels = labelsOf(looks);
    for (const Hue& hue : kHues) {
        // The level may use the letter as the symbol of another colour.
        const std::string symbols = hue.letter + std::string{kColourSymbols.substr(kHues.size())};
        const auto free =
            std::ranges::find_if(symbols, [&](char each) { return !looks.contains(Colour{each}); });
        if (free != symbols.end() && !colourLabelled(hue.letter, labels)) {
            looks[Colour{*free}] = {std::string{hue.name}, hue.rgb};
        }
    }
    std::erase_if(looks, [](const auto& entry) { return entry.second == puzzle::Look{}; });
    return looks;
}

} // namespace marblewise::app
