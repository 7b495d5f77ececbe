#include "words/lessons.h"

#include "base/mapped.h"
#include "study/exercises.h"
#include "words/verdicts.h"

#include <QCoreApplication>
#include <QLocale>

#include <map>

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

QString endOf(const study::SearchTree& tree) {
    if (!tree.run.length) {
        return Lessons::tr("The search goes on, but is followed only to %1 states.")
            .arg(largeNumber(study::kMostDrawnStates));
    }
    const QString answer = answerOf(tree.run);
    const auto passed = tree.passedOver();
    if (!passed) {
        return (tree.isRight == true ? Lessons::tr("Its answer, %1, is right.")
                                     : Lessons::tr("Its answer, %1, is not confirmed."))
            .arg(answer);
    }
    const int enough = tree[tree.missed.back()].g;
    QString wrong = Lessons::tr("Its answer, %1, is wrong: the dashed branch wins in %2.")
                        .arg(answer, moveCount(enough));
    if (!study::makesEstimates(tree.run.method)) {
        return wrong;
    }
    return wrong + u' ' +
           Lessons::tr("There h is %1, too high for the %n move(s) left.", nullptr,
                       enough - tree[*passed].g)
               .arg(tree[*passed].h) +
           (tree[*passed].g + tree[*passed].h == *tree.run.length
                ? u' ' + Lessons::tr("Of equal f, the least h goes first.")
                : QString{});
}

} // namespace

QString nameOf(study::Method method) {
    switch (method) {
    case study::Method::DepthFirst:
        return Lessons::tr("Depth-first, first solution");
    case study::Method::BreadthFirst:
        return Lessons::tr("Breadth-first");
    case study::Method::OwnColour:
        return Lessons::tr("Breadth-first, own colour");
    case study::Method::Usual:
        return Lessons::tr("Breadth-first, usual pruning");
    case study::Method::PairHeuristic:
        return Lessons::tr("A*, singles and pairs");
    case study::Method::ColourCounts:
        return Lessons::tr("A*, colour counts");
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

QString gradeOf(std::optional<bool> isRight) {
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
        rows += QStringList{nameOf(run.method), answerOf(run), gradeOf(comparison.isRight(run)),
                            // Our solver counts its work in another unit.
                            run.method == study::Method::Marblewise ? QString{}
                                                                    : largeNumber(run.states)};
    }
    return inColumns(rows, 3);
}

QString describeEstimates(const study::Run& run) {
    const int length = static_cast<int>(run.estimates.size()) - 1;
    int moves = 0;
    while (moves <= length && run.estimates[moves] <= length - moves) {
        ++moves;
    }
    if (moves > length) {
        return Lessons::tr("Along this solution the estimate is never too high.");
    }
    const QString estimate = QString::number(run.estimates[moves]);
    const QString distance = QString::number(length - moves);
    return moves == 0
               ? Lessons::tr("At the start the estimate is too high: %1, where the distance is %2.")
                     .arg(estimate, distance)
               : Lessons::tr(
                     "After move %3 the estimate is too high: %1, where the distance is %2.")
                     .arg(estimate, distance, QString::number(moves));
}

QStringList describeEstimates(const study::Comparison& comparison) {
    QStringList lines;
    for (const study::Run& run : comparison.runs) {
        if (!run.estimates.empty()) {
            lines += u"%1 – %2"_s.arg(nameOf(run.method), describeEstimates(run));
        }
    }
    return lines;
}

QString costsOf(const study::SearchTree& tree, int node) {
    const auto& own = tree[node];
    return study::makesEstimates(tree.run.method) && own.born <= tree.steps()
               ? u"g %1 + h %2 = f %3"_s.arg(own.g).arg(own.h).arg(own.g + own.h)
               : u"g %1"_s.arg(own.g);
}

QString describe(const study::SearchTree& tree, const study::Moment& moment) {
    QStringList sentences{Lessons::tr("Step %1 of %2 takes up the position with %3.")
                              .arg(moment.step)
                              .arg(tree.steps())
                              .arg(costsOf(tree, moment.current))};
    if (moment.hasAnswer && tree.run.trace.win.value_or(moment.current) != moment.current) {
        sentences += Lessons::tr("A move from there wins, so the search stops.");
    }
    if (moment.step == tree.steps()) {
        sentences += endOf(tree);
    }
    return sentences.join(u' ');
}

QString describeQueue(const study::SearchTree& tree, const study::Moment& moment) {
    constexpr qsizetype kMostCounts = 3;
    std::map<int, int> counts;
    for (const int node : moment.queue) {
        ++counts[tree[node].g + tree[node].h];
    }
    const QString letter = study::makesEstimates(tree.run.method) ? u"f"_s : u"g"_s;
    QStringList parts;
    auto rest = std::ssize(moment.queue);
    for (const auto& [cost, count] : counts) {
        if (parts.size() == kMostCounts) {
            parts += Lessons::tr("%1 more").arg(rest);
            break;
        }
        parts += Lessons::tr("%1 with %2 %3").arg(count).arg(letter).arg(cost);
        rest -= count;
    }
    return parts.isEmpty() ? Lessons::tr("The queue is empty")
                           : Lessons::tr("Queue: %1").arg(parts.join(u", "_s));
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
