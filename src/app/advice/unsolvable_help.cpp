#include "app/advice/unsolvable_help.h"

#include "sort/counts.h"
#include "sort/hidden/hidden.h"
#include "words/explanations.h"
#include "words/verdicts.h"
#include "zuma/explain/why_not.h"

namespace marblewise::app {

using namespace std::chrono_literals;

namespace {

/// A restart on the phone then leads to a position that we have not seen.
bool startsMidGame(const puzzle::History& history) {
    const auto isPartFilled = [](const sort::Tube& tube) {
        return tube.size() > 0 && tube.room() > 0 && tube.marks.empty();
    };
    const auto* opening = std::get_if<sort::Position>(&history.puzzle().opening);
    return opening != nullptr && std::ranges::any_of(opening->tubes, isPartFilled);
}

/// What would be enough cannot be known while balls are hidden.
sort::ExtraTubes oneMoreTubeFor(const sort::Position& stuck) {
    for (int tube = 0; tube < stuck.tubeCount(); ++tube) {
        if (has(stuck.tubes[tube].marks, sort::Mark::Kind::Locked)) {
            return {.unlocked = {tube}};
        }
    }
    return {.capacities = std::vector(stuck.tubeCount() < sort::kMaxTubes ? 1 : 0, stuck.capacity)};
}

} // namespace

UnsolvableHelp::UnsolvableHelp(Timeline& timeline, const Solver& solver)
    : m_timeline{timeline}, m_solver{solver} {
    connect(&solver, &Solver::changed, this, &UnsolvableHelp::follow);
    connect(&timeline, &Timeline::retranslated, this, [this] {
        m_from.reset();
        follow();
    });
}

void UnsolvableHelp::addHelp() {
    if (!helpLabel().isEmpty()) {
        Q_EMIT helped(puzzle::replayedFrom(m_found->helpedOpening, m_timeline.history(), *m_from));
    }
}

void UnsolvableHelp::showBestLine() {
    if (!bestLineText().isEmpty()) {
        m_timeline.addSolution(*m_from, m_found->bestLine);
        m_timeline.startPlayback();
    }
}

QString UnsolvableHelp::text() const {
    if (!m_from) {
        return {};
    }
    const bool hides = !m_timeline.level().context.hiddenAtFirst.empty();
    return (m_found ? m_found->text : tr("Looking for what would help…")) +
           (hides && startsMidGame(m_timeline.history())
                ? u' ' +
                      tr("Or restart the level in your game, and send a screenshot of its start: "
                         "what we learnt is kept.")
                : QString{});
}

QString UnsolvableHelp::restartLabel() const {
    return m_from > 0 && !m_timeline.level().context.hiddenAtFirst.empty() &&
                   !startsMidGame(m_timeline.history())
               ? tr("Restart, keeping what we learnt")
               : QString{};
}

UnsolvableHelp::Found UnsolvableHelp::find(const zuma::Position& stuck,
                                           const puzzle::History& history,
                                           const std::stop_token& stop) {
    const puzzle::Looks& looks = history.puzzle().looks;
    const zuma::WhyNot why = zuma::whyNot(stuck, {4s, Job::kBytesPerSearch}, stop);
    Found found{(words::reasonIn(why, looks) + u' ' + words::extraBallsIn(why, looks)).trimmed()};
    if (why.extraBalls) {
        auto opening = std::get<zuma::Position>(history.puzzle().opening);
        opening.hand.insert(opening.hand.end(), why.extraBalls->begin(), why.extraBalls->end());
        if (!whyInvalid(opening)) {
            found.helpLabel =
                tr("Add %n ball(s) to the hand", nullptr, static_cast<int>(why.extraBalls->size()));
            found.helpedOpening = opening;
        }
    }
    if (!why.bestLine.empty()) {
        found.bestLineText = words::bestLineIn(why);
        found.bestLine.assign(why.bestLine.begin(), why.bestLine.end());
    }
    return found;
}

UnsolvableHelp::Found UnsolvableHelp::find(const sort::Position& stuck,
                                           const puzzle::History& history,
                                           const std::stop_token& stop) {
    const sort::ExtraTubes smallest = smallestExtraTubes(stuck, {20s, Job::kBytesPerSearch}, stop);
    const bool hides = hiddenCount(stuck) > 0 && !smallest.whyNoneHelps;
    const sort::ExtraTubes extra = hides ? oneMoreTubeFor(stuck) : smallest;
    Found found{
        hides ? tr("No further ball can be uncovered from here. One more tube may let you go on.")
              : words::describe(extra, history.puzzle().looks)};
    const auto& opening = std::get<sort::Position>(history.puzzle().opening);
    if (stuck == opening && looksHalfPlayed(stuck)) {
        found.text += u' ' + words::restartAdvice();
    }
    if (!extra.capacities.empty()) {
        found.helpLabel = !extra.unlocked.empty()        ? tr("Unlock and add")
                          : extra.capacities.size() == 1 ? tr("Add the tube")
                                                         : tr("Add the tubes");
    } else if (!extra.unlocked.empty()) {
        found.helpLabel = tr("Unlock");
    }
    found.helpedOpening = helpedBy(extra, opening);
    return found;
}

void UnsolvableHelp::follow() {
    std::optional<int> from;
    if (m_solver.verdict() == Solver::Verdict::Unsolvable) {
        from = m_solver.finding()->from;
    }
    if (std::exchange(m_from, from) == from) {
        return;
    }
    m_found.reset();
    m_job.cancel();
    if (from) {
        m_job.start([this, from, history = m_timeline.history()](const Job::Ticket& ticket) {
            const auto findFor = [&](const auto& stuck) {
                return find(stuck, history, ticket.stop());
            };
            return [this, found = std::visit(findFor, history.positionAfter(*from))] {
                m_found = found;
                Q_EMIT changed();
            };
        });
    }
    Q_EMIT changed();
}

} // namespace marblewise::app
