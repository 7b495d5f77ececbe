#include "app/game.h"

#include "words/problems.h"

#include <QFileInfo>

namespace marblewise::app {

Game::Game(Notice& notice, const puzzle::Puzzle& first)
    : m_notice{notice}, m_timeline{m_board, first} {
    connect(&m_timeline, &Timeline::loaded, this, [this] { setFile({}); });
    connect(&m_remedy, &Remedy::helped, this, [this](const puzzle::History& helped) {
        load(helped);
        m_notice.dismiss();
        solve();
    });
}

void Game::load(puzzle::History history) {
    QStringList warnings;
    for (const Problem& warning : puzzle::warningsAbout(history.puzzle().opening)) {
        warnings += words::describe(warning, history.puzzle().looks);
    }
    constexpr std::size_t kLoadsKept = 30;
    if (m_replaced.size() == kLoadsKept) {
        m_replaced.erase(m_replaced.begin());
    }
    const bool inProgress =
        !this->history().ownMoves().empty() && !puzzle::isWon(this->history().position());
    m_replaced.push_back(
        {this->history(), history.cursor(),
         editor()->holdsWork() ? std::optional{editor()->draftPuzzle()} : std::nullopt});
    m_timeline.load(std::move(history));
    m_notice.show(Notice::Kind::Lasting, warnings.join(u' '));
    if (inProgress || m_replaced.back().draft) {
        m_notice.add(tr("The game in progress was put aside."),
                     {{tr("Undo"), [this] { undoLoad(); }}});
    }
}

void Game::mend(const puzzle::Puzzle& puzzle) {
    const auto replaced =
        editor()->holdsWork() ? std::optional{editor()->draftPuzzle()} : std::nullopt;
    editor()->mend(puzzle);
    m_notice.dismiss();
    if (replaced) {
        m_notice.add(tr("The level that you were editing was put aside."),
                     {{tr("Undo"), [this, replaced] { editor()->resume(*replaced); }}});
    }
}

void Game::retranslate() {
    m_moves.reload();
    m_remedy.reconsider();
    Q_EMIT m_timeline.changed();
    Q_EMIT m_solver.changed();
    Q_EMIT m_coach.verdictChanged();
    Q_EMIT m_coach.hintChanged();
    Q_EMIT m_review.changed();
    Q_EMIT editor()->changed();
    m_board.retranslate();
}

void Game::offerUndo(const QString& news) {
    m_notice.show(Notice::Kind::Lasting, news, {{tr("Undo"), [this] { undoLoad(); }}});
}

void Game::undo() {
    if (editor()->isActive()) {
        editor()->undo();
    } else if (m_timeline.atStart() ||
               (!m_replaced.empty() &&
                m_timeline.cursor() == m_replaced.back().cursorOfSuccessor)) {
        undoLoad();
    } else {
        m_timeline.stepBack();
    }
}

bool Game::canUndo() {
    if (editor()->isActive()) {
        return editor()->canUndo();
    }
    return !m_timeline.atStart() || !m_replaced.empty();
}

void Game::undoLoad() {
    if (m_replaced.empty()) {
        return;
    }
    puzzle::History left = history();
    Replaced earlier = std::move(m_replaced.back());
    m_replaced.pop_back();
    m_timeline.load(std::move(earlier.history));
    if (earlier.draft) {
        editor()->resume(*earlier.draft);
    }
    m_notice.show(Notice::Kind::Lasting, tr("Back to the earlier game."),
                  {{tr("Redo"), [this, left] { load(left); }}});
}

void Game::solve() {
    if (editor()->finish()) {
        m_solver.solve();
    }
}

bool Game::plays(const puzzle::Position& position) const {
    return puzzle::gameOf(position) == puzzle::gameOf(history().position());
}

void Game::setFile(const QString& path) {
    m_file = path;
    Q_EMIT fileChanged();
}

QString Game::title() const {
    return QFileInfo{m_file}.fileName();
}

void Game::adopt(Editor& editor) {
    connect(&editor, &Editor::changed, this, &Game::undoChanged);
    connect(&m_timeline, &Timeline::historyChanged, this, &Game::undoChanged);
    connect(&editor, &Editor::finished, this,
            [this](const puzzle::Puzzle& puzzle) { load(puzzle::History{puzzle}); });
    connect(&editor, &Editor::activeChanged, this, [this, &editor] {
        if (editor.isActive()) {
            m_solver.forget();
            m_review.close();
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
