#pragma once

#include "base/random.h"
#include "sort/rules.h"

/// What the counts say about hidden balls. A *completion* of a position gives each of them a
/// colour, perhaps one not yet seen, so that every colour can fill whole tubes.
namespace marblewise::sort {

int hiddenCount(const Position& position);
std::vector<Place> hiddenPlaces(const Position& position);

/// Where a hidden ball lay in another state of its tube, in which the same balls are hidden. They
/// never leave, though they may sink.
int sameHiddenSlot(const Tube& tube, int slot, const Tube& other);

/// The tubes that have a hidden ball in view.
std::vector<int> uncoveredTubes(const Position& position);

bool hasCompletion(const Position& position);

/// The colours of balls and marks that a hidden ball could still have, in order of appearance.
std::vector<Colour> candidatesFor(const Position& position);

/// A free symbol, if a hidden ball could have a colour that has not been seen.
std::optional<Colour> unseenColourFor(const Position& position);

/// The only completion, or else the position unchanged.
Position withForcedColours(Position position);

/// One of the completions in which colours come nearest to one tube each. There must be one.
Position sampledCompletion(Position position, Random& random);

} // namespace marblewise::sort
