#include "judge/judge.h"

#include "judge/text.h"

#include <algorithm>

namespace marblewise::judge {
namespace {

using namespace std::chrono_literals;

/// Few, since each timeout costs the whole time of a case.
constexpr int kMostTimeouts = 2;
/// Shrinking can get stuck, so it starts from several failures.
constexpr std::size_t kMostShrunk = 6;

bool isQuickFailure(const Attempt& attempt) {
    return attempt.failed() && attempt.verdict != Verdict::Timeout;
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
    Trial(Runner& runner, Report& report, std::chrono::milliseconds time)
        : m_runner{runner}, m_report{report}, m_time{time} {}

    Attempts runSuite(const Cases& suite) {
        int timeouts = 0;
        bool hasFailed = false;
        // Once there is a failure, the rest of the time is better spent on making it small.
        Attempts attempts = m_runner.ask(suite, after(0.9), [&](const Attempt& attempt) {
            timeouts += attempt.verdict == Verdict::Timeout ? 1 : 0;
            hasFailed |= isQuickFailure(attempt);
            return timeouts == kMostTimeouts || attempt.verdict == Verdict::BuildFailed ||
                   (hasFailed && Clock::now() > after(0.6));
        });
        for (const Attempt& attempt : attempts) {
            offer(attempt);
        }
        return attempts;
    }

    void tryTinyCases() {
        const Clock::time_point deadline = std::min(after(1), Clock::now() + m_time / 6);
        for (int balls = 2; balls <= kMostTinyBalls; ++balls) {
            if (m_report.smallest && balls >= m_report.smallest->asked.balls()) {
                return;
            }
            const Cases cases = tinyCases(balls);
            const Attempts attempts = m_runner.ask(cases, deadline, &Attempt::failed);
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
        std::erase_if(attempts, std::not_fn(isQuickFailure));
        attempts.resize(std::min(attempts.size(), kMostShrunk));
        for (const Attempt& attempt : attempts) {
            shrink(attempt);
            if (m_report.smallest->asked.balls() <= m_report.rightUpToBalls + 1) {
                break;
            }
        }
        if (m_report.smallest && isQuickFailure(*m_report.smallest)) {
            const auto again = m_runner.askAlone(m_report.smallest->asked, after(1.05));
            m_report.passesAlone = again && !again->failed();
        }
    }

private:
    Clock::time_point after(double share) const {
        return m_start + std::chrono::duration_cast<Clock::duration>(m_time * share);
    }

    void offer(const Attempt& attempt) {
        if (attempt.failed() &&
            (!m_report.smallest || isSmaller(attempt.asked, m_report.smallest->asked))) {
            m_report.smallest = attempt;
            m_report.isShrunk = false;
        }
    }

    void shrink(Attempt failure) {
        for (;;) {
            const Cases cases = reductionsOf(failure.asked);
            const Attempts attempts = m_runner.ask(cases, after(1), isQuickFailure);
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
    std::chrono::milliseconds m_time;
    Clock::time_point m_start = Clock::now();
};

/// Gives the attempts at the suite.
Attempts examine(const Program& program, const Cases& suite, std::chrono::milliseconds timePerCase,
                 const std::stop_token& stop, const Progress& progress, Report& report) {
    Runner runner{program, timePerCase, stop, progress};
    Trial trial{runner, report, std::max<std::chrono::milliseconds>(45s, 9 * timePerCase)};
    std::optional<Attempt> unfit = runner.whyUnfit();
    Attempts attempts = unfit ? Attempts{} : trial.runSuite(suite);
    if (!attempts.empty() && attempts.back().verdict == Verdict::BuildFailed) {
        unfit = attempts.back();
    }
    if (unfit) {
        report = {report.name, unfit->verdict, unfit->cause};
        return {};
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

Report judge(const Submission& submission, const Cases& suite,
             std::chrono::milliseconds timePerCase, const std::stop_token& stop,
             const Progress& progress) {
    Report report{submission.name()};
    Attempts attempts;
    if (const auto program = prepare(submission, stop)) {
        attempts = examine(*program, suite, timePerCase, stop, progress, report);
    } else {
        report.verdict = Verdict::BuildFailed;
        report.cause = program.error();
    }
    for (std::size_t at = 0; at < suite.size(); ++at) {
        addScore(report, suite[at].kind, at < attempts.size() && !attempts[at].failed());
    }
    if (report.smallest && report.passed == report.total) {
        addScore(report, report.smallest->asked.kind, false);
        attempts.push_back(*report.smallest);
    }
    const auto isWrongNumber = [](const Attempt& each) { return each.failed() && each.got; };
    if (std::ranges::any_of(attempts, isWrongNumber)) {
        report.diagnosis = diagnose(attempts, Clock::now() + 7s, stop);
    }
    return report;
}

} // namespace marblewise::judge
