#pragma once

#include "base/colour.h"

#include <string>
#include <variant>
#include <vector>

namespace marblewise {

/// An error or a warning, as a code with arguments. words/problems.cpp puts it into words.
struct Problem {
    /// The comments list the arguments. Places count from 1.
    enum class Code {
        UnknownGame, // text

        BadBallInRow,        // character, place
        BadBallInHand,       // character, place
        MissingHand,         //
        RowTooLong,          // size, limit
        HandTooLarge,        // size, limit
        OpeningGroupsVanish, // number of balls
        ColoursDifferByCase, // upper-case symbol, lower-case symbol
        BadZumaMove,         // text
        NotInHand,           // colour
        NoSuchGap,           // gap, length of the row
        RowAlreadyClear,     //
        MoveOfAnotherGame,   //
    };
    using Argument = std::variant<int, std::string, Colour>;

    Code code;
    std::vector<Argument> arguments;

    bool operator==(const Problem&) const = default;
};

} // namespace marblewise
