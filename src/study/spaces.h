#pragma once

#include "sort/textbook_space.h"
#include "zuma/explain/textbook_space.h"

namespace marblewise::study {

/// Each game with all its legal moves.
inline zuma::TextbookSpace spaceOf(const zuma::Position& opening) {
    return zuma::TextbookSpace{opening};
}

inline sort::TextbookSpace spaceOf(const sort::Position& opening) {
    return sort::TextbookSpace{opening};
}

} // namespace marblewise::study
