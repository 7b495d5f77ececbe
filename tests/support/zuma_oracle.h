#pragma once

// Ground truth and seeded puzzles for Zuma tests. Nothing here shares code with the solver.

#include "base/random.h"
#include "zuma/rules.h"

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_set>

namespace marblewise::zuma::oracle {

struct Size {
    int row;
    int colours;
    int hand;
};

inline std::string settled(std::string row) {
    for (std::size_t first = 0; first < row.size();) {
        const std::size_t end = std::min(row.find_first_not_of(row[first], first), row.size());
        if (end - first >= kGroupSize) {
            row.erase(first, end - first);
            first = 0;
        } else {
            first = end;
        }
    }
    return row;
}

/// Breadth-first search over every insertion, with no cuts. Good for up to about 5 in hand.
inline std::optional<int> fewestMoves(const Position& position) {
    std::string hand = symbolsOf(position.hand);
    std::ranges::sort(hand);
    std::unordered_set<std::string> level{symbolsOf(startOf(position).row) + '/' + hand};
    for (int moves = 0; !level.empty(); ++moves) {
        if (std::ranges::any_of(level, [](const std::string& state) { return state[0] == '/'; })) {
            return moves;
        }
        std::unordered_set<std::string> next;
        for (const std::string& state : level) {
            const std::size_t slash = state.find('/');
            for (std::size_t ball = slash + 1; ball < state.size(); ++ball) {
                const std::string rest = state.substr(slash, ball - slash) + state.substr(ball + 1);
                for (std::size_t gap = 0; gap <= slash && state[ball] != state[ball - 1]; ++gap) {
                    next.insert(settled(state.substr(0, slash).insert(gap, 1, state[ball])) + rest);
                }
            }
        }
        level = std::move(next);
    }
    return std::nullopt;
}

/// Whether the moves are legal and clear the row.
inline bool wins(const Position& opening, const std::vector<Move>& moves) {
    Position position = startOf(opening);
    for (const Move move : moves) {
        if (whyIllegal(position, move)) {
            return false;
        }
        position = play(position, move).after;
    }
    return isWon(position);
}

inline char randomSymbol(Random& random, int colours) {
    return kColourSymbols[random.below(colours)];
}

/// A settled row of singles and pairs, in two colours or more. It may be unsolvable.
inline Position randomPuzzle(Random& random, Size size) {
    std::string row;
    while (std::ssize(row) < size.row) {
        const char symbol = randomSymbol(random, size.colours);
        if (!row.ends_with(symbol)) {
            row.append(random.below(3) == 0 ? 1 : 2, symbol);
        }
    }
    row.resize(size.row);
    std::string hand(size.hand, '\0');
    std::ranges::generate(hand, [&] { return randomSymbol(random, size.colours); });
    return {ballsOf(row), ballsOf(hand)};
}

/// A won game played backwards, so its whole hand clears it. It is at most of this size.
inline Position wonGame(Random& random, Size size) {
    std::string row;
    std::string hand;
    for (int tries = 0; tries < 50 * size.hand && std::ssize(hand) < size.hand; ++tries) {
        std::string inserted = row;
        int gap = random.between(0, static_cast<int>(row.size()));
        if (gap == std::ssize(row) || random.below(4) != 0) {
            // The move set off a cascade; otherwise it was a quiet one, and left the ball at `gap`.
            std::string vanished(kGroupSize, randomSymbol(random, size.colours));
            const int place = gap;
            while (random.below(2) == 0) {
                const char symbol = randomSymbol(random, size.colours);
                const int left = random.between(1, 2);
                vanished.insert(0, left, symbol).append(random.between(3 - left, 2), symbol);
                gap += left;
            }
            inserted.insert(place, vanished);
        }
        const std::string before = std::string{inserted}.erase(gap, 1);
        if (!before.empty() && std::ssize(before) <= size.row && settled(before) == before &&
            settled(inserted) == row) {
            hand += inserted[gap];
            row = before;
        }
    }
    return {ballsOf(row), ballsOf(hand)};
}

} // namespace marblewise::zuma::oracle
