#pragma once

#include "paste/drafts.h"
#include "paste/lines.h"

#include <span>

namespace marblewise::paste {

/// A line of a level that is written a tube a line.
struct TubeRow {
    enum class Kind {
        Tube,
        Setting, ///< Such as "capacity: 4"; its cells are the name and the value.
        Title,
        Columns, ///< A header such as "Tube 1, Tube 2", over tubes that stand upright.
        Ruling,  ///< Dashes, which may be an empty tube.
        Blank,   ///< Nothing but separators, which may be one too.
    };

    Kind kind = Kind::Tube;
    Cells cells;
    std::string_view text;         ///< Less its label.
    std::string_view strangeLabel; ///< Of a title, unless it is a known word.
    int line = 0;
    bool labelled = false; ///< As a tube, in so many words.
    std::optional<int> number;
    bool afterGap = false;
};

std::vector<TubeRow> tubeRowsOf(std::span<const Line> lines, const std::stop_token& stop);

/// The balls and empty slots of one tube.
Cells slotsIn(std::string_view text);

} // namespace marblewise::paste
