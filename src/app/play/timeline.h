#pragma once

#include "app/board/scene_model.h"
#include "app/play/move_highlight.h"
#include "puzzle/level.h"

#include <QTimer>

#include <map>

namespace marblewise::app {

/// Shows a History on the board: play, undo, redo and playback, wave by wave.
///
/// The history's cursor moves at once. The board then catches up through the scenes of the move
/// that led there, and any input makes it catch up immediately.
class Timeline : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game has one")
    Q_PROPERTY(int cursor READ cursor NOTIFY changed)
    Q_PROPERTY(int length READ length NOTIFY changed)
    Q_PROPERTY(bool atStart READ atStart NOTIFY changed)
    Q_PROPERTY(bool atEnd READ atEnd NOTIFY changed)
    /// The line on show is the solver's.
    Q_PROPERTY(bool showsSolution READ showsSolution NOTIFY changed)
    Q_PROPERTY(bool won READ isWon NOTIFY changed)
    Q_PROPERTY(bool stuck READ isStuck NOTIFY changed)
    /// The wave on the board, counted from 1, or 0 once the move has run its course.
    Q_PROPERTY(int wave READ wave NOTIFY changed)
    Q_PROPERTY(int waveCount READ waveCount NOTIFY changed)
    /// The next move of the solution, if one is being followed.
    Q_PROPERTY(marblewise::app::MoveHighlight nextMove READ nextMove NOTIFY changed)
    /// The few moves after that, in words.
    Q_PROPERTY(QStringList upcoming READ upcoming NOTIFY changed)
    /// The player copies each move elsewhere, so a solution does not play by itself.
    Q_PROPERTY(bool waits READ waits NOTIFY changed)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY changed)
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY changed)
    /// How long a ball should take to reach its place, in milliseconds.
    Q_PROPERTY(int travelTime READ travelTime NOTIFY changed)

public:
    Timeline(SceneModel& board, puzzle::Puzzle puzzle);

    const puzzle::History& history() const { return m_history; }
    const puzzle::Level& level() const { return m_level; }
    void load(puzzle::Level level);
    void setContext(const puzzle::Context& context);
    void retranslate();
    /// Puts the game back on the board, after something else has used it.
    void redraw();
    /// The same game with more of its hidden balls known. Nothing that is under way stops.
    void reveal(puzzle::History history);

    std::optional<Problem> play(const puzzle::Move& move, int piece = puzzle::kAnyPiece);
    void addSolution(int from, const puzzle::Moves& moves);
    /// Goes to the end of a line of the player's, and to where one of the solver's starts.
    Q_INVOKABLE void showLine(int index);
    Q_INVOKABLE void promoteLine();
    /// The player has been told a move.
    void noteHelp();
    /// Unless the timeline waits. It then only goes back to the first move, if it is at the end.
    void startPlayback();
    bool waits() const;

    Q_INVOKABLE void seek(int cursor);
    Q_INVOKABLE void stepForward();
    Q_INVOKABLE void stepBack() { seek(cursor() - 1); }
    Q_INVOKABLE void waveForward();
    Q_INVOKABLE void waveBack();
    Q_INVOKABLE void togglePlayback();
    /// Stops playback, and ends the animation of the move.
    Q_INVOKABLE void takeOver();

    int cursor() const { return m_history.cursor(); }
    int length() const { return m_history.length(); }
    bool atStart() const { return cursor() == 0; }
    bool atEnd() const { return cursor() == length() && isSettled(); }
    bool showsSolution() const { return m_history.solvedFrom().has_value(); }
    bool isWon() const;
    bool isStuck() const;
    int wave() const { return isSettled() ? 0 : m_phase + 1; }
    int waveCount() const { return static_cast<int>(m_scenes.size()) - 1; }
    MoveHighlight nextMove() const;
    QStringList upcoming() const;
    bool isPlaying() const { return m_playing; }
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    int travelTime() const;

Q_SIGNALS:
    void changed();
    /// Another puzzle, or another game of it, has taken this one's place.
    void loaded();
    /// The moves or the cursor are not what they were.
    void historyChanged();
    void contextChanged();
    /// The language has changed, so whatever describes the game has to be read again.
    void retranslated();
    /// The move before the cursor has begun to be shown.
    void moveBegan();
    /// The player, not playback, has played, stepped, paused or jumped.
    void steered();

private:
    enum class Entry { FromFirstScene, Settled };

    bool isSettled() const { return m_phase == waveCount(); }
    void resume(bool plays);
    /// How long the balls of a move take at normal speed.
    std::chrono::milliseconds motion() const;
    void cutScenes();
    void enter(Entry entry);
    void showPhase(int phase);
    void halt();
    void scheduleTick();
    void tick();

    SceneModel& m_board;
    puzzle::Level m_level;
    puzzle::History& m_history = m_level.history;
    std::map<int, int> m_pieceOfMove;    ///< Which of several like balls the player took.
    std::vector<puzzle::Scene> m_scenes; ///< Of the move before the cursor.
    int m_phase = 0;
    QTimer m_ticker;
    bool m_playing = false;
    double m_speed = 1;
};

} // namespace marblewise::app
