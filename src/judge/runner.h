#pragma once

#include "judge/cases.h"
#include "judge/program.h"

#include <map>
#include <span>

namespace marblewise::judge {

/// What a program made of a case.
struct Attempt {
    Case asked;
    Verdict verdict = Verdict::Accepted;
    std::optional<int> got;
    QString cause; ///< Why there is no number.

    bool failed() const { return verdict != Verdict::Accepted; }
};

using Attempts = std::vector<Attempt>;
/// Is told how many cases have been put so far.
using Progress = std::function<void(int)>;

/// Puts cases to a program, some at a time, and pins a hang or a crash on the case that caused it.
class Runner {
public:
    Runner(
        const Program& program, CpuTime timePerCase, std::stop_token stop,
        Progress progress = [](int) {})
        : m_program{program}, m_timePerCase{timePerCase}, m_stop{std::move(stop)},
          m_progress{std::move(progress)} {}

    /// Why a source file cannot get as far as a first case, such as a syntax error.
    std::optional<Refusal> whyUnfit() const;

    /// The attempts at the first of the cases: at all of them, unless spent() reaches `until`, or
    /// one of which `isEnough` holds. A case is put only once.
    Attempts ask(std::span<const Case> cases, CpuTime until,
                 const std::function<bool(const Attempt&)>& isEnough);

    /// Puts the case again, to a process of its own. Nothing if the time runs out.
    std::optional<Attempt> askAlone(const Case& asked, CpuTime until);

    /// The CPU time of all runs so far. A case that sleeps counts as one that takes all its time.
    CpuTime spent() const { return m_spent; }
    /// The same, less the start of a source file's runtime.
    CpuTime spentOnCases() const { return m_spentOnCases; }

private:
    /// One process. A case that fails without a number is the last, and is left out unless it is
    /// certainly to blame.
    Attempts runBatch(std::span<const Case> cases, CpuTime until, Ending& ending);
    Attempt attemptEndedBy(const Ending& ending, const Case& asked,
                           const QByteArray& lastLine) const;
    bool hasHarness() const { return m_program.language != nullptr; }

    const Program& m_program;
    CpuTime m_timePerCase;
    std::stop_token m_stop;
    Progress m_progress;
    std::map<std::string, Attempt> m_known; ///< By notation.
    CpuTime m_spent{};
    CpuTime m_spentOnCases{};
    bool m_hasAnswered = false;
};

} // namespace marblewise::judge
