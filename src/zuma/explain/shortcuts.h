#pragma once

#include "search/limits.h"
#include "zuma/rules.h"

#include <stop_token>

namespace marblewise::zuma {

/// Published ways to speed up a Zuma search that can spoil its answer. See docs/explanations.md.
enum class Shortcut {
    OwnColourOnly,     ///< Insert only beside the ball's own colour.
    DropAbsentColours, ///< Drop the hand's colours that the opening row lacks.
    PairHeuristic,     ///< A* that estimates 2 moves for each single and 1 for each pair.
};

struct ShortcutResult {
    Shortcut shortcut;
    std::optional<int> answer; ///< What it would give, -1 for no solution. Nothing if cut short.

    bool operator==(const ShortcutResult&) const = default;
};

/// What a program with this shortcut, and no other fault, would answer. Nothing if cut short.
std::optional<int> answerBy(Shortcut shortcut, const Position& position,
                            const search::Limits& limits = {}, const std::stop_token& stop = {});

/// One result for each shortcut, in the order of the enum. They share the limits.
std::vector<ShortcutResult> tryShortcuts(const Position& position,
                                         const search::Limits& limits = {},
                                         const std::stop_token& stop = {});

} // namespace marblewise::zuma
