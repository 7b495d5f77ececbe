#include "judge/grades.h"

#include "judge/report_text.h"
#include "judge/text.h"
#include "storage/files.h"
#include "words/problems.h"

#include <QFileInfo>

#include <array>

namespace marblewise::judge {
namespace {

using namespace Qt::StringLiterals;

/// Without the byte order mark, Excel would not read it as UTF-8.
constexpr std::string_view kHeader =
    "\ufeffprogram,verdict,passed,total,cpu_seconds,smallest,expected,got,fault,cause\r\n";

/// A spreadsheet makes a formula, a number or a date of a quoted cell too, unless it starts with '.
QString textCell(QString text) {
    text = text.simplified();
    const bool mayBeValue =
        !text.isEmpty() &&
        (u"=+-@"_s.contains(text[0]) ||
         std::ranges::count_if(text, [](QChar each) { return each.isLetter(); }) < 2);
    return u'"' + (mayBeValue ? u"'"_s : QString{}) + text.replace(u'"', u"\"\""_s) + u'"';
}

QString numberCell(std::optional<int> number) {
    return number ? QString::number(*number) : QString{};
}

} // namespace

std::string_view idOf(Verdict verdict) {
    constexpr std::array kIds{"accepted", "wrong_answer", "timeout",
                              "crashed",  "build_failed", "not_judged"};
    return kIds.at(static_cast<std::size_t>(verdict));
}

double secondsOf(CpuTime time) {
    return std::chrono::duration<double>{std::chrono::round<std::chrono::milliseconds>(time)}
        .count();
}

QByteArray gradesOf(std::span<const Report> reports) {
    QByteArray table = QByteArrayView{kHeader}.toByteArray();
    for (const Report& report : reports) {
        const QStringList score{QString::number(report.passed), QString::number(report.total),
                                QString::number(secondsOf(report.cpu))};
        const auto& smallest = report.smallest;
        const QStringList cells =
            QStringList{textCell(report.name), QString::fromUtf8(idOf(report.verdict))} +
            (report.verdict == Verdict::NotJudged ? QStringList(score.size()) : score) +
            QStringList{smallestPuzzleOf(report),
                        smallest ? numberCell(smallest->asked.expected) : QString{},
                        smallest ? numberCell(smallest->got) : QString{}, textCell(faultOf(report)),
                        textCell(report.cause)};
        table += cells.join(u',').toUtf8() + "\r\n";
    }
    return table;
}

std::optional<QString> whyNotGradesFile(const QString& path) {
    constexpr std::size_t kMostBytes = 64 << 20;
    if (const auto problem = storage::whyNotReplaceable(path)) {
        return words::describe(*problem);
    }
    if (const QString folder = QFileInfo{path}.path(); !storage::exists(folder)) {
        return words::describe(Problem{Problem::Code::NoSuchFolder,
                                       {storage::bytesOfName(folder), storage::nameOfFile(path)}});
    }
    const auto old = storage::exists(path) ? storage::readFile(path, kMostBytes) : std::string{};
    if (!old || !(old->empty() || old->starts_with(kHeader))) {
        return Judge::tr("“%1” holds something other than grades, so it is left as it is.")
            .arg(path);
    }
    return std::nullopt;
}

} // namespace marblewise::judge
