#include "base/text.h"
#include "paste/ball_names.h"
#include "paste/lists.h"
#include "paste/recognisers.h"
#include "paste/tube_rows.h"
#include "paste/vocabulary.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

using Code = Problem::Code;
using Kind = TubeRow::Kind;
using Rows = std::span<const TubeRow>;
using Tubes = std::vector<Cells>;

bool isEmptyTube(const Cells& tube) {
    return std::ranges::all_of(tube, isEmptyMark);
}

const sort::Position& levelOf(const Entry& entry) {
    return std::get<sort::Position>(entry.puzzle->opening);
}

bool lacksRoom(const Entry& entry) {
    return std::ranges::count(entry.notes, Code::NoRoomListed, &Problem::code) > 0;
}

/// A ball a tube is a sign that the text was cut up in the wrong places.
bool isFlat(const Entry& entry) {
    return entry.puzzle && std::ranges::none_of(levelOf(entry).tubes, [](const sort::Tube& tube) {
               return tube.size() > 1;
           });
}

/// The rows of one level, sorted by what they say.
struct Block {
    LevelDraft draft;
    std::vector<int> counts; ///< Stated numbers of tubes.
    std::optional<int> expected;
    int blankRows = 0;
    bool upright = false;
};

void applySetting(Block& block, Key key, const std::string& value) {
    LevelSettings& settings = block.draft.settings;
    if (key == Key::Capacity) {
        settings.capacities = slotsIn(value);
    } else if (key == Key::Rule) {
        settings.rule = value;
    } else if (key == Key::EmptyTubes) {
        settings.emptyTubes = numberOf(value);
    } else if (key == Key::Expected) {
        block.expected = answerOf(value);
    } else if (const auto count = numberOf(value)) {
        block.counts.push_back(*count);
    }
}

Block blockOf(Rows rows) {
    Block block;
    Tubes& tubes = block.draft.tubes;
    std::size_t width = 0;
    for (const TubeRow& row : rows) {
        if (row.kind == Kind::Tube) {
            block.draft.line = tubes.empty() ? row.line : block.draft.line;
            tubes.push_back(row.cells);
            width = std::max(width, row.cells.size() == 1 ? row.cells[0].size() : row.cells.size());
        } else if (row.kind == Kind::Setting) {
            applySetting(block, keyOf(row.cells[0]), row.cells[1]);
        } else if (row.kind == Kind::Ruling && trimmed(row.text).size() == width) {
            tubes.emplace_back();
        }
        block.blankRows += row.kind == Kind::Blank && !tubes.empty() ? 1 : 0;
        block.upright = block.upright || row.kind == Kind::Columns;
        if (row.kind == Kind::Columns) {
            block.counts.push_back(
                static_cast<int>(std::ranges::count(row.cells, Key::Tube, keyOf)));
        }
    }
    return block;
}

/// Drops a first column that is blank, or that numbers the rows.
bool dropFirstColumn(Tubes& tubes) {
    const auto first = [&](std::size_t at) { return tubes[at].empty() ? "?" : tubes[at][0]; };
    const int start = tubes.size() > 1 ? numberOf(first(0)).value_or(0) : -1;
    for (std::size_t at = 0; at < tubes.size(); ++at) {
        if (start < 0 || start > 1 ||
            (first(0).empty() ? !first(at).empty()
                              : numberOf(first(at)) != start + static_cast<int>(at))) {
            return false;
        }
    }
    for (Cells& tube : tubes) {
        tube.erase(tube.begin());
    }
    return true;
}

/// Drops a first column that says how many balls follow.
bool dropBallCounts(Tubes& tubes) {
    if (!std::ranges::all_of(tubes, [](const Cells& tube) {
            return !tube.empty() && numberOf(tube[0]) == std::ssize(tube) - 1;
        })) {
        return false;
    }
    for (Cells& tube : tubes) {
        tube.erase(tube.begin());
    }
    return true;
}

/// Takes the small numbers at the top, such as the number of tubes.
bool takeCounts(Block& block) {
    Tubes& tubes = block.draft.tubes;
    const auto isCount = [](const std::string& cell) {
        return cell.size() < 3 && wholeNumber(cell);
    };
    const std::size_t before = block.counts.size();
    while (tubes.size() > 2 && !tubes[0].empty() && block.counts.size() + tubes[0].size() <= 3 &&
           std::ranges::all_of(tubes[0], isCount) &&
           (block.counts.empty() || tubes[0].size() == 1)) {
        for (const std::string& cell : tubes[0]) {
            block.counts.push_back(*wholeNumber(cell));
        }
        tubes.erase(tubes.begin());
    }
    return block.counts.size() > before;
}

/// In "|R| |G| | |", every other column is the gap between two tubes.
void dropGaps(Tubes& columns) {
    for (std::size_t gap = 1; gap < columns.size(); gap += 2) {
        if (!std::ranges::all_of(columns[gap], &std::string::empty)) {
            return;
        }
    }
    for (std::size_t gap = 1; gap < columns.size(); ++gap) {
        columns.erase(columns.begin() + static_cast<std::ptrdiff_t>(gap));
    }
}

/// Tubes drawn side by side, with their tops in the first row.
Entry uprightEntry(LevelDraft draft, bool mayHaveGaps, Context context) {
    Tubes columns;
    if (draft.tubes.size() > 1 && isEmptyTube(draft.tubes.back())) {
        draft.tubes.pop_back(); // The floors.
    }
    for (std::size_t row = 0; row < draft.tubes.size(); ++row) {
        columns.resize(std::max(columns.size(), draft.tubes[row].size()));
        for (std::size_t column = 0; column < draft.tubes[row].size(); ++column) {
            columns[column].resize(row);
            columns[column].push_back(draft.tubes[row][column]);
        }
    }
    if (mayHaveGaps) {
        dropGaps(columns);
    }
    draft.tubes = std::move(columns);
    context.order = context.order.value_or(Order::TopFirst);
    Entry entry = levelEntry(std::move(draft), context);
    entry.notes.push_back({Code::ColumnsAreTubes});
    return entry;
}

/// Adds the empty tubes that a level only counts, or shows as blank rows.
Entry countedEntry(Block block, const Context& context) {
    Entry entry = levelEntry(block.draft, context);
    if (entry.error) {
        return entry;
    }
    const sort::Position& level = levelOf(entry);
    const int listed = level.tubeCount();
    const auto empty = static_cast<int>(std::ranges::count(level.tubes, 0, &sort::Tube::size));
    int missing = lacksRoom(entry) ? block.blankRows : 0;
    for (const int count : block.counts) {
        const bool explained =
            count == listed || count == listed - empty || count == empty ||
            (count == level.capacity && (block.counts.size() > 1 || !lacksRoom(entry)));
        if (!explained && (empty > 0 || (count < listed && block.counts.size() == 1))) {
            return refusal({Code::TubeCountDiffers, {count, listed}}, entry.line);
        }
        if (!explained) {
            missing = count > listed ? count - listed : count;
        }
    }
    if (missing > 0) {
        block.draft.settings.emptyTubes = missing;
        entry = levelEntry(std::move(block.draft), context);
        entry.notes.push_back({Code::EmptyTubesAdded, {missing}});
    } else if (block.blankRows > 0 && empty == 0) {
        entry.notes.push_back({Code::BlankRowsSkipped});
    }
    return entry;
}

/// Tries the layouts from the plainest on. The colour counts show which one is meant.
Entry layoutEntry(Block block, const Context& context) {
    const auto isWide = [](const Cells& row) { return row.size() > sort::kMaxTubes + 1; };
    if (block.draft.tubes.size() > sort::kMaxTubes + 3 ||
        std::ranges::any_of(block.draft.tubes, isWide)) {
        return levelEntry(std::move(block.draft), context);
    }
    if (block.upright) {
        const std::size_t count = block.counts.back();
        if (block.draft.tubes[0].size() > count) {
            dropFirstColumn(block.draft.tubes);
        }
        block.draft.tubes[0].resize(std::max(block.draft.tubes[0].size(), count));
        const bool hasGaps = block.draft.tubes[0].size() + 1 >= 2 * count;
        return uprightEntry(std::move(block.draft), hasGaps, context);
    }
    Entry entry = countedEntry(block, context);
    const bool blankColumn = !block.draft.tubes[0].empty() && block.draft.tubes[0][0].empty();
    if (Block rest = block; (entry.error || blankColumn) && dropFirstColumn(rest.draft.tubes)) {
        return countedEntry(std::move(rest), context);
    }
    if (!entry.error) {
        return entry;
    }
    Entry upright = uprightEntry(block.draft, true, context);
    const auto height =
        std::ssize(block.draft.tubes) - (isEmptyTube(block.draft.tubes.back()) ? 1 : 0);
    if (!upright.error && !lacksRoom(upright) && height > 1 &&
        levelOf(upright).capacity == height && levelOf(upright).tubeCount() > 2) {
        return upright;
    }
    if (Block rest = block; dropBallCounts(rest.draft.tubes)) {
        return countedEntry(std::move(rest), context);
    }
    if (const bool full = block.draft.tubes[0].size() == block.draft.tubes.back().size();
        takeCounts(block)) {
        Entry counted = countedEntry(block, context);
        if (counted.error && dropBallCounts(block.draft.tubes)) {
            counted = countedEntry(block, context);
        }
        if (!counted.error || block.counts.size() == 1 || (!full && block.counts.size() == 2)) {
            return counted;
        }
    }
    return entry;
}

std::optional<Entry> entryOf(Rows rows, const Context& context) {
    Block block = blockOf(rows);
    if (block.draft.tubes.empty()) {
        return std::nullopt;
    }
    const auto expected = block.expected;
    Entry entry = layoutEntry(std::move(block), context);
    entry.expected = expected;
    return entry;
}

/// Whether the rows make a level that someone would want solved.
bool standsAlone(Rows rows, const Context& context) {
    constexpr std::size_t kMostRows = 2 * sort::kMaxTubes;
    const auto entry =
        rows.size() > 2 && rows.size() < kMostRows ? entryOf(rows, context) : std::nullopt;
    return entry && !entry->error && !lacksRoom(*entry) && levelOf(*entry).tubeCount() > 2 &&
           !sort::isWon(levelOf(*entry));
}

bool startsGroup(Rows rows, std::size_t at) {
    const TubeRow& row = rows[at];
    const TubeRow& before = rows[at - 1];
    return row.afterGap || (before.kind == Kind::Tube && row.kind == Kind::Title) ||
           (row.kind != before.kind &&
            (before.kind == Kind::Ruling || before.kind == Kind::Blank)) ||
           (row.number && before.number && row.number < before.number);
}

/// A gap or a title ends a level only if the counts agree, since one level may have gaps too.
Entries levelsIn(Rows rows, const Context& context) {
    const auto holdsBalls = [](const TubeRow& row) {
        return row.kind == Kind::Tube && !isEmptyTube(row.cells);
    };
    Entries entries;
    std::size_t begin = 0;
    bool filled = false;
    for (std::size_t at = 0, end = 0; at < rows.size() && !context.stop.stop_requested();
         at = end) {
        for (end = at + 1; end < rows.size() && !startsGroup(rows, end);) {
            ++end;
        }
        const Rows soFar = rows.subspan(begin, at - begin);
        const Rows group = rows.subspan(at, end - at);
        const bool fills = std::ranges::any_of(group, holdsBalls);
        const bool titled = group[0].kind == Kind::Title;
        const bool opens = fills || titled;
        const bool closed = titled && fills && soFar.size() > 2 &&
                            soFar.back().kind == Kind::Tube && !holdsBalls(soFar.back());
        if (filled && opens &&
            (closed || standsAlone(soFar, context) ||
             ((standsAlone(group, context) || (titled && soFar.size() > 2)) &&
              !standsAlone(rows.subspan(begin, end - begin), context)))) {
            entries.add(*entryOf(soFar, context));
            begin = at;
            filled = false;
        }
        filled = filled || fills;
    }
    if (filled) {
        entries.add(*entryOf(rows.subspan(begin), context));
    } else if (std::ranges::count(rows.subspan(begin), Kind::Tube, &TubeRow::kind) > 0 &&
               !entries.empty()) {
        // Empty tubes after a last title or remark belong to the level before it.
        const auto start = std::ranges::find(rows, entries.back().line, &TubeRow::line);
        entries.replaceLast(*entryOf(Rows{start, rows.end()}, context));
    }
    return entries;
}

/// Such as "RGBR;GBRG;;", "ABAB BABA -" or "[1,2], [2,1], []".
Tubes tubesOnOneLine(std::string_view text) {
    Tubes tubes;
    for (const std::string_view pair : {"[]", "()"}) {
        if (trimmed(text).starts_with(pair[0]) && std::ranges::count(text, pair[1]) > 2) {
            for (const std::string_view list :
                 split(text.substr(0, text.rfind(pair[1])), pair[1])) {
                tubes.push_back(slotsIn(list.substr(list.find(pair[0]) + 1)));
            }
            return tubes;
        }
    }
    const char separator =
        separatorOf(text) == ' ' && text.find('/') != text.npos ? '/' : separatorOf(text);
    for (const std::string_view cell : cellsOf(text, separator)) {
        tubes.push_back(slotsIn(cell));
    }
    const auto isMarked = [](const Cells& tube) { return !tube.empty() && isEmptyTube(tube); };
    if (!tubes.empty() && tubes.back().empty() && std::ranges::any_of(tubes, isMarked)) {
        tubes.pop_back(); // The separator only closes the last tube.
    }
    return tubes;
}

Entries oneLineLevels(Rows rows, const Context& context) {
    Entries entries;
    Block settings;
    bool found = false;
    for (const TubeRow& row : rows) {
        if (row.kind == Kind::Setting) {
            applySetting(settings, keyOf(row.cells[0]), row.cells[1]);
        }
        if (row.kind != Kind::Tube || context.stop.stop_requested()) {
            continue;
        }
        const Tubes tubes = tubesOnOneLine(row.text);
        Entry entry = levelEntry({tubes, settings.draft.settings, row.line}, context);
        const bool marked = separatorOf(row.text) == ';' || std::ranges::any_of(tubes, isEmptyTube);
        if (!found && (tubes.size() < 3 || isFlat(entry) || (entry.error && !marked))) {
            return {};
        }
        found = true;
        entries.add(std::move(entry));
    }
    return entries;
}

/// Whether the rows are tubes by their shape, even if they make no valid level.
bool looksLikeTubes(Rows rows) {
    std::size_t count = 0;
    std::size_t telling = 0;
    std::map<std::size_t, std::size_t> packedWidths;
    for (const TubeRow& row : rows) {
        if (row.kind != Kind::Tube) {
            continue;
        }
        if (row.labelled || isEmptyTube(row.cells)) {
            return true;
        }
        ++count;
        telling += row.cells.size() > 2 || std::ranges::all_of(row.cells, namesColour) ? 1 : 0;
        if (row.cells.size() == 1 && row.cells[0].size() <= sort::kMaxCapacity) {
            telling = std::max(telling, ++packedWidths[row.cells[0].size()]);
        }
    }
    return count > 2 && telling * 3 >= count * 2;
}

bool isZuma(Rows rows) {
    constexpr std::size_t kSample = 256;
    Tubes sample;
    for (const TubeRow& row : rows.first(std::min(rows.size(), kSample))) {
        if (row.kind == Kind::Tube) {
            sample.push_back(row.cells);
        }
    }
    return holdZumaCases(sample);
}

bool hasValid(const Entries& entries) {
    return std::ranges::any_of(entries.all(), [](const Entry& entry) {
        return !entry.error && levelOf(entry).tubeCount() > 2 && levelOf(entry).capacity > 1;
    });
}

} // namespace

Entries readTubeLines(std::span<const Line> lines, const Context& context) {
    const std::vector<TubeRow> rows = tubeRowsOf(lines, context.stop);
    // Three words a line can have the shape of cases, but cases do not add up to a level.
    if (isZuma(rows) && !standsAlone(rows, context)) {
        Entries inOneLine = oneLineLevels(rows, context); // "ABAB;BABA;" has the shape of a case.
        const bool valid =
            hasValid(inOneLine) && std::ranges::none_of(inOneLine.all(), [](const Entry& entry) {
                return entry.error.has_value();
            });
        return valid ? inOneLine : Entries{};
    }
    Entries levels = levelsIn(rows, context);
    if (std::ranges::all_of(levels.all(), isFlat) &&
        std::ranges::none_of(rows, &TubeRow::labelled)) {
        levels = {};
    }
    if (hasValid(levels)) {
        return levels;
    }
    Entries inOneLine = oneLineLevels(rows, context);
    if (hasValid(inOneLine) || inOneLine.size() == 1) {
        return inOneLine;
    }
    return looksLikeTubes(rows) ? levels : Entries{};
}

} // namespace marblewise::paste
