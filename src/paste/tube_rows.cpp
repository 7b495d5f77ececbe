#include "paste/tube_rows.h"

#include "base/text.h"
#include "paste/ball_names.h"
#include "paste/vocabulary.h"

#include <algorithm>
#include <unordered_map>

namespace marblewise::paste {
namespace {

using Kind = TubeRow::Kind;

std::string_view stripped(std::string_view text, std::string_view marks) {
    text.remove_prefix(std::min(text.find_first_not_of(marks), text.size()));
    return text.substr(0, text.find_last_not_of(marks) + 1);
}

bool isTubeName(std::string_view cell) {
    return keyOf(cell) == Key::Tube && isDigit(cell.back());
}

/// Takes "Tube 1:", "1." or "1)" off the row; a name of another kind makes it a setting or title.
void takeLabel(TubeRow& row) {
    std::string_view text = trimmed(row.text);
    std::size_t end = text.find_first_of(":=");
    // Only the other rows can tell whether that dash is an empty slot.
    if (const std::size_t dash = text.find(" - "); dash < end && isTubeName(text.substr(0, dash))) {
        row.text = text.substr(dash + 1);
        row.labelled = true;
        return;
    }
    if (const std::size_t digits = text.find_first_not_of("0123456789");
        digits > 0 && digits < 3 &&
        (text[digits] == ')' || text.substr(digits).starts_with(". ") ||
         (text.substr(digits) == "." && text[0] != '0'))) {
        end = digits;
    } else if (end == text.npos) {
        // "Tube 1 red blue", "Tube 1,red,blue" and "capacity 4"
        const std::size_t word = text.find_first_of(" \t,;");
        const Key key = keyOf(stripped(text.substr(0, word), "\""));
        if (key != Key::Capacity && key != Key::Rule) {
            return;
        }
        end = word;
    }
    if (end == text.npos) {
        return;
    }
    const std::string_view label = stripped(text.substr(0, end), " \t-*\"'#[]");
    const Key key = keyOf(label);
    row.text = stripped(text.substr(end + 1), " \t>*");
    if (key == Key::Capacity || key == Key::Rule || key == Key::EmptyTubes ||
        key == Key::Expected || (key == Key::Tubes && numberOf(trimmed(row.text)))) {
        row.kind = Kind::Setting;
        row.cells = {std::string{label}, std::string{stripped(row.text, " \t,;\"'")}};
    } else if (key == Key::Tube || numberOf(label) || label.size() == 1) {
        row.labelled = key == Key::Tube;
        row.number =
            wholeNumber(label.substr(label.find_last_not_of("0123456789") + 1)).value_or(-1);
    } else if (row.text.find(';') == text.npos || slotsIn(row.text).size() < 3) {
        row.kind = Kind::Title;
        row.strangeLabel = key == Key::None ? label : "";
    }
}

void takeLabelCell(TubeRow& row) {
    Cells& cells = row.cells;
    if (cells.size() > 1 && keyOf(cells[0]) == Key::Tube && cells[0].size() > 2 &&
        !isTubeName(cells[0]) && numberOf(cells[1]) && separatorOf(row.text) == ' ') {
        cells[1] = cells[0] + cells[1];
        cells.erase(cells.begin());
    }
    if (std::ranges::count_if(cells, isTubeName) > 1) {
        row.kind = Kind::Columns;
    } else if (!cells.empty() && isTubeName(cells[0])) {
        cells.erase(cells.begin());
        row.labelled = true;
    }
}

TubeRow rowOf(const Line& line) {
    TubeRow row{.text = line.text, .line = line.number};
    const std::string_view text = trimmed(line.text);
    if (text.find_first_not_of(" \t,;|\"") == text.npos && text != "\"\"") {
        row.kind = Kind::Blank;
    } else if (text.size() > 2 && text.find_first_not_of("-=*") == text.npos) {
        row.kind = Kind::Ruling;
    } else if (text.find("--") != text.npos && text.find('|') != text.npos &&
               text.find_first_not_of("-:|+ ") == text.npos) {
        row.kind = Kind::Title; // Under a Markdown table's header.
    } else {
        takeLabel(row);
    }
    if (row.kind != Kind::Tube) {
        return row;
    }
    row.cells = slotsIn(row.text);
    takeLabelCell(row);
    const Cells words = slotsIn(stripped(text, "+( )"));
    if (words.size() >= 2 && words.size() <= 3 && numberOf(words[0]) &&
        lowered(words[1]) == "empty" && !row.number && separatorOf(text) == ' ' &&
        (text.starts_with('+') || keyOf(words.back()) == Key::Tubes ||
         keyOf(words.back()) == Key::Tube)) {
        row.kind = Kind::Setting; // "2 empty tubes"
        row.cells = {words[1], words[0]};
    }
    return row;
}

/// Any word may be a colour, but a colour comes up again and the words of a title seldom do.
bool isTitle(const TubeRow& row, const std::unordered_map<std::string, int>& uses) {
    int words = 0;
    int strangers = 0;
    for (const std::string& cell : row.cells) {
        if (isEmptyMark(cell) || namesColour(cell)) {
            words += cell.empty() ? 0 : 1;
            continue;
        }
        ++words;
        const std::string lower = lowered(cell.substr(0, cell.find_first_of(" 0123456789")));
        if (cell.size() > 2 && (keyOf(lower) != Key::None ||
                                isAmong(lower, "sort game ball slot top bottom total zuma"))) {
            return true;
        }
        const bool spoken = cell.find(' ') != cell.npos || readsAsWord(cell);
        const bool packed =
            std::ranges::none_of(cell, isLower) || (row.cells.size() == 1 && isLower(cell[0]));
        strangers +=
            spoken && !packed && uses.at(lowered(cell.substr(0, cell.find(' ')))) < 3 ? 1 : 0;
    }
    return strangers * 2 > words;
}

/// The columns that a header such as "Tube, Slot 1, Slot 2, Note" gives to balls, bottom first.
std::vector<std::size_t> slotColumnsOf(const Cells& header) {
    std::map<int, std::size_t> numbered;
    std::map<std::string, int> ends;
    for (std::size_t column = 0; column < header.size(); ++column) {
        const std::string name = lowered(header[column]);
        const std::size_t digits = name.find_last_not_of("0123456789") + 1;
        const auto number = wholeNumber(name.substr(digits));
        if (number && isAmong(stripped(std::string_view{name}.substr(0, digits), " _-"),
                              "slot ball pos position layer colour color")) {
            numbered[*number] = column;
        } else if (isAmong(name, "bottom top")) {
            ends[name] = static_cast<int>(column);
        }
    }
    if (ends.size() == 2) {
        numbered.clear();
        const auto [left, right] = std::minmax(ends["bottom"], ends["top"]);
        for (int column = left; column <= right; ++column) {
            numbered[std::abs(column - ends["bottom"])] = column;
        }
    }
    std::vector<std::size_t> columns;
    columns.reserve(numbered.size());
    for (const auto& [number, column] : numbered) {
        columns.push_back(column);
    }
    return columns.size() > 1 && columns.size() <= sort::kMaxCapacity ? columns
                                                                      : std::vector<std::size_t>{};
}

bool isRowName(const std::string& cell) {
    return !isEmptyMark(cell) && (cell.size() == 1 || isDigit(cell.back()));
}

void applyHeaders(std::vector<TubeRow>& rows) {
    std::vector<std::size_t> columns;
    std::size_t width = 0;
    int headerLine = 0;
    for (TubeRow& row : rows) {
        if (row.kind != Kind::Tube || row.number) {
            continue;
        }
        if (auto named = slotColumnsOf(row.cells); !named.empty()) {
            columns = std::move(named);
            width = row.cells.size();
            headerLine = row.line;
            row.kind = Kind::Title;
            continue;
        }
        Cells all = columns.empty() ? Cells{} : slotsIn(row.text);
        if (!all.empty() && all.size() < width && width > columns.size() && isRowName(all[0])) {
            all.resize(width); // Blank cells at the end are often left out.
        }
        if (columns.empty() || all.size() != width || std::ranges::count(all, "Total") > 0) {
            continue;
        }
        row.cells.clear();
        for (const std::size_t column : columns) {
            row.cells.push_back(all[column]);
        }
        // A second line of the header, such as units, names no tube and holds no balls.
        if (row.line == headerLine + 1 && width > columns.size() &&
            std::ranges::all_of(row.cells, isEmptyMark) && std::ranges::none_of(all, isRowName)) {
            row.kind = Kind::Title;
        }
    }
}

/// "Tubo 1:", "Tubo 2:" and so on are tubes in any language, where no other row is one.
void adoptNumberedTitles(std::vector<TubeRow>& rows) {
    if (std::ranges::count(rows, Kind::Tube, &TubeRow::kind) > 0) {
        return;
    }
    std::vector<TubeRow*> series;
    std::string_view seriesStem;
    for (TubeRow& row : rows) {
        const std::size_t digits = row.strangeLabel.find_last_not_of("0123456789") + 1;
        const std::string_view stem = row.strangeLabel.substr(0, digits);
        if (digits < row.strangeLabel.size() && (series.empty() || stem == seriesStem)) {
            seriesStem = stem;
            series.push_back(&row);
        }
    }
    if (series.size() < 3) {
        return;
    }
    for (TubeRow* row : series) {
        row->kind = Kind::Tube;
        row->number = wholeNumber(row->strangeLabel.substr(seriesStem.size())).value_or(-1);
        row->cells = slotsIn(row->text);
    }
}

/// "1 2 3 4" over or under rows without numbers names tubes that stand upright.
void findColumnNumbers(std::vector<TubeRow>& rows) {
    const auto hasNumber = [](const TubeRow& row) {
        return row.kind == Kind::Tube &&
               std::ranges::any_of(row.cells, [](const std::string& cell) {
                   return wholeNumber(cell).has_value();
               });
    };
    const auto row = std::ranges::find_if(rows, hasNumber);
    if (rows.size() < 3 || std::ranges::count_if(rows, hasNumber) != 1 || row->cells.size() < 3) {
        return;
    }
    for (int at = 0; at < std::ssize(row->cells); ++at) {
        if (wholeNumber(row->cells[at]) != wholeNumber(row->cells[0]).value_or(-1) + at) {
            return;
        }
    }
    // Three numbers at the top may as well count the tubes, the colours and the slots.
    if (row->cells.size() > 3 || row != rows.begin()) {
        row->kind = Kind::Columns;
        std::ranges::fill(row->cells, "tube");
    }
}

/// YAML in block style opens a tube with "- - red", and gives each further ball a line.
bool foldBlockLists(std::vector<TubeRow>& rows) {
    const auto indentOf = [](const TubeRow& row) { return row.text.find_first_not_of(' '); };
    const auto opens = [](const TubeRow& row) { return trimmed(row.text).starts_with("- - "); };
    const auto continues = [&](const TubeRow& tube, const TubeRow& row) {
        return opens(tube) && !opens(row) && indentOf(row) == indentOf(tube) + 2 &&
               trimmed(row.text).starts_with("- ");
    };
    if (std::ranges::adjacent_find(rows, continues) == rows.end()) {
        return false;
    }
    std::vector<TubeRow> folded;
    for (TubeRow& row : rows) {
        const std::string ball{stripped(row.text, "- '\"")};
        if (!folded.empty() && continues(folded.back(), row)) {
            folded.back().cells.push_back(ball);
            continue;
        }
        if (row.kind == Kind::Tube) {
            row.cells = opens(row) ? Cells{ball} : slotsIn(ball);
        }
        folded.push_back(std::move(row));
    }
    rows = std::move(folded);
    return true;
}

/// A dash before every tube is a bullet, and no empty slot.
void dropBullets(std::vector<TubeRow>& rows) {
    const auto hasBullet = [](const TubeRow& row) {
        const std::string_view text = trimmed(row.text);
        return row.kind != Kind::Tube || row.number || text == "-" || text.starts_with("- ") ||
               text.starts_with("* ");
    };
    if (!std::ranges::all_of(rows, hasBullet)) {
        return;
    }
    for (TubeRow& row : rows) {
        if (row.kind == Kind::Tube && !row.number) {
            row.text = trimmed(row.text).substr(1);
            row.cells = slotsIn(row.text);
            takeLabelCell(row);
        }
    }
}

} // namespace

Cells slotsIn(std::string_view text) {
    text = stripped(text, " ");
    if (text.ends_with("],") || text.ends_with("),") ||
        (text.ends_with(';') && separatorOf(text) != ';')) {
        text.remove_suffix(1);
    }
    if (const std::size_t call = text.find("(["); call != text.npos) { // "add([1, 2])"
        text.remove_prefix(call);
    }
    if (text.starts_with('[') && std::ranges::count(text, '[') > 1 &&
        text.find(',') == text.npos) { // "[R][G][ ]"
        Cells slots;
        for (const std::string_view box : split(text.substr(0, text.rfind(']')), ']')) {
            const std::string_view slot = stripped(box, " [");
            slots.emplace_back(slot.empty() ? "_" : slot);
        }
        return slots;
    }
    text = stripped(text, " []()<>`");
    const char separator = separatorOf(text);
    Cells slots;
    bool shade = false;
    for (const std::string_view cell : cellsOf(text, separator)) {
        const std::string_view slot = stripped(cell, " []()'\"");
        if (isAmong(slot, "/ > ->")) {
            continue;
        }
        if (shade) {
            (slots.back() += ' ') += slot;
        } else {
            slots.emplace_back(slot);
        }
        shade =
            separator == ' ' && !shade && isAmong(lowered(slot), "light dark pale deep bright hot");
    }
    // One cell that holds the whole tube, beside its label or in quotes.
    const bool spaced = !slots.empty() && std::ranges::count(slots.back(), ' ') >= 2;
    if (spaced && slots.size() <= 2 && separator != ' ' &&
        (slots.size() == 1 || isTubeName(slots[0]) || numberOf(slots[0]))) {
        const std::string whole = std::move(slots.back());
        slots.pop_back();
        for (const std::string_view cell : cellsOf(whole, separatorOf(whole))) {
            slots.emplace_back(cell);
        }
    }
    return slots;
}

std::vector<TubeRow> tubeRowsOf(std::span<const Line> lines, const std::stop_token& stop) {
    std::vector<TubeRow> rows;
    std::unordered_map<std::string, int> uses;
    for (const Line& line : lines) {
        if (!line.text.empty() && !stop.stop_requested()) {
            TubeRow row = rowOf(line);
            row.afterGap = !rows.empty() && rows.back().line + 1 < row.line;
            rows.push_back(std::move(row));
            for (const std::string& cell : rows.back().cells) {
                for (const std::string_view word : split(cell, ' ')) {
                    ++uses[lowered(word)];
                }
            }
        }
    }
    if (foldBlockLists(rows)) {
        return rows;
    }
    adoptNumberedTitles(rows);
    findColumnNumbers(rows);
    applyHeaders(rows);
    for (TubeRow& row : rows) {
        if (row.kind == Kind::Tube && !row.labelled && !row.number && isTitle(row, uses)) {
            row.kind = Kind::Title;
        }
    }
    dropBullets(rows);
    return rows;
}

} // namespace marblewise::paste
