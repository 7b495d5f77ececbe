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

void Entries::replaceLast(Entry entry) {
    m_stored.pop_back();
    add(std::move(entry));
}

void Entries::merge(Entries more) {
    const auto middle = std::ssize(m_stored);
    for (; !more.empty(); more.m_stored.pop_front()) {
        m_stored.push_back(std::move(more.m_stored.front()));
    }
    std::ranges::inplace_merge(m_stored, m_stored.begin() + middle, {}, &Stored::line);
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
