#include "judge/diagnosis.h"

#include "judge/text.h"
#include "zuma/test_cases.h"

namespace marblewise::judge {
namespace {

using zuma::faults::Fault;

struct FaultName {
    std::string_view json;
    QString words;
};

FaultName faultNameOf(Fault fault) {
    switch (fault) {
    case Fault::NeverSplits:
        return {"own_colour_only", Judge::tr("never splits a pair")};
    case Fault::DropsAbsentColours:
        return {"drop_absent_colours", Judge::tr("drops absent colours")};
    case Fault::Overestimates:
        return {"pair_heuristic", Judge::tr("overestimates")};
    case Fault::MissesCascade:
        return {"misses_cascade", Judge::tr("misses a cascade")};
    case Fault::TakesFirstWin:
        return {"first_win", Judge::tr("stops at the first win")};
    case Fault::SplitsOnce:
        return {"splits_once", Judge::tr("splits a pair only once, or only on move 1")};
    case Fault::SkipsSplits:
        return {"skips_splits", Judge::tr("skips some ways to split a pair")};
    case Fault::SkipsJoins:
        return {"skips_joins", Judge::tr("skips some places beside a ball’s own colour")};
    case Fault::PopsGreedily:
        return {"pops_greedily", Judge::tr("pops a group whenever it can")};
    case Fault::PlaysHandInOrder:
        return {"hand_in_order", Judge::tr("plays the hand only in its given order")};
    case Fault::ForgetsHand:
        return {"forgets_hand", Judge::tr("remembers rows without their whole hands")};
    case Fault::ForgetsHandAndSplitsOnce:
        return {"forgets_hand_and_splits_once",
                Judge::tr("remembers rows without their hands, and splits a pair only on move 1")};
    case Fault::ConfusesRows:
        return {"confuses_rows", Judge::tr("takes different rows for the same")};
    case Fault::RemovesOnlyThree:
        return {"removes_only_three", Judge::tr("removes only three balls of a larger group")};
    case Fault::GivesUpEarly:
        break;
    }
    return {"gives_up_early", Judge::tr("gives up too early")};
}

/// How one way of writing a faulty program compares with the user's.
struct Match {
    Fault fault{};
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
    if (answer == zuma::kUnsolvable) {
        return Miss::NoSolution;
    }
    return expected == zuma::kUnsolvable || answer < expected ? Miss::TooFew : Miss::TooMany;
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

std::optional<int> answerBy(const zuma::faults::Method& method, const Case& asked) {
    constexpr std::uint64_t kNodesPerCase = 150'000;
    // Only a method that changes the rules can find a win where there is none.
    if (asked.expected == zuma::kUnsolvable && method.clearing == zuma::faults::Clearing::Cascade) {
        return zuma::kUnsolvable;
    }
    return run(method, asked.puzzle, kNodesPerCase).answer;
}

/// `answered` starts with the wrong answers, so that most methods are dropped after a few cases.
std::optional<Match> matchOf(Fault fault, const zuma::faults::Method& method,
                             const Attempts& answered, int wrongAnswers,
                             const std::stop_token& stop) {
    Match match{fault};
    for (const Attempt& attempt : answered) {
        if (const auto answer = answerBy(method, attempt.asked)) {
            count(match, *attempt.got, *answer, attempt.asked.expected);
        }
        const bool isTooWrong = !attempt.failed() && !match.fits();
        if (isTooWrong || 5 * (match.programWrong - match.bothWrong) > wrongAnswers ||
            stop.stop_requested()) {
            return std::nullopt;
        }
    }
    return match.fits() ? std::optional{match} : std::nullopt;
}

} // namespace

std::string_view Diagnosis::jsonName() const {
    return faultNameOf(fault).json;
}

QString Diagnosis::words() const {
    return faultNameOf(fault).words;
}

std::optional<Diagnosis> diagnose(const Attempts& attempts, const std::stop_token& stop) {
    Attempts answered = attempts;
    std::erase_if(answered,
                  [](const Attempt& each) { return !each.got || !isClassic(each.asked.puzzle); });
    const auto right = std::ranges::stable_partition(answered, &Attempt::failed);
    const int wrongAnswers = static_cast<int>(answered.size() - right.size());
    std::optional<Match> best;
    for (const zuma::faults::Variant& variant : zuma::faults::variants()) {
        for (const zuma::faults::Method& method : variant.inEveryOrder()) {
            const auto match = matchOf(variant.fault, method, answered, wrongAnswers, stop);
            if (match && (!best || match->differences() < best->differences())) {
                best = match;
            }
        }
    }
    return best ? std::optional{Diagnosis{best->fault, best->same, wrongAnswers}} : std::nullopt;
}

} // namespace marblewise::judge
