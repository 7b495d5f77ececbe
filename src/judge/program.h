#pragma once

#include "judge/languages.h"
#include "judge/process.h"
#include "judge/submissions.h"

#include <QTemporaryDir>

#include <memory>

namespace marblewise::judge {

enum class Verdict { Accepted, WrongAnswer, Timeout, Crashed, BuildFailed, NotJudged };
enum class Isolation { Sandbox, None };

/// What a harness of resources/judge/ puts before its own lines.
inline constexpr QByteArrayView kHarnessPrefix{"marblewise-"};

/// A submission that is ready to read lines `ROW HAND`.
struct Program {
    Launch launch;
    /// Those of a source file, which answers at once, through its harness.
    const Language* language = nullptr;
    std::unique_ptr<QTemporaryDir> folder;
};

/// Why a submission gets no case.
struct Refusal {
    Verdict verdict;
    QString cause;
};

/// Builds a source file.
Result<Program, Refusal> prepare(const Submission& submission, Isolation isolation,
                                 const std::stop_token& stop);

/// A refusal if the errors are about a library that is not installed.
std::optional<Refusal> missingLibraryIn(const QString& errors, const Language* language);

} // namespace marblewise::judge
