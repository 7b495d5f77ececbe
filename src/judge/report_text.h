#pragma once

#include "judge/judge.h"

namespace marblewise::judge {

/// "Wrong answer"
QString nameOf(Verdict verdict);

/// "93 of 100". Empty if it was not judged, as is its time.
QString scoreOf(const Report& report);
QString cpuTimeOf(const Report& report);

/// "zuma:RR/R: expected 1, got 2"
QString describeFailure(const Attempt& failure);

/// The notation of the smallest failure. Empty if there is none.
QString smallestPuzzleOf(const Report& report);

/// "misses a cascade". Empty if no known fault fits.
QString faultOf(const Report& report);

/// The smallest failure, its cause, how small it is known to be, and the likely fault.
QStringList findingsOf(const Report& report);

/// Lines for a fixed-width font: a line for each kind of case, or for each program.
QStringList scoreTableOf(const Report& report);
QStringList tableOf(const std::vector<Report>& reports);

QString noSandboxWarning();

} // namespace marblewise::judge
