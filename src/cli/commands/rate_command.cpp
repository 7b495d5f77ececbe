#include "cli/answer.h"
#include "cli/commands.h"
#include "cli/text.h"
#include "words/hardness.h"
#include "words/verdicts.h"

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;
using puzzle::Hardness;

/// What is known of a puzzle once those before it are.
struct Rated {
    int place;
    std::optional<Hardness> hardness;
    std::optional<int> sameAs;
};

std::string jsonLineOf(const Entry& entry, const puzzle::Outcome& outcome, const Rated& rated) {
    JsonLine json = jsonOf(entry, outcome);
    json.addFraction("difficulty", rated.hardness ? std::optional{1.0 * rated.hardness->failures /
                                                                  Hardness::kGames}
                                                  : std::nullopt);
    json.addNumber("same_as", rated.sameAs);
    return std::move(json).finish();
}

std::string textOf(const Entry& entry, const puzzle::Outcome& outcome, const Rated& rated,
                   Report& report) {
    if (!entry.puzzle) {
        return {};
    }
    QString lines = rated.hardness
                        ? words::describe(*rated.hardness)
                        : Text::tr("The difficulty is not known while balls are hidden.");
    lines = outcome.status == search::Status::Unsolvable ? QString{} : lines + u'\n';
    lines += words::verdictOn(outcome) + u'\n' + claimLines(entry, outcome);
    if (rated.sameAs) {
        lines += Text::tr("The same as puzzle %1, but for colour names, tube order or mirroring.")
                     .arg(*rated.sameAs) +
                 u'\n';
    }
    return std::to_string(rated.place) + ". " + entry.given +
           (entry.id.empty() ? "" : " (" + entry.id + ')') + '\n' +
           afterDoubts(lines, entry, report).toStdString() + '\n';
}

ExitStatus runRate(const QCommandLineParser& arguments, Console& console) {
    const search::Limits limits = limitsFrom(arguments);
    Input input = inputFrom(arguments, arguments.positionalArguments(), console);
    const bool json = arguments.isSet(u"json"_s);
    puzzle::Duplicates duplicates;
    int place = 0;
    const auto rate = [&](const Entry& entry, const puzzle::Outcome& outcome,
                          const search::Limits& /*share*/) {
        const auto hardness = entry.puzzle
                                  ? puzzle::hardnessOf(entry.puzzle->opening, console.stopToken())
                                  : std::nullopt;
        Report report = reportOn(entry, outcome);
        report.finishInOrder = [&, entry, outcome, hardness](Report& own) {
            Rated rated{++place, hardness};
            rated.sameAs =
                entry.puzzle ? duplicates.add(entry.puzzle->opening, place) : std::nullopt;
            own.result =
                json ? jsonLineOf(entry, outcome, rated) : textOf(entry, outcome, rated, own);
        };
        return report;
    };
    return solveAll(input, limits, console, rate);
}

} // namespace

Command rateCommand() {
    return {u"rate"_s,
            Text::tr("[PUZZLE...]"),
            Text::tr("Say how hard each puzzle is, and find duplicates and wrong pars."),
            u"sort:ball:4:RRYB,YYBR,BBRY,-,-"_s,
            options::input() + QList{options::json()} + options::limits(),
            runRate};
}

} // namespace marblewise::cli
