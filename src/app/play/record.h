#pragma once

#include "app/notice.h"
#include "puzzle/series.h"
#include "storage/level_packs.h"
#include "storage/progress.h"

#include <QDate>
#include <QObject>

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

/// The player's wins, which the progress file keeps.
class Record {
public:
    explicit Record(Notice& notice);

    /// Such as "sort-endless-7" or "zuma-daily-2026-01-31".
    static QString idOf(puzzle::Game game, puzzle::Series series, int number);

    /// Says whether it is the best so far.
    bool add(const storage::Level& level, int moves);
    /// 0 unless it was won.
    int starsOf(const QString& id) const;
    /// The first number, from 1, that has not been won.
    int nextIn(puzzle::Game game, puzzle::Series series) const;
    Statistics statistics(QDate today) const;

private:
    Notice& m_notice;
    QString m_path;
    storage::Progress m_progress;
    std::map<QString, int> m_packPars;
};

} // namespace marblewise::app
