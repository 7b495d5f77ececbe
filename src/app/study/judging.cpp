#include "app/study/judging.h"

#include "app/files/file_chooser.h"
#include "base/mapped.h"
#include "judge/grades.h"
#include "judge/own_cases.h"
#include "judge/report_text.h"
#include "open/open.h"
#include "storage/files.h"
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

Result<judge::Cases, QString> suiteWith(const QString& ownCases, const std::stop_token& stop) {
    const auto suite = judge::suiteOf(judge::kUsualSeed, stop);
    if (!suite) {
        return words::describe(suite.error());
    }
    const auto whole = judge::withOwnCases(
        *suite,
        ownCases.isEmpty() ? paste::Entries{} : open::from({.path = ownCases}, {}, stop).entries,
        stop);
    return whole ? whole : Judging::tr("%1: %2").arg(QFileInfo{ownCases}.fileName(), whole.error());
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
                tr("Programs (%1)").arg(sourcePatterns().join(u' '))},
               *this, [this](const QString& path) { add(path); });
}

void Judging::askForFolder() {
    chooseFile({FileQuestion::Purpose::Folder, tr("Choose a folder of programs")}, *this,
               [this](const QString& path) { add(path); });
}

void Judging::askForCases() {
    chooseFile({FileQuestion::Purpose::Open, tr("Choose a file of Zuma cases")}, *this,
               [this](const QString& path) { setOwnCases(path); });
}

void Judging::askToSaveGrades() {
    chooseFile({FileQuestion::Purpose::Save,
                tr("Save the grades"),
                u"CSV (*.csv)"_s,
                tr("grades"),
                {u"csv"_s}},
               *this, [this](const QString& path) { saveGrades(path); });
}

void Judging::add(const QString& path) {
    const auto found = judge::submissionsAt(path);
    setProblem(found ? QString{} : found.error());
    // From the chosen file or folder on, or whole if that would give two rows one name.
    const QDir parent = QFileInfo{QDir::cleanPath(path)}.dir();
    for (const judge::Submission& submission : found ? *found : std::vector<judge::Submission>{}) {
        const QString name = parent.relativeFilePath(QFileInfo{submission.file}.absoluteFilePath());
        append(submission,
               std::ranges::count(m_rows, name, &Row::name) == 0 ? name : submission.file);
    }
}

void Judging::addCommand(const QString& text) {
    if (const judge::Submission submission{.command = QProcess::splitCommand(text)};
        !submission.command.isEmpty()) {
        append(submission, submission.name());
    }
}

void Judging::append(const judge::Submission& submission, const QString& name) {
    const auto isListed = [&](const Row& row) {
        return row.submission.name() == submission.name();
    };
    if (!isBusy() && std::ranges::none_of(m_rows, isListed)) {
        beginInsertRows({}, rowCount(), rowCount());
        m_rows.push_back({submission, name});
        endInsertRows();
        Q_EMIT changed();
    }
}

void Judging::setOwnCases(const QString& path) {
    m_ownCases = path;
    setProblem({});
}

QString Judging::ownCases() const {
    return QFileInfo{m_ownCases}.fileName();
}

bool Judging::isGraded() const {
    return !m_rows.empty() &&
           std::ranges::all_of(m_rows, [](const Row& row) { return row.report.has_value(); });
}

void Judging::saveGrades(const QString& path) {
    if (isGraded()) {
        const auto problem = storage::writeAtomically(
            path, judge::gradesOf(mapped(m_rows, [](const Row& row) { return *row.report; })));
        setProblem(problem ? words::describe(*problem) : QString{});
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

void Judging::start(judge::Isolation isolation) {
    m_problem.clear();
    m_sandboxQuestion.clear();
    const judge::Terms terms{std::chrono::seconds{m_secondsPerCase}, isolation};
    m_job.start([this, terms, rows = m_rows,
                 ownCases = m_ownCases](const Job::Ticket& ticket) -> Job::Reply {
        if (const auto cause =
                terms.isolation == judge::Isolation::None ? std::nullopt : judge::whyNoSandbox()) {
            return [this, cause] {
                m_sandboxQuestion = *cause + u'\n' +
                                    tr("Without one, the programs run with your rights, and can "
                                       "read and change your files.");
                Q_EMIT changed();
            };
        }
        const auto suite = suiteWith(ownCases, ticket.stop());
        if (!suite) {
            return [this, why = suite.error()] { setProblem(why); };
        }
        ticket.send([this] {
            std::ranges::for_each(m_rows, [](Row& row) { row.report.reset(); });
            announceRows();
        });
        for (std::size_t row = 0; row < rows.size() && !ticket.stop().stop_requested(); ++row) {
            judge::Report report = judge::judge(rows[row].submission, *suite, terms, ticket.stop());
            report.name = rows[row].name;
            ticket.send([this, row, report] {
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

void Judging::putFailureOnBoard(int row, int failure) {
    const judge::Report report =
        hasIndex(row, 0) ? m_rows[row].report.value_or(judge::Report{}) : judge::Report{};
    if (const auto attempt = failure >= 0 && failure < std::ssize(report.failures)
                                 ? report.failures[failure]
                                 : report.smallest) {
        m_games.open(puzzle::History{{attempt->asked.puzzle}});
        Q_EMIT putOnBoard();
    }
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
    const auto& [submission, name, report] = m_rows[index.row()];
    switch (role) {
    case Name:
        return name;
    case Time:
        return report ? cpuTimeOf(*report) : QString{};
    case Failures:
        return report ? mapped<QList>(report->failures, judge::describeFailure) : QStringList{};
    case Unjudged:
        return report && report->verdict == judge::Verdict::NotJudged;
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
        //: %1 is a fault, such as "misses a cascade".
        return report && report->diagnosis ? tr("likely: %1").arg(faultOf(*report)) : QString{};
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
            {Fault, "fault"},       {Findings, "findings"}, {Kinds, "kinds"},
            {Time, "time"},         {Failures, "failures"}, {Unjudged, "unjudged"}};
}

} // namespace marblewise::app
