#include "base/failure.h"
#include "cli/commands.h"
#include "cli/pictures.h"
#include "cli/platform.h"
#include "cli/text.h"
#include "storage/file_names.h"
#include "storage/scratch.h"
#include "words/language.h"
#include "words/problems.h"

#include <QScopeGuard>
#include <QThreadPool>

#include <cstdio>

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;

QString overview() {
    QString list;
    for (const Command& command : allCommands()) {
        list += u"  %1%2\n"_s.arg(command.name.leftJustified(12), command.summary);
    }
    return Text::tr("Usage: %1 COMMAND [options]\n"
                    "\n"
                    "Commands:\n"
                    "%2\n"
                    "%3\n"
                    "“%1 COMMAND --help” lists a command's options.\n"
                    "“%1 --version” shows the version.\n")
        .arg(kProgram, list, basics());
}

QString helpOn(const Command& command, const QCommandLineParser& parser) {
    // Qt's own usage line knows nothing of commands.
    const QString options = parser.helpText().section(u'\n', 1).trimmed();
    return Text::tr("Usage: %1 %2 [options] %3\n%4\n\n%5\n\nExample:\n  %1 %2 %6\n")
        .arg(kProgram, command.name, command.operands, command.summary, options, command.example);
}

ExitStatus show(const QString& text, Console& console) {
    console.print(text);
    return ExitStatus::Answered;
}

ExitStatus showVersion(Console& console) {
    return show(kProgram + u" " MARBLEWISE_VERSION "\n"_s, console);
}

/// The first of the words is the command's name.
ExitStatus run(const Command& command, QStringList words, Console& console) {
    if (const qsizetype dashes = words.indexOf(u"--"_s); dashes > 0 && command.takesCommand) {
        words.insert(dashes, u"--"_s); // The parser takes the first for itself.
    }
    QCommandLineParser parser;
    parser.addOptions({command.options.begin(), command.options.end()});
    if (!parser.parse(words)) {
        throw UsageError{parser.errorText()};
    }
    if (parser.isSet(u"help"_s)) {
        return show(helpOn(command, parser), console);
    }
    return parser.isSet(u"version"_s) ? showVersion(console) : command.run(parser, console);
}

ExitStatus runWithoutCommand(const QString& word, Console& console) {
    if (word == u"--help" || word == u"-h" || word == u"help") {
        return show(overview(), console);
    }
    if (word == u"--version") {
        return showVersion(console);
    }
    throw UsageError{Text::tr("“%1” is not a command. Start with one of: %2.")
                         .arg(word, commandNames().join(u", "_s))};
}

ExitStatus dispatch(QStringList words, Console& console) {
    if (words.isEmpty()) {
        console.tell(overview().trimmed());
        return ExitStatus::BadInput;
    }
    if (words.size() == 2 && words.first() == u"help") {
        words = {words.last(), u"--help"_s};
    }
    QString invocation = kProgram;
    try {
        if (const auto command = commandNamed(words.first())) {
            invocation += u' ' + words.first();
            return run(*command, words, console);
        }
        return runWithoutCommand(words.first(), console);
    } catch (const UsageError& error) {
        console.tell(error.message);
        console.tell(Text::tr("See “%1 --help”.").arg(invocation));
        return ExitStatus::BadInput;
    }
}

void prepareQt() {
    words::installLanguage();
    // Qt draws on these threads, and waits for ever for one that finds no room for its stack.
    QThreadPool::globalInstance()->setStackSize(256 << 10);
}

} // namespace
} // namespace marblewise::cli

int main(int argc, char** argv) {
    using namespace marblewise;
    cli::platform::prepareStreams();
    cli::platform::keepSmallHeap();
    const QStringList commandLine = storage::argumentsOf(argc, argv);
    // Qt 6.8 waits for ever for a painting thread that it had no memory to start.
    qputenv("QT_NO_GUI_THREADPOOL", "1");
    // Shown the arguments, QGuiApplication would take some, such as --title, for its own.
    int programOnly = 1;
    auto application = std::make_unique<QCoreApplication>(programOnly, argv);
    cli::prepareQt();
    storage::Scratch::cleanUpOnTerminate();
    auto status = cli::ExitStatus::Failed;
    const auto failure = failureOf([&] {
        if (commandLine.value(0) == u"export") {
            // The plain application finds the module, and words a failure to load it.
            const auto applicationThatDraws = cli::pictures().applicationThatDraws;
            application.reset();
            application = applicationThatDraws(programOnly, argv);
            cli::prepareQt();
        }
        cli::Console console;
        const auto flush = qScopeGuard([&] { status = console.finish(status); });
        status = cli::dispatch(commandLine, console);
    });
    if (failure) {
        std::fprintf(stderr, "%s\n", qPrintable(words::describe(*failure)));
    }
    return static_cast<int>(status);
}
