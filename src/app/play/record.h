#pragma once

#include "app/files/data_errors.h"
#include "puzzle/series.h"
#include "storage/level_packs.h"
#include "storage/progress.h"

#include <QDate>
#include <QFileSystemWatcher>

namespace marblewise::app {

struct Statistics {
    Q_GADGET
    QML_VALUE_TYPE(playerStatistics)
    Q_PROPERTY(int solved MEMBER solved CONSTANT)
    Q_PROPERTY(int atPar MEMBER atPar CONSTANT)
    Q_PROPERTY(int stars MEMBER stars CONSTANT)
    Q_PROPERTY(int streak MEMBER streak CONSTANT)
    Q_PROPERTY(int longestStreak MEMBER longestStreak CONSTANT)

public:
    int solved = 0;
    int atPar = 0;
    int stars = 0;
    int streak = 0; ///< Days in a row with a daily puzzle solved, up to today or yesterday.
    int longestStreak = 0;
};

/// The player's wins, which the progress file keeps for all windows.
class Record : public QObject {
    Q_OBJECT

public:
    explicit Record(DataErrors& errors);
    ~Record() override { exchangeWithDisk(); }

    /// Such as "sort-endless-7" or "zuma-daily-2026-01-31".
    static QString idOf(puzzle::Game game, puzzle::Series series, int number);

    void add(const storage::NamedLevel& level, int moves, bool isHelped);
    bool isSolved(const QString& id) const;
    /// Whether a win without help has taken no more moves than that.
    bool hasEarned(const QString& id, int moves) const;
    /// 0 unless it was won without help.
    int starsOf(const QString& id) const;
    /// The first number, from 1, that has not been won.
    int nextIn(puzzle::Game game, puzzle::Series series) const;
    Statistics statistics(QDate today) const;

Q_SIGNALS:
    void changed();

private:
    /// Takes in what other windows have won, and writes what the file lacks.
    void exchangeWithDisk();
    void takeIn(const storage::Progress& theirs);

    DataErrors& m_errors;
    QString m_path;
    QFileSystemWatcher m_watcher;
    storage::Progress m_progress;
    std::map<QString, int> m_packPars;
};

} // namespace marblewise::app
