#pragma once

#include "judge/runner.h"
#include "zuma/explain/shortcuts.h"

namespace marblewise::judge {

/// A known fault that fits a program's wrong answers.
struct Diagnosis {
    zuma::Shortcut fault;
    int sameAnswers; ///< Wrong answers that a program with this fault gives too.
    int wrongAnswers;
};

/// The best fit among the faults that go wrong in much the same cases, and in the same direction.
/// It goes by as many of the first attempts as the deadline allows.
std::optional<Diagnosis> diagnose(const Attempts& attempts, Clock::time_point deadline,
                                  const std::stop_token& stop = {});

} // namespace marblewise::judge
