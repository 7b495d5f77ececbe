#include "judge/own_cases.h"

#include "judge/text.h"
#include "words/problems.h"
#include "words/verdicts.h"

namespace marblewise::judge {
namespace {

Result<Case, QString> caseOf(const paste::Entry& entry, const std::stop_token& stop) {
    if (entry.error) {
        return words::describe(*entry.error);
    }
    const auto* row = std::get_if<zuma::Position>(&entry.puzzle->opening);
    if (row == nullptr || row->row.empty() || row->hand.empty()) {
        return Judge::tr("A case needs a Zuma row and a hand, each with a ball or more.");
    }
    if (!entry.doubts.empty()) {
        return words::describe(entry.doubts.front());
    }
    const puzzle::Outcome outcome = puzzle::solve(*row, {std::chrono::seconds{60}}, stop);
    if (!outcome.isProved()) {
        return Judge::tr("Its answer could not be proved in time.");
    }
    if (entry.expected && outcome.refutes(*entry.expected)) {
        return Judge::tr("The expected answer %1 is wrong. %2")
            .arg(QString::number(*entry.expected), words::verdictOn(outcome));
    }
    return Case{*row, outcome.hasSolution() ? outcome.length() : -1, kOwnKind};
}

} // namespace

Result<Cases, QString> withOwnCases(Cases suite, const paste::Entries& puzzles,
                                    const std::stop_token& stop) {
    for (const paste::Entry& entry : puzzles.all()) {
        const auto own = caseOf(entry, stop);
        if (!own) {
            return entry.line == 0
                       ? own.error()
                       : Judge::tr("Line %1: %2").arg(QString::number(entry.line), own.error());
        }
        suite.push_back(*own);
    }
    std::ranges::stable_sort(suite, isSmaller);
    return suite;
}

} // namespace marblewise::judge
