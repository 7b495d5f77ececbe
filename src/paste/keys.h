#pragma once

#include "sort/marks.h"

#include <string>
#include <string_view>

namespace marblewise::paste {

/// What a value's name, or a column's, says that it is.
enum class Key {
    None,
    Row,
    Hand,
    Tubes,
    Tube,
    Balls,
    Capacity,
    TubeCount,
    EmptyTubes,
    Arguments, ///< The numbers in a call before a level, which may be its sizes.
    Rule,
    Order,
    AboutRules, ///< Such as "frozenTubes".
    Id,
    Expected,
    Output,
    Moves,
    Case,        ///< Starts a puzzle, as "Input" and "Level" do.
    Explanation, ///< Starts prose that may quote parts of one.
};

Key keyOf(std::string_view name);
std::optional<sort::Mark::Kind> markNamedBy(std::string_view name);
/// The first word of a remark that is about special tubes, or nothing.
std::string ruleWordIn(std::string_view remark);
/// How many a name such as `emptyTube` or `addEmptyTubes` stands for, given its first argument.
int emptyTubesOf(std::string_view name, std::string_view argument);

} // namespace marblewise::paste
