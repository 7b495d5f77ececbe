#include "paste/entries.h"

#include "base/text.h"

#include <algorithm>

namespace marblewise::paste {

void Entry::readAs(puzzle::Reading reading) {
    if (assumed.any()) {
        auto& level = std::get<sort::Position>(puzzle->opening);
        const puzzle::Order before = order.value_or(puzzle::Order::BottomFirst);
        order = assumed.order ? reading.order : before;
        level = puzzle::readAs({assumed.rule ? reading.rule : level.rule, *order}, level, before);
    }
}

Entries::Stored Entries::packed(Entry entry) {
    if (entry.puzzle && entry.puzzle->looks.empty() && !entry.error && entry.notes.empty() &&
        entry.doubts.empty() && !entry.order && !entry.assumed.any() && !entry.output) {
        return {nullptr,
                puzzle::notationOf(entry.puzzle->opening) +
                    (entry.id.empty() ? "" : ' ' + entry.id),
                entry.expected,
                entry.line,
                entry.lastLine,
                entry.isRecord};
    }
    const int line = entry.line;
    return {.whole = std::make_shared<const Entry>(std::move(entry)), .line = line};
}

Entry Entries::takeFirst() {
    Entry first = front();
    m_stored.pop_front();
    return first;
}

bool Entries::anyAssumed() const {
    return std::ranges::any_of(
        m_stored, [](const Stored& each) { return each.whole && each.whole->assumed.any(); });
}

void Entries::sortByLine() {
    std::ranges::stable_sort(m_stored, {},
                             [](const Stored& each) { return std::pair{each.line, each.column}; });
}

Entry Entries::unpacked(const Stored& stored) {
    if (stored.whole) {
        return *stored.whole;
    }
    const std::string_view both = stored.notationAndId;
    const std::string_view notation = both.substr(0, both.find(' '));
    return {.puzzle = puzzle::Puzzle{*puzzle::parsePosition(notation)},
            .id = std::string{trimmed(both.substr(notation.size()))},
            .expected = stored.expected,
            .line = stored.line,
            .lastLine = stored.lastLine,
            .isRecord = stored.isRecord};
}

} // namespace marblewise::paste
