#include "puzzle/looks.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace marblewise::puzzle {
namespace {

// In the order of kColourSymbols. Spread out in Oklab, most of all within the sets that puzzles
// use, and those also for colour-blind eyes; tests/art holds the distances to keep.
constexpr std::array<std::uint32_t, kColourCount> kFills{
    0xc43662, 0x2d6cfc, 0x6acfff, 0x7f3901, 0x28ffdd, 0xff97c8, 0x01bf82, 0xffd5a5, // A-H
    0x5f7100, 0xb98bff, 0x383b45, 0xc2fa36, 0xe31bcb, 0x006f96, 0xfc8311, 0x8c05b5, // I-P
    0xc8738f, 0xe11515, 0xa2cb8d, 0x0c9fad, 0x90005c, 0xaf8012, 0xf7f7f5, 0x513f92, // Q-X
    0xffd100, 0x7a6fbb,                                                             // Y-Z
    0x0fdac9, 0x0f6300, 0xb05a3a, 0xafd200, 0x8a63f9, 0x1e876d, 0x7baaff, 0x1bae1f, // a-h
    0xa5a278, 0xf7ab97, 0x0040bc, 0xffd0f8, 0x67485f, 0xb31388, 0xc2f3ab, 0xf45fbd, // i-p
    0x36e168, 0xff83ff, 0x098b0d, 0xa5e4ee, 0x70b2bf, 0xa1b01d, 0xc29db8, 0x654cd9, // q-x
    0xf35802, 0x885c7b,                                                             // y-z
    0x00625b, 0x758f00, 0x46ff96, 0xff637b, 0xa2020f, 0xc3befd, 0x1294fa, 0xb153b5, // 0-7
    0x6218b3, 0xfea90f,                                                             // 8-9
};
constexpr std::uint32_t kHiddenFill = 0x858a94;

struct NamedHue {
    std::string_view name;
    std::uint32_t rgb;
};

// Each is among the names that words/colours.cpp translates.
constexpr auto kNamedHues = std::to_array<NamedHue>({
    {"red", 0xdc2630},          {"dark red", 0x94062c},   {"orange", 0xf97d10},
    {"light orange", 0xfbbf9c}, {"yellow", 0xf5cd10},     {"lime", 0xb8e820},
    {"olive", 0x768410},        {"green", 0x18b050},      {"light green", 0x98e8a0},
    {"dark green", 0x0a6420},   {"teal", 0x0a8890},       {"turquoise", 0x20e8d0},
    {"light blue", 0x84c8f4},   {"blue", 0x2870f0},       {"dark blue", 0x1c3498},
    {"violet", 0xa088ec},       {"purple", 0x7820a8},     {"magenta", 0xd028b8},
    {"pink", 0xf884bc},         {"light pink", 0xffd0f0}, {"brown", 0x8c5018},
    {"beige", 0xb8ac80},        {"grey", 0x8c9098},       {"white", 0xf7f7f5},
    {"black", 0x303038},
});

int distanceBetween(std::uint32_t one, std::uint32_t other) {
    int distance = 0;
    for (const int shift : {0, 8, 16}) {
        distance += std::abs(static_cast<int>(one >> shift & 0xffU) -
                             static_cast<int>(other >> shift & 0xffU));
    }
    return distance;
}

} // namespace

std::uint32_t usualRgbOf(Colour colour) {
    const auto index = kColourSymbols.find(symbolOf(colour));
    return index < kFills.size() ? kFills[index] : kHiddenFill;
}

Look lookOf(Colour colour, const Looks& looks) {
    const auto look = looks.find(colour);
    return look == looks.end() ? Look{} : look->second;
}

std::optional<int> distanceBetween(const Look& one, const Look& other) {
    return one.rgb && other.rgb ? std::optional{distanceBetween(*one.rgb, *other.rgb)}
                                : std::nullopt;
}

std::string_view hueNameOf(std::uint32_t rgb) {
    return std::ranges::min(kNamedHues, {},
                            [rgb](const NamedHue& hue) { return distanceBetween(hue.rgb, rgb); })
        .name;
}

} // namespace marblewise::puzzle
