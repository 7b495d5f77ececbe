#include "judge/judge.h"

#include "judge/own_cases.h"
#include "judge/text.h"

#include <algorithm>

namespace marblewise::judge {
namespace {

using namespace std::chrono_literals;

/// Few, since each timeout costs the whole time of a case.
constexpr int kMostTimeouts = 2;
/// Shrinking can get stuck, so it starts from several failures.
constexpr std::size_t kMostShrunk = 6;
/// A teacher's own case may be larger, and then has too many reductions.
constexpr int kMostShrunkBalls = 30;

bool isQuickFailure(const Attempt& attempt) {
    return attempt.failed() && attempt.verdict != Verdict::Timeout;
}

/// A wrong answer says the most about a program, and a timeout the least.
bool saysMore(const Attempt& one, const Attempt& other) {
    const auto rank = [](const Attempt& each) {
        return each.verdict == Verdict::WrongAnswer ? 0 : each.verdict == Verdict::Timeout ? 2 : 1;
    };
    return rank(one) != rank(other) ? rank(one) < rank(other) : isSmaller(one.asked, other.asked);
}

std::optional<Refusal> refusalIn(const Attempt& attempt, const Program& program) {
    return attempt.verdict == Verdict::NotJudged || attempt.verdict == Verdict::BuildFailed
               ? Refusal{attempt.verdict, attempt.cause}
           : attempt.verdict == Verdict::Crashed ? missingLibraryIn(attempt.cause, program.language)
                                                 : std::nullopt;
}

void addScore(Report& report, std::string_view kind, bool passed) {
    auto score = std::ranges::find(report.scores, kind, &Score::kind);
    if (score == report.scores.end()) {
        score = report.scores.insert(
            std::ranges::lower_bound(report.scores, kind, {}, &Score::kind), {kind});
    }
    ++score->total;
    ++report.total;
    score->passed += passed ? 1 : 0;
    report.passed += passed ? 1 : 0;
}

class Trial {
public:
    /// The suite may take `time`, and the search for a smaller failure a third of that.
    Trial(Runner& runner, Report& report, CpuTime time)
        : m_runner{runner}, m_report{report}, m_time{time} {}

    Attempts runSuite(const Cases& suite, const Program& program) {
        int timeouts = 0;
        Attempts attempts = m_runner.ask(suite, m_time, [&](const Attempt& attempt) {
            timeouts += attempt.verdict == Verdict::Timeout ? 1 : 0;
            return timeouts == kMostTimeouts || refusalIn(attempt, program);
        });
        m_report.cpu = m_runner.spentOnCases();
        m_afterSuite = m_runner.spent();
        for (const Attempt& attempt : attempts) {
            offer(attempt);
        }
        return attempts;
    }

    void tryTinyCases() {
        for (int balls = 2; balls <= kMostTinyBalls; ++balls) {
            if (m_report.smallest && isQuickFailure(*m_report.smallest) &&
                balls >= m_report.smallest->asked.balls()) {
                return;
            }
            const Cases cases = tinyCases(balls);
            const Attempts attempts =
                m_runner.ask(cases, m_afterSuite + m_time / 9, &Attempt::failed);
            if (!attempts.empty() && attempts.back().failed()) {
                offer(attempts.back());
            } else if (attempts.size() == cases.size()) {
                m_report.rightUpToBalls = balls;
                continue;
            }
            return;
        }
    }

    /// A timeout is left as it is: each smaller case that hangs would take as long again.
    void shrinkFailures(Attempts attempts) {
        if (m_report.smallest) {
            attempts.insert(attempts.begin(), *m_report.smallest);
        }
        std::erase_if(attempts, [](const Attempt& each) {
            return !isQuickFailure(each) || each.asked.balls() > kMostShrunkBalls;
        });
        attempts.resize(std::min(attempts.size(), kMostShrunk));
        for (const Attempt& attempt : attempts) {
            shrink(attempt);
            if (m_report.smallest->asked.balls() <= m_report.rightUpToBalls + 1) {
                break;
            }
        }
        if (m_report.smallest && isQuickFailure(*m_report.smallest)) {
            const auto again =
                m_runner.askAlone(m_report.smallest->asked, m_runner.spent() + m_time / 9);
            m_report.passesAlone = again && !again->failed();
        }
    }

private:
    void offer(const Attempt& attempt) {
        if (attempt.failed() && (!m_report.smallest || saysMore(attempt, *m_report.smallest))) {
            m_report.smallest = attempt;
            m_report.isShrunk = false;
        }
    }

    void shrink(Attempt failure) {
        for (;;) {
            const Cases cases = reductionsOf(failure.asked);
            const Attempts attempts =
                m_runner.ask(cases, m_afterSuite + m_time / 3, isQuickFailure);
            if (attempts.empty() || !isQuickFailure(attempts.back())) {
                m_report.isShrunk |= failure.asked.puzzle == m_report.smallest->asked.puzzle &&
                                     attempts.size() == cases.size() &&
                                     std::ranges::none_of(attempts, &Attempt::failed);
                return;
            }
            failure = attempts.back();
            offer(failure);
        }
    }

    Runner& m_runner;
    Report& m_report;
    CpuTime m_time;
    CpuTime m_afterSuite{};
};

/// Gives the attempts at the suite.
Result<Attempts, Refusal> examine(const Program& program, const Cases& suite, CpuTime timePerCase,
                                  const std::stop_token& stop, const Progress& progress,
                                  Report& report) {
    Runner runner{program, timePerCase, stop, progress};
    if (auto refusal = runner.whyUnfit()) {
        return *refusal;
    }
    Trial trial{runner, report, std::max<CpuTime>(90s, 18 * timePerCase)};
    Attempts attempts = trial.runSuite(suite, program);
    if (auto refusal = attempts.empty() ? std::nullopt : refusalIn(attempts.back(), program)) {
        return *refusal;
    }
    report.notRun = static_cast<int>(suite.size() - attempts.size());
    trial.tryTinyCases();
    trial.shrinkFailures(attempts);
    if (!report.smallest && report.notRun > 0) {
        report.smallest = {
            suite[attempts.size()],
            Verdict::Timeout,
            {},
            Judge::tr("All its answers were right, but the time for the whole run ended here.")};
    }
    if (report.smallest) {
        report.verdict = report.smallest->verdict;
        report.cause = report.smallest->cause;
    }
    return attempts;
}

} // namespace

Report judge(const Submission& submission, const Cases& suite, const Terms& terms,
             const std::stop_token& stop, const Progress& progress) {
    Report report{submission.name()};
    const auto program = prepare(submission, terms.isolation, stop);
    const auto examined = program
                              ? examine(*program, suite, terms.timePerCase, stop, progress, report)
                              : program.error();
    if (!examined) {
        report = {report.name, examined.error().verdict, examined.error().cause};
    }
    if (report.verdict == Verdict::NotJudged) {
        return report;
    }
    Attempts attempts = examined ? *examined : Attempts{};
    for (std::size_t at = 0; at < suite.size(); ++at) {
        addScore(report, suite[at].kind, at < attempts.size() && !attempts[at].failed());
    }
    if (report.smallest && report.passed == report.total) {
        addScore(report, report.smallest->asked.kind, false);
        attempts.push_back(*report.smallest);
    }
    std::ranges::copy_if(attempts, std::back_inserter(report.failures), &Attempt::failed);
    std::erase_if(attempts, [](const Attempt& each) { return each.asked.kind == kOwnKind; });
    const auto isWrongNumber = [](const Attempt& each) { return each.failed() && each.got; };
    if (std::ranges::any_of(attempts, isWrongNumber)) {
        report.diagnosis = diagnose(attempts, stop);
    }
    return report;
}

} // namespace marblewise::judge
