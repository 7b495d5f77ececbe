#include "cli/answer.h"
#include "cli/commands.h"
#include "cli/text.h"
#include "picture/export.h"

#include <QFileInfo>

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;

/// Judged before the search, which may be long, and again after it.
std::optional<QString> whyNotWrite(const QString& path, const QCommandLineParser& arguments) {
    const QFileInfo file{path};
    if (file.isDir()) {
        return Text::tr("“%1” is a folder. Give the name of a file.").arg(path);
    }
    if (!path.endsWith(u".png", Qt::CaseInsensitive)) {
        return Text::tr("“%1” names no format that export writes. End it in .png.").arg(path);
    }
    if ((file.exists() || file.isSymLink()) && !arguments.isSet(u"force"_s)) {
        return Text::tr("“%1” exists. Add --force to replace it.").arg(path);
    }
    return std::nullopt;
}

picture::Options optionsFrom(const QCommandLineParser& arguments) {
    const QString perRow = u"tubes-per-row"_s;
    return {.title = arguments.value(u"title"_s),
            .tubesPerRow =
                arguments.isSet(perRow) ? countFrom(arguments, perRow, sort::kMaxTubes) : 0};
}

/// Gives the error, or nothing.
std::optional<QString> write(const picture::Story& story, const QString& path,
                             const picture::Options& options, const QCommandLineParser& arguments,
                             const std::stop_token& stop) {
    if (!story.outcome.isProved() && !story.outcome.hasSolution()) {
        return Text::tr("There is no solution to draw, so “%1” was not written.").arg(path);
    }
    if (auto refusal = whyNotWrite(path, arguments)) {
        return refusal;
    }
    // A Ctrl+C that ended the search asks for the best so far, and must not end this as well.
    return picture::exportTo(path, story, options,
                             stop.stop_requested() ? std::stop_token{} : stop);
}

ExitStatus run(const QCommandLineParser& arguments, Console& console) {
    const search::Limits limits = limitsFrom(arguments);
    const picture::Options options = optionsFrom(arguments);
    const bool asJson = arguments.isSet(u"json"_s);
    const QString path = arguments.value(u"output"_s);
    if (path.isEmpty()) {
        throw UsageError{Text::tr("Name the picture with -o FILE.")};
    }
    if (const auto refusal = whyNotWrite(path, arguments)) {
        throw UsageError{*refusal};
    }
    const Entry entry = onlyEntryFrom(arguments, arguments.positionalArguments(), console);
    if (!entry.puzzle) {
        return print(asJson ? jsonReportOn(entry, {}) : reportOn(entry, {}), console);
    }

    const puzzle::Outcome outcome = solveOne(entry.puzzle->opening, limits, console);
    const auto error =
        write({*entry.puzzle, outcome}, path, options, arguments, console.stopToken());
    Report report = reportOn(entry, outcome);
    JsonLine json = jsonOf(entry, outcome);
    QString text = asJson
                       ? QString{}
                       : verdictLines(entry.puzzle->opening, outcome, limits, console.stopToken());
    if (error) {
        report.messages += *error;
        if (outcome.isProved() || outcome.hasSolution()) {
            report.status = ExitStatus::Failed;
        }
        json.addText("error", error->toStdString());
    } else {
        json.addText("file", path.toStdString());
        text += Text::tr("Wrote “%1”.").arg(path) + u'\n';
    }
    report.result = asJson ? std::move(json).finish() : text.toStdString();
    return print(report, console);
}

} // namespace

Command exportCommand() {
    const QList<QCommandLineOption> own{
        {{u"o"_s, u"output"_s}, Text::tr("The picture to write, a .png file."), Text::tr("FILE")},
        {u"force"_s, Text::tr("Replace the picture if it exists.")},
        {u"title"_s, Text::tr("The picture's heading."), Text::tr("TEXT")},
        {u"tubes-per-row"_s, Text::tr("How many tubes stand in a row."), Text::tr("N")}};
    return {.name = u"export"_s,
            .operands = Text::tr("[PUZZLE] -o FILE"),
            .summary = Text::tr("Draw the shortest solution as a picture."),
            .example = u"zuma:RRWWRRBBRR/WB -o solution.png"_s,
            .options = own + options::input() + QList{options::json()} + options::limits(),
            .run = run,
            .draws = true};
}

} // namespace marblewise::cli
