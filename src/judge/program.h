#pragma once

#include "base/result.h"
#include "judge/process.h"

#include <QTemporaryDir>

#include <memory>

namespace marblewise::judge {

/// What the user has asked to have judged: a source file, or else a command.
struct Submission {
    QString file;
    QStringList command;

    QString name() const { return command.isEmpty() ? file : command.join(u' '); }
};

/// The endings of the files that can be judged, without the dot.
QStringList sourceEndings();

/// Why this is no file to judge, whatever it holds. Runs nothing.
std::optional<QString> whyNotSource(const QString& file);

/// What a harness of resources/judge/ puts before its own lines.
inline constexpr QByteArrayView kHarnessPrefix{"marblewise-"};

/// A submission that is ready to read lines `ROW HAND`.
struct Program {
    Launch launch;
    /// Where a source file was built. Such a program answers at once, through its harness.
    std::unique_ptr<QTemporaryDir> folder;
};

/// Builds a source file. The error is the cause, for the user.
Result<Program, QString> prepare(const Submission& submission, const std::stop_token& stop);

} // namespace marblewise::judge
