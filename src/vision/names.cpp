#include "vision/names.h"

#include "vision/shade.h"

#include <array>
#include <set>
#include <string_view>
#include <tuple>

namespace marblewise::vision {
namespace {

struct Name {
    std::string_view words;
    char symbol;
    std::uint32_t rgb;
};

/// What people call colours. It plays no part in telling them apart.
constexpr auto kNames = std::to_array<Name>({
    {"red", 'R', 0xD8302A},        {"orange", 'O', 0xF08828},       {"yellow", 'Y', 0xF5E040},
    {"green", 'G', 0x30B040},      {"blue", 'B', 0x2848D8},         {"purple", 'P', 0x7830A0},
    {"pink", 'K', 0xF07098},       {"brown", 'N', 0x7C4A1E},        {"grey", 'E', 0x787878},
    {"white", 'W', 0xF4F4F4},      {"black", 'X', 0x181818},        {"cyan", 'C', 0x28C8E0},
    {"teal", 'T', 0x189888},       {"lime", 'L', 0xA0E030},         {"magenta", 'M', 0xD838C0},
    {"violet", 'V', 0xA070E0},     {"light blue", 'S', 0x60A4EC},   {"light green", 'H', 0x78DC88},
    {"dark green", 'D', 0x1C6030}, {"dark blue", 'U', 0x182870},    {"dark red", 'Q', 0x801820},
    {"olive", 'I', 0x7E9420},      {"beige", 'F', 0xE4C498},        {"light pink", 'J', 0xFCB8B8},
    {"turquoise", 'Z', 0x18E4B0},  {"light orange", 'A', 0xF8B45C},
});

} // namespace

std::vector<std::pair<Colour, SeenColour>> named(std::span<const std::uint32_t> rgbs) {
    std::vector<std::tuple<float, std::size_t, const Name*>> matches;
    for (std::size_t colour = 0; colour < rgbs.size(); ++colour) {
        for (const Name& name : kNames) {
            // People say "dark red" only beside another red.
            const float weight = name.words.find(' ') == std::string_view::npos ? 1 : 1.5F;
            matches.emplace_back(weight * distance(Shade::of(rgbs[colour]), Shade::of(name.rgb)),
                                 colour, &name);
        }
    }
    std::ranges::sort(matches);

    constexpr float kMisleading = 45;
    std::vector<std::pair<Colour, SeenColour>> colours(rgbs.size());
    std::set<char> taken;
    for (const auto& [gap, colour, name] : matches) {
        if (gap < kMisleading && colours[colour].second.name.empty() &&
            taken.insert(name->symbol).second) {
            colours[colour] = {Colour{name->symbol},
                               {.name = std::string{name->words}, .rgb = rgbs[colour]}};
        }
    }
    // Where every fitting name is taken, the nearest gets a number: "green 2".
    std::map<const Name*, int> repeats;
    for (const auto& [gap, colour, name] : matches) {
        if (colours[colour].second.name.empty()) {
            const char symbol = *std::find_if(kColourSymbols.rbegin(), kColourSymbols.rend(),
                                              [&](char free) { return !taken.contains(free); });
            const auto lower = static_cast<char>(name->symbol - 'A' + 'a');
            const char chosen = taken.contains(lower) ? symbol : lower;
            taken.insert(chosen);
            const std::string words =
                std::string{name->words} + ' ' + std::to_string(++repeats[name] + 1);
            colours[colour] = {Colour{chosen}, {.name = words, .rgb = rgbs[colour]}};
        }
    }
    return colours;
}

} // namespace marblewise::vision
