#pragma once

#include "cli/arguments.h"

namespace marblewise::cli {

/// The options of the commands that generate puzzles, or run textbook methods. These throw
/// UsageError.
puzzle::Game gameNamed(const QString& name);

/// If --seed is not given, chooses one and tells it.
std::uint64_t seedFrom(const QCommandLineParser& arguments, Console& console);
std::uint64_t givenSeedFrom(const QCommandLineParser& arguments);

namespace options {
Option stateLimit();
}

/// The usual limits, with --state-limit as that on nodes.
search::Limits limitsWithStatesFrom(const QCommandLineParser& arguments);

} // namespace marblewise::cli
