#include "app/game.h"

#include "words/problems.h"

namespace marblewise::app {

Game::Game(Notice& notice, const puzzle::Puzzle& first)
    : m_notice{notice}, m_timeline{m_board, first} {}

void Game::load(puzzle::History history) {
    QStringList warnings;
    for (const Problem& warning : puzzle::warningsAbout(history.puzzle().opening)) {
        warnings += words::describe(warning, history.puzzle().looks);
    }
    m_timeline.load(std::move(history));
    m_notice.show(Notice::Kind::Lasting, warnings.join(u' '));
}

void Game::solve() {
    if (editor()->finish()) {
        m_solver.solve();
    }
}

void Game::adopt(Editor& editor) {
    connect(&editor, &Editor::finished, this,
            [this](const puzzle::Puzzle& puzzle) { load(puzzle::History{puzzle}); });
    connect(&editor, &Editor::activeChanged, this, [this, &editor] {
        if (editor.isActive()) {
            m_solver.forget();
            m_notice.dismiss();
        }
    });
}

bool Game::play(const puzzle::Move& move, int piece) {
    if (editor()->isActive()) {
        return false;
    }
    if (const auto problem = m_timeline.play(move, piece)) {
        m_notice.show(Notice::Kind::Passing, words::describe(*problem, history().puzzle().looks));
        return false;
    }
    m_notice.dismiss();
    return true;
}

} // namespace marblewise::app
