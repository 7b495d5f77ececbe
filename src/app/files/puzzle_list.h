#pragma once

#include "app/job.h"
#include "paste/reader.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// The puzzles of one text, solved in the background and set beside the answers that it gave.
class PuzzleList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(int count READ rowCount NOTIFY changed)
    Q_PROPERTY(int current READ current NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)

public:
    enum Role { Notation = Qt::UserRole, Answer, Claims, Flagged };

    /// Each puzzle once, as an article or a trace repeats them, unless it comes with other answers.
    static paste::Entries distinct(paste::Entries entries);

    void show(paste::Entries entries);

    /// Puts a row's puzzle on the board.
    Q_INVOKABLE void choose(int row);
    Q_INVOKABLE void chooseNextFlagged();
    Q_INVOKABLE void close() { show({}); }

    void retranslate();

    std::shared_ptr<const paste::Entries> entries() const { return m_entries; }
    int current() const { return m_current; }
    QString summary() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

Q_SIGNALS:
    void changed();
    void chosen(const marblewise::paste::Entry& entry);

private:
    paste::Entry entry(int row) const { return (*m_entries)[row]; }
    bool isSolved(int row) const { return row < std::ssize(m_outcomes); }
    bool isFlagged(int row) const;
    QString answer(int row) const;
    QString claims(int row) const;
    void receive(const std::vector<puzzle::Outcome>& outcomes);

    std::shared_ptr<const paste::Entries> m_entries; ///< Shared with the job.
    std::vector<puzzle::Outcome> m_outcomes;
    int m_flagged = 0;
    int m_current = -1;
    QString m_failure;
    Job m_job{Job::Queue::Background, [this](const QString& why) {
                  m_failure = why;
                  Q_EMIT changed();
              }};
};

} // namespace marblewise::app
