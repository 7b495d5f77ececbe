#pragma once

#include "cli/line_reader.h"
#include "puzzle/puzzle.h"

#include <QStringList>

#include <deque>

namespace marblewise::cli {

/// A puzzle from the user, or what stood in the place of one.
struct Entry {
    std::string given;
    Result<puzzle::Puzzle, QString> puzzle;
    std::int64_t line = 0; ///< 0 for an argument.
    QStringList warnings;  ///< Located already.

    /// The message, after the entry's line if it has one.
    QString located(const QString& message) const;
};

/// What the options say about the puzzles that are read.
struct Reading {
    std::optional<sort::Rule> rule; ///< Takes the place of a level's own.
};

/// The puzzles that a command works on. There is always an entry, if only to say that none came.
class Input {
public:
    static Input fromArguments(const QStringList& arguments, const Reading& reading);
    static Input fromFile(const QString& path, const Reading& reading);
    static Input fromStandardInput(const std::stop_token& stop, const Reading& reading);

    /// Whether take() has an entry to give. With Wait::Yes, false means the end.
    bool has(Wait wait) { return !m_entries.empty() || readLine(wait); }
    Entry take();

private:
    Input() = default;
    explicit Input(const QString& refusal);
    static Input fromLines(LineReader lines, const Reading& reading);
    bool readLine(Wait wait);

    Reading m_reading;
    std::deque<Entry> m_entries;
    std::optional<LineReader> m_lines; ///< Follows the entries.
};

} // namespace marblewise::cli
