#include "app/study/judging.h"

#include "app/files/file_chooser.h"
#include "judge/report_text.h"
#include "words/problems.h"

#include <QDir>
#include <QProcess>

namespace marblewise::app {
namespace {

using namespace Qt::StringLiterals;

QStringList sourcePatterns() {
    QStringList patterns;
    for (const QString& ending : judge::sourceEndings()) {
        patterns += u"*."_s + ending;
    }
    return patterns;
}

QString kindsOf(const judge::Report& report) {
    QStringList kinds;
    for (const judge::Score& score : report.scores) {
        kinds +=
            u"%1 %2/%3"_s.arg(QString::fromUtf8(score.kind)).arg(score.passed).arg(score.total);
    }
    return kinds.join(u" · "_s);
}

} // namespace

Judging::Judging(Games& games) : m_games{games} {
    connect(&m_job, &Job::runningChanged, this, &Judging::announceRows);
}

void Judging::askForFile() {
    chooseFile({FileQuestion::Purpose::Open, tr("Choose a program"),
                u"Python, C++, Java, JavaScript (%1)"_s.arg(sourcePatterns().join(u' '))},
               *this, [this](const QString& path) { add(path); });
}

void Judging::askForFolder() {
    chooseFile({FileQuestion::Purpose::Folder, tr("Choose a folder of programs")}, *this,
               [this](const QString& path) { add(path); });
}

void Judging::add(const QString& path) {
    if (!QFileInfo{path}.isDir()) {
        const auto refusal = judge::whyNotSource(path);
        setProblem(refusal.value_or(QString{}));
        if (!refusal) {
            append({path});
        }
        return;
    }
    const QFileInfoList files = QDir{path}.entryInfoList(sourcePatterns(), QDir::Files, QDir::Name);
    for (const QFileInfo& file : files) {
        append({file.filePath()});
    }
    setProblem(files.isEmpty() ? tr("“%1” holds no Python, C++, Java or JavaScript file.").arg(path)
                               : QString{});
}

void Judging::addCommand(const QString& text) {
    if (const QStringList command = QProcess::splitCommand(text); !command.isEmpty()) {
        append({.command = command});
    }
}

void Judging::append(const judge::Submission& submission) {
    const auto isListed = [&](const Row& row) {
        return row.submission.name() == submission.name();
    };
    if (!isBusy() && std::ranges::none_of(m_rows, isListed)) {
        beginInsertRows({}, rowCount(), rowCount());
        m_rows.push_back({submission});
        endInsertRows();
        Q_EMIT changed();
    }
}

void Judging::remove(int row) {
    if (!isBusy() && hasIndex(row, 0)) {
        beginRemoveRows({}, row, row);
        m_rows.erase(m_rows.begin() + row);
        endRemoveRows();
        Q_EMIT changed();
    }
}

void Judging::run() {
    m_problem.clear();
    for (Row& row : m_rows) {
        row.report.reset();
    }
    m_job.start([this, rows = m_rows](const Job::Ticket& ticket) -> Job::Reply {
        const auto suite = judge::suiteOf(judge::kUsualSeed, ticket.stop());
        if (!suite) {
            return [this, why = words::describe(suite.error())] { setProblem(why); };
        }
        for (std::size_t row = 0; row < rows.size() && !ticket.stop().stop_requested(); ++row) {
            ticket.send([this, row,
                         report = judge::judge(rows[row].submission, *suite,
                                               judge::kUsualTimePerCase, ticket.stop())] {
                m_rows[row].report = report;
                announceRows();
            });
        }
        return {};
    });
}

void Judging::stop() {
    m_job.cancel();
}

void Judging::putFailureOnBoard(int row) {
    if (hasIndex(row, 0) && m_rows[row].report && m_rows[row].report->smallest) {
        m_games.open(puzzle::History{{m_rows[row].report->smallest->asked.puzzle}});
        Q_EMIT putOnBoard();
    }
}

QString Judging::warning() {
    return judge::noSandboxWarning();
}

void Judging::setProblem(const QString& problem) {
    m_problem = problem;
    Q_EMIT changed();
}

void Judging::announceRows() {
    if (!m_rows.empty()) {
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
    }
    Q_EMIT changed();
}

int Judging::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant Judging::data(const QModelIndex& index, int role) const {
    const auto& [submission, report] = m_rows[index.row()];
    switch (role) {
    case Name:
        return submission.command.isEmpty() ? QFileInfo{submission.file}.fileName()
                                            : submission.name();
    case Judged:
        return report.has_value();
    case Accepted:
        return report && report->verdict == judge::Verdict::Accepted;
    case Verdict:
        if (!report) {
            const bool isNext = index.row() == 0 || m_rows[index.row() - 1].report;
            return isBusy() && isNext ? tr("Running…") : tr("Not run");
        }
        return nameOf(report->verdict);
    case Score:
        return report ? scoreOf(*report) : QString{};
    case Smallest:
        return report ? smallestPuzzleOf(*report) : QString{};
    case Fault:
        return report ? faultOf(*report) : QString{};
    case Findings:
        return report ? findingsOf(*report).join(u'\n') : QString{};
    case Kinds:
        return report && report->passed > 0 ? kindsOf(*report) : QString{};
    default:
        return {};
    }
}

QHash<int, QByteArray> Judging::roleNames() const {
    return {{Name, "name"},         {Verdict, "verdict"},   {Judged, "judged"},
            {Accepted, "accepted"}, {Score, "score"},       {Smallest, "smallest"},
            {Fault, "fault"},       {Findings, "findings"}, {Kinds, "kinds"}};
}

} // namespace marblewise::app
