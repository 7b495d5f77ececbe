#include "cli/explanation.h"

#include "cli/answer.h"
#include "cli/text.h"
#include "sort/counts.h"
#include "sort/hidden/hidden.h"
#include "sort/solver/solver.h"
#include "words/explanations.h"
#include "words/problems.h"
#include "zuma/notation.h"

namespace marblewise::cli {
namespace {

using search::Status;

std::vector<zuma::MoveLabel> labelsOf(const zuma::Position& opening, const puzzle::Moves& moves) {
    std::vector<zuma::MoveLabel> labels;
    zuma::Position position = zuma::startOf(opening);
    for (const puzzle::Move& move : moves) {
        labels.push_back(zuma::labelOf(position, std::get<zuma::Move>(move)));
        position = zuma::play(position, std::get<zuma::Move>(move)).after;
    }
    return labels;
}

QString linesOn(const zuma::Position& opening, const puzzle::Looks& looks,
                std::optional<int> output, const puzzle::Outcome& outcome,
                const search::Limits& limits, const std::stop_token& stop) {
    if (outcome.status == Status::Unsolvable) {
        const zuma::WhyNot why = zuma::whyNot(opening, limits, stop);
        const QStringList lines{words::reasonIn(why, looks), words::extraBallsIn(why, looks),
                                words::bestLineIn(why)};
        // From the start, since the opening's own waves have been shown.
        return lines.join(u'\n') + u'\n' +
               stepLines({.opening = zuma::startOf(opening), .looks = looks},
                         puzzle::Moves(why.bestLine.begin(), why.bestLine.end()));
    }
    QString text;
    int number = 0;
    for (const zuma::MoveLabel& label : labelsOf(opening, outcome.moves)) {
        ++number;
        if (const QString remark = words::describe(label); !remark.isEmpty()) {
            text += Text::tr("Move %1: %2").arg(QString::number(number), remark) + u'\n';
        }
    }
    if (outcome.status == Status::Optimal) {
        const auto results = zuma::tryShortcuts(opening, limits, stop);
        text += words::describe(results, outcome.length(), output).join(u'\n') + u'\n';
    }
    return text;
}

/// For Ball Sort there is little to add, since the verdict names the extra tube that helps.
QString linesOn(const sort::Position& level, const puzzle::Looks& /*looks*/,
                std::optional<int> /*output*/, const puzzle::Outcome& outcome,
                const search::Limits& /*limits*/, const std::stop_token& /*stop*/) {
    return outcome.status == Status::Unsolvable && sort::looksHalfPlayed(level)
               ? words::restartAdvice() + u'\n'
               : QString{};
}

JsonLine jsonOn(const zuma::MoveLabel& label) {
    JsonLine json;
    json.addFlag("splits_pair", label.splitsPair);
    json.addFlag("spacer", label.spacer);
    json.addNumber("waves", label.waves);
    return json;
}

JsonLine jsonOn(const zuma::WhyNot& why, const puzzle::Looks& looks) {
    JsonLine json;
    if (why.reason) {
        json.addText("reason", words::reasonIn(why, looks).toStdString());
    }
    if (why.extraBalls) {
        json.addText("extra_balls", symbolsOf(*why.extraBalls));
    }
    json.addFlag("extra_balls_proved", why.extraProvedFewest);
    json.addTexts("best_line", why.bestLine,
                  [](zuma::Move move) { return zuma::notationOf(move); });
    json.addNumber("balls_left", why.ballsLeft);
    json.addFlag("best_line_proved", why.bestLineProved);
    return json;
}

JsonLine jsonOn(const zuma::Position& opening, const puzzle::Looks& looks,
                const puzzle::Outcome& outcome, const search::Limits& limits,
                const std::stop_token& stop) {
    if (outcome.status == Status::Unsolvable) {
        return jsonOn(zuma::whyNot(opening, limits, stop), looks);
    }
    JsonLine json;
    json.addValues("labels", labelsOf(opening, outcome.moves),
                   [](const zuma::MoveLabel& label) { return jsonOn(label).object(); });
    if (outcome.status == Status::Optimal) {
        JsonLine answers;
        for (const auto& [shortcut, answer] : zuma::tryShortcuts(opening, limits, stop)) {
            answers.addNumber(idOf(shortcut), answer);
        }
        json.addObject("shortcuts", answers);
    }
    return json;
}

JsonLine jsonOn(const sort::Position& level, const puzzle::Looks& looks,
                const puzzle::Outcome& outcome, const search::Limits& limits,
                const std::stop_token& stop) {
    JsonLine json;
    if (outcome.status != Status::Unsolvable) {
        return json;
    }
    const sort::Position start = startOf(level);
    const sort::ExtraTubes extra = sort::smallestExtraTubes(start, limits, stop);
    if (extra.whyNoneHelps) {
        json.addText("reason", words::describe(*extra.whyNoneHelps, looks).toStdString());
    }
    if (hiddenCount(start) == 0) {
        if (!extra.unlocked.empty()) {
            json.addValues("unlock", extra.unlocked,
                           [](int tube) { return std::to_string(tube + 1); });
        }
        json.addValues("extra_tubes", extra.capacities,
                       [](int capacity) { return std::to_string(capacity); });
        json.addFlag("extra_tubes_proved", extra.smallestProved || extra.whyNoneHelps);
    }
    json.addFlag("half_played", sort::looksHalfPlayed(level));
    return json;
}

} // namespace

QString explanationLines(const puzzle::Puzzle& puzzle, std::optional<int> output,
                         const puzzle::Outcome& outcome, const search::Limits& limits,
                         const std::stop_token& stop) {
    return std::visit(
        [&](const auto& own) { return linesOn(own, puzzle.looks, output, outcome, limits, stop); },
        puzzle.opening);
}

JsonLine explanationJson(const puzzle::Puzzle& puzzle, const puzzle::Outcome& outcome,
                         const search::Limits& limits, const std::stop_token& stop) {
    return std::visit(
        [&](const auto& own) { return jsonOn(own, puzzle.looks, outcome, limits, stop); },
        puzzle.opening);
}

} // namespace marblewise::cli
