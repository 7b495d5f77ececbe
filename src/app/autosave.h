#pragma once

#include "puzzle/history.h"

#include <QThreadPool>
#include <QTimer>

namespace marblewise::app {

class Game;
class Notice;

/// Keeps one game, and any unfinished edit of it, on disk a moment after each change, and brings
/// both back at the next start.
class Autosave : public QObject {
public:
    Autosave(Game& game, Notice& notice, const QString& name);
    ~Autosave() override;

private:
    void restoreGame();
    void restoreDraft();
    void store();

    Game& m_game;
    Notice& m_notice;
    QString m_name;
    QString m_path;
    QTimer m_delay;
    bool m_hasComplained = false;
    QThreadPool m_writer; ///< One thread: writes wait for the disk, and must stay in order.
};

/// A file in the folder where the program keeps the user's data, which is made if need be.
QString dataFile(const QString& name);

/// Moves a file that cannot be read out of harm's way, and says so.
void setAside(const QString& path, const QString& reason, Notice& notice);

} // namespace marblewise::app
