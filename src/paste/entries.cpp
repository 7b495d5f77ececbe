#include "paste/entries.h"

#include <algorithm>

namespace marblewise::paste {

void Entries::add(Entry entry) {
    const bool isPlain = entry.puzzle && entry.puzzle->looks.empty() && !entry.error &&
                         entry.notes.empty() && entry.doubts.empty() && !entry.orderAssumed &&
                         !entry.output;
    Stored stored{.expected = entry.expected, .line = entry.line};
    if (isPlain) {
        stored.notation = puzzle::notationOf(entry.puzzle->opening);
    } else {
        stored.whole = std::make_shared<const Entry>(std::move(entry));
    }
    m_stored.push_back(std::move(stored));
}

Entry Entries::takeFirst() {
    Entry first = front();
    m_stored.pop_front();
    return first;
}

void Entries::sortByLine() {
    std::ranges::stable_sort(m_stored, {}, &Stored::line);
}

Entry Entries::unpacked(const Stored& stored) {
    if (stored.whole) {
        return *stored.whole;
    }
    return {.puzzle = puzzle::Puzzle{*puzzle::parsePosition(stored.notation)},
            .expected = stored.expected,
            .line = stored.line};
}

} // namespace marblewise::paste
