#include "cli/commands.h"
#include "cli/json.h"
#include "cli/opening.h"
#include "cli/study_options.h"
#include "cli/text.h"
#include "judge/grades.h"
#include "judge/own_cases.h"
#include "judge/report_text.h"
#include "storage/files.h"
#include "words/problems.h"
#include "zuma/notation.h"

#include <QRegularExpression>

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;

std::vector<judge::Submission> submissionsFrom(const QStringList& words) {
    const qsizetype dashes = words.indexOf(u"--"_s);
    std::vector<judge::Submission> submissions;
    for (const QString& file : words.mid(0, dashes)) {
        const auto found = judge::submissionsAt(file);
        if (!found) {
            throw UsageError{found.error()};
        }
        submissions.insert(submissions.end(), found->begin(), found->end());
    }
    if (dashes >= 0 && dashes + 1 < words.size()) {
        submissions.push_back({.command = words.mid(dashes + 1)});
    }
    if (submissions.empty()) {
        throw UsageError{Text::tr("Name a source file, a folder, or a command after “--”.")};
    }
    return submissions;
}

JsonLine jsonOnFailure(const judge::Attempt& failure) {
    JsonLine json;
    json.addText("puzzle", notationOf(failure.asked.puzzle));
    json.addNumber("expected", failure.asked.expected);
    json.addNumber("got", failure.got);
    json.addText("verdict", idOf(failure.verdict));
    return json;
}

std::string jsonOn(const judge::Report& report) {
    const bool isJudged = report.verdict != judge::Verdict::NotJudged;
    JsonLine json;
    json.addText("program", storage::bytesOfName(report.name));
    json.addText("verdict", idOf(report.verdict));
    json.addNumber("passed", isJudged ? std::optional{report.passed} : std::nullopt);
    json.addNumber("total", isJudged ? std::optional{report.total} : std::nullopt);
    json.addFraction("cpu_seconds", judge::secondsOf(report.cpu));
    json.addNumber("not_run", report.notRun);
    json.addValues("kinds", report.scores, [](const judge::Score& score) {
        JsonLine kind;
        kind.addText("label", score.kind);
        kind.addNumber("passed", score.passed);
        kind.addNumber("total", score.total);
        return kind.object();
    });
    if (report.smallest) {
        json.addObject("smallest", jsonOnFailure(*report.smallest));
    }
    json.addValues("failures", report.failures,
                   [](const judge::Attempt& failure) { return jsonOnFailure(failure).object(); });
    json.addNumber("right_up_to_balls", report.rightUpToBalls);
    if (!report.cause.isEmpty()) {
        json.addText("cause", report.cause.toStdString());
    }
    if (report.diagnosis) {
        json.addText("fault", report.diagnosis->jsonName());
    }
    return std::move(json).finish();
}

QString textOn(const judge::Report& report, bool isAlone) {
    const QString name = judge::plainText(report.name.toUtf8()).simplified();
    QStringList lines{
        report.verdict == judge::Verdict::NotJudged
            ? Text::tr("%1: %2").arg(name, nameOf(report.verdict))
            : Text::tr("%1: %2, %3 passed").arg(name, nameOf(report.verdict), scoreOf(report))};
    if (isAlone && report.passed > 0) {
        lines += scoreTableOf(report).replaceInStrings(QRegularExpression{u"^"_s}, u"    "_s);
        lines += Text::tr("CPU time: %1").arg(cpuTimeOf(report));
        lines += report.failures.empty() ? QStringList{} : QStringList{Text::tr("Failures:")};
        for (const judge::Attempt& failure : report.failures) {
            lines += u"    "_s + describeFailure(failure);
        }
    }
    return (lines + findingsOf(report)).join(u'\n') + u'\n';
}

Result<judge::Cases> suiteFrom(const QCommandLineParser& arguments, const std::stop_token& stop) {
    auto suite = judge::suiteOf(givenSeedFrom(arguments), stop);
    for (const QString& file : suite ? arguments.values(u"cases"_s) : QStringList{}) {
        auto more = judge::withOwnCases(*suite, entriesInFile(file, {}, stop), stop);
        if (!more) {
            throw UsageError{Text::tr("%1: %2").arg(file, more.error())};
        }
        suite = std::move(*more);
    }
    return suite;
}

ExitStatus runJudge(const QCommandLineParser& arguments, Console& console) {
    const judge::Terms terms{timeFrom(arguments, u"time-limit"_s), arguments.isSet(u"no-sandbox"_s)
                                                                       ? judge::Isolation::None
                                                                       : judge::Isolation::Sandbox};
    const auto submissions = submissionsFrom(arguments.positionalArguments());
    const bool asJson = arguments.isSet(u"json"_s);
    const bool isAlone = submissions.size() == 1;
    const QString grades = arguments.value(u"csv"_s);
    if (const auto refusal = grades.isEmpty() ? std::nullopt : judge::whyNotGradesFile(grades)) {
        throw UsageError{*refusal};
    }
    if (terms.isolation == judge::Isolation::None) {
        console.tell(judge::noSandboxWarning());
    } else if (const auto cause = judge::whyNoSandbox()) {
        console.tell(*cause);
        console.tell(Text::tr("Nothing was run. --no-sandbox runs programs with your own rights."));
        return ExitStatus::Failed;
    }
    const auto suite = suiteFrom(arguments, console.stopToken());
    if (!suite) {
        console.tell(words::describe(suite.error()));
        return ExitStatus::LimitReached;
    }
    std::vector<judge::Report> reports;
    for (const judge::Submission& submission : submissions) {
        const auto tell = [&](int cases) {
            console.describeProgress(Text::tr("Program %1 of %2: %n case(s) run", nullptr, cases)
                                         .arg(reports.size() + 1)
                                         .arg(submissions.size()));
        };
        tell(0);
        reports.push_back(judge::judge(submission, *suite, terms, console.stopToken(), tell));
        console.describeProgress({});
        if (console.stopToken().stop_requested()) {
            console.tell(Text::tr("Judging was stopped."));
            return ExitStatus::LimitReached;
        }
        console.print(asJson
                          ? jsonOn(reports.back())
                          : textOn(reports.back(), isAlone).toStdString() + (isAlone ? "" : "\n"));
    }
    if (!asJson && !isAlone) {
        console.print(judge::tableOf(reports).join(u'\n') + u'\n');
    }
    if (const auto problem = grades.isEmpty()
                                 ? std::nullopt
                                 : storage::writeAtomically(grades, judge::gradesOf(reports))) {
        console.tell(words::describe(*problem));
        return ExitStatus::Failed;
    }
    const auto accepted =
        std::ranges::count(reports, judge::Verdict::Accepted, &judge::Report::verdict);
    return accepted == std::ssize(reports) ? ExitStatus::Answered : ExitStatus::Disagrees;
}

} // namespace

Command judgeCommand() {
    const QString seconds = QString::number(judge::kUsualTimePerCase.count());
    return {
        .name = u"judge"_s,
        .operands = Text::tr("FILE... | FOLDER... | -- COMMAND..."),
        .summary = Text::tr("Run Zuma programs in a sandbox, and test their answers."),
        .example = u"solution.py"_s,
        .options = {{u"time-limit"_s, Text::tr("CPU time for each case (default %1).").arg(seconds),
                     Text::tr("SECONDS"), seconds},
                    {u"seed"_s, Text::tr("Another seed gives other cases."), Text::tr("N"),
                     QString::number(judge::kUsualSeed)},
                    {u"cases"_s, Text::tr("Add the Zuma puzzles in FILE to the cases."),
                     Text::tr("FILE")},
                    {u"csv"_s, Text::tr("Write the grades to FILE, a row for each program."),
                     Text::tr("FILE")},
                    {u"no-sandbox"_s, Text::tr("Run the programs with your own rights.")},
                    {u"json"_s, Text::tr("Print one JSON object a line, one line a program.")}},
        .run = runJudge,
        .takesCommand = true};
}

} // namespace marblewise::cli
