#pragma once

#include "judge/judge.h"

namespace marblewise::judge {

/// The name of a verdict for programs.
std::string_view idOf(Verdict verdict);

double secondsOf(CpuTime time);

/// A CSV file with a row for each report, in which no name or message can be taken for a formula.
QByteArray gradesOf(std::span<const Report> reports);

/// A file that exists may only be replaced if it holds such grades, with no column added.
std::optional<QString> whyNotGradesFile(const QString& path);

} // namespace marblewise::judge
