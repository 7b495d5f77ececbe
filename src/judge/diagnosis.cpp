#include "judge/diagnosis.h"

namespace marblewise::judge {
namespace {

/// How one way of writing a faulty program compares with the user's.
struct Match {
    zuma::Shortcut fault{};
    int programWrong = 0;
    int faultWrong = 0;
    int bothWrong = 0; ///< In the same direction.
    int same = 0;      ///< With the same number.

    /// Most wrong answers must match, not all: the order of a program's loops decides some.
    bool fits() const {
        return same > 0 && 5 * bothWrong >= 4 * programWrong && 3 * bothWrong >= 2 * faultWrong;
    }
    int differences() const { return programWrong + faultWrong - bothWrong - same; }
};

enum class Miss { None, TooFew, TooMany, NoSolution };

Miss missOf(int answer, int expected) {
    if (answer == expected) {
        return Miss::None;
    }
    if (answer == -1) {
        return Miss::NoSolution;
    }
    return expected == -1 || answer < expected ? Miss::TooFew : Miss::TooMany;
}

void count(Match& match, int given, int byFault, int expected) {
    const Miss miss = missOf(given, expected);
    match.faultWrong += byFault != expected ? 1 : 0;
    if (miss != Miss::None) {
        ++match.programWrong;
        match.bothWrong += miss == missOf(byFault, expected) ? 1 : 0;
        match.same += given == byFault ? 1 : 0;
    }
}

} // namespace

std::optional<Diagnosis> diagnose(const Attempts& attempts, Clock::time_point deadline,
                                  const std::stop_token& stop) {
    constexpr std::uint64_t kNodesPerCase = 150'000;
    std::vector<Match> matches;
    int wrongAnswers = 0;
    for (const Attempt& attempt : attempts) {
        if (!attempt.got || Clock::now() > deadline) {
            continue;
        }
        wrongAnswers += attempt.failed() ? 1 : 0;
        const auto results =
            zuma::tryEveryVariant(attempt.asked.puzzle, {.nodes = kNodesPerCase}, stop);
        matches.resize(results.size());
        for (std::size_t at = 0; at < results.size(); ++at) {
            matches[at].fault = results[at].shortcut;
            if (results[at].answer) {
                count(matches[at], *attempt.got, *results[at].answer, attempt.asked.expected);
            }
        }
    }
    std::erase_if(matches, [](const Match& match) { return !match.fits(); });
    if (matches.empty()) {
        return std::nullopt;
    }
    const Match best = std::ranges::min(matches, {}, &Match::differences);
    return Diagnosis{best.fault, best.same, wrongAnswers};
}

} // namespace marblewise::judge
