#include "app/play/solver.h"

#include "words/findings.h"
#include "words/verdicts.h"

#include <QThread>

namespace marblewise::app {

using namespace std::chrono_literals;
using search::Status;

namespace {

constexpr auto kSlowAfter = 150ms;

search::Limits limitsFor(std::chrono::milliseconds time) {
    return {.time = time, .threads = QThread::idealThreadCount()};
}

} // namespace

Solver::Solver(Timeline& timeline) : m_timeline{timeline} {
    m_clock.setInterval(kSlowAfter / 3);
    connect(&m_clock, &QTimer::timeout, this, &Solver::clockTicked);
    connect(&m_job, &Job::runningChanged, this, [this] {
        isSearching() ? m_clock.start() : m_clock.stop();
        Q_EMIT clockTicked();
        Q_EMIT changed();
    });
    connect(&timeline, &Timeline::retranslated, this, &Solver::changed);
    connect(&timeline, &Timeline::loaded, this, &Solver::forget);
    connect(&timeline, &Timeline::historyChanged, this, &Solver::dropIfStale);
    connect(&timeline, &Timeline::steered, this, &Solver::pin);
}

void Solver::solve() {
    if (verdict() == Verdict::Shortest && offeredLength() == 0 &&
        m_timeline.cursor() >= m_finding->from) {
        m_timeline.startPlayback();
        return;
    }
    m_timeline.takeOver();
    if (m_timeline.isWon()) {
        m_timeline.seek(0);
    }
    forget();
    m_position = m_timeline.history().position();
    m_finding = puzzle::Finding{.from = m_timeline.cursor()};
    search(m_budget);
}

void Solver::keepSearching() {
    constexpr int kGrowth = 6;
    if (canKeepSearching()) {
        search(std::min<std::chrono::milliseconds>(m_lastTime * kGrowth, 24h));
    }
}

void Solver::search(std::chrono::milliseconds time) {
    m_failure.clear();
    m_lastTime = time;
    m_elapsed.start();
    m_startJob.cancel();
    m_job.start([=, this, position = m_position](const Job::Ticket& ticket) -> Job::Reply {
        const auto stream = [&](const puzzle::Outcome& soFar) {
            ticket.send([this, soFar] { receive(soFar); });
        };
        return [this, here = puzzle::solve(position, limitsFor(time), ticket.stop(), stream)] {
            conclude(here);
            searchFromStart();
        };
    });
}

void Solver::searchFromStart() {
    const puzzle::Outcome& here = m_finding->here;
    if (m_finding->from == 0 || !(here.hasSolution() || here.isProved()) ||
        here.interruption == search::Interruption::Stopped) {
        return;
    }
    m_startJob.start([this, limits = limitsFor(m_lastTime),
                      opening = m_timeline.history().puzzle().opening](const Job::Ticket& ticket) {
        const auto keep = [this](const puzzle::Outcome& start) -> Job::Reply {
            return [this, start] {
                m_finding->fromStart = start;
                Q_EMIT changed();
            };
        };
        return keep(puzzle::solve(opening, limits, ticket.stop(),
                                  [&](const puzzle::Outcome& soFar) { ticket.send(keep(soFar)); }));
    });
}

void Solver::receive(const puzzle::Outcome& outcome) {
    puzzle::Outcome& best = m_finding->here;
    best.add(outcome);
    if ((best.hasSolution() || !best.moves.empty()) && !m_pinned && m_laidLength != best.length()) {
        layBest();
    }
    Q_EMIT changed();
}

void Solver::conclude(const puzzle::Outcome& outcome) {
    receive(outcome);
    if (m_laidLength && !m_pinned && outcome.interruption != search::Interruption::Stopped) {
        m_timeline.startPlayback();
        m_pinned = true;
    }
}

void Solver::layBest() {
    m_laidLength = m_finding->here.length();
    m_timeline.addSolution(m_finding->from, m_finding->here.moves);
}

void Solver::showFromStart() {
    if (lengthFromStart() < 0) {
        return;
    }
    const puzzle::Outcome outcome = *m_finding->fromStart;
    forget();
    m_timeline.seek(0);
    m_position = m_timeline.history().position();
    m_finding = puzzle::Finding{};
    conclude(outcome);
}

void Solver::acceptOffer() {
    if (offeredLength() > 0) {
        layBest();
        Q_EMIT changed();
    }
}

void Solver::forget() {
    m_failure.clear();
    m_finding.reset();
    m_laidLength.reset();
    m_pinned = false;
    m_job.cancel();
    m_startJob.cancel();
    Q_EMIT changed();
}

void Solver::dropIfStale() {
    if (!m_finding) {
        return;
    }
    const puzzle::History& history = m_timeline.history();
    const bool neverSolvable = m_finding->from == 0 && m_finding->here.status == Status::Unsolvable;
    const bool holds =
        m_laidLength ? history.solvedFrom() == m_finding->from &&
                           puzzle::isEquivalent(history.positionAfter(m_finding->from), m_position)
                     : neverSolvable || (history.cursor() == m_finding->from &&
                                         history.position() == m_position);
    if (!holds) {
        forget();
    }
}

bool Solver::isSlow() const {
    return isSearching() && m_elapsed.elapsed() >= kSlowAfter.count();
}

double Solver::seconds() const {
    return m_elapsed.isValid() ? static_cast<double>(m_elapsed.elapsed()) / 1000 : 0;
}

Solver::Verdict Solver::verdict() const {
    if (!m_finding) {
        return Verdict::None;
    }
    switch (m_finding->here.status) {
    case Status::Optimal:
        return Verdict::Shortest;
    case Status::Unsolvable:
        return Verdict::Unsolvable;
    case Status::Reveal:
        return Verdict::Reveal;
    default:
        return isSearching() ? Verdict::Searching : Verdict::Unproved;
    }
}

QString Solver::headline() const {
    return m_finding ? words::headlineOf(*m_finding, isSearching()) : QString{};
}

QString Solver::detail() const {
    if (!m_failure.isEmpty()) {
        return m_failure;
    }
    if (verdict() == Verdict::Reveal && m_timeline.level().mysteryAnswer()) {
        return tr("The ball will show by itself, and Solve then goes on.");
    }
    return m_finding ? (words::evidenceFor(*m_finding, isSearching()) + u'\n' +
                        words::ruleLine(m_position))
                           .trimmed()
                     : QString{};
}

bool Solver::canKeepSearching() const {
    return verdict() == Verdict::Unproved &&
           m_finding->here.interruption != search::Interruption::Memory;
}

int Solver::lengthFromStart() const {
    return m_finding && m_finding->isBetterFromStart() ? m_finding->fromStart->length() : -1;
}

int Solver::offeredLength() const {
    return m_laidLength && m_finding->here.length() < *m_laidLength ? m_finding->here.length() : 0;
}

} // namespace marblewise::app
