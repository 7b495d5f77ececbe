#include "cli/answer.h"
#include "cli/commands.h"
#include "cli/explanation.h"
#include "cli/text.h"
#include "words/lessons.h"
#include "words/verdicts.h"

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;

/// What is asked for beyond one shortest solution.
struct Extras {
    bool explain;
    bool all;
};

std::string jsonListOf(const puzzle::Moves& moves) {
    std::string list;
    for (const puzzle::Move& move : moves) {
        list += (list.empty() ? "\"" : ",\"") + puzzle::notationOf(move) + '"';
    }
    return '[' + list + ']';
}

/// A count that is not exact is a limit reached.
study::AllSolutions countSolutions(const Entry& entry, const puzzle::Outcome& outcome,
                                   const search::Limits& limits, const std::stop_token& stop,
                                   Report& report) {
    study::AllSolutions all = study::allSolutionsOf(entry.puzzle->opening, outcome, limits, stop);
    report.status =
        graver(report.status, all.isExact ? ExitStatus::Answered : ExitStatus::LimitReached);
    return all;
}

Report asText(const Entry& entry, const puzzle::Outcome& outcome, const search::Limits& limits,
              Console& console, Extras extras) {
    const std::stop_token& stop = console.stopToken();
    Report report = reportOn(entry, outcome);
    if (entry.puzzle) {
        report.result = entry.given + '\n' +
                        afterDoubts(words::verdictOn(outcome), entry, report).toStdString() + '\n';
        if (entry.isAlone) { // What follows may need long searches.
            console.print(std::exchange(report.result, {}));
            console.flush();
        }
        QString answer = linesAfterVerdict(entry.puzzle->opening, outcome,
                                           entry.isAlone ? limits : briefly(limits), stop) +
                         claimLines(entry, outcome) + otherVerdictLines(entry, limits, stop) +
                         stepLines(*entry.puzzle, outcome.moves);
        if (extras.all) {
            const auto all = countSolutions(entry, outcome, limits, stop, report);
            answer += words::describe(all) + u'\n';
            for (const puzzle::Moves& moves : all.listed) {
                answer += u"      "_s + words::describeLine(entry.puzzle->opening, moves) + u'\n';
            }
        }
        if (extras.explain) {
            answer += explanationLines(*entry.puzzle, entry.output, outcome, limits, stop);
        }
        report.result += answer.toStdString() + '\n';
    }
    return report;
}

Report asJson(const Entry& entry, const puzzle::Outcome& outcome, const search::Limits& limits,
              const std::stop_token& stop, Extras extras) {
    Report report = reportOn(entry, outcome);
    JsonLine json = jsonOf(entry, outcome);
    if (extras.all && entry.puzzle) {
        const auto all = countSolutions(entry, outcome, limits, stop, report);
        if (!all.isExact) {
            json.addNumber("solutions", std::nullopt);
        }
        json.addCount(all.isExact ? "solutions" : "solutions_at_least", all.count);
        json.addValues("all_moves", all.listed, jsonListOf);
    }
    if (extras.explain && entry.puzzle) {
        json.addObject("explanation", explanationJson(*entry.puzzle, outcome, limits, stop));
    }
    report.result = std::move(json).finish();
    return report;
}

/// Always one line, so that the answers keep in step with the puzzles.
Report asNumber(const Entry& entry, const puzzle::Outcome& outcome,
                const search::Limits& /*limits*/) {
    Report report = reportOn(entry, outcome);
    report.result = outcome.isProved()
                        ? std::to_string(outcome.hasSolution() ? outcome.length() : -1) + '\n'
                        : "?\n";
    if (entry.puzzle && !outcome.isProved()) {
        report.messages += entry.located(words::verdictOn(outcome));
        report.status = graver(report.status, ExitStatus::LimitReached);
    }
    return report;
}

ExitStatus printNumbers(const QCommandLineParser& arguments, const search::Limits& limits,
                        Console& console) {
    for (const QString& other : {u"json"_s, u"explain"_s, u"all"_s}) {
        if (arguments.isSet(other)) {
            throw UsageError{
                Text::tr("--number prints nothing else, so it does not go with --%1.").arg(other)};
        }
    }
    Input input =
        inputFrom(arguments, arguments.positionalArguments(), console, Streamed::AlsoRows);
    return solveAll(input, limits, console, asNumber);
}

ExitStatus runSolve(const QCommandLineParser& arguments, Console& console) {
    const search::Limits limits = limitsFrom(arguments);
    if (arguments.isSet(u"number"_s)) {
        return printNumbers(arguments, limits, console);
    }
    Input input = inputFrom(arguments, arguments.positionalArguments(), console);
    const bool json = arguments.isSet(u"json"_s);
    const Extras extras{arguments.isSet(u"explain"_s), arguments.isSet(u"all"_s)};
    const auto report = [&](const Entry& entry, const puzzle::Outcome& outcome,
                            const search::Limits& share) {
        return json ? asJson(entry, outcome, share, console.stopToken(), extras)
                    : asText(entry, outcome, share, console, extras);
    };
    return solveAll(input, limits, console, report);
}

} // namespace

Command solveCommand() {
    const Option explain{
        u"explain"_s, Text::tr("Say why there is no solution, or which shortcuts would miss it.")};
    const Option all{u"all"_s, Text::tr("Count and list the shortest solutions.")};
    const Option number{
        u"number"_s,
        Text::tr(
            "Print only the fewest moves, or -1. Lines “ROW HAND” are answered as they arrive.")};
    return {u"solve"_s,
            Text::tr("[PUZZLE...]"),
            Text::tr("Find the shortest solution, and show each step."),
            u"zuma:WWRRBBWW/WRBRW"_s,
            options::input() + QList{explain, all, number, options::json()} + options::limits(),
            runSolve};
}

} // namespace marblewise::cli
