#include "cli/answer.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/text.h"

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;

std::string jsonOfReading(const Entry& entry) {
    JsonLine json;
    json.addText("puzzle", entry.puzzle ? puzzle::notationOf(entry.puzzle->opening) : entry.given);
    addReading(json, entry);
    if (!entry.puzzle) {
        json.addText("error", entry.located(entry.puzzle.error()).toStdString());
    }
    return std::move(json).finish();
}

ExitStatus runRead(const QCommandLineParser& arguments, Console& console) {
    Input input = inputFrom(arguments, arguments.positionalArguments(), console);
    const bool asJson = arguments.isSet(u"json"_s);
    ExitStatus status = ExitStatus::Answered;
    while (!console.stopToken().stop_requested() && input.has(Wait::Yes)) {
        const Entry entry = input.take();
        Report report =
            entry.puzzle ? Report{puzzle::notationOf(entry.puzzle->opening) + '\n', entry.warnings}
                         : reportOn(entry, {});
        if (asJson) {
            report.result = jsonOfReading(entry);
        }
        status = graver(status, print(report, console));
    }
    return status;
}

} // namespace

Command readCommand() {
    return {u"read"_s,
            Text::tr("[TEXT...]"),
            Text::tr("Print each puzzle that a text or file holds, in the notation."),
            u"--file level.json --rule pour"_s,
            options::input() + QList{options::json()},
            runRead};
}

} // namespace marblewise::cli
