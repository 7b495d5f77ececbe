#include "base/mapped.h"
#include "base/text.h"
#include "cli/answer.h"
#include "cli/commands.h"
#include "cli/commands/export_lessons.h"
#include "cli/study_options.h"
#include "cli/text.h"
#include "open/open.h"
#include "paste/moves_text.h"
#include "picture/export.h"
#include "storage/files.h"
#include "words/problems.h"

#include <cmath>

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;
using picture::Format;
using picture::Kind;

// In the order of their enums.
constexpr QStringView kKinds =
    u"sheet, slides, move-list, animation, position, page, chart, tree, arcs, worksheet";
constexpr QStringView kFormats = u"png, svg, pdf, gif, webp, html";
constexpr QStringView kGrounds = u"light, dark, transparent";
constexpr QStringView kPapers = u"a4, letter";

QStringList listOf(QStringView names) {
    return names.toString().split(u", "_s);
}

template <class Enum>
std::optional<Enum> choiceFrom(const QCommandLineParser& arguments, const QString& option,
                               QStringView names) {
    if (!arguments.isSet(option)) {
        return std::nullopt;
    }
    const QString text = arguments.value(option);
    const auto index = listOf(names).indexOf(text.toLower());
    if (index < 0) {
        throw UsageError{Text::tr("--%1 takes one of %2, not “%3”.").arg(option, names, text)};
    }
    return static_cast<Enum>(index);
}

double scaleFrom(const QCommandLineParser& arguments) {
    const QString text = arguments.value(u"scale"_s);
    const double scale = text.toDouble();
    if (std::isnan(scale) || scale < picture::kLeastScale || scale > picture::kMostScale) {
        throw UsageError{Text::tr("--scale takes a number from %1 to %2, not “%3”.")
                             .arg(QString::number(picture::kLeastScale),
                                  QString::number(picture::kMostScale), text)};
    }
    return scale;
}

void choosePace(picture::Options& options, const QCommandLineParser& arguments) {
    using Seconds = std::chrono::duration<double>;
    if (!arguments.isSet(u"pace"_s)) {
        return;
    }
    const QString text = arguments.value(u"pace"_s);
    const Seconds pace{text.toDouble()};
    if (std::isnan(pace.count()) || pace < picture::kQuickestPace || pace > picture::kSlowestPace) {
        throw UsageError{Text::tr("--pace takes seconds from %1 to %2, not “%3”.")
                             .arg(QString::number(Seconds{picture::kQuickestPace}.count()),
                                  QString::number(Seconds{picture::kSlowestPace}.count()), text)};
    }
    // A GIF counts in hundredths of a second.
    options.pace = std::chrono::round<std::chrono::duration<int, std::centi>>(pace);
}

void chooseKindAndFormat(picture::Options& options, const QCommandLineParser& arguments,
                         const QString& path) {
    const auto kind = choiceFrom<Kind>(arguments, u"kind"_s, kKinds);
    const auto named = choiceFrom<Format>(arguments, u"format"_s, kFormats);
    const auto ending = picture::formatFromEnding(path);
    if (!named && !ending && kind != Kind::Slides) {
        throw UsageError{Text::tr("“%1” names no format that export writes. End it in one of %2.")
                             .arg(path, kFormats)};
    }
    if (named && ending && named != ending) {
        throw UsageError{Text::tr("The ending of “%1” disagrees with --format.").arg(path)};
    }
    options.format = named.value_or(ending.value_or(Format::Png));
    const bool isMoving = options.format == Format::Gif || options.format == Format::Webp;
    const bool hasAfter = arguments.isSet(u"after"_s);
    options.kind = kind.value_or(hasAfter                         ? Kind::Position
                                 : isMoving                       ? Kind::Animation
                                 : options.format == Format::Html ? Kind::Page
                                                                  : Kind::Sheet);
    if (hasAfter && options.kind != Kind::Position) {
        throw UsageError{Text::tr("--after goes only with --kind position.")};
    }
    const QStringList endings = mapped<QList>(formatsOf(options.kind), picture::endingOf);
    if (!endings.contains(picture::endingOf(options.format))) {
        throw UsageError{Text::tr("This kind of picture comes as %1, not as %2.")
                             .arg(endings.join(u", "), picture::endingOf(options.format))};
    }
    if (ending && picture::goesIntoFolder(options)) {
        throw UsageError{Text::tr("These slides are a file each. Name a folder with -o and add "
                                  "--format %1, or end the name in .pdf.")
                             .arg(picture::endingOf(options.format))};
    }
}

picture::Options optionsFrom(const QCommandLineParser& arguments, const QString& path) {
    const QString perRow = u"tubes-per-row"_s;
    picture::Options options{
        .title = arguments.value(u"title"_s),
        .tubesPerRow = arguments.isSet(perRow) ? countFrom(arguments, perRow, sort::kMaxTubes) : 0,
        .ground =
            choiceFrom<art::Ground>(arguments, u"ground"_s, kGrounds).value_or(art::Ground::Light),
        .paper =
            choiceFrom<picture::Paper>(arguments, u"paper"_s, kPapers).value_or(picture::Paper::A4),
        .scale = scaleFrom(arguments)};
    choosePace(options, arguments);
    chooseKindAndFormat(options, arguments, path);
    readLessonOptions(options, arguments);
    return options;
}

int shownMovesFrom(const QCommandLineParser& arguments) {
    const QString text = arguments.value(u"after"_s);
    const auto count = wholeNumber(text.toStdString());
    if (!count) {
        throw UsageError{Text::tr("--after takes a number of moves, not “%1”.").arg(text)};
    }
    return *count;
}

/// Judged before the search, which may be long, and again after it.
std::optional<QString> whyNotWrite(const QString& path, const picture::ExportContent& content,
                                   const picture::Options& options, bool force) {
    using std::filesystem::file_type;
    const file_type type = storage::typeOfFile(path);
    if (storage::exists(path) &&
        (type == file_type::directory) != picture::goesIntoFolder(options)) {
        return (type == file_type::directory
                    ? Text::tr("“%1” is a folder. Give the name of a file.")
                    : Text::tr("“%1” is a file. Give the name of a folder."))
            .arg(path);
    }
    for (const QString& name : picture::filesOf(path, content, options)) {
        if (const auto problem = storage::whyNotReplaceable(name)) {
            return words::describe(*problem);
        }
        std::error_code ignored;
        if (!force && std::filesystem::exists(symlink_status(storage::nativePath(name), ignored))) {
            return Text::tr("“%1” exists. Add --force to replace it.").arg(name);
        }
    }
    return std::nullopt;
}

/// The puzzle, and the player's moves if those are what is drawn.
struct Subject {
    Entry entry;
    std::optional<puzzle::Moves> ownMoves;
};

Subject savedGameFrom(const QCommandLineParser& arguments) {
    const QString path = arguments.value(u"file"_s);
    if (path.isEmpty() || path == u"-" || !arguments.positionalArguments().isEmpty() ||
        arguments.isSet(u"moves"_s) || arguments.isSet(u"rule"_s)) {
        throw UsageError{Text::tr("--own-moves takes the puzzle, its rule and the moves from a "
                                  "saved game. Name one with --file.")};
    }
    const open::Opened opened = open::from({path});
    if (opened.savedGame) {
        const puzzle::History& game = opened.savedGame->history;
        return {{puzzle::notationOf(game.puzzle().opening), game.puzzle()}, game.ownMoves()};
    }
    const auto error = opened.entries.front().error;
    return {
        {{}, error ? words::describe(*error) : Text::tr("“%1” is not a saved game.").arg(path)}};
}

Subject subjectFrom(const QCommandLineParser& arguments, Console& console) {
    if (arguments.isSet(u"own-moves"_s)) {
        return savedGameFrom(arguments);
    }
    Entry entry = onlyEntryFrom(arguments, arguments.positionalArguments(), console);
    if (!entry.puzzle || !arguments.isSet(u"moves"_s)) {
        return {entry};
    }
    const QString text = arguments.values(u"moves"_s).join(u' ');
    const auto moves = paste::readMoves(text.toStdString(), puzzle::gameOf(entry.puzzle->opening));
    if (!moves) {
        throw UsageError{
            Text::tr("--moves takes moves of this game, such as “R@2 B@0” or “1-4 2-4”, not “%1”.")
                .arg(text)};
    }
    if (const auto replay = puzzle::replayByTheRule(entry.puzzle->opening, *moves);
        replay.refusal) {
        const QString why = words::describe(*replay.refusal, entry.puzzle->looks);
        return {{entry.given,
                 Text::tr("Move %1: %2").arg(QString::number(replay.legalMoves + 1), why)}};
    }
    return {entry, moves};
}

struct Failure {
    QString message;
    ExitStatus status;
};

std::optional<Failure> write(const QString& path, const picture::ExportContent& content,
                             const picture::Options& options, bool force, const Console& console,
                             const std::optional<QString>& keyPath = {}) {
    if (content.shownMoves > content.outcome.length()) {
        return Failure{Text::tr("--after asks for more than the %n move(s) at hand.", nullptr,
                                content.outcome.length()),
                       ExitStatus::BadInput};
    }
    auto error = whyNotWrite(path, content, options, force);
    if (!error && keyPath) {
        error = whyNotWrite(*keyPath, content, options, force);
    }
    if (!error) {
        // A Ctrl+C that ended the search asks for the best so far, and must not end this as well.
        const std::stop_token stop =
            console.stopToken().stop_requested() ? console.terminationToken() : console.stopToken();
        error = keyPath ? picture::exportWithKey(path, *keyPath, content, options, stop)
                        : picture::exportTo(path, content, options, stop);
    }
    return error ? std::optional{Failure{*error, ExitStatus::Failed}} : std::nullopt;
}

/// Adds to the text and the JSON how the writing went, and prints the one that is asked for.
ExitStatus conclude(Report report, JsonLine json, QString text,
                    const std::optional<Failure>& failure, const QCommandLineParser& arguments,
                    Console& console) {
    const QString path = arguments.value(u"output"_s);
    if (failure) {
        report.messages += failure->message;
        report.status = failure->status;
        json.addText("error", failure->message.toStdString());
    } else {
        json.addText("file", storage::bytesOfName(path));
        text += Text::tr("Wrote “%1”.").arg(path) + u'\n';
        if (const auto keyPath = keyPathFrom(arguments)) {
            json.addText("key", storage::bytesOfName(*keyPath));
            text += Text::tr("Wrote “%1”.").arg(*keyPath) + u'\n';
        }
    }
    report.result = arguments.isSet(u"json"_s) ? std::move(json).finish() : text.toStdString();
    return print(report, console);
}

ExitStatus writeWorksheet(const QString& path, const picture::Options& options,
                          const QCommandLineParser& arguments, Console& console) {
    const search::Limits limits = limitsFrom(arguments);
    const bool force = arguments.isSet(u"force"_s);
    const auto keyPath = keyPathFrom(arguments);
    for (const QString& name : {path, keyPath.value_or(path)}) {
        if (const auto refusal = whyNotWrite(name, {}, options, force)) {
            throw UsageError{*refusal};
        }
    }
    const std::vector<Entry> entries = worksheetEntriesFrom(arguments, console);
    if (const Entry& last = entries.back(); !last.puzzle) {
        return print(arguments.isSet(u"json"_s) ? jsonReportOn(last, {}) : reportOn(last, {}),
                     console);
    }
    Report report;
    std::vector<study::Exercise> exercises;
    std::vector<std::string> answers;
    for (const Entry& entry : entries) {
        const puzzle::Outcome outcome = solveOne(entry.puzzle->opening, limits, console);
        const Report own = reportOn(entry, outcome);
        report.messages += own.messages;
        report.status = graver(report.status, own.status);
        exercises.push_back({*entry.puzzle, outcome});
        answers.push_back(jsonOf(entry, outcome).object());
    }
    JsonLine json;
    json.addValues("puzzles", answers, std::identity{});
    json.addTexts("warnings", report.messages);
    const auto failure = write(path, picture::worksheetContentOf(std::move(exercises)), options,
                               force, console, keyPath);
    return conclude(report, json, {}, failure, arguments, console);
}

ExitStatus runExport(const QCommandLineParser& arguments, Console& console) {
    const search::Limits limits = limitsFrom(arguments);
    const bool asJson = arguments.isSet(u"json"_s);
    const bool force = arguments.isSet(u"force"_s);
    const QString path = arguments.value(u"output"_s);
    if (path.isEmpty()) {
        throw UsageError{Text::tr("Name the picture with -o FILE.")};
    }
    const picture::Options options = optionsFrom(arguments, path);
    if (options.kind == Kind::Worksheet) {
        return writeWorksheet(path, options, arguments, console);
    }
    const search::Limits lessonLimits = limitsWithStatesFrom(arguments);
    const int shownMoves = shownMovesFrom(arguments);
    const auto [entry, ownMoves] = subjectFrom(arguments, console);
    if (!entry.puzzle) {
        return print(asJson ? jsonReportOn(entry, {}) : reportOn(entry, {}), console);
    }
    picture::ExportContent content{.puzzle = *entry.puzzle,
                                   .outcome = {.moves = ownMoves.value_or(puzzle::Moves{})},
                                   .ownMoves = ownMoves.has_value(),
                                   .shownMoves = shownMoves,
                                   .hasLabels = arguments.isSet(u"labels"_s)};
    const auto plan = lessonPlanFrom(arguments, content.puzzle.opening, options.kind);
    if (const auto refusal = whyNotWrite(path, content, options, force)) {
        throw UsageError{*refusal};
    }

    const bool solves = !ownMoves && picture::showsSolution(options.kind) &&
                        (options.kind != Kind::Position || shownMoves > 0);
    Report report{.messages = entry.warnings};
    JsonLine json;
    QString text;
    std::optional<Failure> failure;
    if (!solves) {
        json.addText("puzzle", entry.given);
        json.addFlag("sure", entry.isSure());
        json.addTexts("warnings", entry.warnings);
    } else {
        content.outcome = solveOne(content.puzzle.opening, limits, console);
        report = reportOn(entry, content.outcome);
        json = jsonOf(entry, content.outcome);
        if (!content.outcome.isProved() && content.outcome.moves.empty()) {
            failure = {Text::tr("There is no solution to draw, so “%1” was not written.").arg(path),
                       report.status};
        }
    }
    if (!failure) {
        content = withLesson(content, options.kind, plan, lessonLimits, console.stopToken());
        failure = write(path, content, options, force, console);
    }
    if (solves && !asJson) {
        text = afterDoubts(
            verdictLines(content.puzzle.opening, content.outcome, limits, console.stopToken()),
            entry, report);
    }
    return conclude(report, json, text, failure, arguments, console);
}

} // namespace

Command exportCommand() {
    const QString name = Text::tr("NAME");
    const QList<Option> own{
        {{u"o"_s, u"output"_s},
         Text::tr("The picture to write, or the folder for slides."),
         Text::tr("FILE")},
        {u"force"_s, Text::tr("Replace the picture if it exists.")},
        Option{
            u"kind"_s,
            Text::tr("One of %1 (default: a sheet, or an animation for GIF and WebP).").arg(kKinds),
            name}
            .oneOf(listOf(kKinds)),
        Option{u"format"_s,
               Text::tr("One of %1 (default: by the ending, or png for a folder).").arg(kFormats),
               name}
            .oneOf(listOf(kFormats)),
        Option{u"ground"_s, Text::tr("One of %1.").arg(kGrounds), name}.oneOf(listOf(kGrounds)),
        Option{u"paper"_s, Text::tr("For a sheet as PDF: one of %1.").arg(kPapers), name}.oneOf(
            listOf(kPapers)),
        {u"scale"_s,
         Text::tr("Times the natural size, from %1 to %2.")
             .arg(picture::kLeastScale)
             .arg(picture::kMostScale),
         Text::tr("FACTOR"), u"1"_s},
        {u"pace"_s, Text::tr("How long a move of an animation takes."), Text::tr("SECONDS")},
        {u"title"_s, Text::tr("The picture's heading."), Text::tr("TEXT")},
        {u"tubes-per-row"_s, Text::tr("How many tubes stand in a row."), Text::tr("N")},
        {u"moves"_s, Text::tr("Draw these moves, and not the shortest solution."),
         Text::tr("MOVES")},
        {u"own-moves"_s, Text::tr("Draw the moves played in the saved game that --file names.")},
        {u"after"_s, Text::tr("Draw only the position after N of the moves."), Text::tr("N"),
         u"0"_s}};
    return {.name = u"export"_s,
            .operands = Text::tr("[PUZZLE] -o FILE"),
            .summary = Text::tr("Draw the shortest solution as a picture."),
            .example = u"zuma:RRWWRRBBRR/WB -o solution.png"_s,
            .options = own + lessonOptions() + options::input() + QList{options::json()} +
                       options::limits(),
            .run = runExport};
}

} // namespace marblewise::cli
