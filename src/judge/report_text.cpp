#include "judge/report_text.h"

#include "judge/text.h"
#include "words/lessons.h"
#include "zuma/notation.h"

#include <QLocale>

namespace marblewise::judge {
namespace {

QString failureLineOf(const Report& report) {
    const Attempt& failure = *report.smallest;
    const QString puzzle = smallestPuzzleOf(report);
    const QString expected = QString::number(failure.asked.expected);
    return failure.got ? Judge::tr("Smallest failure: %1. Expected %2, got %3.")
                             .arg(puzzle, expected, QString::number(*failure.got))
                       : Judge::tr("Smallest failure: %1. Expected %2.").arg(puzzle, expected);
}

QString sizeLineOf(const Report& report) {
    const bool isSmallest =
        report.smallest && report.smallest->asked.balls() == report.rightUpToBalls + 1;
    if (isSmallest && report.rightUpToBalls > 0) {
        return Judge::tr("It passed every case with fewer than these %1 balls.")
            .arg(report.rightUpToBalls + 1);
    }
    QStringList sentences;
    if (report.isShrunk) {
        sentences += Judge::tr("No ball or pair of it can be dropped, and no colours merged.");
    }
    if (report.rightUpToBalls > 0) {
        sentences +=
            Judge::tr("It passed every case of up to %1 balls.").arg(report.rightUpToBalls);
    }
    return sentences.join(u' ');
}

} // namespace

QString nameOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Accepted:
        return Judge::tr("Accepted");
    case Verdict::WrongAnswer:
        return Judge::tr("Wrong answer");
    case Verdict::Timeout:
        return Judge::tr("Out of time");
    case Verdict::Crashed:
        return Judge::tr("Crashed");
    case Verdict::NotJudged:
        return Judge::tr("Not judged");
    case Verdict::BuildFailed:
        break;
    }
    return Judge::tr("Build failed");
}

QString scoreOf(const Report& report) {
    return report.verdict == Verdict::NotJudged
               ? QString{}
               : Judge::tr("%1 of %2").arg(report.passed).arg(report.total);
}

QString cpuTimeOf(const Report& report) {
    const double seconds = std::chrono::duration<double>{report.cpu}.count();
    return report.cpu == CpuTime{} && report.passed == 0
               ? QString{}
               : Judge::tr("%1 s").arg(QLocale{}.toString(seconds, 'f', 2));
}

QString describeFailure(const Attempt& failure) {
    const QString puzzle = QString::fromStdString(notationOf(failure.asked.puzzle));
    return Judge::tr("%1: expected %2, got %3")
        .arg(puzzle, QString::number(failure.asked.expected),
             failure.got ? QString::number(*failure.got) : u'“' + nameOf(failure.verdict) + u'”');
}

QString smallestPuzzleOf(const Report& report) {
    return report.smallest ? QString::fromStdString(notationOf(report.smallest->asked.puzzle))
                           : QString{};
}

QString faultOf(const Report& report) {
    return report.diagnosis ? report.diagnosis->words() : QString{};
}

QStringList findingsOf(const Report& report) {
    QStringList lines{report.smallest ? failureLineOf(report) : QString{}, report.cause,
                      sizeLineOf(report)};
    if (report.passesAlone) {
        lines += Judge::tr(
            "Alone, it passes this case. It may keep something from one case to the next.");
    }
    if (report.notRun > 0) {
        lines += Judge::tr("Cases not run for lack of time: %1.").arg(report.notRun);
    }
    if (const auto& found = report.diagnosis) {
        //: %1 is a fault, such as "misses a cascade".
        lines += Judge::tr("Likely fault: it %1. A method with that fault gives the same wrong "
                           "answer in %2 of %3 built-in cases.")
                     .arg(faultOf(report))
                     .arg(found->sameAnswers)
                     .arg(found->wrongAnswers);
    }
    lines.removeAll(QString{});
    return lines;
}

QStringList scoreTableOf(const Report& report) {
    QList<QStringList> rows;
    for (const Score& score : report.scores) {
        rows += QStringList{QString::fromUtf8(score.kind),
                            Judge::tr("%1 of %2").arg(score.passed).arg(score.total)};
    }
    return words::inColumns(rows, 1);
}

QStringList tableOf(const std::vector<Report>& reports) {
    QList<QStringList> rows{{Judge::tr("Program"), Judge::tr("Verdict"), Judge::tr("Passed"),
                             Judge::tr("CPU time"), Judge::tr("Smallest failure"),
                             Judge::tr("Likely fault")}};
    for (const Report& report : reports) {
        rows += QStringList{plainText(report.name.toUtf8()).simplified(),
                            nameOf(report.verdict),
                            scoreOf(report),
                            cpuTimeOf(report),
                            smallestPuzzleOf(report),
                            faultOf(report)};
    }
    return words::inColumns(rows, rows.first().size());
}

QString noSandboxWarning() {
    return Judge::tr(
        "There is no sandbox: the code runs with your rights. Judge only code that you trust.");
}

} // namespace marblewise::judge
