#pragma once

#include "app/play/games.h"
#include "app/play/record.h"
#include "puzzle/pack_recipes.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// The levels of the game on show: its packs as one list, and its series. Wins go into the record.
class Levels : public QAbstractListModel {
    Q_OBJECT
    QML_NAMED_ELEMENT(Levels)
    QML_UNCREATABLE("The workspace has one")
    /// The row of the level on the board, or -1.
    Q_PROPERTY(int current READ current NOTIFY changed)
    /// Of the level on the board, be it of a pack or a series. Empty for any other puzzle.
    Q_PROPERTY(QString currentName READ currentName NOTIFY changed)
    Q_PROPERTY(QString currentLesson READ currentLesson NOTIFY changed)
    Q_PROPERTY(int currentPar READ currentPar NOTIFY changed)
    /// What the game on the board has just earned, or 0.
    Q_PROPERTY(int starsEarned READ starsEarned NOTIFY changed)
    /// It is won, but after a hint or a solution.
    Q_PROPERTY(bool wonWithHelp READ isWonWithHelp NOTIFY changed)
    /// For a daily puzzle that is won, a line to share that gives no move away. Or else empty.
    Q_PROPERTY(QString dailyResult READ dailyResult NOTIFY changed)
    Q_PROPERTY(QString today READ today NOTIFY changed)
    Q_PROPERTY(int starsToday READ starsToday NOTIFY changed)
    Q_PROPERTY(bool solvedToday READ isSolvedToday NOTIFY changed)
    Q_PROPERTY(int streak READ streak NOTIFY changed)
    /// In the packs.
    Q_PROPERTY(int totalStars READ totalStars NOTIFY changed)
    Q_PROPERTY(int count READ rowCount NOTIFY changed)
    Q_PROPERTY(QList<QString> packNames READ packNames NOTIFY changed)
    Q_PROPERTY(int packSize READ packSize CONSTANT)
    /// A level of a series is being made.
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)

public:
    enum Role { Name = Qt::UserRole, Par, Stars, Solved };
    /// As puzzle::Series has them.
    enum class Series { Endless, Daily, Mystery };
    Q_ENUM(Series)

    Levels(Games& games, Notice& notice, DataErrors& errors);

    Q_INVOKABLE void play(int row);
    /// Today's puzzle, or the first level that has not been won.
    Q_INVOKABLE void playSeries(marblewise::app::Levels::Series series);
    /// After the last of the packs, and after the daily puzzle, comes the endless run.
    Q_INVOKABLE void playNext();
    Q_INVOKABLE int nextIn(marblewise::app::Levels::Series series) const;
    Q_INVOKABLE void copyDailyResult();
    /// For what depends on the date.
    Q_INVOKABLE void refresh() { Q_EMIT changed(); }
    Q_INVOKABLE marblewise::app::Statistics statistics() const {
        return m_record.statistics(QDate::currentDate());
    }
    /// Reads the packs afresh, for another game or another language.
    void reload();

    int current() const { return m_current; }
    QString currentName() const;
    QString currentLesson() const { return m_onBoard ? m_onBoard->lesson : QString{}; }
    int currentPar() const { return m_onBoard ? m_onBoard->par : 0; }
    int starsEarned() const;
    bool isWonWithHelp() const;
    QString dailyResult() const;
    static QString today();
    int starsToday() const { return m_record.starsOf(idToday()); }
    bool isSolvedToday() const { return m_record.isSolved(idToday()); }
    int streak() const { return statistics().streak; }
    const puzzle::Puzzle& puzzleAt(int row) const { return m_levels.at(row).puzzle; }
    int totalStars() const;
    QStringList packNames() const;
    static int packSize() { return puzzle::kLevelsInPack; }
    bool isBusy() const { return m_making.isRunning(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

Q_SIGNALS:
    void changed();

private:
    void follow();
    bool isWonByPlayer() const;
    QString idToday() const;
    void playInSeries(puzzle::Series series, int number);
    storage::NamedLevel named(const puzzle::SeriesLevel& level) const;

    Games& m_games;
    Notice& m_notice;
    Record m_record;
    std::vector<storage::NamedLevel> m_levels;
    int m_current = -1;
    std::optional<storage::NamedLevel> m_onBoard;
    QString m_nameBefore; ///< Of the level that the last change took off the board.
    Job m_making{Job::Queue::Awaited, m_notice.showingErrors()};
};

} // namespace marblewise::app
