#pragma once

#include "puzzle/puzzle.h"
#include "sort/solver/solver.h"

#include <QString>

namespace marblewise::words {

/// "Shortest: 2 moves", "No solution", or what is known short of a proof.
QString verdictOn(const puzzle::Outcome& outcome);

/// "The time limit was reached." Empty if the search ran to its end.
QString describe(search::Interruption interruption);

/// A move that is legal in the position, as "red after ball 2" or "3 → 7, blue ×2".
QString describe(const puzzle::Position& position, const puzzle::Move& move,
                 const puzzle::Looks& looks = {});

/// The same without where it goes, for the first half of a hint: "play red".
QString describeStartOf(const puzzle::Position& position, const puzzle::Move& move,
                        const puzzle::Looks& looks);

/// What is special about the move: "splits a pair". Empty for a plain one.
QString labelOf(const puzzle::Position& position, const puzzle::Move& move);

/// "one ball", "whole run" or "pour"
QString nameOf(sort::Rule rule);

/// "full tubes", "no mixed tube" or "one tube a colour"
QString nameOf(sort::Goal goal);

/// "bolted, takes only red". Empty for none.
QString describe(const sort::Marks& marks, const puzzle::Looks& looks = {});

/// "Move rule: pour", with the goal if that is not the usual one, for every caption. Empty for a
/// game that has only one rule.
QString ruleLine(const puzzle::Position& position);

/// "An extra tube with 2 slots solves it. Nothing smaller does."
QString describe(const sort::ExtraTubes& extra, const puzzle::Looks& looks = {});

/// For a pour that may leave hidden balls behind.
QString repeatAdvice();

/// "1 move", "2 moves"
QString moveCount(int moves);

} // namespace marblewise::words
