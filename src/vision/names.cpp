#include "vision/names.h"

#include "vision/shade.h"

#include <array>
#include <cmath>
#include <limits>
#include <numeric>
#include <set>
#include <string_view>
#include <utility>

namespace marblewise::vision {
namespace {

struct Name {
    std::string_view words;
    char symbol;
    /// People say "violet" or "dark red" mostly beside a purple or another red.
    float rarity;
    std::array<std::uint32_t, 3> examples;
};

/// What people call colours. It plays no part in telling them apart.
constexpr auto kNames = std::to_array<Name>({
    {"red", 'R', 0, {0xD8302A, 0xFF1010, 0xE05058}},
    {"orange", 'O', 0, {0xF08828, 0xFF6010, 0xF8AC38}},
    {"yellow", 'Y', 0, {0xF5E040, 0xF0C420, 0xF4E880}},
    {"green", 'G', 0, {0x30B040, 0x108020, 0x50D050}},
    {"blue", 'B', 0, {0x2848D8, 0x1010E0, 0x2080E0}},
    {"purple", 'P', 0, {0x7830A0, 0x9020E0, 0x801880}},
    {"pink", 'K', 0, {0xF07098, 0xFF50A8, 0xF8A0D8}},
    {"brown", 'N', 0, {0x7C4A1E, 0xA05830, 0x583820}},
    {"grey", 'E', 0, {0x787878, 0xACACB4, 0x585860}},
    {"white", 'W', 0, {0xF4F4F4, 0xFFFFFF, 0xE4E4E4}},
    {"black", 'X', 0, {0x181818, 0x000000, 0x303034}},
    {"cyan", 'C', 1.5F, {0x28C8E0, 0x10F0F8, 0x20B0D0}},
    {"teal", 'T', 1.5F, {0x189888, 0x107878, 0x30A8A0}},
    {"lime", 'L', 2, {0xA0E030, 0x60FF10, 0x98C818}},
    {"magenta", 'M', 2, {0xD838C0, 0xFF10FF, 0xB81888}},
    {"beige", 'F', 2, {0xE4C498, 0xC89C78, 0xF0DCB8}},
    {"olive", 'I', 2, {0x7E9420, 0x808010, 0x587018}},
    {"turquoise", 'Z', 3, {0x18E4B0, 0x30D8C8, 0x40E8D0}},
    {"violet", 'V', 4, {0xA070E0, 0xB060D0, 0xC0A0F0}},
    {"light blue", 'S', 3, {0x60A4EC, 0x90CCF4, 0x48B4F8}},
    {"light green", 'H', 3, {0x78DC88, 0xA0F0A0, 0x58D890}},
    {"dark green", 'D', 3, {0x1C6030, 0x104818, 0x287038}},
    {"dark blue", 'U', 3, {0x182870, 0x101090, 0x284878}},
    {"dark red", 'Q', 3, {0x801820, 0x982828, 0x681030}},
    {"light pink", 'J', 3, {0xFCB8B8, 0xF8A898, 0xFCC8E4}},
    {"light orange", 'A', 4, {0xF8B45C, 0xF0A070, 0xFCC098}},
});

/// A name that fits worse than this misleads.
constexpr float kWorstFit = 17;

/// Hue counts most for a name.
float misfitOf(const Name& name, std::uint32_t rgb) {
    const Shade own = Shade::inOklab(rgb);
    float least = std::numeric_limits<float>::max();
    for (const std::uint32_t example : name.examples) {
        const Shade other = Shade::inOklab(example);
        const float chroma = chromaOf(own) - chromaOf(other);
        const float hue =
            std::sqrt(std::max(0.0F, std::pow(chromaOf(own - other), 2.0F) - (chroma * chroma)));
        // A slight tint is enough for a colour not to be white or grey.
        const float tint = chromaOf(other) < 3 ? 2 * chroma : chroma;
        least = std::min(least, std::hypot(0.8F * (own.l - other.l), tint, 2.2F * hue));
    }
    return least + name.rarity;
}

/// For each colour an index into kNames, or past its end where no name is left that fits.
std::vector<std::size_t> bestNames(std::span<const std::uint32_t> rgbs) {
    const std::size_t choices = kNames.size() + rgbs.size();
    std::vector<std::vector<float>> costs(choices, std::vector<float>(choices));
    for (std::size_t colour = 0; colour < rgbs.size(); ++colour) {
        for (std::size_t name = 0; name < choices; ++name) {
            const float misfit =
                name < kNames.size() ? misfitOf(kNames.at(name), rgbs[colour]) : kWorstFit;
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
std::string_view hueOf(std::size_t name) {
    const std::string_view words = name < kNames.size() ? kNames.at(name).words : "";
    return words.substr(words.find(' ') + 1);
}

/// The only blue of a level is just "blue".
std::vector<std::size_t> shortened(std::vector<std::size_t> names) {
    for (std::size_t& name : names) {
        if (name < kNames.size() && std::ranges::count(names, hueOf(name), hueOf) == 1) {
            name = std::ranges::find(kNames, hueOf(name), &Name::words) - kNames.begin();
        }
    }
    return names;
}

} // namespace

std::vector<std::pair<Colour, SeenColour>> named(std::span<const std::uint32_t> rgbs) {
    const std::vector<std::size_t> names = shortened(bestNames(rgbs));
    std::vector<std::pair<Colour, SeenColour>> colours(rgbs.size());
    std::set<char> taken;
    for (std::size_t colour = 0; colour < rgbs.size(); ++colour) {
        if (names[colour] < kNames.size()) {
            const Name& name = kNames.at(names[colour]);
            taken.insert(name.symbol);
            colours[colour] = {Colour{name.symbol},
                               {.name = std::string{name.words}, .rgb = rgbs[colour]}};
        }
    }
    // Where every fitting name is taken, the nearest gets a number: "green 2".
    std::map<char, int> repeats;
    for (std::size_t colour = 0; colour < rgbs.size(); ++colour) {
        if (names[colour] >= kNames.size()) {
            const Name name = std::ranges::min(
                kNames, {}, [&](const Name& each) { return misfitOf(each, rgbs[colour]); });
            const char symbol = *std::find_if(kColourSymbols.rbegin(), kColourSymbols.rend(),
                                              [&](char free) { return !taken.contains(free); });
            const auto lower = static_cast<char>(name.symbol - 'A' + 'a');
            const char chosen = taken.contains(lower) ? symbol : lower;
            taken.insert(chosen);
            const std::string words =
                std::string{name.words} + ' ' + std::to_string(++repeats[name.symbol] + 1);
            colours[colour] = {Colour{chosen}, {.name = words, .rgb = rgbs[colour]}};
        }
    }
    return colours;
}

} // namespace marblewise::vision
