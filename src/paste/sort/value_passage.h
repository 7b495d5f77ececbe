#pragma once

#include "paste/lists.h"
#include "paste/sort/passage.h"

namespace marblewise::paste {

/// A row for each item of a list, or for each part of a string.
std::optional<Passage> passageOf(const Value& value, bool named);

/// Nothing unless the name and the value say something about a level.
std::optional<Fact> factOf(std::string_view name, const Value& value);

} // namespace marblewise::paste
