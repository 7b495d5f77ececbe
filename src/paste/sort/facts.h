#pragma once

#include "paste/drafts.h"
#include "paste/vocabulary.h"

namespace marblewise::paste {

/// What a text states beside the balls of a level. One without a key is a bare number or word.
struct Fact {
    Key key = Key::None;
    std::string name;
    Cells values;
    int line = 0;
    std::optional<int> tube; ///< If it is said of one tube.
};

/// Nothing unless the name and the values say something about a level.
std::optional<Fact> factOf(std::string_view name, Cells values, int line);
/// Such as "frozen" or "2 empty tubes", in a title or a comment.
std::optional<Fact> factInRemark(std::string_view remark, int line);

/// Takes the stated answers, and makes marks and doubts of what is said about the rules.
void applyFacts(Entry& entry, std::span<const Fact> facts);

} // namespace marblewise::paste
