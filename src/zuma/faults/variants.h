#pragma once

#include "zuma/faults/faulty_search.h"

#include <span>

namespace marblewise::zuma::faults {

/// What can be told apart by a program's answers.
enum class Fault {
    NeverSplits,
    DropsAbsentColours,
    Overestimates,
    MissesCascade,
    TakesFirstWin,
    SplitsOnce,
    SkipsSplits,
    SkipsJoins,
    PopsGreedily,
    PlaysHandInOrder,
    ForgetsHand,
    ForgetsHandAndSplitsOnce,
    ConfusesRows,
    RemovesOnlyThree,
    GivesUpEarly,
};

struct Variant {
    std::string_view name; ///< For developers.
    Fault fault;
    Method method;

    bool dependsOnOrder() const;
    /// The method in each order of loops that may change its answers.
    std::vector<Method> inEveryOrder() const;
};

std::span<const Variant> variants();

} // namespace marblewise::zuma::faults
