#pragma once

#include "app/play/games.h"
#include "judge/judge.h"

#include <QAbstractListModel>

namespace marblewise::app {

/// The programs that the user has listed for the judge, and their reports. Only run() runs any.
class Judging : public QAbstractListModel {
    Q_OBJECT
    QML_NAMED_ELEMENT(Judging)
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(int count READ rowCount NOTIFY changed)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    /// Why run() ran nothing, and what running without a sandbox means. Empty unless that is asked.
    Q_PROPERTY(QString sandboxQuestion READ sandboxQuestion NOTIFY changed)
    Q_PROPERTY(int secondsPerCase MEMBER m_secondsPerCase NOTIFY changed)
    /// The name of the file of further cases, or empty.
    Q_PROPERTY(QString ownCases READ ownCases NOTIFY changed)
    Q_PROPERTY(bool graded READ isGraded NOTIFY changed)

public:
    enum Role {
        Name = Qt::UserRole,
        Verdict,
        Judged,
        Accepted,
        Score,
        Time,
        Failures,
        Unjudged,
        Smallest,
        Fault,
        Findings,
        Kinds
    };

    explicit Judging(Games& games);

    Q_INVOKABLE void askForFile();
    Q_INVOKABLE void askForFolder();
    /// A source file, or all that are in a folder.
    Q_INVOKABLE void add(const QString& path);
    /// Its words are split at spaces, except within double quotes. No shell reads it.
    Q_INVOKABLE void addCommand(const QString& text);
    Q_INVOKABLE void remove(int row);
    Q_INVOKABLE void askForCases();
    /// An empty path for none.
    Q_INVOKABLE void setOwnCases(const QString& path);
    Q_INVOKABLE void askToSaveGrades();
    Q_INVOKABLE void saveGrades(const QString& path);
    Q_INVOKABLE void run() { start(judge::Isolation::Sandbox); }
    Q_INVOKABLE void runWithoutSandbox() { start(judge::Isolation::None); }
    Q_INVOKABLE void stop();
    /// -1 is the smallest.
    Q_INVOKABLE void putFailureOnBoard(int row, int failure);

    bool isBusy() const { return m_job.isRunning(); }
    QString problem() const { return m_problem; }
    QString sandboxQuestion() const { return m_sandboxQuestion; }
    QString ownCases() const;
    bool isGraded() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

Q_SIGNALS:
    void changed();
    void putOnBoard();

private:
    struct Row {
        judge::Submission submission;
        QString name;
        std::optional<judge::Report> report;
    };

    void append(const judge::Submission& submission, const QString& name);
    void start(judge::Isolation isolation);
    void setProblem(const QString& problem);
    void announceRows();

    Games& m_games;
    std::vector<Row> m_rows;
    QString m_problem;
    QString m_sandboxQuestion;
    QString m_ownCases;
    int m_secondsPerCase = judge::kUsualTimePerCase.count();
    Job m_job{Job::Queue::Own, [this](const QString& why) { setProblem(why); }};
};

} // namespace marblewise::app
