#include "paste/tube_rows.h"

#include "base/text.h"
#include "paste/ball_names.h"
#include "paste/vocabulary.h"

#include <QString>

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

std::string stemOf(std::string_view label) {
    std::string stem{label};
    std::erase_if(stem, isDigit);
    return stem;
}

/// Where "Tube 1:", "1.", "1)", "capacity 4" or the name of a call ends.
std::size_t labelEnd(std::string_view text) {
    const std::size_t end = text.find_first_of(":=");
    const std::size_t digits = text.find_first_not_of("0123456789");
    if (digits > 0 && digits < 3 &&
        (text[digits] == ')' || text.substr(digits).starts_with(". ") ||
         (text.substr(digits) == "." && text[0] != '0'))) {
        return digits;
    }
    if (const std::size_t call = text.find('(');
        call < end && call > 2 && call < text.find(' ') && !namesColour(text.substr(0, call))) {
        return call;
    }
    const std::size_t word = text.find_first_of(" \t,;");
    const Key key = keyOf(stripped(text.substr(0, word), "\""));
    return end == text.npos && (key == Key::Capacity || key == Key::Rule) ? word : end;
}

/// A label of another kind than a tube's makes the row a setting or a title.
void takeLabel(TubeRow& row) {
    const std::string_view text = trimmed(row.text);
    // Only the other rows can tell whether that dash is an empty slot.
    if (const std::size_t dash = text.find(" - ");
        dash < text.find_first_of(":=") && isTubeName(text.substr(0, dash))) {
        row.text = text.substr(dash + 1);
        row.labelled = true;
        return;
    }
    const std::size_t end = labelEnd(text);
    if (end == text.npos) {
        return;
    }
    const bool calls = text[end] == '(';
    row.label = stripped(text.substr(0, end), " \t-*\"'#[]");
    row.text = stripped(text.substr(end + (calls ? 0 : 1)), " \t>*");
    const Key key = calls ? Key::None : keyOf(row.label);
    const std::string value{stripped(row.text, " \t,;\"'")};
    const bool counts = (key == Key::Tubes || key == Key::TubeCount) && numberOf(value);
    const bool special =
        key == Key::AboutRules && keyOf(row.label.substr(0, row.label.find(' '))) != Key::Tube;
    if (key == Key::Capacity || key == Key::Rule || key == Key::EmptyTubes ||
        key == Key::Expected || counts || special) {
        row.kind = Kind::Setting;
        const Cells values = key == Key::Capacity || special ? slotsIn(value) : Cells{value};
        row.fact = {counts ? Key::TubeCount : key, std::string{row.label},
                    values.empty() ? Cells{special ? "true" : ""} : values, row.line};
    } else if (key == Key::Tube || key == Key::AboutRules || numberOf(row.label) ||
               row.label.size() == 1) {
        row.labelled = key == Key::Tube;
        row.number = wholeNumber(row.label.substr(row.label.find_last_not_of("0123456789") + 1))
                         .value_or(-1);
    } else {
        row.kind = Kind::Title;
    }
}

/// A word about the rules, or a loop that may add tubes, in a title, a comment or a tube's row.
void takeRemark(TubeRow& row, const Line& line) {
    const std::string words = spacedWords(line.text.substr(0, 200));
    std::string word =
        ruleWordIn(std::string{line.text.substr(0, 200)} + ' ' + std::string{line.comment});
    if (word.empty() && std::ranges::count(words, ' ') < 3 && isAmong("pour", words) &&
        line.text.find('(') == line.text.npos) {
        word = "pour";
    }
    if (!word.empty()) {
        row.fact = {Key::AboutRules, word, {"true"}, row.line};
        row.kind = word == "pour" ? Kind::Title : row.kind;
        std::erase_if(row.cells,
                      [&](const std::string& cell) { return spacedWords(cell) == word; });
    } else if (isAmong(words.substr(0, words.find(' ')), "for while repeat") &&
               words.find_first_of("123456789") != words.npos) {
        row.fact = {.values = {std::string{trimmed(line.text)}}, .line = row.line};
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
    TubeRow row{.source = line.text, .text = line.text, .line = line.number};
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
        row.fact = {Key::EmptyTubes, words[1], {words[0]}, row.line};
    }
    return row;
}

/// Any word may be a colour, but a colour comes up again and the words of a title seldom do.
bool isTitle(const TubeRow& row, std::unordered_map<std::string, int>& uses) {
    int words = 0;
    int strangers = 0;
    for (const std::string& cell : row.cells) {
        if (isEmptyMark(cell) || namesColour(cell)) {
            words += cell.empty() ? 0 : 1;
            continue;
        }
        if (cell.size() > 1 ? cell.find_first_of("{}=\\<") != cell.npos
                            : cell == "{" || cell == "}") {
            return true;
        }
        ++words;
        const std::string lower = lowered(cell.substr(0, cell.find_first_of(" 0123456789")));
        if (cell.size() > 2 && ((keyOf(lower) != Key::None && keyOf(lower) != Key::AboutRules) ||
                                isAmong(lower, "sort game ball slot top bottom total zuma"))) {
            return true;
        }
        const bool spoken = cell.find(' ') != cell.npos || readsAsWord(cell);
        const bool packed =
            std::ranges::none_of(cell, isLower) || (row.cells.size() == 1 && isLower(cell[0]));
        strangers += spoken && !packed && uses[lowered(cell.substr(0, cell.find(' ')))] < 3 ? 1 : 0;
    }
    return strangers * 2 > words || stripped(row.text, " );`").empty();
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

/// Makes tubes of the rows with that label and of calls that add an empty one, and of no others.
std::vector<TubeRow> withTubesOf(std::vector<TubeRow> rows, std::string_view stem) {
    std::vector<TubeRow> all;
    bool isOpen = false; // The balls of the last tube may follow, a line each.
    for (TubeRow& row : rows) {
        const bool own = row.kind == Kind::Title && stemOf(row.label) == stem;
        const bool near =
            !all.empty() && all.back().number && row.source.find('(') != row.source.npos;
        const Cells cells = own || near ? slotsIn(row.text) : Cells{};
        const int empty = own || near ? emptyTubesOf(row.source.substr(0, row.source.rfind('(')),
                                                     cells.empty() ? "" : cells[0])
                                      : 0;
        isOpen = own ? row.text.empty() : isOpen && row.kind == Kind::Tube;
        if (own || empty > 0) {
            row.kind = Kind::Tube;
            row.number = wholeNumber(row.label.substr(row.label.find_last_not_of("0123456789") + 1))
                             .value_or(own ? -1 : *all.back().number);
            row.cells = empty > 0 ? Cells{} : cells;
        } else if (row.kind == Kind::Tube && !isOpen) {
            row.kind = Kind::Title;
        }
        all.insert(all.end(), std::max(empty, 1), row);
    }
    return all;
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

/// A tube may give each ball a line, under its label or, in YAML, after "- - red".
bool foldBlocks(std::vector<TubeRow>& rows) {
    const auto indentOf = [](const TubeRow& row) { return row.text.find_first_not_of(' '); };
    const auto opens = [](const TubeRow& row) { return trimmed(row.text).starts_with("- - "); };
    const auto continues = [&](const TubeRow& tube, const TubeRow& row) {
        if (tube.kind != Kind::Tube || row.kind != Kind::Tube || row.number || row.labelled) {
            return false;
        }
        return opens(tube) ? !opens(row) && indentOf(row) == indentOf(tube) + 2 &&
                                 trimmed(row.text).starts_with("- ")
                           : tube.number && tube.text.empty() && !row.afterGap;
    };
    if (std::ranges::adjacent_find(rows, continues) == rows.end()) {
        return false;
    }
    for (TubeRow& row : std::exchange(rows, {})) {
        const Cells balls =
            row.kind == Kind::Tube ? slotsIn(stripped(row.text, "- '\"")) : row.cells;
        if (!rows.empty() && continues(rows.back(), row)) {
            rows.back().cells.insert(rows.back().cells.end(), balls.begin(), balls.end());
        } else {
            row.cells = row.number ? row.cells : balls;
            rows.push_back(std::move(row));
        }
    }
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
    // The innermost bracket of `add(new Tube([1, 2]))`.
    if (const std::size_t call = text.find_last_of("([{");
        call != text.npos && call > 0 && text.find_first_of(")]}") > call &&
        text.substr(0, call).find_first_of(",\"") == text.npos &&
        text.find_first_of("([{") <
            call + (text.find(' ') > call || text.starts_with("new ") ? 1 : 0) &&
        !namesColour(text.substr(0, call))) {
        text = stripped(text.substr(call), "{});");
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

Passage passageOfLine(std::string_view line) {
    constexpr std::size_t kLongestLine = 16 << 10;
    QString escaped = QString::fromUtf8(trimmed(line.size() > kLongestLine ? "" : line));
    std::string text =
        escaped.replace(QStringLiteral("\\n"), QStringLiteral("\n")).trimmed().toStdString();
    const auto count = [&](char symbol) { return std::ranges::count(text, symbol); };
    if (count(':') + count('=') == 1) {
        text = trimmed(text.substr(text.find_first_of(":=") + 1));
    }
    Passage passage;
    for (const std::string_view pair : {"[]", "()"}) {
        if (text.starts_with(pair[0]) && count(pair[1]) > 2) {
            text.erase(text.rfind(pair[1]));
            for (const std::string_view list : split(text, pair[1])) {
                passage.rows.push_back(slotsIn(list.substr(list.find(pair[0]) + 1)));
            }
            return passage;
        }
    }
    // Of commas and blanks, the rarer part the tubes and the others the balls.
    const bool byBlanks = text.find(", ") == text.npos && count(' ') > 1 && count(' ') < count(',');
    const std::string_view marks = byBlanks ? "\n;|/:\t " : "\n;|/:\t, ";
    const auto mark = std::ranges::find_if(
        marks, [&](char each) { return count(each) > (each == '\n' ? 0 : 1); });
    for (const std::string_view cell : cellsOf(text, mark == marks.end() ? ' ' : *mark)) {
        passage.rows.push_back(slotsIn(cell));
    }
    const auto isMarked = [](const Cells& tube) {
        const Cells slots = unpacked({tube})[0];
        return !tube.empty() && (std::ranges::all_of(slots, isEmptyMark) ||
                                 (slots.size() > 2 && std::ranges::all_of(slots, mayBeFiller)));
    };
    if (!passage.rows.empty() && passage.rows.back().empty() &&
        std::ranges::any_of(passage.rows, isMarked)) {
        passage.rows.pop_back(); // The separator only closes the last tube.
    }
    return passage;
}

std::vector<TubeRow> tubeRowsOf(std::span<const Line> lines, const std::stop_token& stop) {
    std::vector<TubeRow> rows;
    for (const Line& line : lines) {
        if (!stop.stop_requested() && (!line.text.empty() || !ruleWordIn(line.comment).empty())) {
            TubeRow row = rowOf(line);
            row.kind = line.text.empty() ? Kind::Setting : row.kind;
            row.afterGap = !rows.empty() && rows.back().line + 1 < row.line;
            if (!row.fact) {
                takeRemark(row, line);
            }
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

Cells repeatedLabelsOf(std::span<const TubeRow> rows) {
    constexpr std::size_t kMostLabels = 4;
    std::map<std::string, int> counts;
    for (const TubeRow& row : rows) {
        counts[stemOf(row.label)] += row.kind == Kind::Title && !row.label.empty() ? 1 : 0;
    }
    std::erase_if(counts, [](const auto& count) { return count.second < 2; });
    Cells labels;
    for (; labels.size() < kMostLabels && !counts.empty(); counts.erase(labels.back())) {
        labels.push_back(
            std::ranges::max_element(counts, {}, [](auto& count) { return count.second; })->first);
    }
    return labels;
}

std::vector<TubeRow> arranged(std::vector<TubeRow> rows, std::string_view label) {
    rows = label.empty() ? std::move(rows) : withTubesOf(std::move(rows), label);
    if (foldBlocks(rows)) {
        return rows;
    }
    std::unordered_map<std::string, int> uses;
    for (const TubeRow& row : rows) {
        for (const std::string words = lowered(joined(row.cells, ' '));
             const auto word : split(words, ' ')) {
            ++uses[std::string{word}];
        }
    }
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
