#pragma once

#include "cli/line_reader.h"
#include "paste/reader.h"

#include <QStringList>

#include <deque>

namespace marblewise::cli {

/// A puzzle from the user, or what stood in the place of one.
struct Entry {
    std::string given;
    Result<puzzle::Puzzle, QString> puzzle;
    std::int64_t line = 0; ///< 0 for an argument.
    QStringList warnings;  ///< Located already. The doubts come first.
    QStringList doubts;    ///< Why it may not be the puzzle that the input means.
    puzzle::Assumed assumed;
    puzzle::Order order = puzzle::Order::BottomFirst;
    QStringList assumptions; ///< Those of the warnings that a verdict's condition makes needless.
    bool isAlone = false;    ///< Its input holds no other.
    std::string id;
    std::optional<int> expected;
    std::optional<int> output; ///< The user's own answer, in a judge's report.

    bool isSure() const { return puzzle && doubts.isEmpty(); }
    /// Nothing unless it is a level.
    std::optional<puzzle::Reading> reading() const;
    /// The message, after the entry's line if it has one.
    QString located(const QString& message) const;
};

QString flagFor(puzzle::Order order);

/// The lines of standard input that are taken one by one as they arrive. Any other text has to be
/// read whole, as "RG GR" may be the first of a level's tubes.
enum class Streamed { Notation, AlsoRows };

/// The puzzles that a command works on. There is always an entry, if only to say that none came.
/// A rule among the options also takes the place of a level's own.
class Input {
public:
    static Input fromArguments(const QStringList& arguments, const paste::ReadOptions& options);
    static Input fromFile(const QString& path, const paste::ReadOptions& options,
                          const std::stop_token& stop);
    static Input fromStandardInput(const std::stop_token& stop, const paste::ReadOptions& options,
                                   Streamed streamed);

    /// Whether take() has an entry to give. With Wait::Yes, false means the end.
    bool has(Wait wait) { return !m_entries.empty() || takeFound() || readLine(wait); }
    Entry take();

private:
    explicit Input(const paste::ReadOptions& options) : m_options{options} {}
    bool takeFound();
    bool readLine(Wait wait);

    paste::ReadOptions m_options;
    Streamed m_streamed = Streamed::Notation;
    std::deque<Entry> m_entries;
    /// One of these follows the entries. They become entries one by one, as there may be a million.
    paste::Entries m_found;
    std::size_t m_nextFound = 0;
    std::optional<LineReader> m_lines;
};

} // namespace marblewise::cli
