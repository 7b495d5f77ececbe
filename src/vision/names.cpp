#include "vision/names.h"

#include "base/hues.h"
#include "vision/shade.h"

#include <cmath>
#include <limits>
#include <numeric>
#include <string_view>
#include <utility>

namespace marblewise::vision {
namespace {

/// A name that fits worse than this misleads.
constexpr float kWorstFit = 17;

/// Hue counts most for a name.
float misfitOf(const Hue& candidate, std::uint32_t rgb) {
    const Shade own = Shade::inOklab(rgb);
    float least = std::numeric_limits<float>::max();
    for (const std::uint32_t example : candidate.examples) {
        const Shade other = Shade::inOklab(example);
        const float chroma = chromaOf(own) - chromaOf(other);
        const float hue =
            std::sqrt(std::max(0.0F, std::pow(chromaOf(own - other), 2.0F) - (chroma * chroma)));
        // A slight tint is enough for a colour not to be white or grey.
        const float tint = chromaOf(other) < 3 ? 2 * chroma : chroma;
        least = std::min(least, std::hypot(0.8F * (own.l - other.l), tint, 2.2F * hue));
    }
    return least + candidate.rarity;
}

/// For each colour an index into kHues, or past its end where no name is left that fits.
std::vector<std::size_t> bestNames(std::span<const std::uint32_t> rgbs) {
    const std::size_t choices = kHues.size() + rgbs.size();
    std::vector<std::vector<float>> costs(choices, std::vector<float>(choices));
    for (std::size_t colour = 0; colour < rgbs.size(); ++colour) {
        for (std::size_t name = 0; name < choices; ++name) {
            const float misfit =
                name < kHues.size() ? misfitOf(kHues.at(name), rgbs[colour]) : kWorstFit;
            costs[colour][name] = misfit * misfit;
        }
    }
    // The colours start with no name, and swap names, free ones too, while that helps.
    std::vector<std::size_t> names(choices);
    std::iota(names.rbegin(), names.rend(), 0);
    for (bool swapped = true; std::exchange(swapped, false);) {
        for (std::size_t one = 0; one < rgbs.size(); ++one) {
            for (std::size_t other = one + 1; other < choices; ++other) {
                if (costs[one][names[other]] + costs[other][names[one]] + 0.01F <
                    costs[one][names[one]] + costs[other][names[other]]) {
                    std::swap(names[one], names[other]);
                    swapped = true;
                }
            }
        }
    }
    names.resize(rgbs.size());
    return names;
}

/// Such as "blue", of "light blue".
std::string_view lastWordOf(std::size_t name) {
    const std::string_view words = name < kHues.size() ? kHues.at(name).name : "";
    return words.substr(words.find(' ') + 1);
}

/// The only blue of a level is just "blue".
std::vector<std::size_t> shortened(std::vector<std::size_t> names) {
    for (std::size_t& name : names) {
        if (name < kHues.size() && std::ranges::count(names, lastWordOf(name), lastWordOf) == 1) {
            name = std::ranges::find(kHues, lastWordOf(name), &Hue::name) - kHues.begin();
        }
    }
    return names;
}

} // namespace

std::vector<std::pair<Colour, SeenColour>> named(std::span<const std::uint32_t> rgbs) {
    const std::vector<std::size_t> names = shortened(bestNames(rgbs));
    std::string taken;
    for (const std::size_t name : names) {
        taken += name < kHues.size() ? kHues.at(name).letter : ' ';
    }
    std::vector<std::pair<Colour, SeenColour>> colours;
    std::map<char, int> repeats;
    for (std::size_t at = 0; at < rgbs.size(); ++at) {
        const auto misfit = [&](const Hue& hue) { return misfitOf(hue, rgbs[at]); };
        const bool isNamed = names[at] < kHues.size();
        const Hue hue = isNamed ? kHues.at(names[at]) : std::ranges::min(kHues, {}, misfit);
        std::string words{hue.name};
        if (!isNamed) {
            // Where every fitting name is taken, the nearest gets a number: "green 2".
            words += ' ' + std::to_string(++repeats[hue.letter] + 1);
            const auto wishes =
                std::string{kColourSymbols} + static_cast<char>(hue.letter - 'A' + 'a');
            taken[at] = wishes[wishes.find_last_not_of(taken)];
        }
        colours.push_back({Colour{taken[at]}, {.name = words, .rgb = rgbs[at]}});
    }
    return colours;
}

} // namespace marblewise::vision
