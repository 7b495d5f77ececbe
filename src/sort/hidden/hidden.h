#pragma once

#include "base/random.h"
#include "sort/rules.h"

/// What the counts say about hidden balls. A *completion* of a position gives each of them a
/// colour, perhaps one not yet seen, so that every colour can fill whole tubes.
namespace marblewise::sort {

int hiddenCount(const Position& position);

/// The tubes that have a hidden ball on top.
std::vector<int> uncoveredTubes(const Position& position);

bool hasCompletion(const Position& position);

/// The seen colours that a hidden ball could still have, in order of first appearance.
std::vector<Colour> candidatesFor(const Position& position);

/// A free symbol, if a hidden ball could have a colour that has not been seen.
std::optional<Colour> unseenColourFor(const Position& position);

/// The only completion, or else the position unchanged.
Position withForcedColours(Position position);

/// One of the completions in which colours come nearest to one tube each. There must be one.
Position sampledCompletion(Position position, Random& random);

} // namespace marblewise::sort
