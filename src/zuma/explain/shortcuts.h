#pragma once

#include "search/limits.h"
#include "zuma/rules.h"

#include <array>
#include <stop_token>
#include <string_view>

namespace marblewise::zuma {

/// Published shortcuts and common slips that spoil a Zuma answer. See docs/explanations.md.
enum class Shortcut {
    OwnColourOnly,     ///< Insert only beside the ball's own colour.
    DropAbsentColours, ///< Drop the hand's colours that the opening row lacks.
    PairHeuristic,     ///< A* that estimates 2 moves for each single and 1 for each pair.
    MissesCascade,     ///< Only one group vanishes after a move.
    FirstWin,          ///< Depth-first search that answers with the first win that it meets.
};

inline constexpr std::array kShortcuts{Shortcut::OwnColourOnly, Shortcut::DropAbsentColours,
                                       Shortcut::PairHeuristic, Shortcut::MissesCascade,
                                       Shortcut::FirstWin};

/// For programs: "own_colour_only".
constexpr std::string_view idOf(Shortcut shortcut) {
    constexpr std::array<std::string_view, kShortcuts.size()> kIds{
        "own_colour_only", "drop_absent_colours", "pair_heuristic", "misses_cascade", "first_win"};
    return kIds[static_cast<std::size_t>(shortcut)];
}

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
