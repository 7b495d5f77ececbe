#include "cli/answer.h"
#include "cli/commands.h"
#include "cli/text.h"

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;

Report forPeople(const Entry& entry, const puzzle::Outcome& outcome) {
    Report report = reportOn(entry, outcome);
    if (entry.puzzle) {
        const QString answer = verdictLines(outcome) + stepLines(*entry.puzzle, outcome.moves);
        report.result = entry.given + '\n' + answer.toStdString() + '\n';
    }
    return report;
}

ExitStatus run(const QCommandLineParser& arguments, Console& console) {
    const search::Limits limits = limitsFrom(arguments);
    Input input = inputFrom(arguments, arguments.positionalArguments(), console);
    return solveAll(input, limits, console, arguments.isSet(u"json"_s) ? jsonReportOn : forPeople);
}

} // namespace

Command solveCommand() {
    return {u"solve"_s,
            Text::tr("[PUZZLE...]"),
            Text::tr("Find the shortest solution, and show each step."),
            u"zuma:WWRRBBWW/WRBRW"_s,
            QList{options::file(), options::json()} + options::limits(),
            run};
}

} // namespace marblewise::cli
