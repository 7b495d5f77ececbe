#pragma once

#include "base/colour.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace marblewise::puzzle {

/// What a puzzle's source said about a colour. The palette fills in whatever is missing.
struct Look {
    std::string name;                 ///< Such as "light green". The user's text.
    std::optional<std::uint32_t> rgb; ///< 0xRRGGBB

    bool operator==(const Look&) const = default;
};

using Looks = std::map<Colour, Look>;

/// Empty if the colour has none.
Look lookOf(Colour colour, const Looks& looks);
/// With an empty look for each of the balls that has none, so that no other takes its letter.
Looks withBareSymbols(Looks looks, const Balls& balls);
/// What stands on each colour's balls, which is also its key. No two are the same.
std::map<Colour, char> labelsOf(const Looks& looks);
char labelOf(Colour colour, const Looks& looks);
/// The palette's, for a colour with no look.
std::uint32_t usualRgbOf(Colour colour);
/// Summed over red, green and blue. Nothing unless both have those.
std::optional<int> distanceBetween(const Look& one, const Look& other);
/// In plain English. Colours that are alike share a name.
std::string_view hueNameOf(std::uint32_t rgb);

} // namespace marblewise::puzzle
