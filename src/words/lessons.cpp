#include "words/lessons.h"

#include "base/mapped.h"
#include "study/exercises.h"
#include "words/verdicts.h"

#include <QCoreApplication>
#include <QLocale>

namespace marblewise::words {
namespace {

using namespace Qt::StringLiterals;

struct Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)
};

/// A terminal gives a Chinese character two columns.
qsizetype columnsOf(const QString& text) {
    return text.size() + std::ranges::count(text, QChar::Script_Han,
                                            [](QChar letter) { return letter.script(); });
}

} // namespace

QString nameOf(study::Method method) {
    switch (method) {
    case study::Method::DepthFirst:
        return Lessons::tr("Depth-first, first solution");
    case study::Method::BreadthFirst:
        return Lessons::tr("Breadth-first");
    case study::Method::OwnColour:
        return Lessons::tr("Own colour only");
    case study::Method::Usual:
        return Lessons::tr("Usual pruning");
    case study::Method::PairHeuristic:
        return Lessons::tr("A*, singles and pairs");
    case study::Method::DropAbsentColours:
        return Lessons::tr("Absent colours dropped");
    case study::Method::AStar:
        return Lessons::tr("A*, simple bound");
    case study::Method::Marblewise:
        break;
    }
    return u"Marblewise"_s;
}

QString answerOf(const study::Run& run) {
    if (run.length) {
        return *run.length < 0 ? Lessons::tr("no solution") : moveCount(*run.length);
    }
    switch (run.interruption) {
    case search::Interruption::Time:
        return Lessons::tr("out of time");
    case search::Interruption::Memory:
        return Lessons::tr("out of memory");
    case search::Interruption::Nodes:
        return Lessons::tr("at the state limit");
    case search::Interruption::Stopped:
    case search::Interruption::None:
        break;
    }
    return Lessons::tr("stopped");
}

QString gradeOf(const study::Comparison& comparison, const study::Run& run) {
    const auto isRight = comparison.isRight(run);
    return !isRight ? QString{} : *isRight ? Lessons::tr("right") : Lessons::tr("wrong");
}

QString largeNumber(std::uint64_t number) {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(qulonglong{number});
}

QStringList tableOf(const study::Comparison& comparison) {
    QList<QStringList> rows{
        {Lessons::tr("Method"), Lessons::tr("Answer"), {}, Lessons::tr("States")}};
    for (const study::Run& run : comparison.runs) {
        rows += QStringList{nameOf(run.method), answerOf(run), gradeOf(comparison, run),
                            largeNumber(run.states)};
    }
    return inColumns(rows, 3);
}

QString describe(const std::vector<study::Waypoint>& waypoints) {
    const auto high = std::ranges::find_if(
        waypoints, [](study::Waypoint each) { return each.estimate > each.distance; });
    if (high == waypoints.end()) {
        return waypoints.empty()
                   ? QString{}
                   : Lessons::tr("Along this solution the estimate is never too high.");
    }
    const int moves = static_cast<int>(high - waypoints.begin());
    const QString estimate = QString::number(high->estimate);
    const QString distance = QString::number(high->distance);
    return moves == 0
               ? Lessons::tr("At the start the estimate is too high: %1, where the distance is %2.")
                     .arg(estimate, distance)
               : Lessons::tr(
                     "After move %3 the estimate is too high: %1, where the distance is %2.")
                     .arg(estimate, distance, QString::number(moves));
}

QString describe(const study::AllSolutions& all) {
    QString text =
        all.isExact ? Lessons::tr("Shortest solutions: %1.").arg(largeNumber(all.count))
        : all.count > 0
            ? Lessons::tr("Shortest solutions: at least %1.").arg(largeNumber(all.count))
            : Lessons::tr("The shortest solutions are counted only when their length is proved.");
    if (!all.isExact) {
        text += u' ' + describe(all.interruption);
    }
    if (all.listed.size() < all.count) {
        text = text.trimmed() + u' ' +
               Lessons::tr("The first %1 are listed.").arg(largeNumber(all.listed.size()));
    }
    return text.trimmed();
}

QString notationOf(std::span<const puzzle::Move> moves) {
    const auto textOf = [](const auto& move) {
        return QString::fromStdString(puzzle::notationOf(move));
    };
    return mapped<QList>(moves, textOf).join(u' ');
}

QString describeLine(const puzzle::Position& opening, const puzzle::Moves& moves) {
    QStringList remarks;
    puzzle::Position position = puzzle::startOf(opening);
    int number = 0;
    for (const puzzle::Move& move : moves) {
        ++number;
        if (const QString label = labelOf(position, move); !label.isEmpty()) {
            remarks += Lessons::tr("move %1: %2").arg(QString::number(number), label);
        }
        position = puzzle::after(position, move);
    }
    const QString line = moves.empty() ? moveCount(0) : notationOf(moves);
    return remarks.isEmpty() ? line : u"%1  (%2)"_s.arg(line, remarks.join(u"; "_s));
}

QString whyNotWithHiddenBalls() {
    return Lessons::tr("This needs the colour of every ball, and the level has hidden ones.");
}

QString tooManyExercises() {
    return Lessons::tr("A worksheet takes at most %1 puzzles.").arg(study::kMostExercises);
}

QStringList inColumns(const QList<QStringList>& rows, qsizetype firstNumber) {
    QList<qsizetype> widths(rows.value(0).size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < widths.size(); ++column) {
            widths[column] = std::max(widths[column], columnsOf(row[column]));
        }
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QStringList cells;
        for (qsizetype column = 0; column < widths.size(); ++column) {
            const QString padding(widths[column] - columnsOf(row[column]), u' ');
            cells += column < firstNumber ? row[column] + padding : padding + row[column];
        }
        QString line = cells.join(u"  "_s);
        while (line.endsWith(u' ')) {
            line.chop(1);
        }
        lines += line;
    }
    return lines;
}

} // namespace marblewise::words
