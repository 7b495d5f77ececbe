#pragma once

#include "sort/rules.h"

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

/// A screenshot to a Ball Sort level: see docs/screenshots.md.
namespace marblewise::vision {

/// Three bytes for each pixel: red, green, blue.
struct Pixels {
    std::span<const std::uint8_t> bytes;
    int width = 0;
    int height = 0;
    std::size_t bytesPerRow = 0;
};

struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

struct SeenCell {
    Box box;
    bool doubtful = false;
};

struct SeenTube {
    /// Why it may not be the tube that was read.
    enum class Doubt { None, OddSize, PerhapsLocked, Curtained, PerhapsSpecial };

    Box box;
    std::vector<SeenCell> cells; ///< One for each slot, bottom to top.
    Doubt doubt = Doubt::None;
};

struct SeenColour {
    std::string name; ///< Plain English, and no other colour of the level has it.
    std::uint32_t rgb = 0;
};

struct Reading {
    sort::Position position; ///< Its colour counts may be off.
    std::map<Colour, SeenColour> colours;
    std::vector<SeenTube> tubes;  ///< In the position's order.
    std::vector<Box> unexplained; ///< Things like the tubes, which were not read.
    bool isFragment = false;      ///< Some of those hold colours of the level.
    bool mayLackEmptyTubes = false;
};

/// One row of tubes, as the player marked it.
struct MarkedRow {
    Box box;
    int tubes = 0; ///< 0 to have them counted.
    int capacity = 0;
};

/// Nothing if the picture shows no level, or after a stop. A capacity is that of most tubes.
std::optional<Reading> readLevel(const Pixels& pixels, std::optional<int> capacity = {},
                                 const std::stop_token& stop = {});

/// Reads whatever stands in the rows, and fills in their counts. Nothing if no box holds a part of
/// the picture, or if they hold more colours than a level may have.
std::optional<Reading> readMarkedRows(const Pixels& pixels, std::vector<MarkedRow>& rows);

} // namespace marblewise::vision
