#pragma once

#include "puzzle/readings.h"

#include <deque>
#include <memory>
#include <ranges>

namespace marblewise::paste {

/// One puzzle of a text, or why there is none at that place.
struct Entry {
    /// Also set, beside the error, for a level that an editor can mend.
    std::optional<puzzle::Puzzle> puzzle;
    std::optional<Problem> error;
    std::vector<Problem> notes; ///< How it was read, or what to do about the error.
    /// Why this may not be the puzzle that the input means. A reading with none is sure.
    std::vector<Problem> doubts;
    int doubtLine = 0;       ///< The line of a text that the first doubt is about.
    std::string doubtSource; ///< The start of that line.
    puzzle::Assumed assumed;
    std::optional<puzzle::Order> order; ///< Of a level from a text, unless it is in the notation.
    std::string id;                     ///< The name or number that the text gives it.
    std::optional<int> expected;
    std::optional<int> output; ///< The user's own answer in a judge's report.
    int line = 0;              ///< Where it starts, from 1; 0 for the text as a whole.
    int lastLine = 0;
    bool isRecord = false;       ///< A table's row, or notation: never a step of a solution.
    std::string refusedNotation; ///< As written, if the error is about notation.

    /// Takes from the reading only what was assumed.
    void readAs(puzzle::Reading reading);
    bool operator==(const Entry&) const = default;
};

/// A list of entries. A text can hold a million, so a plain one is kept as its notation, in a
/// quarter of the room, and entries are given out as copies.
class Entries {
public:
    Entries() = default;
    explicit Entries(Entry only) { add(std::move(only)); }

    /// `column` orders the entries of one line.
    void add(Entry entry, int column = 0) {
        m_stored.emplace_back(packed(std::move(entry))).column = column;
    }
    void set(std::size_t index, Entry entry) { m_stored[index] = packed(std::move(entry)); }
    Entry takeFirst();
    void sortByLine();

    bool empty() const { return m_stored.empty(); }
    bool anyAssumed() const;
    std::size_t size() const { return m_stored.size(); }
    Entry operator[](std::size_t index) const { return unpacked(m_stored[index]); }
    Entry front() const { return unpacked(m_stored.front()); }
    auto all() const { return std::views::transform(m_stored, unpacked); }

private:
    struct Stored {
        std::shared_ptr<const Entry> whole; ///< Null for a plain entry.
        std::string notationAndId;
        std::optional<int> expected;
        int line = 0;
        int lastLine = 0;
        bool isRecord = false;
        int column = 0;
    };

    static Stored packed(Entry entry);
    static Entry unpacked(const Stored& stored);

    std::deque<Stored> m_stored;
};

} // namespace marblewise::paste
