#include "cli/answer.h"
#include "cli/commands.h"
#include "cli/explanation.h"
#include "cli/text.h"

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;

Report forPeople(const Entry& entry, const puzzle::Outcome& outcome, const search::Limits& limits,
                 const std::stop_token& stop, bool explain) {
    Report report = reportOn(entry, outcome);
    if (entry.puzzle) {
        QString answer = verdictLines(entry.puzzle->opening, outcome, limits, stop) +
                         claimLines(entry, outcome) + stepLines(*entry.puzzle, outcome.moves);
        if (explain) {
            answer += explanationLines(*entry.puzzle, entry.output, outcome, limits, stop);
        }
        report.result = entry.given + '\n' + answer.toStdString() + '\n';
    }
    return report;
}

Report asJson(const Entry& entry, const puzzle::Outcome& outcome, const search::Limits& limits,
              const std::stop_token& stop, bool explain) {
    JsonLine json = jsonOf(entry, outcome);
    if (explain && entry.puzzle) {
        json.addObject("explanation", explanationJson(*entry.puzzle, outcome, limits, stop));
    }
    Report report = reportOn(entry, outcome);
    report.result = std::move(json).finish();
    return report;
}

ExitStatus run(const QCommandLineParser& arguments, Console& console) {
    const search::Limits limits = limitsFrom(arguments);
    Input input = inputFrom(arguments, arguments.positionalArguments(), console);
    const bool json = arguments.isSet(u"json"_s);
    const bool explain = arguments.isSet(u"explain"_s);
    const auto report = [&](const Entry& entry, const puzzle::Outcome& outcome,
                            const search::Limits& share) {
        return (json ? asJson : forPeople)(entry, outcome, share, console.stopToken(), explain);
    };
    return solveAll(input, limits, console, report);
}

} // namespace

Command solveCommand() {
    const QCommandLineOption explain{
        u"explain"_s, Text::tr("Say why there is no solution, or which shortcuts would miss it.")};
    return {u"solve"_s,
            Text::tr("[PUZZLE...]"),
            Text::tr("Find the shortest solution, and show each step."),
            u"zuma:WWRRBBWW/WRBRW"_s,
            options::input() + QList{explain, options::json()} + options::limits(),
            run};
}

} // namespace marblewise::cli
