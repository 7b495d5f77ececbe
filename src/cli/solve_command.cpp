#include "cli/answer.h"
#include "cli/commands.h"
#include "cli/text.h"

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;

Report forPeople(const Entry& entry, const puzzle::Outcome& outcome, const search::Limits& limits,
                 const std::stop_token& stop) {
    Report report = reportOn(entry, outcome);
    if (entry.puzzle) {
        const QString answer = verdictLines(entry.puzzle->opening, outcome, limits, stop) +
                               claimLines(entry, outcome) + stepLines(*entry.puzzle, outcome.moves);
        report.result = entry.given + '\n' + answer.toStdString() + '\n';
    }
    return report;
}

ExitStatus run(const QCommandLineParser& arguments, Console& console) {
    const search::Limits limits = limitsFrom(arguments);
    Input input = inputFrom(arguments, arguments.positionalArguments(), console);
    const bool json = arguments.isSet(u"json"_s);
    const auto report = [&](const Entry& entry, const puzzle::Outcome& outcome,
                            const search::Limits& share) {
        return json ? jsonReportOn(entry, outcome)
                    : forPeople(entry, outcome, share, console.stopToken());
    };
    return solveAll(input, limits, console, report);
}

} // namespace

Command solveCommand() {
    return {u"solve"_s,
            Text::tr("[PUZZLE...]"),
            Text::tr("Find the shortest solution, and show each step."),
            u"zuma:WWRRBBWW/WRBRW"_s,
            options::input() + QList{options::json()} + options::limits(),
            run};
}

} // namespace marblewise::cli
