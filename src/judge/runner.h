#pragma once

#include "judge/cases.h"
#include "judge/program.h"

#include <map>
#include <span>

namespace marblewise::judge {

enum class Verdict { Accepted, WrongAnswer, Timeout, Crashed, BuildFailed };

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
        const Program& program, std::chrono::milliseconds timePerCase, std::stop_token stop,
        Progress progress = [](int) {})
        : m_program{program}, m_timePerCase{timePerCase}, m_stop{std::move(stop)},
          m_progress{std::move(progress)} {}

    /// Why a source file cannot get as far as a first case, such as a syntax error.
    std::optional<Attempt> whyUnfit() const;

    /// The attempts at the first of the cases: at all of them, unless the deadline comes, or one of
    /// which `isEnough` holds. A case is put only once.
    Attempts ask(std::span<const Case> cases, Clock::time_point deadline,
                 const std::function<bool(const Attempt&)>& isEnough);

    /// Puts the case again, to a process of its own. Nothing at the deadline.
    std::optional<Attempt> askAlone(const Case& asked, Clock::time_point deadline) const;

private:
    /// One process. A case that fails without a number is the last, and is left out unless it is
    /// certainly to blame.
    Attempts runBatch(std::span<const Case> cases, Clock::time_point deadline,
                      Ending& ending) const;
    Attempt attemptEndedBy(const Ending& ending, const Case& asked,
                           const QByteArray& lastLine) const;
    bool hasHarness() const { return m_program.folder != nullptr; }

    const Program& m_program;
    std::chrono::milliseconds m_timePerCase;
    std::stop_token m_stop;
    Progress m_progress;
    std::map<std::string, Attempt> m_known; ///< By notation.
};

} // namespace marblewise::judge
