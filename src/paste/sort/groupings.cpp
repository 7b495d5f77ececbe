#include "paste/ball_names.h"
#include "paste/pattern.h"
#include "paste/sort/passage.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

using Groupings = std::vector<Grouping>;

/// Less a first column that is blank, or that numbers the rows.
std::optional<Tubes> withoutFirstColumn(Tubes rows) {
    const std::string first = rows[0].empty() ? "?" : rows[0][0];
    int number = first == "0" ? 0 : 1;
    for (Cells& row : rows) {
        if (row.empty() || (first.empty() ? !row[0].empty() : numberOf(row[0]) != number++)) {
            return std::nullopt;
        }
        row.erase(row.begin());
    }
    return rows.size() > 2 ? std::optional{rows} : std::nullopt;
}

/// Tubes drawn side by side, with their tops in the first row.
Grouping byColumn(Tubes rows, bool mayHaveWalls) {
    if (rows.size() > 1 && std::ranges::all_of(rows.back(), isEmptyMark)) {
        rows.pop_back(); // The floors.
    }
    Tubes columns(std::ranges::max(rows, {}, &Cells::size).size());
    Tubes walled; // In "|R| |G| | |", every other column is the gap between two tubes.
    for (std::size_t at = 0; at < columns.size(); ++at) {
        for (const Cells& row : rows) {
            columns[at].push_back(at < row.size() ? row[at] : "");
        }
        walled.insert(walled.end(), 1 - at % 2, columns[at]);
        mayHaveWalls &= at % 2 == 0 || std::ranges::all_of(columns[at], &std::string::empty);
    }
    return {mayHaveWalls && columns.size() % 2 == 1 ? walled : columns,
            static_cast<int>(rows.size()), true};
}

/// Without a header, only empty slots in the first row show that tubes may stand upright.
void addColumns(const Tubes& rows, Groupings& groupings) {
    const auto isLonger = [&](const Cells& row) { return row.size() > rows[0].size(); };
    if (rows.size() > 1 && rows.size() <= sort::kMaxCapacity + 1 && rows[0].size() > 1 &&
        (std::ranges::any_of(rows[0], mayBeEmpty) || std::ranges::any_of(rows, isLonger))) {
        groupings.push_back(byColumn(rows, true));
    }
}

/// Each tube after the number of its balls.
void addCounted(const Cells& cells, Groupings& groupings) {
    Tubes tubes;
    for (auto cell = cells.begin(); cell != cells.end(); cell += std::ssize(tubes.back())) {
        const int count = wholeNumber(*cell++).value_or(-1);
        const bool packed = cell != cells.end() && std::ssize(charactersOf(*cell)) == count &&
                            (cell + 1 == cells.end() || wholeNumber(cell[1]));
        if (count < 0 || (!packed && count > cells.end() - cell)) {
            return;
        }
        tubes.emplace_back(cell, cell + (packed ? 1 : count));
    }
    groupings.push_back({tubes});
}

/// One list of all slots, which may also be a grid's rows one after another.
void addCuts(const Cells& cells, Groupings& groupings) {
    for (int size = sort::kMaxCapacity; size > 2; --size) {
        Tubes tubes;
        for (auto cell = cells.begin(); cells.size() % size == 0 && cell != cells.end();
             cell += size) {
            tubes.emplace_back(cell, cell + size);
        }
        groupings.push_back({tubes, size});
        addColumns(tubes.size() > 2 ? tubes : Tubes{}, groupings);
    }
}

bool mixesNumbersAndNames(const Cells& row) {
    const std::string text = joined(row, ' ');
    // "place + 2" is a sum, and not two balls.
    return std::ranges::any_of(text, isDigit) && text.find_first_of("+/%=<>") == text.npos &&
           !stripped(text, "0123456789 _.-").empty();
}

/// With "red 2" or "2×red" written out. The groups are a count before, the name and a count after.
Tubes withRepeats(Tubes rows, const Pattern& pattern) {
    for (Cells& row : rows | std::views::filter(mixesNumbersAndNames)) {
        const std::string text = joined(std::exchange(row, {}), '\t');
        std::string_view rest = text;
        for (auto parts = pattern.partsOf(rest); !parts.empty(); parts = pattern.partsOf(rest)) {
            row.insert(row.end(), wholeNumber(parts[parts[1].empty() ? 3 : 1]).value_or(1),
                       std::string{parts[2]});
            rest.remove_prefix(parts[0].size());
        }
    }
    return rows;
}

/// A tube in each row, or in each run of rows between blank lines.
void addRowsAndRuns(const Tubes& rows, const std::vector<bool>& afterGaps, Groupings& groupings) {
    groupings.push_back({rows});
    Tubes runs;
    for (std::size_t at = 0; at < afterGaps.size(); ++at) {
        Cells& run = at == 0 || afterGaps[at] ? runs.emplace_back() : runs.back();
        run.insert(run.end(), rows[at].begin(), rows[at].end());
    }
    groupings.push_back({runs.size() > 1 ? runs : Tubes{}});
}

} // namespace

Groupings groupingsOf(const Passage& passage) {
    static const Pattern countAfter{
        R"(^\t*+()([^\t]+?)(?:\s?(?:[x*(]|×)?\s?(1?\d)\)?(?!\d)|(?=\t|$)))"};
    static const Pattern countBefore{
        R"(^\t*+(?:(1?\d)\s?(?:(?:[x*]|×)\s?)?(?=[^\t\d]))?([^\t\d]+|\d+)())"};
    Tubes rows = passage.rows;
    const auto rest = withoutFirstColumn(rows);
    if (const std::size_t width = passage.columns; width > 0) {
        rows = rest && rows[0].size() > width ? *rest : unpacked(rows);
        rows[0].resize(std::max(rows[0].size(), width));
        return {{byColumn(rows, rows[0].size() + 1 >= 2 * width).tubes, {}, true}};
    }
    Groupings groupings;
    addRowsAndRuns(rest && rows[0][0].empty() ? *rest : rows, passage.afterGaps, groupings);
    groupings.push_back({rest.value_or(Tubes{})});
    const Tubes slots = unpacked(rows);
    const Cells cells = flattened(rows);
    addColumns(slots, groupings);
    addCounted(cells, groupings);
    if (rows.size() == 1 || std::ranges::count(rows, 1, &Cells::size) == std::ssize(rows)) {
        addCuts(rows.size() == 1 ? slots[0] : cells, groupings);
    }
    // A first row with a number, where no other has one, is a title such as "Level 5".
    if (std::any_of(rows.begin() + 1, rows.end(), mixesNumbersAndNames)) {
        addRowsAndRuns(withRepeats(rows, countAfter), passage.afterGaps, groupings);
        addRowsAndRuns(withRepeats(rows, countBefore), passage.afterGaps, groupings);
    }
    // As in Tube("RGBR", 4) and Tube(4).
    auto numbers = cells | std::views::filter([](auto& cell) { return !!wholeNumber(cell); });
    if (passage.listed && numbers && std::ranges::min(numbers) == std::ranges::max(numbers)) {
        std::ranges::for_each(rows, [&](Cells& row) { std::erase(row, numbers.front()); });
        groupings.push_back({rows, wholeNumber(numbers.front())});
    }
    return groupings;
}

} // namespace marblewise::paste
