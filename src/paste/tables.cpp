#include "paste/ball_names.h"
#include "paste/recognisers.h"
#include "paste/sort/slots.h"
#include "paste/sort/value_passage.h"
#include "paste/spelling.h"
#include "paste/zuma/zuma_pairs.h"

namespace marblewise::paste {
namespace {

using Code = Problem::Code;
using Views = std::vector<std::string_view>;

struct Table {
    char separator = ' ';
    Views names;
    std::map<Key, std::size_t> places;
    std::optional<std::size_t> wholePuzzles; ///< The column that holds levels or notation.
    bool hasRecords = false;
    bool isInterrupted = false; ///< By a line without its separator.

    bool has(Key key) const { return places.contains(key); }
    bool isOfZuma() const {
        return int{has(Key::Row)} + int{has(Key::Hand)} > (has(Key::Expected) ? 0 : 1);
    }
    std::string_view cell(const Views& cells, Key key) const {
        return has(key) && places.at(key) < cells.size() ? cells[places.at(key)] : "";
    }
};

std::optional<Table> headerIn(std::string_view line) {
    constexpr std::size_t kLongestHeader = 2048;
    if (line.size() > kLongestHeader || line.find_first_of("=:{[") != line.npos ||
        std::ranges::count(line, '(') != std::ranges::count(line, ')')) {
        return std::nullopt;
    }
    Table table{separatorOf(line), cellsOf(line, separatorOf(line))};
    for (std::size_t place = 0; place < table.names.size(); ++place) {
        const Key key = keyOf(table.names[place]);
        // "Row" beside "Board" numbers the lines, and a column of moves holds their number.
        const bool yields = key == Key::Id || lowered(table.names[place]) == "row";
        if (key != Key::None && (!table.has(key) || !yields)) {
            table.places[key] = place;
        }
    }
    if (table.separator == ' ') { // Words between blanks are prose, unless nearly all are names.
        const bool names = table.isOfZuma() && table.places.size() + 1 >= table.names.size() &&
                           keyOf(table.names.back()) != Key::None;
        return names ? std::optional{table} : std::nullopt;
    }
    const bool names =
        table.isOfZuma() ||
        table.places.size() > (std::ranges::all_of(table.names, readsAsWord) ? 0 : 1);
    return names ? std::optional{table} : std::nullopt;
}

Entry levelIn(const Views& cells, std::size_t column, const Table& table, int line,
              const Context& context) {
    const std::string_view cell = column < cells.size() ? cells[column] : "";
    if (startsNotation(cell)) {
        return notationEntry(cell, line);
    }
    const auto list = cell.starts_with("[[") ? valueAt(Tokens{std::array{Line{cell, {}, line}}}, 0)
                                             : std::nullopt;
    if (cell.starts_with("[[") && !list) {
        return refusal({Code::UnclosedList}, line);
    }
    auto passage =
        passageOf(list ? list->value : Value{.text = std::string{cell}, .line = line}, true);
    for (std::size_t at = 0; passage && at < std::min(cells.size(), table.names.size()); ++at) {
        if (auto fact = factOf(table.names[at], {std::string{cells[at]}}, line);
            fact && !cells[at].empty()) {
            passage->facts.push_back(std::move(*fact));
        }
    }
    const auto level = passage ? interpret(*passage, context) : std::nullopt;
    return level ? level->entry : refusal({Code::RecordHoldsNoPuzzle}, line);
}

/// Nothing for a title, a total or a remark.
std::optional<Entry> caseIn(const Views& cells, const Table& table, int line) {
    const std::string_view row = table.cell(cells, Key::Row);
    const std::string_view hand = table.cell(cells, Key::Hand);
    const std::string_view word = row.substr(0, row.find(' '));
    const bool isLoose = hand.empty() || table.separator == ' ';
    if ((cells.size() == 1 && (row.empty() || row.find_first_of(" =") != row.npos)) ||
        (row.empty() && hand.empty() && std::ranges::any_of(cells, readsAsWord)) ||
        (readsAsWord(word) && !namesColour(word) && isLoose && !readAsRowAndHand(row, hand))) {
        return std::nullopt;
    }
    for (const Key key : {Key::Row, Key::Hand}) {
        if (!table.has(key) || table.places.at(key) >= cells.size()) {
            return refusal({key == Key::Row ? Code::MissingRow : Code::MissingHand}, line);
        }
    }
    return zumaEntry(row, hand, line);
}

void addClaims(Entry& entry, const Views& cells, const Table& table) {
    const bool isJudged = table.has(Key::Expected);
    const std::string_view answer = table.cell(cells, isJudged ? Key::Expected : Key::Output);
    entry.expected = answerOf(answer);
    entry.output = isJudged ? answerOf(table.cell(cells, Key::Output)) : std::nullopt;
    if (!entry.expected && !answer.empty()) {
        entry.notes.push_back({Code::BadExpectedAnswer, {std::string{answer}}});
    }
    const bool namesCases =
        table.has(Key::Case) && table.places.at(Key::Case) != table.wholePuzzles;
    entry.id = table.cell(cells, table.has(Key::Id) || !namesCases ? Key::Id : Key::Case);
    entry.isRecord = true;
}

std::optional<Entry> recordIn(const Line& line, Table& table, const Context& context) {
    const Views cells = cellsOf(line.text, table.separator);
    const bool probes =
        !table.hasRecords && !table.has(Key::Hand) && cells.size() == table.names.size();
    for (std::size_t column = 0; probes && column < cells.size() && !table.wholePuzzles; ++column) {
        const bool isNamed = keyOf(table.names[column]) == Key::Tubes;
        if (startsNotation(cells[column]) ||
            (rowsOfLine(cells[column]).size() > 2 &&
             (isNamed || !levelIn(cells, column, table, line.number, context).error))) {
            table.wholePuzzles = column;
        }
    }
    auto entry = table.wholePuzzles && cells.size() > 1
                     ? levelIn(cells, *table.wholePuzzles, table, line.number, context)
                 : table.isOfZuma() && !table.wholePuzzles ? caseIn(cells, table, line.number)
                                                           : std::nullopt;
    // After a line of another kind, only what is plainly a record belongs to the table.
    if (!entry || (table.isInterrupted && (entry->error || cells.size() != table.names.size() ||
                                           readsAsWord(table.cell(cells, Key::Row))))) {
        table.isInterrupted = table.isInterrupted || (cells.size() == 1 && table.separator != ' ');
        return std::nullopt;
    }
    table.isInterrupted = false;
    table.hasRecords = true;
    addClaims(*entry, cells, table);
    return entry;
}

} // namespace

void readTables(std::span<Line> lines, const Context& context, Candidates& candidates) {
    std::optional<Table> table;
    for (Line& line : lines) {
        if (isRuling(line.text) || context.stop.stop_requested()) {
            continue;
        }
        if (auto header = headerIn(line.text);
            header && (header->isOfZuma() || !table || !table->hasRecords || table->isInterrupted ||
                       header->names == table->names)) {
            table = std::move(header);
            line.text = table->has(Key::Hand) ? "" : line.text;
        } else if (auto entry = table ? recordIn(line, *table, context) : std::nullopt) {
            candidates.add(std::move(*entry));
            line.text = {};
        } else if (table && !table->hasRecords &&
                   (!table->isOfZuma() ||
                    (table->separator == ' ' &&
                     cellsOf(line.text, ' ').size() > table->places.size()))) {
            table.reset(); // It was no header.
        }
    }
}

} // namespace marblewise::paste
