#include "app/play/game.h"

#include "words/problems.h"
#include "words/verdicts.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace marblewise::app {

Game::Game(Notice& notice, const puzzle::Puzzle& first)
    : m_notice{notice}, m_timeline{m_board, first} {
    connect(&m_timeline, &Timeline::historyChanged, this, &Game::followHistory);
    connect(&m_timeline, &Timeline::changed, this, &Game::highlightChanged);
    connect(&m_timeline, &Timeline::contextChanged, this, &Game::contextChanged);
    connect(&m_timeline, &Timeline::retranslated, this, &Game::retranslated);
    connect(&m_coach, &Coach::hintChanged, this, &Game::highlightChanged);
    connect(&m_solver, &Solver::changed, this, [this] {
        if (const auto& finding = m_solver.finding(); finding && finding->here.isProved()) {
            m_coach.adviser()->remember(m_solver.position(), finding->here);
        }
    });
    connect(&m_unsolvableHelp, &UnsolvableHelp::helped, this,
            [this](const puzzle::History& helped) {
                amend(helped);
                m_notice.dismiss();
                solve();
            });
    connect(&m_undoAdvice, &UndoAdvice::taken, this,
            [this](puzzle::History undone, bool movesAreGuessed) {
                if (movesAreGuessed) {
                    undone.markGuessed();
                    amend(std::move(undone));
                } else {
                    m_timeline.seek(undone.cursor());
                }
                m_notice.dismiss();
                solve();
            });
}

void Game::load(puzzle::Level level) {
    // The player is taken to remember a solution until they have played something else.
    const puzzle::Level* before = &this->level();
    for (auto earlier = m_earlier.rbegin();; before = &earlier++->level) {
        const bool isSame = level.context.series ? level.context.series == before->context.series
                                                 : level.history.puzzle().opening ==
                                                       before->history.puzzle().opening;
        level.context.isHelped |= isSame && before->context.isHelped;
        if (isSame || !before->history.ownMoves().empty() || earlier == m_earlier.rend()) {
            break;
        }
    }
    replace(std::move(level), false);
    setFile({});
    Q_EMIT loaded();
}

void Game::amend(puzzle::History history) {
    puzzle::Context context = contextFor(history.puzzle().opening);
    replace({std::move(history), std::move(context)}, true);
    Q_EMIT amended();
}

void Game::correct(const puzzle::History& corrected) {
    const bool goesBack = corrected.cursor() < history().cursor();
    amend(corrected);
    if (goesBack) {
        offerUndo(tr("Move %1 cannot have been made so, and the game went back to before it.")
                      .arg(corrected.cursor() + 1));
    }
}

void Game::deleteLine() {
    puzzle::History rest = history();
    rest.remove();
    replace({std::move(rest), level().context}, true);
    m_arrival.isAmendment = false; // Later on, Undo would take newer lines with it.
    offerUndo(tr("The line was deleted."));
}

void Game::analyse() {
    changeContext([](puzzle::Context& context) { context.isInPlay = false; });
}

void Game::backToPlay() {
    m_solver.forget();
    if (m_timeline.showsSolution()) {
        m_timeline.showLine(history().ownIndex());
    }
    changeContext([](puzzle::Context& context) { context.isInPlay = true; });
}

void Game::followTask() {
    const bool isUntouched = history().length() == 0 && !m_solver.finding();
    const Task task = editor()->isChecking()                             ? Task::Check
                      : editor()->isActive()                             ? Task::Edit
                      : context().isInPlay                               ? Task::Play
                      : isUntouched && !context().doubts.reasons.empty() ? Task::Check
                                                                         : Task::Analyse;
    if (std::exchange(m_task, task) != task) {
        Q_EMIT taskChanged();
    }
}

puzzle::Context Game::contextFor(const puzzle::Position& opening) const {
    puzzle::Context context = level().context;
    context.doubts.answerBy(history().puzzle().opening, opening);
    return context;
}

const puzzle::Context& Game::context() {
    return editor()->isActive() ? editor()->context() : level().context;
}

void Game::changeContext(const std::function<void(puzzle::Context&)>& change) {
    puzzle::Context changed = context();
    change(changed);
    editor()->isActive() ? editor()->setContext(changed) : m_timeline.setContext(changed);
}

picture::Options Game::asOnBoard(picture::Options options) {
    options.tubeRows = {context().rows.begin(), context().rows.end()};
    options.tubesPerRow = context().rows.empty() ? 0 : std::ranges::max(context().rows);
    return options;
}

void Game::acceptReading() {
    if (editor()->finish()) {
        changeContext([](puzzle::Context& context) { context.doubts = {}; });
    }
}

QString Game::doubts() {
    QStringList sentences;
    for (const Problem& reason : context().doubts.reasons) {
        sentences += words::describe(reason);
    }
    return sentences.join(u'\n');
}

QString Game::doubtedLine() {
    const auto& [reasons, line, source] = context().doubts;
    return line > 0 ? tr("Line %1:").arg(line) + u' ' + QString::fromStdString(source) : QString{};
}

Game::PutAside Game::putAside() {
    return {level(), editor()->workAtStake(), m_file, m_arrival};
}

void Game::replace(puzzle::Level level, bool isAmendment) {
    const puzzle::History& history = level.history;
    const QScopedValueRollback loading{m_isLoading, true};
    QStringList warnings;
    for (const Problem& warning : puzzle::warningsAbout(history.puzzle().opening)) {
        warnings += words::describe(warning, history.puzzle().looks);
    }
    constexpr std::size_t kLoadsKept = 30;
    if (m_earlier.size() == kLoadsKept) {
        const auto unplayed = std::ranges::find_if(m_earlier, [](const PutAside& game) {
            return game.level.history.ownMoves().empty() && !game.edit;
        });
        m_earlier.erase(unplayed == m_earlier.end() ? m_earlier.begin() : unplayed);
    }
    const bool isFollowed = this->level().context.isOnPhone && this->history().cursor() > 0;
    const bool inProgress = !isAmendment && (isFollowed || !this->history().ownMoves().empty()) &&
                            !puzzle::isWon(this->history().position());
    m_earlier.push_back(putAside());
    m_undone.clear();
    m_arrival = {history.cursor(), true, isAmendment};
    m_timeline.load(std::move(level));
    m_notice.show(Notice::Kind::Lasting, warnings.join(u' '));
    if (inProgress || m_earlier.back().edit) {
        m_notice.add(tr("The game in progress was put aside."),
                     {{tr("Undo"), [this] { undoLoad(); }}});
    }
}

void Game::mend(const puzzle::Puzzle& puzzle, const puzzle::Context& context) {
    const auto replaced = editor()->workAtStake();
    editor()->mend(puzzle, context);
    m_notice.dismiss();
    if (replaced) {
        m_notice.add(tr("The level that you were editing was put aside."),
                     {{tr("Undo"), [this, replaced] { editor()->resume(*replaced); }}});
    }
}

void Game::offerUndo(const QString& news) {
    m_notice.show(Notice::Kind::Lasting, news, {{tr("Undo"), [this] { undoLoad(); }}});
}

void Game::undo() {
    if (editor()->isActive()) {
        editor()->undo();
    } else if (m_arrival.isUndoneThere && m_timeline.cursor() == m_arrival.cursor) {
        undoLoad();
    } else if (!m_timeline.atStart()) {
        m_timeline.stepBack();
    } else if (!m_earlier.empty()) {
        m_notice.show(Notice::Kind::Passing, tr("This is the opening."),
                      {{tr("Back to the earlier game"), [this] { undoLoad(); }}});
    }
}

void Game::redo() {
    if (editor()->canRedo()) {
        editor()->redo();
    } else if (redoesLoad()) {
        swapIn(m_undone, m_earlier);
        m_notice.dismiss();
    } else if (!editor()->isActive()) {
        m_timeline.stepForward();
    }
}

bool Game::canUndo() {
    if (editor()->isActive()) {
        return editor()->canUndo();
    }
    return !m_timeline.atStart() || !m_earlier.empty();
}

bool Game::canRedo() {
    return editor()->canRedo() || redoesLoad() || (!editor()->isActive() && !m_timeline.atEnd());
}

bool Game::redoesLoad() {
    return !m_undone.empty() && m_timeline.cursor() == m_undone.back().cursorOfEarlier;
}

void Game::undoLoad() {
    goBack(1);
}

void Game::backToEarlierGame() {
    goBack(changesSinceLoad() + 1);
}

int Game::changesSinceLoad() const {
    int changes = 0;
    for (const Arrival* arrival = &m_arrival;
         arrival->isAmendment && changes < std::ssize(m_earlier);) {
        arrival = &m_earlier.rbegin()[changes++].arrival;
    }
    return changes;
}

void Game::goBack(int steps) {
    if (steps > std::ssize(m_earlier)) {
        return;
    }
    const bool isSameGame = steps <= changesSinceLoad();
    const auto repeat = [this, steps](std::vector<PutAside>& from, std::vector<PutAside>& to) {
        for (int step = 0; step < steps; ++step) {
            swapIn(from, to);
        }
    };
    repeat(m_earlier, m_undone);
    m_notice.show(Notice::Kind::Lasting,
                  isSameGame ? tr("The last change was taken back.")
                             : tr("Back to the earlier game."),
                  {{tr("Redo"), [this, repeat] { repeat(m_undone, m_earlier); }}});
}

void Game::swapIn(std::vector<PutAside>& from, std::vector<PutAside>& to) {
    if (from.empty()) {
        return;
    }
    const QScopedValueRollback loading{m_isLoading, true};
    PutAside next = std::move(from.back());
    from.pop_back();
    to.push_back(putAside());
    to.back().cursorOfEarlier = next.level.history.cursor();
    m_arrival = next.arrival;
    m_timeline.load(std::move(next.level));
    setFile(next.file);
    if (next.edit) {
        editor()->resume(*next.edit);
    }
}

void Game::followHistory() {
    if (!m_isLoading && !m_arrival.isAmendment) {
        m_arrival.isUndoneThere = false;
    }
}

void Game::solve() {
    if (editor()->finish()) {
        analyse();
        m_solver.solve();
    }
}

void Game::solveFromStart() {
    m_timeline.seek(0);
    solve();
}

MoveHighlight Game::highlight() const {
    if (!m_wantsHighlight) {
        return {};
    }
    const MoveHighlight hint = m_coach.hint();
    return hint.symbol.isEmpty() ? m_timeline.nextMove() : hint;
}

void Game::setFile(const QString& path) {
    m_file = path;
    Q_EMIT fileChanged();
}

QString Game::title() const {
    return QFileInfo{m_file}.fileName();
}

QString Game::ruleLine() const {
    return words::ruleLine(history().position());
}

void Game::adopt(Editor& editor) {
    connect(&editor, &Editor::changed, this, &Game::undoChanged);
    connect(&m_timeline, &Timeline::changed, this, &Game::undoChanged);
    connect(&editor, &Editor::changed, this, &Game::contextChanged);
    connect(this, &Game::contextChanged, this, &Game::followTask);
    connect(&m_timeline, &Timeline::historyChanged, this, &Game::followTask);
    connect(&m_solver, &Solver::changed, this, &Game::followTask);
    connect(&editor, &Editor::finished, this, &Game::load);
    connect(&editor, &Editor::mended, this, &Game::correct);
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
    m_undone.clear();
    Q_EMIT undoChanged();
    m_notice.dismiss();
    return true;
}

} // namespace marblewise::app
