#pragma once

#include "paste/drafts.h"

namespace marblewise::paste {

/// What the words of a text say about its game, its order and its move rule.
Context contextOf(std::string_view text, const ReadOptions& options, const std::stop_token& stop);

/// Changes the move rule if the move counts of the levels are right under another. Says whether.
bool takeRuleFromCounts(Context& context, const Entries& entries);

} // namespace marblewise::paste
