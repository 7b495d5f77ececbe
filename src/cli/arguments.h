#pragma once

#include "cli/console.h"
#include "cli/input.h"

#include <QCommandLineParser>

namespace marblewise::cli {

/// Thrown for a command line that makes no sense; main() reports it.
struct UsageError {
    QString message;
};

/// The options that several commands take.
namespace options {
QList<QCommandLineOption> input();
QCommandLineOption json();
QList<QCommandLineOption> limits();
} // namespace options

/// These throw UsageError.
int countFrom(const QCommandLineParser& arguments, const QString& option, int most);
std::chrono::milliseconds timeFrom(const QCommandLineParser& arguments, const QString& option);
std::optional<sort::Rule> ruleFrom(const QCommandLineParser& arguments);
search::Limits limitsFrom(const QCommandLineParser& arguments);

/// `puzzles` if there are any, or else --file, or else standard input.
Input inputFrom(const QCommandLineParser& arguments, const QStringList& puzzles, Console& console,
                Streamed streamed = Streamed::Notation);

/// As inputFrom, for a command that works on one puzzle. More than one is a refused entry.
Entry onlyEntryFrom(const QCommandLineParser& arguments, const QStringList& puzzles,
                    Console& console);

} // namespace marblewise::cli
