#pragma once

#include "zuma/test_cases.h"

#include <QStringList>

namespace marblewise::judge {

inline constexpr int kMostCasesPerKind = 100;

enum class CaseForm {
    Plain,    ///< ROW HAND
    LeetCode, ///< Each in quotes, on a line of its own.
};

std::string inputOf(const zuma::Position& puzzle, CaseForm form);

/// Writes 01.in, 01.out and so on, and makes the folder if it is missing. Unless it may replace
/// files, it writes none if one of them exists. If it may, it also removes the unchanged
/// surplus of an earlier run. Gives the error in words.
std::optional<QString> writeCaseFiles(const QString& folder,
                                      const std::vector<zuma::TestCase>& cases, CaseForm form,
                                      bool mayReplace);

QString newsOfCaseFiles(const QString& folder, std::size_t cases);

/// Names the kinds of which there are fewer cases than the plan asks for. Empty if there are none.
QString shortfallOf(const zuma::TestPlan& plan, const std::vector<zuma::TestCase>& cases);

} // namespace marblewise::judge
