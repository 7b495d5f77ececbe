#pragma once

#include "puzzle/puzzle.h"

namespace marblewise::puzzle {

/// A ball that keeps its identity from move to move, so that it can be seen to travel.
struct Piece {
    enum class Mark { None, Moved, Vanishing };

    int id;
    Colour colour;
    Mark mark = Mark::None;

    bool operator==(const Piece&) const = default;
};

/// Where every ball is at one moment. A holder is Zuma's row or hand, or a tube.
using Scene = std::vector<std::vector<Piece>>;

inline constexpr int kRowHolder = 0;
inline constexpr int kHandHolder = 1;
inline constexpr int kAnyPiece = -1;

/// What a move carries, and where to.
struct Route {
    Colour colour;
    int count;
    int fromHolder;
    int toHolder;
    int toSlot;
};

/// The move must be legal.
Route routeOf(const Position& position, const Move& move);

/// All that Zuma's hand shows in a game. The hand `*` gains a colour when a move needs one that was
/// not on offer.
Balls handThroughout(const zuma::Position& opening, const Moves& moves);

/// The position as it stands, its pieces numbered from 0.
Scene sceneOf(const Position& position);
Balls ballsOn(const Scene& scene);

/// From the opening as given to the position before move 1: one scene, and one for each wave.
std::vector<Scene> scenesOfOpening(const Position& opening);

/// From the moment that the move lands to the position after it: one scene, and one for each wave.
/// `before` must show `position`. Where like balls could make the move, `piece` says which does.
std::vector<Scene> scenesOfMove(const Scene& before, const Position& position, const Move& move,
                                int piece = kAnyPiece);

} // namespace marblewise::puzzle
