#pragma once

#include "paste/lines.h"
#include "paste/sort/facts.h"

namespace marblewise::paste {

/// A line of a level that is written a tube a line.
struct TubeRow {
    enum class Kind {
        Tube,
        Setting, ///< Such as "capacity: 4".
        Title,
        Columns, ///< A header such as "Tube 1, Tube 2", over tubes that stand upright.
        Ruling,  ///< Dashes, which may be an empty tube.
        Blank,   ///< Nothing but separators, which may be one too.
    };

    Kind kind = Kind::Tube;
    Cells cells;
    std::string_view source;
    std::string_view text;  ///< Less its label.
    std::string_view label; ///< Or the function that it calls.
    std::optional<Fact> fact;
    int line = 0;
    bool labelled = false;     ///< As a tube, in so many words.
    std::optional<int> number; ///< -1 for a label without one.
    bool afterGap = false;
    bool mayNumberColumns = false;
};

/// Each line by itself.
std::vector<TubeRow> tubeRowsOf(std::span<const Line> lines, const std::stop_token& stop);

/// The few unknown labels that most lines share, less their numbers: "Tubo 1:" or "level.add(".
Cells repeatedLabelsOf(std::span<const TubeRow> rows);

/// With what the rows say about each other. If a label is given, only its rows are tubes.
std::vector<TubeRow> arranged(std::vector<TubeRow> rows, std::string_view label);

} // namespace marblewise::paste
