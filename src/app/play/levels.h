#pragma once

#include "app/play/games.h"
#include "storage/level_packs.h"
#include "storage/progress.h"

#include "puzzle/pack_recipes.h"
#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// The level packs of the game on show, as one list, and the player's stars in them.
class Levels : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    /// The level on the board, or -1.
    Q_PROPERTY(int current READ current NOTIFY changed)
    Q_PROPERTY(QString currentName READ currentName NOTIFY changed)
    Q_PROPERTY(QString currentLesson READ currentLesson NOTIFY changed)
    Q_PROPERTY(int currentPar READ currentPar NOTIFY changed)
    /// What the game on the board has just earned, or 0.
    Q_PROPERTY(int starsEarned READ starsEarned NOTIFY changed)
    Q_PROPERTY(int totalStars READ totalStars NOTIFY changed)
    Q_PROPERTY(int count READ rowCount NOTIFY changed)
    Q_PROPERTY(QList<QString> packNames READ packNames NOTIFY changed)
    Q_PROPERTY(int packSize READ packSize CONSTANT)

public:
    enum Role { Name = Qt::UserRole, Par, Stars };

    Levels(Games& games, Notice& notice);

    Q_INVOKABLE void play(int row);
    /// Reads the pack afresh, for another game or another language.
    void reload();

    int current() const { return m_current; }
    QString currentName() const { return m_current < 0 ? QString{} : m_levels[m_current].name; }
    QString currentLesson() const { return m_current < 0 ? QString{} : m_levels[m_current].lesson; }
    int currentPar() const { return m_current < 0 ? 0 : m_levels[m_current].par; }
    int starsEarned() const;
    int totalStars() const;
    QStringList packNames() const;
    static int packSize() { return puzzle::kLevelsInPack; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

Q_SIGNALS:
    void changed();

private:
    int starsOf(int row) const;
    void follow();
    void record(int moves);

    Games& m_games;
    Notice& m_notice;
    QString m_path;
    storage::Progress m_progress;
    std::vector<storage::Level> m_levels;
    int m_current = -1;
};

} // namespace marblewise::app
