#include "app/phone/phone_board.h"

#include "app/files/exporter.h"
#include "picture/page/page.h"
#include "puzzle/learning.h"
#include "words/verdicts.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace marblewise::app {
namespace {

using namespace Qt::StringLiterals;

/// A solution waits a moment for a shorter one, since it cannot be replaced once it is shown.
puzzle::Moves settledMovesOf(Game& game) {
    constexpr double kWaitSeconds = 1.5;
    Solver& solver = *game.solver();
    const puzzle::Moves& line = game.history().line();
    if (!solver.isSearching() || !solver.finding() || solver.isPinned() ||
        (solver.seconds() > kWaitSeconds && solver.pin())) {
        return line;
    }
    return {line.begin(), line.begin() + std::min(solver.finding()->from, game.history().length())};
}

} // namespace

void PhoneBoard::update() {
    Game& game = m_games.shown();
    const bool isDraft = game.editor()->isActive() && game.kind() == puzzle::Game::Sort;
    if (!isDraft && game.history().length() == 0 && !game.solver()->finding() &&
        !game.timeline()->waits()) {
        m_shown = {};
        m_json = {};
        return;
    }
    const Shown now{isDraft ? game.editor()->draftPuzzle() : game.history().puzzle(),
                    isDraft ? puzzle::Moves{} : settledMovesOf(game), game.context(),
                    words::repeatAdvice()};
    if (std::exchange(m_shown, now) == now) {
        return;
    }
    m_json = picture::stepsOf(content(), game.asOnBoard({}));
    QJsonArray mayRepeat;
    for (int move = 0; move < length(); ++move) {
        if (mayLeaveBallsBehind(game.level(), move)) {
            mayRepeat += move;
        }
    }
    m_json[u"mayRepeat"] = mayRepeat;
    m_json[u"repeatNote"] = now.note;
    m_json[u"rule"] = words::ruleLine(now.puzzle.opening);
    m_json[u"id"] = QString::number(qHash(QJsonDocument{m_json}.toJson(QJsonDocument::Compact)));
}

picture::ExportContent PhoneBoard::content() const {
    return {.puzzle = m_shown.puzzle, .outcome = {.moves = m_shown.moves}, .ownMoves = true};
}

QByteArray PhoneBoard::page() const {
    Game& game = m_games.shown();
    picture::ExportContent saved = content();
    saved.playedFirst = std::min(game.history().cursor(), length());
    if (const auto& finding = game.solver()->finding()) {
        const picture::ExportContent found = contentOf(game.history(), *finding);
        saved = found.outcome.moves == m_shown.moves ? found : saved;
    }
    saved.shownMoves = game.history().cursor();
    return picture::pageOf(saved, game.asOnBoard({}));
}

} // namespace marblewise::app
