#pragma once

#include "puzzle/puzzle.h"

#include <deque>
#include <memory>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

namespace marblewise::paste {

/// One puzzle of a text, or why there is none at that place.
struct Entry {
    /// Also set, beside the error, for a level that an editor can mend.
    std::optional<puzzle::Puzzle> puzzle;
    std::optional<Problem> error;
    std::vector<Problem> notes; ///< What was assumed. Callers add puzzle::warningsAbout.
    /// Why this may not be the puzzle that the input means. A reading with none is sure.
    std::vector<Problem> doubts;
    int doubtLine = 0;         ///< The line of a text that the first doubt is about.
    std::string doubtSource;   ///< The start of that line.
    bool orderAssumed = false; ///< The text does not show which end of a tube is its top.
    std::optional<int> expected;
    std::optional<int> output;   ///< The user's own answer in a judge's report.
    int line = 0;                ///< Where it starts, from 1; 0 for the text as a whole.
    std::string refusedNotation; ///< As written, if the error is about notation.

    bool operator==(const Entry&) const = default;
};

/// A list of entries. A text can hold a million, so a plain one is kept as its notation, in a
/// quarter of the room, and entries are given out as copies.
class Entries {
public:
    Entries() = default;
    explicit Entries(Entry only) { add(std::move(only)); }

    void add(Entry entry);
    Entry takeFirst();
    void sortByLine();

    bool empty() const { return m_stored.empty(); }
    std::size_t size() const { return m_stored.size(); }
    Entry operator[](std::size_t index) const { return unpacked(m_stored[index]); }
    Entry front() const { return unpacked(m_stored.front()); }
    Entry back() const { return unpacked(m_stored.back()); }
    auto all() const { return std::views::transform(m_stored, unpacked); }

private:
    struct Stored {
        std::shared_ptr<const Entry> whole; ///< Null for a plain entry.
        std::string notation;
        std::optional<int> expected;
        int line;
    };

    static Entry unpacked(const Stored& stored);

    std::deque<Stored> m_stored;
};

} // namespace marblewise::paste
