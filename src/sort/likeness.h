#pragma once

#include "sort/rules.h"

#include <cstdint>

/// Levels that differ only in the names of their colours and the order of their tubes.
namespace marblewise::sort {

struct Likeness {
    Position ordered;          ///< The tubes in an order that depends on neither, but for ties.
    std::uint64_t fingerprint; ///< The same for such levels, and very seldom for others.
};

Likeness likenessOf(Position level);

bool isSameLevel(const Position& one, const Position& other);

} // namespace marblewise::sort
