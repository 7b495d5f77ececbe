#pragma once

#include "app/job.h"
#include "app/play/games.h"
#include "app/play/record.h"

namespace marblewise::app {

/// Makes the levels of the endless, daily and mystery series, knows them again on the board, also
/// after a restart, and uncovers a mystery's balls.
class SeriesPlayer : public QObject {
    Q_OBJECT

public:
    struct Current {
        puzzle::Series series;
        int number;
        storage::Level level; ///< Of a mystery, with no ball hidden.
    };

    SeriesPlayer(Games& games, Notice& notice);

    /// For the game on show.
    void play(puzzle::Series series, int number);
    bool isBusy() const { return m_job.isRunning(); }
    std::optional<Current> onBoardOf(const Game& game) const;

Q_SIGNALS:
    void busyChanged();

private:
    void uncover(Game& game) const;

    Games& m_games;
    Notice& m_notice;
    /// For each game, the last level made: its series, number, par and notation.
    std::array<QStringList, puzzle::kGameCount> m_last;
    Job m_job{Job::Queue::Awaited, m_notice.showingErrors()};
};

} // namespace marblewise::app
