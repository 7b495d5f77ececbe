#include "app/sort/sort_game.h"

#include "app/art_for_qml.h"
#include "app/sort/sort_colours.h"
#include "sort/hidden/hidden.h"
#include "sort/notation.h"
#include "words/problems.h"
#include "words/verdicts.h"

namespace marblewise::app {
namespace {

puzzle::Puzzle firstLevel(sort::Rule rule) {
    return {*sort::parsePosition(notationOf(rule) + ":4:RGBY,BYRG,GRYB,YBGR,-,-")};
}

} // namespace

SortGame::SortGame(Notice& notice, Preferences& preferences)
    : Game{notice, firstLevel(preferences.rule())}, m_preferences{preferences} {
    adopt(m_editor);
    connect(&m_editor, &Editor::changed, this, &SortGame::levelChanged);
    connect(board(), &SceneModel::sceneChanged, this, &SortGame::levelChanged);
    connect(this, &SortGame::levelChanged, [this] { m_preferences.setRule(shown().rule); });
    connect(timeline(), &Timeline::contextChanged, this, &SortGame::levelChanged);
    connect(timeline(), &Timeline::historyChanged, this, &SortGame::uncoverMystery);
    connect(timeline(), &Timeline::historyChanged, &m_question, &BallQuestion::follow);
    connect(&m_editor, &Editor::activeChanged, this, [this] {
        m_question.follow();
        if (!m_editor.isActive()) {
            m_sighting.reset();
        }
    });
}

// Each tube keeps its place when one is added, and the pace stays when the last colour is learnt.
puzzle::Context SortGame::contextFor(const puzzle::Position& opening) const {
    puzzle::Context context = Game::contextFor(opening);
    if (std::get<sort::Position>(opening).tubeCount() != shown().tubeCount()) {
        const QList<int> kept = rows();
        context.rows.assign(kept.begin(), kept.end());
    }
    if (!context.series) {
        const auto hidden = hiddenPlaces(std::get<sort::Position>(history().puzzle().opening));
        context.hiddenAtFirst.insert(hidden.begin(), hidden.end());
        context.isOnPhone |= !hidden.empty();
    }
    return context;
}

void SortGame::uncoverMystery() {
    const auto question = m_editor.isActive() ? std::nullopt : questionIn(history());
    const auto answer = question ? level().mysteryAnswer() : std::nullopt;
    if (!answer) {
        return;
    }
    const sort::Place origin = originsAfter(history(), history().cursor()).at(question->hidden[0]);
    if (auto learnt = withColours(level(), {{origin, (*answer)[origin]}})) {
        const bool wasGuided = solver()->verdict() == Solver::Verdict::Reveal;
        timeline()->reveal(std::move(*learnt));
        if (wasGuided && !timeline()->isWon()) {
            // Not from within the timeline's own step.
            QMetaObject::invokeMethod(this, &Game::solve, Qt::QueuedConnection);
        }
    }
}

bool SortGame::recognise(const puzzle::Puzzle& screenshot, const puzzle::Context& seen) {
    const bool isUntouched =
        std::ranges::all_of(history().lines(), &puzzle::Moves::empty, &puzzle::Line::moves) &&
        !solver()->finding();
    const bool isBeingPlayed = !m_editor.isActive() && !isUntouched && !timeline()->isWon();
    const auto located = isBeingPlayed ? locate(level(), screenshot) : std::nullopt;
    m_sighting = located ? std::optional{Sighting{*located, screenshot, seen}} : std::nullopt;
    if (located && located->isCertain) {
        continueGame();
    }
    return located && located->isCertain;
}

void SortGame::continueGame() {
    const auto sighting = std::exchange(m_sighting, {});
    if (!sighting) {
        return;
    }
    m_editor.cancel();
    const auto& [found, guessedMoves, isCertain] = sighting->located;
    const bool keepsSolution = found.puzzle() == history().puzzle() && guessedMoves == 0 &&
                               solver()->verdict() == Solver::Verdict::Shortest &&
                               found.shownIndex() == history().shownIndex() &&
                               found.cursor() >= solver()->finding()->from;
    keepsSolution ? timeline()->seek(found.cursor()) : amend(found);
    changeContext([&](puzzle::Context& context) {
        const auto hidden = hiddenPlaces(std::get<sort::Position>(sighting->screenshot.opening));
        context.hiddenAtFirst.insert(hidden.begin(), hidden.end());
        context.rows = sighting->context.rows;
        context.isOnPhone = true;
        context.isInPlay = false;
    });
    if (!keepsSolution && !timeline()->isWon()) {
        solve();
    }
    const QString news =
        guessedMoves > 0
            ? tr("The screenshot shows this level, after other moves. Those listed are a guess.")
        : found.cursor() == 0
            ? tr("The screenshot shows the start of this level.")
            : tr("The screenshot shows this level after move %1.").arg(found.cursor());
    const auto openAsNew = [this, sighting] {
        mend(sighting->screenshot, sighting->context);
        m_editor.check();
    };
    notice().show(Notice::Kind::Lasting, news, {{tr("Open as a new level"), openAsNew}});
}

void SortGame::setTubesPerRow(int tubes) {
    const QList<int> rows = art::rowsOf(shown().tubeCount(), tubes);
    changeContext([&](puzzle::Context& context) { context.rows.assign(rows.begin(), rows.end()); });
}

QList<int> SortGame::rows() const {
    const std::vector<int>& kept =
        (m_editor.isActive() ? m_editor.context() : level().context).rows;
    return art::rowsOf(shown().tubeCount(), kept.empty() ? 0 : std::ranges::max(kept),
                       {kept.begin(), kept.end()});
}

bool SortGame::move(int from, int to) {
    return play(sort::Move{from, to});
}

int SortGame::pickUp(int tube) {
    const sort::Position level = shown();
    if (tube < 0 || tube >= level.tubeCount()) {
        return 0;
    }
    if (const auto problem = whyNotGive(level.tubes[tube].marks, tube + 1)) {
        notice().show(Notice::Kind::Passing, words::describe(*problem, shownLooks()));
    }
    return liftedFrom(level.tubes[tube], level.rule);
}

QList<int> SortGame::targetsFrom(int tube) const {
    const sort::Position level = shown();
    QList<int> targets;
    for (int to = 0; to < level.tubeCount(); ++to) {
        if (!whyIllegal(level, {tube, to})) {
            targets += to;
        }
    }
    return targets;
}

void SortGame::survey(int tube) {
    puzzle::Moves moves;
    for (int to = 0; to < std::ssize(board()->scene()); ++to) {
        moves.emplace_back(sort::Move{tube, to});
    }
    coach()->survey(moves);
}

void SortGame::setRule(int rule) {
    if (rule != this->rule() && rule >= 0 && rule <= static_cast<int>(sort::Rule::Drain)) {
        playBy(static_cast<sort::Rule>(rule), shown().goal);
    }
}

void SortGame::setGoal(int goal) {
    if (goal != this->goal() && goal >= 0 && goal <= static_cast<int>(sort::Goal::Gathered)) {
        playBy(shown().rule, static_cast<sort::Goal>(goal));
    }
}

void SortGame::playBy(sort::Rule rule, sort::Goal goal) {
    if (m_editor.isActive()) {
        m_editor.setRules(rule, goal);
        return;
    }
    auto level = std::get<sort::Position>(history().puzzle().opening);
    level.rule = rule;
    level.goal = goal;
    if (const auto problem = whyInvalid(level)) {
        notice().show(Notice::Kind::Error, words::describe(*problem, shownLooks()));
        return;
    }
    const int played =
        std::min(history().cursor(), history().solvedFrom().value_or(history().length()));
    puzzle::History replayed = puzzle::replayedFrom(level, history(), played);
    const int kept = replayed.cursor();
    amend(std::move(replayed));
    if (kept < played) {
        const QString news =
            tr("Move %1 would not be the same under this rule, so the game went back to "
               "before it.")
                .arg(kept + 1);
        offerUndo((notice().text() + u' ' + news).trimmed());
    }
}

QList<int> SortGame::capacities() const {
    QList<int> capacities;
    for (const sort::Tube& tube : shown().tubes) {
        capacities += tube.capacity;
    }
    return capacities;
}

QStringList SortGame::markTexts() const {
    const puzzle::Looks looks = shownLooks();
    QStringList texts;
    for (const sort::Tube& tube : shown().tubes) {
        texts += words::describe(tube.marks, looks);
    }
    return texts;
}

art::TubeMarks SortGame::marksOf(int tube) const {
    const sort::Position now = shown();
    if (tube < 0 || tube >= now.tubeCount()) {
        return {};
    }
    const auto& opening =
        m_editor.isActive() ? now : std::get<sort::Position>(history().puzzle().opening);
    art::TubeMarks marks =
        art::marksOf(tube, opening, now, withBareSymbols(shownLooks(), coloursNamedIn(opening)));
    marks.capped = !m_editor.isActive() && now.tubes[tube].isFinished() ? 1 : 0;
    return marks;
}

int SortGame::finishedTubes() const {
    return static_cast<int>(finishedIn(shown()).size());
}

puzzle::Looks SortGame::shownLooks() const {
    return m_editor.isActive() ? m_editor.looks() : history().puzzle().looks;
}

sort::Position SortGame::shown() const {
    return m_editor.isActive() ? m_editor.level() : std::get<sort::Position>(history().position());
}

} // namespace marblewise::app
