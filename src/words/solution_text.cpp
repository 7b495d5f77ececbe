#include "words/solution_text.h"

#include "words/verdicts.h"

#include <QStringList>

namespace marblewise::words {

using namespace Qt::StringLiterals;

QString solutionText(const puzzle::Puzzle& puzzle, std::span<const puzzle::Move> moves,
                     const QString& verdict) {
    QStringList lines{QString::fromStdString(puzzle::notationOf(puzzle.opening)),
                      ruleLine(puzzle.opening), verdict};
    lines.removeAll(QString{});
    const qsizetype width = QString::number(moves.size()).size();
    puzzle::Position position = puzzle::startOf(puzzle.opening);
    int number = 0;
    for (const puzzle::Move& move : moves) {
        lines += u"%1. %2  %3"_s.arg(QString::number(++number).rightJustified(width),
                                     QString::fromStdString(puzzle::notationOf(move)),
                                     describe(position, move, puzzle.looks).simplified());
        position = puzzle::after(position, move);
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace marblewise::words
