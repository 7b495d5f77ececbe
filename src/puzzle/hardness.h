#pragma once

#include "puzzle/puzzle.h"

#include <map>

/// For those who make levels: how hard one is, and whether a pack has it already.
namespace marblewise::puzzle {

/// How a simulated casual player fares. docs/generating.md gives the method.
struct Hardness {
    static constexpr int kGames = 100;

    Game game;
    int failures; ///< Games that get stuck in Ball Sort, or that miss par in Zuma.
};

/// The same on every run. Nothing while balls are hidden.
std::optional<Hardness> hardnessOf(const Position& opening, const std::stop_token& stop = {});

/// Finds the puzzles that differ only in colour names, tube order or mirroring.
class Duplicates {
public:
    /// Gives the place of the first such puzzle, unless that is this one.
    std::optional<int> add(const Position& opening, int place);

private:
    struct Seen {
        Position position;
        int place;
    };

    std::multimap<std::string, Seen> m_byFingerprint;
};

} // namespace marblewise::puzzle
