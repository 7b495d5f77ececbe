#include "paste/sort/tube_rows.h"

#include "paste/ball_names.h"
#include "paste/pattern.h"
#include "paste/sort/slots.h"
#include "paste/sort/value_passage.h"
#include "paste/spelling.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

using Kind = TubeRow::Kind;
using Rows = std::vector<TubeRow>;

bool isTubeName(std::string_view cell) {
    return keyOf(cell) == Key::Tube && isDigit(cell.back());
}

int numberIn(std::string_view label) {
    return wholeNumber(label.substr(stemOf(label).size())).value_or(-1);
}

/// Takes "Tube 1:", "1." or "add(" off the row; a name of another kind makes it a setting or title.
void takeLabel(TubeRow& row) {
    static const Pattern label{R"(^\s*+(?|(\d\d?)(?:\)|\.(?: |$(?<!^0\.)))|([\w.]{3,}+)(?=\())"
                               R"(|([^:=]*+)[:=]|\x22?(\w++)\x22?[\s,;]))"};
    static const Pattern tubeName{R"(^[\s*-]*+(([a-z]{3,9}) #?\d++)(?: |\s*+$)(?!.*(?:[:=]|\2)))"};
    static const Pattern constructor{R"(^(?:new )?([\w.:]++)\()"};
    auto parts = tubeName.partsOf(row.text);
    parts = !parts.empty() && isTubeName(parts[1]) ? parts : label.partsOf(row.text);
    if (parts.empty()) {
        return;
    }
    const std::string_view name = stripped(parts[1], " \t-*\"'#[]");
    const std::string_view rest = stripped(row.text.substr(parts[0].size()), " \t>*");
    const bool calls =
        row.text.substr(parts[0].size()).starts_with('(') && parts[0].ends_with(name);
    const Key key = calls ? Key::None : keyOf(name);
    const bool isTube = key == Key::Tube || keyOf(name.substr(0, name.find(' '))) == Key::Tube;
    row.fact = isTube ? std::nullopt
                      : factOf(name,
                               key == Key::Expected ? Cells{std::string{rest}}
                                                    : slotsIn(stripped(rest, ",;")),
                               row.line);
    const bool marked = parts[0].find_first_of(":=.)") != std::string_view::npos || calls;
    if (!row.fact && !marked && parts.size() == 2) {
        return; // Only "capacity 4" needs no colon.
    }
    // In `first = Tube(...)`, the call is what the rows have in common.
    const auto call = constructor.partsOf(rest);
    row.label = call.empty() || key != Key::None ? name : call[1];
    row.text = rest;
    row.labelled = isTube && !row.fact && key != Key::None;
    row.kind = row.fact                                             ? Kind::Setting
               : row.labelled || numberOf(name) || name.size() == 1 ? Kind::Tube
                                                                    : Kind::Title;
    row.number = row.kind == Kind::Tube && marked ? std::optional{numberIn(name)} : std::nullopt;
}

void takeCells(TubeRow& row) {
    row.cells = slotsIn(row.text);
    if (std::ranges::count_if(row.cells, isTubeName) > 1) {
        row.kind = Kind::Columns;
    } else if (!row.cells.empty() && isTubeName(row.cells[0])) {
        row.cells.erase(row.cells.begin());
        row.labelled = true;
    }
}

/// Any word may be a colour, but a colour comes up again and the words of a title seldom do.
bool isTitle(const TubeRow& row, std::map<std::string, int>& uses) {
    static const Pattern balls{
        R"(^(?:[\w .:*#()['"\x80-\xff-]{1,40}|[\da-f]++|[@&+*%$#!^~?.\w-]{1,16})$)"};
    int balance = 0;
    for (const std::string& cell : row.cells) {
        const std::string word = lowered(cell.substr(0, cell.find_first_of(" 0123456789")));
        const bool isBall = cell.size() < 3 || isEmptyMark(cell) || namesColour(cell);
        if (isBall
                ? isAmong(cell, "{ } };")
                : keyOf(word) != Key::None ||
                      isAmong(word, "sort game ball slot top bottom total zuma") || !balls(cell)) {
            return true;
        }
        const bool packed =
            row.cells.size() == 1 && cell.find(' ') == cell.npos &&
            (std::ranges::none_of(cell, isLower) || !isUpper(cell[0]) || !readsAsWord(cell));
        const bool counted =
            cell.size() < 12 && std::ranges::any_of(cell, isDigit) && !wholeNumber(cell);
        const bool strange = isBall ? readsAsWord(cell) && cell.size() == 2 : !packed && !counted;
        balance += cell.empty()                                                   ? 0
                   : strange && uses[lowered(cell.substr(0, cell.find(' ')))] < 3 ? 1
                                                                                  : -1;
    }
    return balance > 0 || (!row.number && stripped(row.text, " );`],").empty());
}

/// The columns that a header such as "Tube, Slot 1, Slot 2, Note" gives to balls, bottom first.
std::map<int, std::size_t> slotColumnsOf(const Cells& header) {
    const auto placeOf = [&](std::string_view end) {
        return static_cast<int>(std::ranges::find(header, end, lowered) - header.begin());
    };
    const int bottom = placeOf("bottom");
    const int top = placeOf("top");
    std::map<int, std::size_t> columns;
    for (int at = 0; at < std::ssize(header); ++at) {
        if (std::max(top, bottom) < std::ssize(header)) {
            columns[std::abs(std::clamp(at, std::min(top, bottom), std::max(top, bottom)) -
                             bottom)] =
                std::clamp(at, std::min(top, bottom), std::max(top, bottom));
        } else if (numberIn(header[at]) >= 0 &&
                   isAmong(spacedWords(stemOf(header[at])),
                           "slot ball pos position layer colour color")) {
            columns[numberIn(header[at])] = at;
        }
    }
    return columns;
}

void applyHeaders(Rows& rows) {
    const auto isRowName = [](const std::string& cell) {
        return !isEmptyMark(cell) && (cell.size() == 1 || isDigit(cell.back()));
    };
    std::map<int, std::size_t> columns;
    const TubeRow* header = nullptr;
    std::string level;
    for (TubeRow& row : rows | std::views::filter([](auto& each) {
                            return each.kind == Kind::Tube && !each.number;
                        })) {
        if (auto named = slotColumnsOf(row.cells);
            named.size() > 1 && named.size() <= sort::kMaxCapacity) {
            columns = std::move(named);
            header = &row;
            row.kind = Kind::Title;
            if (std::ranges::count(row.cells, "top", lowered) > 0) {
                row.fact = factOf("bottomFirst", {"true"}, row.line);
            }
            continue;
        }
        if (header == nullptr) {
            continue;
        }
        Cells all = slotsIn(row.text);
        const std::size_t width = header->cells.size();
        // Blank cells at the end are often left out.
        const bool isShort =
            !all.empty() && all.size() < width && width > columns.size() && isRowName(all[0]);
        if ((isShort || all.size() == width) && std::ranges::count(all, "Total") == 0) {
            // Several levels may share a table.
            const std::size_t name =
                std::ranges::find(header->cells, Key::Case, keyOf) - header->cells.begin();
            row.afterGap |= name < all.size() && std::exchange(level, all[name]) != all[name];
            row.cells.clear();
            for (const std::size_t column : std::views::values(columns)) {
                row.cells.push_back(column < all.size() ? all[column] : "");
            }
            // A second line of the header, such as units, names no tube and holds no balls.
            const bool isUnits = row.line == header->line + 1 && width > columns.size() &&
                                 std::ranges::all_of(row.cells, isEmptyMark) &&
                                 std::ranges::none_of(all, isRowName);
            row.kind = isUnits ? Kind::Title : Kind::Tube;
        }
    }
}

/// Only where calls or objects stand for the balls does their structure matter.
Cells tubeInStatement(std::string_view text) {
    static const Pattern nested{R"([[,] ?(?:new )?[\w.]*+[({])"};
    const auto value =
        nested(text) ? valueAt(Tokens{std::array{Line{text, {}, 0}}}, 0) : std::nullopt;
    const auto tube =
        value ? passageOf(Value{.isList = true, .items = {value->value}}, true) : std::nullopt;
    return tube && tube->facts.empty() ? tube->rows[0] : slotsIn(text);
}

/// Makes tubes of the rows with that label and of calls that add an empty one, and of no others.
void chooseTubes(Rows& rows, std::string_view stem) {
    bool isOpen = false; // The balls of the last tube may follow, a line each.
    for (TubeRow& row : std::exchange(rows, {})) {
        const bool own = row.kind == Kind::Title && stemOf(row.label) == stem;
        const std::size_t call = row.source.rfind('(');
        const bool follows = !rows.empty() && rows.back().number && call != row.source.npos;
        const int empty = follows ? emptyTubesOf(row.source.substr(0, call),
                                                 stripped(row.source.substr(call), "();"))
                                  : 0;
        isOpen = own ? row.text.empty() : isOpen && row.kind == Kind::Tube;
        if (own || empty > 0) {
            row.number = own ? numberIn(row.label) : rows.back().number;
            row.cells = empty > 0 ? Cells{} : tubeInStatement(row.text);
        }
        row.kind = own || empty > 0 || isOpen ? Kind::Tube
                   : row.kind == Kind::Tube   ? Kind::Title
                                              : row.kind;
        rows.insert(rows.end(), std::max(empty, 1), row);
    }
}

/// A dash before every tube is a bullet, and no empty slot. Under a bare label, or YAML's "- -
/// red", a tube may give each ball a line.
void foldLists(Rows& rows) {
    static const Pattern bullet{R"(^\s*+[-*](?: |$))"};
    const auto indentOf = [](const TubeRow& row) { return row.source.find_first_not_of(' '); };
    const auto isPlain = [](const TubeRow& row) { return row.kind == Kind::Tube && !row.number; };
    const bool bullets =
        std::ranges::all_of(rows | std::views::filter(isPlain), bullet, &TubeRow::text);
    auto kept = rows.begin();
    for (TubeRow& row : rows) {
        TubeRow* const last = kept == rows.begin() || kept[-1].kind != Kind::Tube || !isPlain(row)
                                  ? nullptr
                                  : &kept[-1];
        if (bullets && isPlain(row)) {
            row.text = trimmed(row.text).substr(1);
            takeCells(row);
        }
        const bool nested = last != nullptr && bullets && last->text.starts_with(" - ") &&
                            indentOf(row) == indentOf(*last) + 2;
        if (nested || (last != nullptr && last->number && last->text.empty() && !row.afterGap)) {
            last->cells.insert(last->cells.end(), row.cells.begin(), row.cells.end());
            std::erase(last->cells, "-");
        } else {
            if (bullets && row.text.starts_with(" - ") && row.cells.size() == 2) {
                std::erase(row.cells, "-");
            }
            std::swap(*kept++, row);
        }
    }
    rows.erase(kept, rows.end());
}

TubeRow rowOf(const Line& line) {
    static const Pattern spare{
        R"(^[\s(]*+(?|\+ ?(\d++) empty(?: \w++)?|(\d++) empty (?:tube|bottle|vial|flask|stack|jar)s?)[\s)]*+$)"};
    static const Pattern loop{R"(^\s*+(?:for|while|repeat)\b.*\d)"};
    static const Pattern move{
        R"(^(?:\D*+\d++[.):])?\D*+\d++ ?(?:->?|to) ?\D{0,9}\d++(?:[^\d>-]++\d)?\D*+$)"};
    static const Pattern sizes{R"(\w\((?:\{ ?)?((?:(?:\w++ ?[=:] ?)?\d++,? ?){1,5})\}?\))"};
    static const Pattern numbers{R"(^\W*+(?:0\W++)?1\W++2\W++3(?:\W++\d++)*+\W*+$)"};
    TubeRow row{.source = line.text, .text = line.text, .line = line.number};
    const std::string_view text = trimmed(line.text);
    if (text.empty()) {
        row.kind = Kind::Setting;
    } else if (stripped(text, " \t,;|\"").empty() && text != "\"\"") {
        row.kind = Kind::Blank;
    } else if (text.size() > 2 && stripped(text, "-=*").empty()) {
        row.kind = Kind::Ruling;
    } else if ((stripped(text, "-_=:|+\\/ ").empty() &&
                (text.find_first_of("+\\") != text.npos
                     ? text.size() > 2
                     : contains(text, "--") && contains(text, "|"))) ||
               move(text)) {
        row.kind =
            Kind::Title; // The floors of a drawing, a table's ruling, or a step of a solution.
    } else if (const auto parts = spare.partsOf(text); !parts.empty() || loop(text)) {
        row.kind = Kind::Setting;
        row.fact = parts.empty() ? Fact{.values = {std::string{text}}, .line = row.line}
                                 : factOf("empty", {std::string{parts[1]}}, row.line);
    } else if (takeLabel(row); row.kind == Kind::Tube) {
        takeCells(row);
        row.mayNumberColumns = numbers(text);
    } else if (const auto call = sizes.partsOf(text); !call.empty() && !row.fact) {
        row.fact = {Key::Arguments, std::string{text}, slotsIn(spacedWords(call[1], "=:, ")),
                    row.line};
    }
    const std::string remark{row.label.empty() || row.kind == Kind::Tube ? text : ""};
    if (const auto fact = factInRemark(remark + ' ' + std::string{line.comment}, row.line);
        fact && !row.fact) {
        row.fact = fact;
        std::erase_if(row.cells,
                      [&](const std::string& cell) { return spacedWords(cell) == fact->name; });
    }
    return row;
}

} // namespace

Rows tubeRowsOf(std::span<const Line> lines, const std::stop_token& stop) {
    Rows rows;
    rows.reserve(lines.size());
    for (const Line& line : lines) {
        if (TubeRow row = stop.stop_requested() ? TubeRow{} : rowOf(line);
            row.fact || !row.source.empty()) {
            row.afterGap = !rows.empty() && rows.back().line + 1 < row.line;
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

Cells repeatedLabelsOf(std::span<const TubeRow> rows) {
    constexpr std::size_t kMostLabels = 4;
    std::map<std::string, int> counts;
    for (const TubeRow& row : rows) {
        counts[std::string{stemOf(row.label)}] +=
            row.kind == Kind::Title && !row.label.empty() ? 1 : 0;
    }
    std::erase_if(counts, [](const auto& count) { return count.second < 2; });
    Cells labels{std::views::keys(counts).begin(), std::views::keys(counts).end()};
    std::ranges::stable_sort(labels, {}, [&](const std::string& label) { return -counts[label]; });
    labels.resize(std::min(labels.size(), kMostLabels));
    return labels;
}

Rows arranged(Rows rows, std::string_view label) {
    if (!label.empty()) {
        chooseTubes(rows, label);
    }
    const auto withNumbers = std::ranges::count_if(rows, [](const TubeRow& row) {
        return std::ranges::any_of(row.cells, [](auto& cell) { return !!wholeNumber(cell); });
    });
    applyHeaders(rows);
    constexpr std::ptrdiff_t kNear = 64;
    std::map<std::string, int> uses; // In the rows near the one at hand.
    const auto count = [&](std::ptrdiff_t at, int change) {
        const std::string words =
            at >= 0 && at < std::ssize(rows) ? lowered(joined(rows[at].cells, ' ')) : "";
        std::ranges::for_each(split(words, ' '),
                              [&](auto word) { uses[std::string{word}] += change; });
    };
    for (std::ptrdiff_t at = -kNear; at < std::ssize(rows); count(at++ - kNear, -1)) {
        if (count(at + kNear, 1); at < 0) {
            continue;
        }
        TubeRow& row = rows[at];
        // "1 2 3 4" over or under rows without numbers names tubes that stand upright.
        if (row.mayNumberColumns && withNumbers == 1 && (row.cells.size() > 3 || at > 0)) {
            row.kind = Kind::Columns;
            std::ranges::fill(row.cells, "tube");
        } else if (row.kind == Kind::Tube && !row.labelled && (!row.number || !label.empty()) &&
                   isTitle(row, uses)) {
            row.kind = Kind::Title;
        }
    }
    foldLists(rows);
    return rows;
}

} // namespace marblewise::paste
