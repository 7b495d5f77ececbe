#pragma once

#include "app/play/series_player.h"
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
    /// In the packs.
    Q_PROPERTY(int totalStars READ totalStars NOTIFY changed)
    Q_PROPERTY(int count READ rowCount NOTIFY changed)
    Q_PROPERTY(QList<QString> packNames READ packNames NOTIFY changed)
    Q_PROPERTY(int packSize READ packSize CONSTANT)
    /// A level of a series is being made.
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)

public:
    enum Role { Name = Qt::UserRole, Par, Stars };
    /// As puzzle::Series has them.
    enum class Series { Endless, Daily, Mystery };
    Q_ENUM(Series)

    Levels(Games& games, Notice& notice);

    Q_INVOKABLE void play(int row);
    /// Today's puzzle, or the first level that has not been won.
    Q_INVOKABLE void playSeries(marblewise::app::Levels::Series series);
    /// After the last of the packs, and after the daily puzzle, comes the endless run.
    Q_INVOKABLE void playNext();
    Q_INVOKABLE int nextIn(marblewise::app::Levels::Series series) const;
    Q_INVOKABLE int starsToday() const;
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
    int totalStars() const;
    QStringList packNames() const;
    static int packSize() { return puzzle::kLevelsInPack; }
    bool isBusy() const { return m_series.isBusy(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

Q_SIGNALS:
    void changed();

private:
    void follow();

    Games& m_games;
    Record m_record;
    SeriesPlayer m_series;
    std::vector<storage::Level> m_levels;
    int m_current = -1;
    std::optional<storage::Level> m_onBoard;
};

} // namespace marblewise::app
