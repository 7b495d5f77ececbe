#include "cli/answer.h"

#include "base/mapped.h"
#include "cli/steps.h"
#include "cli/text.h"
#include "sort/hidden/hidden.h"
#include "sort/notation.h"
#include "words/readings.h"
#include "words/verdicts.h"

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;

std::string_view jsonName(search::Status status) {
    switch (status) {
    case search::Status::Optimal:
        return "optimal";
    case search::Status::Unsolvable:
        return "unsolvable";
    case search::Status::BestFound:
        return "best_found";
    case search::Status::Reveal:
        return "reveal";
    case search::Status::Unknown:
        break;
    }
    return "unknown";
}

std::string_view jsonName(search::Interruption interruption) {
    constexpr std::array kNames{"interrupt", "interrupt", "time", "memory", "nodes"};
    return kNames.at(static_cast<std::size_t>(interruption));
}

QString lineIfAny(const QString& text) {
    return text.isEmpty() ? text : text + u'\n';
}

QString indented(const QStringList& lines) {
    QString text;
    for (const QString& line : lines) {
        text += u"      "_s + line + u'\n';
    }
    return text;
}

bool isAnswer(const puzzle::Outcome& outcome) {
    return outcome.isProved() || outcome.status == search::Status::Reveal;
}

/// The tubes, counted from 1, that have a hidden ball on top.
QStringList uncoveredIn(const puzzle::Position& position) {
    return mapped<QList>(sort::uncoveredTubes(std::get<sort::Position>(position)),
                         [](int tube) { return QString::number(tube + 1); });
}

QString remarkOn(const zuma::Position& /*opening*/, const puzzle::Outcome& /*outcome*/,
                 const search::Limits& /*limits*/, const std::stop_token& /*stop*/) {
    return {};
}

QString remarkOn(const sort::Position& level, const puzzle::Outcome& outcome,
                 const search::Limits& limits, const std::stop_token& stop) {
    const sort::Position start = startOf(level);
    if (outcome.status == search::Status::Reveal) {
        const puzzle::Position reached = puzzle::replay(level, outcome.moves).reached;
        return lineIfAny(Text::tr("To go on, solve %1 with the colour that shows in tube %2.")
                             .arg(QString::fromStdString(puzzle::notationOf(reached)),
                                  uncoveredIn(reached).front()));
    }
    const bool unsolvable = outcome.status == search::Status::Unsolvable;
    const auto extra = unsolvable ? smallestExtraTubes(start, limits, stop) : sort::ExtraTubes{};
    if (hiddenCount(start) > 0 && !extra.whyNoneHelps) {
        return lineIfAny(outcome.interruption == search::Interruption::None
                             ? Text::tr("No hidden ball can be uncovered.")
                             : QString{});
    }
    return lineIfAny(hiddenCount(level) > hiddenCount(start)
                         ? Text::tr("The counts force the hidden colours: %1")
                               .arg(QString::fromStdString(puzzle::notationOf(start)))
                         : QString{}) +
           lineIfAny(unsolvable ? words::describe(extra) : QString{});
}

} // namespace

Report reportOn(const Entry& entry, const puzzle::Outcome& outcome) {
    if (!entry.puzzle) {
        return {.messages = {entry.located(entry.puzzle.error())}, .status = ExitStatus::BadInput};
    }
    Report report{.messages = entry.warnings,
                  .status = isAnswer(outcome) ? ExitStatus::Answered : ExitStatus::LimitReached};
    if (entry.expected && outcome.refutes(*entry.expected)) {
        report.messages +=
            entry.located(Text::tr("The expected answer %1 is wrong. %2")
                              .arg(QString::number(*entry.expected), words::verdictOn(outcome)));
        report.status = graver(report.status, ExitStatus::Disagrees);
    }
    return report;
}

void addReading(JsonLine& json, const Entry& entry) {
    json.addFlag("sure", entry.isSure());
    json.addTexts("warnings", entry.warnings);
    if (entry.puzzle) {
        QStringList assumed;
        assumed.insert(assumed.size(), entry.assumed.rule ? 1 : 0, u"rule"_s);
        assumed.insert(assumed.size(), entry.assumed.order ? 1 : 0, u"order"_s);
        json.addTexts("assumed", assumed);
    }
    if (!entry.id.empty()) {
        json.addText("id", entry.id);
    }
}

JsonLine jsonOf(const Entry& entry, const puzzle::Outcome& outcome) {
    const bool unsolvable = outcome.status == search::Status::Unsolvable;
    std::optional<int> length;
    if (isAnswer(outcome) || outcome.hasSolution()) {
        length = unsolvable ? -1 : outcome.length();
    }
    JsonLine json;
    json.addText("puzzle", entry.given);
    json.addText("status", entry.puzzle ? jsonName(outcome.status) : "invalid");
    json.addNumber("length", length);
    json.addNumber("lower_bound",
                   entry.puzzle && !unsolvable ? std::optional{outcome.lowerBound} : std::nullopt);
    json.addTexts("moves", outcome.moves,
                  [](const puzzle::Move& move) { return puzzle::notationOf(move); });
    addReading(json, entry);
    if (entry.expected) {
        json.addNumber("expected", entry.expected);
        if (outcome.isProved() || outcome.refutes(*entry.expected)) {
            json.addFlag("agrees", !outcome.refutes(*entry.expected));
        }
    }
    if (entry.output) {
        json.addNumber("output", entry.output);
    }
    if (!entry.puzzle) {
        json.addText("error", entry.located(entry.puzzle.error()).toStdString());
    } else if (outcome.status == search::Status::Reveal) {
        json.addValues("uncovered",
                       uncoveredIn(puzzle::replay(entry.puzzle->opening, outcome.moves).reached),
                       [](const QString& tube) { return tube.toStdString(); });
    } else if (!outcome.isProved() && outcome.interruption != search::Interruption::None) {
        json.addText("stopped_by", jsonName(outcome.interruption));
    }
    return json;
}

Report jsonReportOn(const Entry& entry, const puzzle::Outcome& outcome) {
    Report report = reportOn(entry, outcome);
    report.result = jsonOf(entry, outcome).finish();
    return report;
}

QString afterDoubts(const QString& verdict, const Entry& entry, Report& report) {
    QString lines;
    for (const QString& doubt : entry.doubts) {
        lines += Text::tr("The puzzle may be misread. %1").arg(doubt) + u'\n';
        report.messages.removeOne(doubt);
    }
    for (const QString& assumption : entry.assumptions) {
        report.messages.removeOne(assumption);
    }
    return lines +
           lineIfAny(
               words::conditionOf(entry.reading().value_or(puzzle::Reading{}), entry.assumed)) +
           verdict;
}

search::Limits briefly(search::Limits limits, int searches) {
    using namespace std::chrono_literals;
    const auto time = std::min<std::chrono::milliseconds>(2s, limits.time.value_or(20s) / 10);
    limits.time = std::max(1ms, time / searches);
    return limits;
}

QString otherVerdictLines(const Entry& entry, const search::Limits& limits,
                          const std::stop_token& stop) {
    if (!entry.isAlone || !entry.assumed.any()) {
        return {};
    }
    const puzzle::Reading taken = *entry.reading();
    const auto others = puzzle::otherReadings(taken, entry.assumed);
    const search::Limits share = briefly(limits, static_cast<int>(others.size()));
    QString lines;
    for (const puzzle::Reading other : others) {
        const sort::Position level =
            readAs(other, std::get<sort::Position>(entry.puzzle->opening), entry.order);
        const QString flags =
            (other.rule == taken.rule
                 ? QString{}
                 : u"--rule "_s + QString::fromStdString(notationOf(other.rule))) +
            (other.order == taken.order ? QString{} : u' ' + flagFor(other.order));
        if (!whyInvalid(level) && !stop.stop_requested()) {
            lines +=
                Text::tr("  With %1: %2")
                    .arg(flags.trimmed(), words::verdictOn(puzzle::solve(level, share, stop))) +
                u'\n';
        }
    }
    return lines;
}

QString ruleLine(const puzzle::Position& opening) {
    return lineIfAny(words::ruleLine(opening));
}

QString verdictLines(const puzzle::Position& opening, const puzzle::Outcome& outcome,
                     const search::Limits& limits, const std::stop_token& stop) {
    return words::verdictOn(outcome) + u'\n' +
           linesAfterVerdict(opening, outcome, briefly(limits), stop);
}

QString linesAfterVerdict(const puzzle::Position& opening, const puzzle::Outcome& outcome,
                          const search::Limits& limits, const std::stop_token& stop) {
    return lineIfAny(outcome.isProved() ? QString{} : words::describe(outcome.interruption)) +
           std::visit([&](const auto& own) { return remarkOn(own, outcome, limits, stop); },
                      opening) +
           ruleLine(opening);
}

QString claimLines(const Entry& entry, const puzzle::Outcome& outcome) {
    const auto lineOn = [&](const QString& name, std::optional<int> claim) {
        if (!claim) {
            return QString{};
        }
        const QString form = outcome.refutes(*claim) ? Text::tr("%1: %2, which is wrong")
                             : outcome.isProved()    ? Text::tr("%1: %2, which is right")
                                                     : Text::tr("%1: %2, which is not settled");
        return lineIfAny(form.arg(name, QString::number(*claim)));
    };
    return lineOn(Text::tr("Expected"), entry.expected) +
           lineOn(Text::tr("Your output"), entry.output);
}

QString stepLines(const puzzle::Puzzle& puzzle, std::span<const puzzle::Move> moves) {
    QString text =
        indented(std::visit([](const auto& own) { return openingLines(own); }, puzzle.opening));
    puzzle::Position position = puzzle::startOf(puzzle.opening);
    int number = 0;
    for (const puzzle::Move& move : moves) {
        QStringList lines = puzzle::visitMove(position, move, [&](const auto& own, auto ownMove) {
            return moveLines(own, ownMove, puzzle.looks);
        });
        text += u"%1. %2\n"_s.arg(QString::number(++number).rightJustified(4), lines.takeFirst());
        text += indented(lines);
        position = puzzle::after(position, move);
    }
    return text;
}

} // namespace marblewise::cli
