#include "app/play/timeline.h"

#include "art/pace.h"
#include "base/overloaded.h"
#include "puzzle/learning.h"
#include "sort/hidden/hidden.h"
#include "words/verdicts.h"

#include <algorithm>

namespace marblewise::app {

namespace pace = art::pace;

Timeline::Timeline(SceneModel& board, puzzle::Puzzle puzzle)
    : m_board{board}, m_level{puzzle::History{std::move(puzzle)}} {
    m_ticker.setSingleShot(true);
    connect(&m_ticker, &QTimer::timeout, this, &Timeline::tick);
    redraw();
}

void Timeline::load(puzzle::Level level) {
    m_level = std::move(level);
    m_pieceOfMove.clear();
    redraw();
    Q_EMIT loaded();
    Q_EMIT contextChanged();
    Q_EMIT historyChanged();
}

void Timeline::setContext(const puzzle::Context& context) {
    m_level.context = context;
    Q_EMIT contextChanged();
    Q_EMIT changed();
}

void Timeline::retranslate() {
    m_board.retranslate();
    Q_EMIT changed();
    Q_EMIT retranslated();
}

void Timeline::redraw() {
    halt();
    cutScenes();
    m_phase = atStart() ? 0 : waveCount();
    m_board.reset(m_scenes[m_phase], m_history.puzzle().looks);
    scheduleTick();
    Q_EMIT changed();
}

void Timeline::reveal(puzzle::History history) {
    m_history = std::move(history);
    cutScenes();
    showPhase(m_phase);
    Q_EMIT historyChanged();
}

std::optional<Problem> Timeline::play(const puzzle::Move& move, int piece) {
    takeOver();
    if (auto problem = m_history.play(move)) {
        return problem;
    }
    m_pieceOfMove[cursor() - 1] = piece;
    enter(Entry::FromFirstScene);
    scheduleTick();
    return std::nullopt;
}

void Timeline::addSolution(int from, const puzzle::Moves& moves) {
    halt();
    noteHelp();
    m_history.addSolution(from, moves);
    enter(Entry::Settled);
}

void Timeline::showLine(int index) {
    if (index >= 0 && index < m_history.lineCount()) {
        m_history.show(index);
        seek(m_history.solvedFrom().value_or(length()));
    }
}

void Timeline::promoteLine() {
    m_history.promote();
    seek(cursor());
}

void Timeline::noteHelp() {
    if (!std::exchange(m_level.context.isHelped, true)) {
        Q_EMIT contextChanged();
    }
}

void Timeline::seek(int cursor) {
    halt();
    m_history.seek(cursor);
    enter(Entry::Settled);
    Q_EMIT steered();
}

void Timeline::stepForward() {
    const bool heldMidMove = !isSettled() && !m_ticker.isActive();
    takeOver();
    if (!heldMidMove && !atEnd()) {
        m_history.seek(cursor() + 1);
        enter(Entry::FromFirstScene);
        scheduleTick();
    }
}

void Timeline::waveForward() {
    halt();
    if (isSettled() && !atEnd()) {
        m_history.seek(cursor() + 1);
        enter(Entry::FromFirstScene);
    } else {
        showPhase(std::min(m_phase + 1, waveCount()));
    }
    Q_EMIT steered();
}

void Timeline::waveBack() {
    if (m_phase == 0 && !atStart()) {
        stepBack();
        return;
    }
    halt();
    showPhase(std::max(m_phase - 1, 0));
    Q_EMIT steered();
}

void Timeline::startPlayback() {
    resume(!waits());
}

bool Timeline::waits() const {
    const auto* opening = std::get_if<sort::Position>(&m_history.puzzle().opening);
    return m_level.context.isOnPhone || (opening != nullptr && hiddenCount(*opening) > 0);
}

void Timeline::resume(bool plays) {
    if (atEnd()) {
        m_history.seek(m_history.solvedFrom().value_or(0));
        enter(Entry::Settled);
    }
    m_playing = plays && !atEnd();
    if (m_playing) {
        m_ticker.start(qRound(pace::kRest.count() / std::min(m_speed, 1.0)));
    }
    Q_EMIT changed();
}

void Timeline::togglePlayback() {
    if (m_playing) {
        takeOver();
    } else {
        resume(true);
        Q_EMIT steered();
    }
}

void Timeline::takeOver() {
    halt();
    showPhase(waveCount());
    Q_EMIT steered();
}

bool Timeline::isWon() const {
    return isSettled() && puzzle::isWon(m_history.position());
}

bool Timeline::isStuck() const {
    return isSettled() && !isWon() && !puzzle::hasMoves(m_history.position());
}

MoveHighlight Timeline::nextMove() const {
    if (!showsSolution() || !isSettled() || atEnd() || cursor() < m_history.solvedFrom()) {
        return {};
    }
    MoveHighlight next = MoveHighlight::of(m_history.position(), m_history.line()[cursor()],
                                           m_history.puzzle().looks);
    next.note = mayLeaveBallsBehind(m_level, cursor()) ? words::repeatAdvice() : QString{};
    return next;
}

QStringList Timeline::upcoming() const {
    constexpr int kFew = 3;
    QStringList moves;
    for (int at = cursor() + 1; at < length() && moves.size() < kFew; ++at) {
        moves += words::describe(m_history.positionAfter(at), m_history.line()[at],
                                 m_history.puzzle().looks);
    }
    return moves;
}

void Timeline::setSpeed(double speed) {
    constexpr double kSlowest = pace::kMove.count() / 5000.0;
    constexpr double kFastest = 8;
    m_speed = std::clamp(speed, kSlowest, kFastest);
    Q_EMIT changed();
}

int Timeline::travelTime() const {
    // At a slow pace it is the rests that grow.
    return qRound(static_cast<double>(motion().count()) / (m_playing ? std::max(m_speed, 0.5) : 1));
}

std::chrono::milliseconds Timeline::motion() const {
    return std::visit(Overloaded{[](const zuma::Position&) { return pace::kTravel; },
                                 [](const sort::Position& level) {
                                     return level.rule == sort::Rule::Pour ? pace::kPour
                                                                           : pace::kFlight;
                                 }},
                      m_history.position());
}

void Timeline::cutScenes() {
    m_scenes = puzzle::scenesOfOpening(m_history.puzzle().opening);
    for (int move = 0; move < cursor(); ++move) {
        const auto chosen = m_pieceOfMove.find(move);
        m_scenes = puzzle::scenesOfMove(
            m_scenes.back(), m_history.positionAfter(move), m_history.line()[move],
            chosen == m_pieceOfMove.end() ? puzzle::kAnyPiece : chosen->second);
    }
}

void Timeline::enter(Entry entry) {
    cutScenes();
    showPhase(entry == Entry::Settled ? waveCount() : 0);
    Q_EMIT historyChanged();
    if (entry == Entry::FromFirstScene) {
        Q_EMIT moveBegan();
    }
}

void Timeline::showPhase(int phase) {
    m_phase = phase;
    m_board.show(m_scenes[m_phase]);
    Q_EMIT changed();
}

void Timeline::halt() {
    m_ticker.stop();
    m_playing = false;
}

void Timeline::scheduleTick() {
    if (m_playing || !isSettled()) {
        const auto pause = isSettled() ? pace::kMove : pace::kTravel + pace::kFlash;
        const double speed = !m_playing ? 1 : isSettled() ? m_speed : std::max(m_speed, 0.5);
        // A slow pace is given in seconds a move, and has room for any motion.
        const auto longer = speed < 0.5 ? std::chrono::milliseconds{} : motion() - pace::kTravel;
        m_ticker.start(qRound(static_cast<double>((pause + longer).count()) / speed));
    }
}

void Timeline::tick() {
    if (isSettled()) {
        m_history.seek(cursor() + 1);
        enter(Entry::FromFirstScene);
    } else {
        showPhase(m_phase + 1);
    }
    if (atEnd()) {
        halt();
        Q_EMIT changed();
    }
    scheduleTick();
}

} // namespace marblewise::app
