#include "puzzle/looks.h"

#include "base/hues.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace marblewise::puzzle {
namespace {

// For a-z and 0-9; a capital has the shade of its hue. tests/art holds the distances to keep.
constexpr std::array<std::uint32_t, kColourCount - kHues.size()> kOtherFills{
    0x0fdac9, 0x006f96, 0xb75d35, 0xafd200, 0x8a63f9, 0x1d8667, 0xc43662, 0x1bae1f, 0xa5a278,
    0xc8738f, 0x003ed3, 0xaf8012, 0x67485f, 0xb31388, 0x7a6fbb, 0xf55dbc, 0x36e168, 0xff83ff,
    0x098b0d, 0xa5e4ee, 0x70b2bf, 0xa1b01d, 0xc29db8, 0x654cd9, 0xf35802, 0x885e81, 0x00625b,
    0x779804, 0x46ff96, 0xff637b, 0xb31805, 0xc3befd, 0x1294fa, 0xb153b5, 0x6218b3, 0xfea90f,
};
constexpr std::uint32_t kHiddenFill = 0x858a94;

int distanceBetween(std::uint32_t one, std::uint32_t other) {
    int distance = 0;
    for (const int shift : {0, 8, 16}) {
        distance += std::abs(static_cast<int>(one >> shift & 0xffU) -
                             static_cast<int>(other >> shift & 0xffU));
    }
    return distance;
}

char capitalOf(char symbol) {
    return symbol >= 'a' ? static_cast<char>(symbol - 'a' + 'A') : symbol;
}

bool looksAlike(char one, char other) {
    const auto areBothIn = [&](std::string_view group) {
        return group.find(one) != group.npos && group.find(other) != group.npos;
    };
    return capitalOf(one) == capitalOf(other) || areBothIn("0Oo") || areBothIn("1Iil");
}

/// The label that a colour should have, and its rank among those that want the same.
std::pair<int, char> claimOf(Colour colour, const Look& look) {
    const char symbol = symbolOf(colour);
    if (look == Look{}) {
        return {0, symbol};
    }
    if (const Hue* hue = hueSpelt(look.name)) {
        return {hue->letter == symbol ? 1 : 2, hue->letter};
    }
    const bool isWords = !look.name.empty() && look.name[0] >= 'A' && colourFrom(look.name[0]) &&
                         look.name.find_first_of("0123456789") == std::string::npos;
    const char initial = isWords ? capitalOf(look.name[0]) : symbol;
    return {initial == symbol ? 3 : 4, initial};
}

} // namespace

std::uint32_t usualRgbOf(Colour colour) {
    const auto index = kColourSymbols.find(symbolOf(colour));
    if (index < kHues.size()) {
        return std::ranges::find(kHues, symbolOf(colour), &Hue::letter)->rgb;
    }
    return index < kColourSymbols.size() ? kOtherFills[index - kHues.size()] : kHiddenFill;
}

Look lookOf(Colour colour, const Looks& looks) {
    const auto look = looks.find(colour);
    return look == looks.end() ? Look{} : look->second;
}

Looks withBareSymbols(Looks looks, const Balls& balls) {
    for (const Colour colour : balls) {
        looks.try_emplace(colour);
    }
    return looks;
}

std::map<Colour, char> labelsOf(const Looks& looks) {
    std::multimap<std::pair<int, char>, Colour> claims;
    for (const auto& [colour, look] : looks) {
        claims.emplace(claimOf(colour, look), colour);
    }
    std::map<Colour, char> labels;
    std::string taken;
    const auto isClear = [&](char label) {
        return std::ranges::none_of(taken, [&](char other) { return looksAlike(label, other); });
    };
    Balls outbid;
    for (const auto& [claim, colour] : claims) {
        if (claim.first == 0 || isClear(claim.second)) {
            taken += labels[colour] = claim.second;
        } else {
            outbid.push_back(colour);
        }
    }
    for (const Colour colour : outbid) {
        // Digits come before letters, each of which suggests a hue.
        const std::string wishes = symbolOf(colour) + ("23456789" + std::string{kColourSymbols});
        const auto clear = std::ranges::find_if(wishes, isClear);
        taken += labels[colour] =
            clear == wishes.end() ? wishes[wishes.find_first_not_of(taken)] : *clear;
    }
    return labels;
}

char labelOf(Colour colour, const Looks& looks) {
    const bool isBare = colour == Colour::Hidden || lookOf(colour, looks) == Look{};
    return isBare ? symbolOf(colour) : labelsOf(looks).at(colour);
}

std::optional<int> distanceBetween(const Look& one, const Look& other) {
    return one.rgb && other.rgb ? std::optional{distanceBetween(*one.rgb, *other.rgb)}
                                : std::nullopt;
}

std::string_view hueNameOf(std::uint32_t rgb) {
    return std::ranges::min(kHues, {},
                            [rgb](const Hue& hue) { return distanceBetween(hue.rgb, rgb); })
        .name;
}

} // namespace marblewise::puzzle
