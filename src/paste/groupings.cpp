#include "base/text.h"
#include "paste/ball_names.h"
#include "paste/passage.h"
#include "sort/rules.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace marblewise::paste {
namespace {

using namespace Qt::StringLiterals;
using Groupings = std::vector<Grouping>;

Cells flattened(const Tubes& rows) {
    const auto cells = std::views::join(rows);
    return {cells.begin(), cells.end()};
}

/// Less a first column that is blank, or that numbers the rows.
std::optional<Tubes> withoutFirstColumn(Tubes rows) {
    const std::string first = rows[0].empty() ? "?" : rows[0][0];
    int number = numberOf(first).value_or(-1);
    if (rows.size() < 2 || (!first.empty() && number != 0 && number != 1)) {
        return std::nullopt;
    }
    for (Cells& row : rows) {
        if (row.empty() || (first.empty() ? !row[0].empty() : numberOf(row[0]) != number++)) {
            return std::nullopt;
        }
        row.erase(row.begin());
    }
    return rows;
}

/// Tubes drawn side by side, with their tops in the first row.
Grouping byColumn(Tubes rows, bool mayHaveWalls) {
    if (rows.size() > 1 && std::ranges::all_of(rows.back(), isEmptyMark)) {
        rows.pop_back(); // The floors.
    }
    Tubes columns;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        columns.resize(std::max(columns.size(), rows[row].size()));
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            columns[column].resize(row);
            columns[column].push_back(rows[row][column]);
        }
    }
    // In "|R| |G| | |", every other column is the gap between two tubes.
    Tubes walled;
    for (std::size_t at = 0; at < columns.size(); at += 2) {
        walled.push_back(columns[at]);
        mayHaveWalls &= at == 0 || std::ranges::all_of(columns[at - 1], &std::string::empty);
    }
    return {mayHaveWalls && columns.size() % 2 == 1 ? walled : columns,
            static_cast<int>(rows.size()), Problem{Problem::Code::ColumnsAreTubes}};
}

/// Without a header, only empty slots in the first row show that tubes may stand upright.
void addColumns(const Tubes& rows, Groupings& groupings) {
    const auto isFree = [](const std::string& cell) {
        return isEmptyMark(cell) || mayBeFiller(cell);
    };
    const auto longer = [&](const Cells& row) { return row.size() > rows[0].size(); };
    if (rows.size() > 1 && rows.size() <= sort::kMaxCapacity + 1 && rows[0].size() > 1 &&
        (std::ranges::any_of(rows[0], isFree) || std::ranges::any_of(rows, longer))) {
        groupings.push_back(byColumn(rows, true));
    }
}

/// Each tube after the number of its balls.
void addCounted(const Tubes& rows, Groupings& groupings) {
    const Cells cells = flattened(rows);
    Tubes tubes;
    for (auto cell = cells.begin(); cell != cells.end();) {
        const int count = wholeNumber(*cell++).value_or(-1);
        const bool packed = count > 1 && cell != cells.end() && std::ssize(*cell) == count &&
                            !readsAsWord(*cell) && !wholeNumber(*cell);
        if (count < 0 || (packed ? 1 : count) > cells.end() - cell) {
            return;
        }
        tubes.emplace_back(cell, cell + (packed ? 1 : count));
        cell += packed ? 1 : count;
    }
    groupings.push_back({tubes});
}

/// One list of all slots, or several tubes in each row.
void addCuts(const Tubes& rows, Groupings& groupings) {
    const Cells cells = flattened(rows);
    for (int size = sort::kMaxCapacity; size > 2; --size) {
        const auto fits = [&](const Cells& row) {
            return cells.size() == rows.size() ? row.size() == 1 : row.size() % size == 0;
        };
        if (cells.size() % size != 0 || cells.size() / size <= (fits({}) ? rows.size() : 1) ||
            !std::ranges::all_of(rows, fits)) {
            continue;
        }
        Tubes tubes;
        for (auto cell = cells.begin(); cell != cells.end(); cell += size) {
            tubes.emplace_back(cell, cell + size);
        }
        groupings.push_back({tubes, size, Problem{Problem::Code::BallsCutIntoTubes, {size}}});
        addColumns(tubes, groupings);
    }
}

/// With "red 2" or "2×red" written out, as the pattern captures the name and the count.
Tubes withRepeats(Tubes rows, const QRegularExpression& pattern) {
    for (Cells& row : rows) {
        const QString text = QString::fromStdString(joined(std::exchange(row, {}), '\t'));
        for (const auto& match : pattern.globalMatch(text)) {
            row.insert(row.end(),
                       match.hasCaptured(u"count") ? match.captured(u"count").toInt() : 1,
                       match.captured(u"name").toStdString());
        }
    }
    return rows;
}

void addRowsAndRuns(const Tubes& rows, const Passage& passage, Groupings& groupings) {
    groupings.push_back({rows});
    Tubes runs; // Between blank lines.
    for (std::size_t at = 0; at < passage.afterGaps.size(); ++at) {
        Cells& run = at == 0 || passage.afterGaps[at] ? runs.emplace_back() : runs.back();
        run.insert(run.end(), rows[at].begin(), rows[at].end());
    }
    if (runs.size() > 1 && runs.size() < rows.size()) {
        groupings.push_back({runs});
    }
}

void addNumbersAmongNames(const Passage& passage, Groupings& groupings) {
    static const QRegularExpression after{
        uR"((?<name>[^\t]+?)(?:\W?[x×*(]?\W?(?<count>1?\d)\)?(?!\d)|(?=\t|$)))"_s};
    static const QRegularExpression before{
        uR"((?:(?<count>1?\d)\W?(?:[x×*]\W?)?(?=[^\t\d]))?(?<name>[^\t\d]+|\d+))"_s};
    const Cells cells = flattened(passage.rows);
    const auto has = [&](auto test) { return std::ranges::any_of(std::views::join(cells), test); };
    if (!has(isDigit) || !has([](char symbol) { return symbol < 0 || symbol > '9'; })) {
        return;
    }
    addRowsAndRuns(withRepeats(passage.rows, after), passage, groupings);
    addRowsAndRuns(withRepeats(passage.rows, before), passage, groupings);
    // As in Tube("RGBR", 4) and Tube(4).
    const auto size = std::ranges::find_if(cells, [](auto& cell) { return wholeNumber(cell) > 1; });
    if (Tubes rows = passage.rows; passage.listed && size != cells.end()) {
        std::ranges::for_each(rows, [&](Cells& row) { std::erase(row, *size); });
        groupings.push_back({rows, wholeNumber(*size)});
    }
}

} // namespace

Groupings groupingsOf(const Passage& passage) {
    Tubes rows = passage.rows;
    const auto rest = withoutFirstColumn(rows);
    if (passage.upright) {
        const auto count = std::ranges::find(passage.facts, Key::TubeCount, &Fact::key);
        const std::size_t width = wholeNumber(count->values[0]).value_or(0);
        rows = rest && rows[0].size() > width ? *rest : unpacked(rows);
        rows[0].resize(std::max(rows[0].size(), width));
        Grouping columns = byColumn(rows, rows[0].size() + 1 >= 2 * width);
        return {{columns.tubes, {}, columns.note}};
    }
    Groupings groupings;
    addRowsAndRuns(rest && rows[0][0].empty() ? *rest : rows, passage, groupings);
    if (rest) {
        groupings.push_back({*rest});
    }
    addColumns(unpacked(rows), groupings);
    addCounted(rows, groupings);
    addCuts(unpacked(rows), groupings);
    addNumbersAmongNames(passage, groupings);
    return groupings;
}

bool coloursRecur(const Tubes& tubes) {
    std::multiset<std::string> balls;
    for (const std::string& cell : flattened(unpacked(tubes))) {
        if (!isEmptyMark(cell)) {
            balls.insert(lowered(cell));
        }
    }
    std::size_t lone = 0;
    for (auto ball = balls.begin(); ball != balls.end(); ball = balls.upper_bound(*ball)) {
        lone += std::next(ball) == balls.upper_bound(*ball) ? 1 : 0;
    }
    return balls.size() > 3 && lone * 3 <= balls.size();
}

} // namespace marblewise::paste
