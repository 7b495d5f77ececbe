#pragma once

#include "zuma/solver/board.h"

namespace marblewise::zuma {

/// A ball of the row, or the slot between the two balls of a pair.
struct Token {
    Hue hue; ///< For a slot, that of its pair.
    bool isSlot;
};

/// A group and all that it encloses, named by the tokens of its outer members.
struct Tree {
    int first;
    int last;
    Hue hue;

    bool operator==(const Tree&) const = default;
};

/// Proved by search: a tree takes at least `moves`, or else more of some hue than `hand` holds.
struct Floor {
    Tree tree;
    Counts hand;
    int moves;
};

/// Which tokens vanish together: a win, but for the order of its moves.
struct Parse {
    static constexpr std::int16_t kNoToken = -1;
    static constexpr Hue kSkipped = kMaxHues;

    struct Member {
        Hue hue = kSkipped; ///< Only a slot can be skipped.
        bool isSlot = false;
        std::int16_t next = kNoToken; ///< The following member of its group.
    };

    std::vector<Member> members; ///< One for each token.
    Counts spent{};              ///< The hand balls that it takes.
    int moves = 0;

    int size() const { return static_cast<int>(members.size()); }
    void reset(const std::vector<Token>& tokens);
    bool fits(const Board& board) const;

    /// The tree whose first member is this token.
    Tree treeAt(int first) const;

    /// The hand balls that a tree takes.
    Counts spentOn(Tree tree) const;
};

void tokenise(const std::vector<Hue>& row, std::vector<Token>& tokens);

/// A tree as a puzzle of its own: anchored, with the slots at its ends filled from the hand.
Board boardOf(Tree tree, const Parse& parse, const Counts& hand, int hues);

} // namespace marblewise::zuma
