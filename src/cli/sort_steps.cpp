#include "cli/steps.h"

#include "cli/text.h"
#include "words/verdicts.h"

namespace marblewise::cli {
namespace {

/// A text for each tube, in columns that are wide enough for its slots and for its number.
template <class TextOf>
QString columns(const sort::Position& position, TextOf textOf) {
    QString line;
    int number = 0;
    for (const sort::Tube& tube : position.tubes) {
        const QString name = QString::number(++number);
        line += textOf(name, tube).leftJustified(std::max<qsizetype>(tube.capacity, name.size()));
        line += u' ';
    }
    return line.trimmed();
}

/// Such as "RRB. BB.. ....", bottom first.
QString tubesLine(const sort::Position& position) {
    return columns(position, [](const QString&, const sort::Tube& tube) {
        return QString::fromStdString(symbolsOf(tube.balls)).leftJustified(tube.capacity, u'.');
    });
}

} // namespace

QStringList openingLines(const sort::Position& opening) {
    QStringList lines;
    for (int tube = 0; tube < opening.tubeCount(); ++tube) {
        if (const sort::Marks& marks = opening.tubes[tube].marks; !marks.empty()) {
            lines += Text::tr("tube %1: %2").arg(QString::number(tube + 1), words::describe(marks));
        }
    }
    return lines << columns(opening, [](const QString& name, const sort::Tube&) { return name; })
                 << tubesLine(opening);
}

QStringList moveLines(const sort::Position& position, sort::Move move, const puzzle::Looks& looks) {
    const sort::Position after = sort::play(position, move).after;
    QStringList lines{words::describe(position, move, looks), tubesLine(after)};
    for (int tube = 0; tube < after.tubeCount(); ++tube) {
        if (after.tubes[tube].marks != position.tubes[tube].marks) {
            lines += Text::tr("tube %1 opens").arg(tube + 1);
        }
    }
    return lines;
}

} // namespace marblewise::cli
