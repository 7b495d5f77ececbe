#include "base/mapped.h"
#include "cli/answer.h"
#include "cli/commands.h"
#include "cli/study_options.h"
#include "cli/text.h"
#include "words/lessons.h"
#include "words/verdicts.h"

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;

void addEstimates(JsonLine& json, const std::vector<int>& estimates) {
    json.addValues("estimates", estimates, [](int each) { return std::to_string(each); });
}

std::string jsonOn(const study::Comparison& comparison, const study::Run& run) {
    JsonLine json;
    json.addText("name", study::idOf(run.method));
    json.addNumber("length", run.length);
    json.addCount("states", run.states);
    if (const auto isRight = comparison.isRight(run)) {
        json.addFlag("right", *isRight);
    }
    json.addTexts("moves", run.moves,
                  [](const puzzle::Move& move) { return puzzle::notationOf(move); });
    if (study::makesEstimates(run.method)) {
        addEstimates(json, run.estimates);
    }
    return json.object();
}

std::string jsonOn(const Entry& entry, const study::Comparison& comparison) {
    JsonLine json = jsonOf(entry, comparison.truth);
    json.addValues("methods", comparison.runs,
                   [&](const study::Run& run) { return jsonOn(comparison, run); });
    const auto first =
        std::ranges::find_if(comparison.runs, study::makesEstimates, &study::Run::method);
    addEstimates(json, first == comparison.runs.end() ? std::vector<int>{} : first->estimates);
    return std::move(json).finish();
}

QString textOn(const Entry& entry, const study::Comparison& comparison) {
    QStringList lines = words::tableOf(comparison);
    lines.prepend(words::verdictOn(comparison.truth) + u'\n' + ruleLine(entry.puzzle->opening));
    if (comparison.truth.status == search::Status::Optimal) {
        QList<QStringList> rows{{Text::tr("Moves played")}, {Text::tr("True distance")}};
        for (int move = 0; move <= comparison.truth.length(); ++move) {
            rows[0] += QString::number(move);
            rows[1] += QString::number(comparison.truth.length() - move);
        }
        for (const study::Run& run : comparison.runs) {
            if (!run.estimates.empty()) {
                rows +=
                    QStringList{words::nameOf(run.method)} +
                    mapped<QList>(run.estimates, [](int each) { return QString::number(each); });
            }
        }
        lines << QString{} << words::inColumns(rows, 1) << words::describeEstimates(comparison);
    }
    return lines.join(u'\n') + u'\n';
}

ExitStatus runCompare(const QCommandLineParser& arguments, Console& console) {
    const search::Limits limits = limitsWithStatesFrom(arguments);
    Input input = inputFrom(arguments, arguments.positionalArguments(), console);
    ExitStatus status = ExitStatus::Answered;
    while (!console.stopToken().stop_requested() && input.has(Wait::Yes)) {
        Entry entry = input.take();
        if (entry.puzzle && study::hasHiddenBalls(entry.puzzle->opening)) {
            entry.puzzle = words::whyNotWithHiddenBalls();
        }
        const auto tell = [&](study::Method method) {
            console.describeProgress(words::nameOf(method));
        };
        const auto comparison =
            entry.puzzle ? study::compare(entry.puzzle->opening, limits, console.stopToken(), tell)
                         : study::Comparison{};
        console.describeProgress({});
        Report report = reportOn(entry, comparison.truth);
        if (arguments.isSet(u"json"_s)) {
            report.result = jsonOn(entry, comparison);
        } else if (entry.puzzle) {
            report.result = entry.given + '\n' +
                            afterDoubts(textOn(entry, comparison), entry, report).toStdString() +
                            '\n';
        }
        status = graver(status, print(report, console));
    }
    return status;
}

} // namespace

Command compareCommand() {
    return {u"compare"_s,
            Text::tr("[PUZZLE...]"),
            Text::tr("Solve by each textbook method, and count its states."),
            u"zuma:WWRRBBWW/WRBRW"_s,
            options::input() + QList{options::stateLimit(), options::json()} + options::limits(),
            runCompare};
}

} // namespace marblewise::cli
