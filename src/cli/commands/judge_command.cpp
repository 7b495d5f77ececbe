#include "cli/commands.h"
#include "cli/json.h"
#include "cli/study_options.h"
#include "cli/text.h"
#include "judge/report_text.h"
#include "storage/file_names.h"
#include "words/problems.h"

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;

std::vector<judge::Submission> submissionsFrom(const QStringList& words) {
    const qsizetype dashes = words.indexOf(u"--"_s);
    std::vector<judge::Submission> submissions;
    for (const QString& file : words.mid(0, dashes)) {
        if (const auto refusal = judge::whyNotSource(file)) {
            throw UsageError{*refusal};
        }
        submissions.push_back({file});
    }
    if (dashes >= 0 && dashes + 1 < words.size()) {
        submissions.push_back({.command = words.mid(dashes + 1)});
    }
    if (submissions.empty()) {
        throw UsageError{Text::tr("Name a source file, or a command after “--”.")};
    }
    return submissions;
}

std::string jsonOn(const judge::Report& report) {
    constexpr std::array kVerdicts{"accepted", "wrong_answer", "timeout", "crashed",
                                   "build_failed"};
    JsonLine json;
    json.addText("program", storage::bytesOfName(report.name));
    json.addText("verdict", kVerdicts.at(static_cast<std::size_t>(report.verdict)));
    json.addNumber("passed", report.passed);
    json.addNumber("total", report.total);
    json.addNumber("not_run", report.notRun);
    json.addValues("kinds", report.scores, [](const judge::Score& score) {
        JsonLine kind;
        kind.addText("label", score.kind);
        kind.addNumber("passed", score.passed);
        kind.addNumber("total", score.total);
        return kind.object();
    });
    if (report.smallest) {
        JsonLine smallest;
        smallest.addText("puzzle", smallestPuzzleOf(report).toStdString());
        smallest.addNumber("expected", report.smallest->asked.expected);
        smallest.addNumber("got", report.smallest->got);
        json.addObject("smallest", smallest);
    }
    json.addNumber("right_up_to_balls", report.rightUpToBalls);
    if (!report.cause.isEmpty()) {
        json.addText("cause", report.cause.toStdString());
    }
    if (report.diagnosis) {
        json.addText("fault", zuma::idOf(report.diagnosis->fault));
    }
    return std::move(json).finish();
}

QString textOn(const judge::Report& report, bool withScores) {
    QStringList lines{
        Text::tr("%1: %2, %3 passed").arg(report.name, nameOf(report.verdict), scoreOf(report))};
    if (withScores && report.passed > 0) {
        for (const QString& line : scoreTableOf(report)) {
            lines += u"    "_s + line;
        }
    }
    return (lines + findingsOf(report)).join(u'\n') + u'\n';
}

ExitStatus runJudge(const QCommandLineParser& arguments, Console& console) {
    const auto timePerCase = timeFrom(arguments, u"time-limit"_s);
    const std::uint64_t seed = givenSeedFrom(arguments);
    const auto submissions = submissionsFrom(arguments.positionalArguments());
    const bool asJson = arguments.isSet(u"json"_s);
    const bool isAlone = submissions.size() == 1;
    console.tell(judge::noSandboxWarning());
    const auto suite = judge::suiteOf(seed, console.stopToken());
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
        reports.push_back(judge::judge(submission, *suite, timePerCase, console.stopToken(), tell));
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
    const auto accepted =
        std::ranges::count(reports, judge::Verdict::Accepted, &judge::Report::verdict);
    return accepted == std::ssize(reports) ? ExitStatus::Answered : ExitStatus::Disagrees;
}

} // namespace

Command judgeCommand() {
    const QString seconds = QString::number(judge::kUsualTimePerCase.count());
    return {.name = u"judge"_s,
            .operands = Text::tr("FILE... | -- COMMAND..."),
            .summary = Text::tr("Run a Zuma program, with no sandbox, and test its answers."),
            .example = u"solution.py"_s,
            .options = {{u"time-limit"_s, Text::tr("Time for each case (default %1).").arg(seconds),
                         Text::tr("SECONDS"), seconds},
                        {u"seed"_s, Text::tr("Another seed gives other cases."), Text::tr("N"),
                         QString::number(judge::kUsualSeed)},
                        {u"json"_s, Text::tr("Print one JSON object a line, one line a program.")}},
            .run = runJudge,
            .takesCommand = true};
}

} // namespace marblewise::cli
