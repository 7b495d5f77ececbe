#pragma once

#include "paste/drafts.h"
#include "paste/evidence.h"

/// Whether two words are a Zuma row and hand. Any two could be.
namespace marblewise::paste {

struct Pair {
    std::string_view row;
    std::string_view hand;
    bool isNamed = false; ///< By a call such as findMinStep, or by names declared before it.
    bool isQuoted = false;
    bool isAssigned = false; ///< To a name that says nothing of puzzles.
    bool followsCase = false;
    bool hasAnswer = false;
};

Evidence evidenceFor(const Pair& pair, const Context& context);

/// Whether they are more likely a row and hand than prose or two colours.
bool readAsRowAndHand(std::string_view row, std::string_view hand);

/// Whether they are as likely two tubes, on that line or ending there.
bool mayBeTubes(std::string_view row, std::string_view hand, std::string_view line);

} // namespace marblewise::paste
