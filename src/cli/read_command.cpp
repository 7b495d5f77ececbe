#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/text.h"

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;

Report reportOnReading(const Entry& entry) {
    if (!entry.puzzle) {
        return {.messages = {entry.located(entry.puzzle.error())}, .status = ExitStatus::BadInput};
    }
    return {.result = puzzle::notationOf(entry.puzzle->opening) + '\n', .messages = entry.warnings};
}

ExitStatus run(const QCommandLineParser& arguments, Console& console) {
    Input input = inputFrom(arguments, arguments.positionalArguments(), console);
    ExitStatus status = ExitStatus::Answered;
    while (!console.stopToken().stop_requested() && input.has(Wait::Yes)) {
        status = graver(status, print(reportOnReading(input.take()), console));
    }
    return status;
}

} // namespace

Command readCommand() {
    return {u"read"_s,
            Text::tr("[TEXT...]"),
            Text::tr("Print each puzzle that a text or file holds, in the notation."),
            u"--file level.json --rule pour"_s,
            options::input(),
            run};
}

} // namespace marblewise::cli
