#include "cli/arguments.h"

#include "base/text.h"
#include "cli/platform.h"
#include "cli/text.h"
#include "sort/notation.h"

#include <QThread>

#include <cmath>

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;
using std::chrono::milliseconds;

constexpr int kMostThreads = 256;
constexpr int kMostMegabytes =
    static_cast<int>(std::min<std::size_t>(1 << 24, SIZE_MAX / search::kMegabyte));
constexpr int kMostSeconds = 100'000'000;

} // namespace

milliseconds timeFrom(const QCommandLineParser& arguments, const QString& option) {
    const QString text = arguments.value(option);
    const double seconds = text.toDouble();
    if (std::isnan(seconds) || seconds <= 0 || seconds > kMostSeconds) {
        throw UsageError{Text::tr("--%1 takes a number of seconds above 0 and up to %2, not “%3”.")
                             .arg(option, QString::number(kMostSeconds), text)};
    }
    return std::chrono::ceil<milliseconds>(std::chrono::duration<double>{seconds});
}

QStringList options::ruleNames() {
    return {u"ball"_s, u"run"_s, u"pour"_s, u"drain"_s};
}

QList<Option> options::input() {
    return {
        {{u"f"_s, u"file"_s}, Text::tr("Read from FILE; - is standard input."), Text::tr("FILE")},
        Option{u"rule"_s, Text::tr("Play Ball Sort by this move rule: ball, run, pour or drain."),
               Text::tr("RULE")}
            .oneOf(ruleNames()),
        {u"capacity"_s, Text::tr("The balls that a tube holds, if the level does not say."),
         Text::tr("N")},
        {u"top-first"_s, Text::tr("The level lists each tube from the top down.")},
        {u"bottom-first"_s, Text::tr("The level lists each tube from the bottom up.")}};
}

Option options::json() {
    return {u"json"_s, Text::tr("Print one JSON object a line, one line a puzzle.")};
}

QList<Option> options::limits() {
    const QString seconds = u"60"_s;
    const QString megabytes = QString::number(search::Limits{}.memoryBytes / search::kMegabyte);
    return {{u"time-limit"_s, Text::tr("Time for each puzzle (default %1).").arg(seconds),
             Text::tr("SECONDS"), seconds},
            {u"memory-limit"_s, Text::tr("Memory for all searches (default %1).").arg(megabytes),
             Text::tr("MB"), megabytes},
            {u"threads"_s, Text::tr("Threads to use (default: one for each core)."), Text::tr("N"),
             QString::number(std::min(QThread::idealThreadCount(), kMostThreads))}};
}

int countFrom(const QCommandLineParser& arguments, const QString& option, int most) {
    const QString text = arguments.value(option);
    const auto count = wholeNumber(text.toStdString());
    if (!count || *count < 1 || *count > most) {
        throw UsageError{Text::tr("--%1 takes a whole number from 1 to %2, not “%3”.")
                             .arg(option, QString::number(most), text)};
    }
    return *count;
}

std::optional<sort::Rule> ruleFrom(const QCommandLineParser& arguments) {
    if (!arguments.isSet(u"rule"_s)) {
        return {};
    }
    const QString text = arguments.value(u"rule"_s);
    const auto rule = sort::parseRule(text.toStdString());
    if (!rule) {
        throw UsageError{Text::tr("--rule takes ball, run, pour or drain, not “%1”.").arg(text)};
    }
    return *rule;
}

search::Limits limitsFrom(const QCommandLineParser& arguments) {
    return {.time = timeFrom(arguments, u"time-limit"_s),
            .memoryBytes =
                countFrom(arguments, u"memory-limit"_s, kMostMegabytes) * search::kMegabyte,
            .threads = countFrom(arguments, u"threads"_s, kMostThreads)};
}

Input inputFrom(const QCommandLineParser& arguments, const QStringList& puzzles, Console& console,
                Streamed streamed) {
    paste::ReadOptions options{.rule = ruleFrom(arguments)};
    if (arguments.isSet(u"top-first"_s)) {
        options.order = puzzle::Order::TopFirst;
    }
    if (arguments.isSet(u"bottom-first"_s) &&
        std::exchange(options.order, puzzle::Order::BottomFirst)) {
        throw UsageError{Text::tr("Give either --top-first or --bottom-first.")};
    }
    if (arguments.isSet(u"capacity"_s)) {
        options.capacity = countFrom(arguments, u"capacity"_s, sort::kMaxCapacity);
    }
    const QStringList files = arguments.values(u"file"_s);
    if (files.size() + (puzzles.isEmpty() ? 0 : 1) > 1) {
        throw UsageError{Text::tr("Give puzzles either as arguments or in one --file.")};
    }
    if (!puzzles.isEmpty()) {
        return Input::fromArguments(puzzles, options);
    }
    if (!files.isEmpty() && files.first() != u"-") {
        return Input::fromFile(files.first(), options, console.stopToken());
    }
    if (platform::inputIsTerminal()) {
        console.tell(Text::tr("Type puzzles like zuma:RRBB/RB, one a line. Ctrl+D ends."));
    }
    return Input::fromStandardInput(console.stopToken(), options, streamed);
}

Entry onlyEntryFrom(const QCommandLineParser& arguments, const QStringList& puzzles,
                    Console& console) {
    Input input = inputFrom(arguments, puzzles, console);
    Entry entry = input.take();
    if (entry.puzzle && input.has(Wait::Yes)) {
        entry = input.take();
        entry.puzzle = Text::tr("This command takes one puzzle, and the input holds more.");
    }
    return entry;
}

} // namespace marblewise::cli
