#pragma once

#include "judge/runner.h"
#include "zuma/faults/variants.h"

namespace marblewise::judge {

/// A known fault that fits a program's wrong answers.
struct Diagnosis {
    zuma::faults::Fault fault;
    int sameAnswers; ///< Wrong answers that a program with this fault gives too.
    int wrongAnswers;

    /// For programs: "own_colour_only".
    std::string_view jsonName() const;
    /// Fits "it %1".
    QString words() const;
};

/// The best fit among the faults that go wrong in much the same cases, and in the same direction.
/// The same attempts always give the same result. After a stop, it means nothing.
std::optional<Diagnosis> diagnose(const Attempts& attempts, const std::stop_token& stop = {});

} // namespace marblewise::judge
