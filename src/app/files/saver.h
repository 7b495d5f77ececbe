#pragma once

#include "app/play/games.h"

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// Takes the current game out of the window: to a file, or to the clipboard as text.
class Saver : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(QList<QString> recentFiles READ recentFiles NOTIFY recentFilesChanged)

public:
    Saver(const Games& games, Notice& notice) : m_games{games}, m_notice{notice} {}

    /// To the game's own file, if it has one.
    Q_INVOKABLE void save();
    Q_INVOKABLE void saveAs();
    Q_INVOKABLE void saveTo(const QString& path);
    Q_INVOKABLE void copyPuzzle();
    /// The solution on the board, or else the player's own moves.
    Q_INVOKABLE void copySolution();

    static QStringList recentFiles();
    void remember(const QString& path);

Q_SIGNALS:
    void recentFilesChanged();

private:
    const Games& m_games;
    Notice& m_notice;
};

} // namespace marblewise::app
