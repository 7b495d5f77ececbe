#pragma once

#include "cli/console.h"
#include "cli/input.h"

#include <QCommandLineParser>

namespace marblewise::cli {

/// Thrown for a command line that makes no sense; main() reports it.
struct UsageError {
    QString message;
};

/// With what a shell can offer as its value.
struct Option : QCommandLineOption {
    using QCommandLineOption::QCommandLineOption;

    Option oneOf(const QStringList& values) const {
        Option option = *this;
        option.choices = values;
        return option;
    }

    /// Its names as they are typed: "-o", "--output".
    QStringList flags() const {
        QStringList all = names();
        for (QString& name : all) {
            name.prepend(name.size() == 1 ? "-" : "--");
        }
        return all;
    }

    QStringList choices;
};

/// The options that several commands take.
namespace options {
QStringList ruleNames();
QList<Option> input();
Option json();
QList<Option> limits();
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
