#include "cli/answer.h"
#include "cli/commands.h"
#include "cli/text.h"
#include "paste/moves_text.h"
#include "sort/hidden/hidden.h"
#include "sort/notation.h"
#include "words/problems.h"
#include "words/readings.h"
#include "words/verdicts.h"

#include <QRegularExpression>

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;

QString aboutMove(std::size_t index, const QString& message) {
    return Text::tr("Move %1: %2").arg(QString::number(index + 1), message);
}

/// An argument may hold several moves, between blanks or commas, or in any form that can be pasted.
Result<puzzle::Moves, QString> movesIn(const QStringList& arguments, puzzle::Game game) {
    // A pasted list may have words between its moves, so a slip among plain ones would be passed
    // over.
    static const QRegularExpression ofPaste{uR"([(\[{>→\n]|\bto\b)"_s};
    const QString whole = arguments.join(u' ');
    if (auto pasted =
            whole.contains(ofPaste) ? paste::readMoves(whole.toStdString(), game) : std::nullopt) {
        return std::move(*pasted);
    }
    const QString list = arguments.join(u' ').replace(u',', u' ').simplified();
    puzzle::Moves moves;
    for (const QString& text : list.split(u' ', Qt::SkipEmptyParts)) {
        const auto move = puzzle::parseMove(game, text.toStdString());
        if (!move) {
            return aboutMove(moves.size(), words::describe(move.error()));
        }
        moves.push_back(*move);
    }
    return moves;
}

/// The user's moves, beside what the solver knows.
struct Check {
    const Entry& entry;
    const puzzle::Moves& moves;
    puzzle::Replay replay;
    puzzle::Outcome best;

    bool wins() const { return !replay.refusal && puzzle::isWon(replay.reached); }

    std::optional<int> extraMoves() const {
        return wins() && best.isProved() ? std::optional{replay.legalMoves - best.length()}
                                         : std::nullopt;
    }

    std::optional<puzzle::Reading> readingThatWins() const {
        const auto* level = wins() ? nullptr : std::get_if<sort::Position>(&entry.puzzle->opening);
        return level == nullptr
                   ? std::nullopt
                   : puzzle::readingThatWins(*level, entry.order, entry.assumed, moves);
    }

    QString refusal() const {
        return aboutMove(replay.legalMoves, words::describe(*replay.refusal, entry.puzzle->looks));
    }
};

QString judgement(const Check& check) {
    if (check.replay.refusal) {
        return Text::tr("Not legal. %1").arg(check.refusal());
    }
    if (!check.wins()) {
        const auto* level = std::get_if<sort::Position>(&check.replay.reached);
        return level != nullptr && !uncoveredTubes(*level).empty()
                   ? Text::tr("Legal, and a hidden ball is on top, but not yet a win.")
                   : Text::tr("Legal, but not a win.");
    }
    const QString played = words::moveCount(check.replay.legalMoves);
    const auto extra = check.extraMoves();
    if (!extra) {
        return Text::tr("Wins in %1.").arg(played);
    }
    return *extra == 0 ? Text::tr("Wins in %1, and nothing is shorter.").arg(played)
                       : Text::tr("Wins in %1, %2 more than the shortest.").arg(played).arg(*extra);
}

std::string forPeople(const Check& check, const search::Limits& limits, const std::stop_token& stop,
                      Report& report) {
    const puzzle::Position& opening = check.entry.puzzle->opening;
    const auto legal = std::span{check.moves}.first(check.replay.legalMoves);
    const auto other = check.readingThatWins();
    const QString text =
        stepLines(*check.entry.puzzle, legal) + afterDoubts(judgement(check), check.entry, report) +
        u'\n' + (other ? words::winningUnder(*other, *check.entry.reading()) + u'\n' : QString{}) +
        (check.extraMoves() == 0 ? ruleLine(opening)
                                 : verdictLines(opening, check.best, limits, stop));
    return check.entry.given + '\n' + text.toStdString();
}

std::string forPrograms(const Check& check) {
    JsonLine json = jsonOf(check.entry, check.best);
    json.addFlag("legal", !check.replay.refusal);
    json.addFlag("wins", check.wins());
    json.addNumber("played", check.replay.legalMoves);
    json.addNumber("extra_moves", check.extraMoves());
    json.addText("reached", puzzle::notationOf(check.replay.reached));
    if (const auto other = check.readingThatWins()) {
        const auto& level = std::get<sort::Position>(check.entry.puzzle->opening);
        json.addText("would_win", notationOf(readAs(*other, level, check.entry.order)));
    }
    if (check.replay.refusal) {
        json.addText("error", check.refusal().toStdString());
    }
    return std::move(json).finish();
}

Report reportOnMoves(const Entry& entry, const puzzle::Moves& moves, const search::Limits& limits,
                     bool json, Console& console) {
    const puzzle::Position& opening = entry.puzzle->opening;
    Check check{entry, moves, puzzle::replayByTheRule(opening, moves),
                solveOne(opening, limits, console)};
    // A win of the user's that meets the lower bound is proved shortest, whatever the search found.
    if (check.wins()) {
        check.best.add({.status = search::Status::BestFound,
                        .moves = moves,
                        .interruption = check.best.interruption});
    }
    Report report = reportOn(entry, check.best);
    report.result =
        json ? forPrograms(check) : forPeople(check, limits, console.stopToken(), report);
    report.status =
        graver(report.status, check.wins() ? ExitStatus::Answered : ExitStatus::Disagrees);
    return report;
}

ExitStatus runCheck(const QCommandLineParser& arguments, Console& console) {
    const search::Limits limits = limitsFrom(arguments);
    const bool json = arguments.isSet(u"json"_s);
    const QStringList operands = arguments.positionalArguments();
    const qsizetype puzzles = arguments.isSet(u"file"_s) ? 0 : 1;
    if (operands.size() < puzzles) {
        throw UsageError{Text::tr("Give a puzzle, and then the moves to check.")};
    }
    Entry entry = onlyEntryFrom(arguments, operands.first(puzzles), console);
    if (entry.puzzle) {
        const auto moves = movesIn(operands.mid(puzzles), puzzle::gameOf(entry.puzzle->opening));
        if (moves) {
            return print(reportOnMoves(entry, *moves, limits, json, console), console);
        }
        entry = {entry.given, moves.error()};
    }
    return print(json ? jsonReportOn(entry, {}) : reportOn(entry, {}), console);
}

} // namespace

Command checkCommand() {
    return {u"check"_s,
            Text::tr("PUZZLE MOVE..."),
            Text::tr("Replay moves: are they legal, do they win, are they the shortest?"),
            u"zuma:WWRRBBWW/WRBRW R@2 B@2"_s,
            options::input() + QList{options::json()} + options::limits(),
            runCheck};
}

} // namespace marblewise::cli
