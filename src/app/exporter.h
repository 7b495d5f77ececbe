#pragma once

#include "app/game.h"
#include "app/preferences.h"

namespace marblewise::app {

/// Writes a game's solution as a picture, off the UI thread.
class Exporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)

public:
    Exporter(Notice& notice, Preferences& preferences);

    Q_INVOKABLE void ask(marblewise::app::Game* game);
    /// Exports the solution on the board, or else solves the puzzle first.
    void save(Game* game, const QString& path);

    bool isBusy() const { return m_job.isRunning(); }

Q_SIGNALS:
    void busyChanged();

private:
    Notice& m_notice;
    Preferences& m_preferences;
    Job m_job{Job::Lane::Shared};
};

} // namespace marblewise::app
