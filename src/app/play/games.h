#pragma once

#include "app/play/game.h"
#include "puzzle/game_info.h"

namespace marblewise::app {

/// The window's games, one for each puzzle, and which of them is on show.
class Games : public QObject {
    Q_OBJECT

public:
    using All = std::array<Game*, puzzle::kGameCount>;

    Games(const All& all, puzzle::Game shown) : m_all{all}, m_shown{rowOf(shown, all)} {}

    const All& all() const { return m_all; }
    Game& shown() const { return *m_shown; }

    Game& show(puzzle::Game game) {
        if (game != m_shown->kind()) {
            std::exchange(m_shown, rowOf(game, m_all))->timeline()->takeOver();
            Q_EMIT switched();
        }
        return *m_shown;
    }

    /// Loads the level into its game, and shows that.
    Game& open(puzzle::Level level) {
        const puzzle::Game game = puzzle::gameOf(level.history.position());
        show(game).load(std::move(level));
        return *m_shown;
    }

Q_SIGNALS:
    void switched();

private:
    All m_all;
    Game* m_shown;
};

} // namespace marblewise::app
