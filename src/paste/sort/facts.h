#pragma once

#include "paste/drafts.h"
#include "paste/keys.h"
#include "paste/spelling.h"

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

/// Takes the stated capacities, empty tubes, rule and order.
void addFacts(LevelDraft& draft, std::span<const Fact> facts);
/// Sets the stated numbers against a valid level. One that fits none of its sizes is a doubt.
int emptyTubesImplied(Entry& entry, std::span<const Fact> facts);
/// Takes the stated answers, and makes marks and doubts of what is said about the rules.
void applyFacts(Entry& entry, std::span<const Fact> facts);

} // namespace marblewise::paste
