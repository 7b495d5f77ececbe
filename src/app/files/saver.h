#pragma once

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

class Workspace;

/// Takes the current game out of the window: to a file, or to the clipboard as text.
class Saver : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(QStringList recentFiles READ recentFiles NOTIFY recentFilesChanged)

public:
    explicit Saver(Workspace& workspace);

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
    Workspace& m_workspace;
};

} // namespace marblewise::app
