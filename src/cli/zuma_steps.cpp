#include "cli/steps.h"

#include "cli/text.h"
#include "words/verdicts.h"

#include <ranges>

namespace marblewise::cli {
namespace {

QString textOf(const Balls& balls) {
    return balls.empty() ? Text::tr("(empty)") : QString::fromStdString(symbolsOf(balls));
}

/// Such as "RRWW[RRR]BB".
QString withGroupsMarked(const zuma::Wave& wave) {
    QString row = textOf(wave.row);
    for (const auto [first, count] : std::views::reverse(wave.groups)) {
        row.insert(first + count, u']').insert(first, u'[');
    }
    return row;
}

QStringList linesOf(const zuma::Step& step) {
    QStringList lines;
    for (const zuma::Wave& wave : step.waves) {
        lines += Text::tr("wave %1: %2").arg(lines.size() + 1).arg(withGroupsMarked(wave));
    }
    lines += Text::tr("row %1, hand %2")
                 .arg(textOf(step.after.row),
                      step.after.hasAnyBall ? QStringLiteral("*") : textOf(step.after.hand));
    return lines;
}

} // namespace

QStringList openingLines(const zuma::Position& opening) {
    const zuma::Step step = zuma::settle(opening);
    return step.waves.empty() ? QStringList{} : linesOf(step);
}

QStringList moveLines(const zuma::Position& position, zuma::Move move, const puzzle::Looks& looks) {
    const QString heading = QString::fromStdString(puzzle::notationOf(move) + "  ") +
                            words::describe(position, move, looks);
    return QStringList{heading} + linesOf(zuma::play(position, move));
}

} // namespace marblewise::cli
