#include "app/sort_game.h"

#include "picture/flight.h"
#include "picture/tube_rows.h"
#include "sort/notation.h"
#include "words/verdicts.h"

namespace marblewise::app {
namespace {

puzzle::Puzzle firstLevel(sort::Rule rule) {
    sort::Position level = *sort::parsePosition("ball:4:RGBY,BYRG,GRYB,YBGR,-,-");
    level.rule = rule;
    return {level};
}

} // namespace

SortGame::SortGame(Notice& notice, sort::Rule rule) : Game{notice, firstLevel(rule)} {
    adopt(m_editor);
    connect(&m_editor, &Editor::changed, this, &SortGame::levelChanged);
    connect(board(), &SceneModel::sceneChanged, this, &SortGame::levelChanged);
    connect(solver(), &Solver::changed, this, &SortGame::followVerdict);
    connect(timeline(), &Timeline::historyChanged, this, &SortGame::followVerdict);
}

bool SortGame::move(int from, int to) {
    return play(sort::Move{from, to});
}

int SortGame::handful(int tube) const {
    const sort::Position level = shown();
    if (tube < 0 || tube >= level.tubeCount()) {
        return 0;
    }
    const int run = level.tubes[tube].topRun();
    return level.rule == sort::Rule::Ball ? std::min(run, 1) : run;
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

void SortGame::addRescue() {
    if (rescueTubes() == 0) {
        return;
    }
    sort::Position level = opening();
    for (const int capacity : m_rescue->capacities) {
        level.tubes.push_back({{}, capacity});
    }
    load(replayedFrom(level));
    solve();
}

int SortGame::tubesPerRow(int tubes, int wanted) {
    return picture::tubesPerRow(tubes, wanted);
}

QPointF SortGame::flightAt(QPointF start, QPointF exit, QPointF entry, QPointF end,
                           double progress) {
    return picture::Flight{start, exit, entry, end}.at(progress);
}

void SortGame::setRule(int rule) {
    if (rule == this->rule() || rule < 0 || rule > static_cast<int>(sort::Rule::Pour)) {
        return;
    }
    sort::Position level = opening();
    level.rule = static_cast<sort::Rule>(rule);
    if (m_editor.isActive()) {
        m_editor.setRule(level.rule);
        return;
    }
    puzzle::History replayed = replayedFrom(level);
    const int kept = replayed.cursor();
    const bool lostMoves = kept < history().cursor() && !history().ownMoves().empty();
    load(std::move(replayed));
    if (lostMoves) {
        offerUndo(tr("Move %1 would not be the same under this rule, so the game went back to "
                     "before it.")
                      .arg(kept + 1));
    }
}

QList<int> SortGame::capacities() const {
    QList<int> capacities;
    for (const sort::Tube& tube : shown().tubes) {
        capacities += tube.capacity;
    }
    return capacities;
}

QList<int> SortGame::finishedTubes() const {
    const sort::Position level = shown();
    QList<int> finished;
    for (int tube = 0; tube < level.tubeCount(); ++tube) {
        if (!level.tubes[tube].balls.empty() && level.tubes[tube].isSorted()) {
            finished += tube;
        }
    }
    return finished;
}

QString SortGame::rescue() const {
    if (!m_hopeless) {
        return {};
    }
    return m_rescue ? words::describe(*m_rescue) : tr("Looking for the smallest extra tube…");
}

int SortGame::rescueTubes() const {
    return m_rescue ? static_cast<int>(m_rescue->capacities.size()) : 0;
}

sort::Position SortGame::shown() const {
    return m_editor.isActive() ? m_editor.level() : std::get<sort::Position>(history().position());
}

sort::Position SortGame::opening() const {
    return std::get<sort::Position>(history().puzzle().opening);
}

puzzle::History SortGame::replayedFrom(const sort::Position& opening) const {
    puzzle::History replayed{{opening, history().puzzle().looks}};
    const int own = history().path() ? history().path()->from : history().length();
    for (int at = 0; at < std::min(own, history().cursor()); ++at) {
        const puzzle::Move& move = history().line()[at];
        if (puzzle::whyIllegal(replayed.position(), move) ||
            puzzle::routeOf(replayed.position(), move).count !=
                puzzle::routeOf(history().positionAfter(at), move).count) {
            break;
        }
        replayed.play(move);
    }
    return replayed;
}

void SortGame::followVerdict() {
    std::optional<sort::Position> hopeless;
    if (solver()->verdict() == Solver::Verdict::Unsolvable) {
        hopeless = std::get<sort::Position>(history().position());
    }
    if (hopeless == m_hopeless) {
        return;
    }
    m_hopeless = hopeless;
    m_rescue.reset();
    m_rescueJob.cancel();
    if (hopeless) {
        m_rescueJob.start([this, level = *hopeless](const Job::Ticket& ticket) {
            const search::Limits limits{std::chrono::seconds{20}, Job::kSharedLaneBytes};
            return [this, rescue = sort::smallestExtraTubes(level, limits, ticket.stop())] {
                m_rescue = rescue;
                Q_EMIT rescueChanged();
            };
        });
    }
    Q_EMIT rescueChanged();
}

} // namespace marblewise::app
