#pragma once

#include "judge/cases.h"
#include "paste/entries.h"

#include <QString>

namespace marblewise::judge {

inline constexpr std::string_view kOwnKind = "own";

/// The suite with a teacher's puzzles among its cases, each with its proved answer. The error names
/// the first that cannot be put to a program, or whose stated answer is wrong.
Result<Cases, QString> withOwnCases(Cases suite, const paste::Entries& puzzles,
                                    const std::stop_token& stop);

} // namespace marblewise::judge
