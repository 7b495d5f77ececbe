#pragma once

#include "judge/diagnosis.h"

namespace marblewise::judge {

inline constexpr std::chrono::seconds kUsualTimePerCase{5};

/// The same for everyone unless another is asked for, so that scores can be compared.
inline constexpr std::uint64_t kUsualSeed = 1;

struct Score {
    std::string_view kind;
    int passed = 0;
    int total = 0;
};

struct Terms {
    CpuTime timePerCase = kUsualTimePerCase;
    Isolation isolation = Isolation::Sandbox;
};

struct Report {
    QString name;
    Verdict verdict = Verdict::Accepted;
    QString cause; ///< For all but an answer that is simply the wrong number.
    int passed = 0;
    int total = 0;
    int notRun = 0; ///< For lack of time. They count as failed.
    std::vector<Score> scores;

    CpuTime cpu{};     ///< On the cases that are scored.
    Attempts failures; ///< Among those, smallest first.

    /// Of the wrong answers, or else the crashes, or else the timeouts.
    std::optional<Attempt> smallest;
    bool isShrunk = false;    ///< Every reduction of `smallest` was tried, and none fails.
    bool passesAlone = false; ///< `smallest` fails only after other cases.
    int rightUpToBalls = 0;   ///< Every tiny case of up to so many balls was tried, and passed.
    std::optional<Diagnosis> diagnosis;
};

/// Builds and runs the submission. After a stop, the report means nothing.
Report judge(
    const Submission& submission, const Cases& suite, const Terms& terms = {},
    const std::stop_token& stop = {}, const Progress& progress = [](int) {});

} // namespace marblewise::judge
