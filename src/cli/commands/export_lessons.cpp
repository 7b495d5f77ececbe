#include "cli/commands/export_lessons.h"

#include "base/mapped.h"
#include "cli/study_options.h"
#include "cli/text.h"
#include "picture/kinds.h"
#include "storage/file_names.h"
#include "words/lessons.h"
#include "words/problems.h"

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;
using picture::Kind;

void allowOnlyIf(bool isAllowed, const QStringList& names, const QString& what,
                 const QCommandLineParser& arguments) {
    for (const QString& name : names) {
        if (!isAllowed && arguments.isSet(name)) {
            throw UsageError{Text::tr("--%1 goes only with %2.").arg(name, what)};
        }
    }
}

template <class Value, class ToText>
std::optional<Value> oneOf(std::span<const Value> values, ToText toText, const QString& option,
                           const QCommandLineParser& arguments) {
    if (!arguments.isSet(option)) {
        return std::nullopt;
    }
    const QStringList names = mapped<QList>(values, toText);
    const QString text = arguments.value(option);
    const qsizetype index = names.indexOf(text.toLower().replace(u'-', u'_'));
    if (index < 0) {
        throw UsageError{
            Text::tr("--%1 takes one of %2, not “%3”.").arg(option, names.join(u", "_s), text)};
    }
    return values[index];
}

std::optional<study::Method> methodFrom(const std::vector<study::Method>& methods,
                                        const QString& option,
                                        const QCommandLineParser& arguments) {
    return oneOf<study::Method>(
        methods, [](study::Method method) { return QString::fromUtf8(study::idOf(method)); },
        option, arguments);
}

std::vector<Entry> generatedEntriesFrom(const QCommandLineParser& arguments, Console& console) {
    if (!arguments.positionalArguments().isEmpty() || arguments.isSet(u"file"_s) ||
        arguments.isSet(u"rule"_s)) {
        throw UsageError{Text::tr("--generate makes the puzzles, so it takes none and no --rule.")};
    }
    const puzzle::Game game = gameNamed(arguments.value(u"generate"_s));
    const int count = countFrom(arguments, u"count"_s, study::kMostGeneratedExercises);
    const auto puzzles =
        study::risingPuzzles(game, count, seedFrom(arguments, console), console.stopToken());
    if (!puzzles) {
        return {{{}, words::describe(puzzles.error())}};
    }
    return mapped(*puzzles, [](const puzzle::Puzzle& each) {
        return Entry{puzzle::notationOf(each.opening), each};
    });
}

} // namespace

QList<Option> lessonOptions() {
    const QString number = Text::tr("N");
    const QString method = Text::tr("METHOD");
    return {
        {u"labels"_s, Text::tr("Sheet or slides: say what is special about each move.")},
        {u"move-map"_s, Text::tr("Sheet or slides: add what each first move costs.")},
        {u"line"_s, Text::tr("Sheet or slides: add the line that this shortcut takes."), method},
        {u"chart"_s, Text::tr("Slides: add the chart of the textbook methods.")},
        {u"tree"_s, Text::tr("Slides: add the search tree, step by step.")},
        {u"method"_s, Text::tr("Tree: the textbook method (default: A*)."), method},
        {u"beside"_s, Text::tr("Tree: a second method, side by side with the first."), method},
        {u"step"_s, Text::tr("Tree: the search after N steps."), number},
        Option{u"generate"_s, Text::tr("Worksheet: new puzzles of rising difficulty."),
               u"zuma|sort"_s}
            .oneOf({u"zuma"_s, u"sort"_s}),
        {u"count"_s, Text::tr("Worksheet: how many new puzzles."), number,
         QString::number(study::kUsualExercises)},
        {u"seed"_s, Text::tr("The same seed gives the same puzzles."), number},
        {u"per-page"_s, Text::tr("Worksheet: 2, 4, 6 or 8 puzzles to a page."), number},
        {u"key"_s, Text::tr("Worksheet: put the answers into this PDF."), Text::tr("FILE")},
        options::stateLimit()};
}

void readLessonOptions(picture::Options& options, const QCommandLineParser& arguments) {
    const Kind kind = options.kind;
    allowOnlyIf(kind == Kind::Sheet || kind == Kind::Slides, {"labels", "move-map", "line"},
                u"--kind sheet|slides"_s, arguments);
    allowOnlyIf(kind == Kind::Slides, {"chart", "tree"}, u"--kind slides"_s, arguments);
    allowOnlyIf(kind == Kind::Tree || arguments.isSet(u"tree"_s), {"method", "beside", "step"},
                Text::tr("--kind tree or --tree"), arguments);
    allowOnlyIf(kind == Kind::Worksheet, {"generate", "per-page", "key"}, u"--kind worksheet"_s,
                arguments);
    allowOnlyIf(arguments.isSet(u"generate"_s), {"count", "seed"}, u"--generate"_s, arguments);
    allowOnlyIf(picture::showsSolution(kind), {"moves", "own-moves"},
                Text::tr("a picture of moves"), arguments);
    if (arguments.isSet(u"step"_s)) {
        options.treeStep = countFrom(arguments, u"step"_s, study::kMostDrawnStates);
    }
    options.perPage =
        oneOf<int>(
            picture::kPuzzlesPerPage, [](int count) { return QString::number(count); },
            u"per-page"_s, arguments)
            .value_or(options.perPage);
}

picture::LessonPlan lessonPlanFrom(const QCommandLineParser& arguments,
                                   const puzzle::Position& opening, Kind kind) {
    const puzzle::Game game = puzzle::gameOf(opening);
    const picture::LessonPlan plan{
        .tree = methodFrom(study::textbookMethodsOf(game), u"method"_s, arguments),
        .line = methodFrom(study::shortcutsOf(game), u"line"_s, arguments),
        .withMoveMap = arguments.isSet(u"move-map"_s),
        .beside = methodFrom(study::textbookMethodsOf(game), u"beside"_s, arguments),
        .withChart = arguments.isSet(u"chart"_s),
        .withTree = arguments.isSet(u"tree"_s)};
    if (const auto refusal = picture::whyNotDrawn(opening, kind, plan)) {
        throw UsageError{*refusal};
    }
    return plan;
}

std::optional<QString> keyPathFrom(const QCommandLineParser& arguments) {
    if (!arguments.isSet(u"key"_s)) {
        return std::nullopt;
    }
    QString path = arguments.value(u"key"_s);
    const auto resolved = [](const QString& name) {
        std::error_code error;
        const auto whole = storage::nativePath(storage::absolutePath(name));
        const auto real = std::filesystem::weakly_canonical(whole, error);
        return error ? whole : real;
    };
    if (picture::formatFromEnding(path) != picture::Format::Pdf ||
        resolved(path) == resolved(arguments.value(u"output"_s))) {
        throw UsageError{
            Text::tr("--key takes a second file that ends in .pdf, not “%1”.").arg(path)};
    }
    return path;
}

std::vector<Entry> worksheetEntriesFrom(const QCommandLineParser& arguments, Console& console) {
    if (arguments.isSet(u"generate"_s)) {
        return generatedEntriesFrom(arguments, console);
    }
    Input input = inputFrom(arguments, arguments.positionalArguments(), console);
    std::vector<Entry> entries{input.take()};
    while (entries.back().puzzle && input.has(Wait::Yes)) {
        Entry entry = input.take();
        if (entry.puzzle && std::ranges::count(entries, entry.given, &Entry::given) > 0) {
            continue;
        }
        entries.push_back(std::move(entry));
        if (std::ssize(entries) > study::kMostExercises) {
            entries.back().puzzle = words::tooManyExercises();
        }
    }
    return entries;
}

} // namespace marblewise::cli
