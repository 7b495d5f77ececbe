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

} // namespace marblewise::puzzle
