#include "base/text.h"
#include "paste/ball_names.h"
#include "paste/pattern.h"
#include "paste/recognisers.h"
#include "paste/vocabulary.h"
#include "paste/zuma/zuma_values.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

using Code = Problem::Code;
using Views = std::vector<std::string_view>;

bool isRuling(std::string_view line) {
    return line.find_first_not_of(" \t-=_*:|+,;\"") == line.npos;
}

/// Where a table has what.
struct Columns {
    char separator;
    std::map<Key, std::size_t> places;
    bool hasCases = false;

    std::string_view cell(const Views& cells, Key key) const {
        const auto place = places.find(key);
        return place != places.end() && place->second < cells.size() ? cells[place->second] : "";
    }

    /// For a line that is no case. Words between blanks are no header if a sentence follows them.
    bool endsAt(std::string_view line) const {
        return separator == ' ' ? !hasCases && cellsOf(line, ' ').size() > places.size()
                                : line.find(separator) == line.npos;
    }
};

std::optional<Columns> headerIn(std::string_view line) {
    constexpr std::size_t kLongestHeader = 2048;
    if (line.size() > kLongestHeader || line.find_first_of("=:{[") != line.npos) {
        return std::nullopt;
    }
    Columns columns{separatorOf(line)};
    const Views cells = cellsOf(line, columns.separator);
    for (std::size_t place = 0; place < cells.size(); ++place) {
        const Key key = keyOf(cells[place]);
        // "Row" beside "Board" numbers the lines, and a column of moves holds their number.
        if (key != Key::None && !(columns.places.contains(key) && lowered(cells[place]) == "row")) {
            columns.places[key] = place;
        }
    }
    const auto has = [&](Key key) { return columns.places.contains(key); };
    const bool prose =
        (columns.separator == ' ' && columns.places.size() + 1 < cells.size()) ||
        std::ranges::count(line, '(') != std::ranges::count(line, ')') ||
        (columns.separator == ' ' && keyOf(cells.empty() ? "" : cells.back()) == Key::None);
    const int named = int{has(Key::Row)} + int{has(Key::Hand)};
    const bool names = named == 2 || (named == 1 && has(Key::Expected));
    return names && !prose ? std::optional{columns} : std::nullopt;
}

/// Nothing for a line that is no part of the table.
std::optional<Entry> caseIn(const Line& line, const Columns& columns) {
    const Views cells = cellsOf(line.text, columns.separator);
    const std::string_view row = columns.cell(cells, Key::Row);
    const std::string_view hand = columns.cell(cells, Key::Hand);
    const bool wordy =
        readsAsWord(row.substr(0, row.find(' '))) && !namesColour(row.substr(0, row.find(' ')));
    if ((row.empty() && hand.empty()) ||
        (cells.size() == 1 && row.find_first_of(" =") != row.npos) ||
        (wordy && (hand.empty() || columns.separator == ' ') && !readAsRowAndHand(row, hand))) {
        return std::nullopt;
    }
    for (const Key key : {Key::Row, Key::Hand}) {
        if (!columns.places.contains(key) || columns.places.at(key) >= cells.size()) {
            return refusal({key == Key::Row ? Code::MissingRow : Code::MissingHand}, line.number);
        }
    }
    Entry entry = zumaEntry(row, hand, line.number);
    const bool judged = columns.places.contains(Key::Expected);
    const std::string_view answer = columns.cell(cells, judged ? Key::Expected : Key::Output);
    entry.expected = answerOf(answer);
    entry.output = judged ? answerOf(columns.cell(cells, Key::Output)) : std::nullopt;
    if (!entry.expected && !answer.empty()) {
        entry.notes.push_back({Code::BadExpectedAnswer, {std::string{answer}}});
    }
    return entry;
}

/// The words of a bare line, less its bullet, number or label.
Views wordsOf(std::string_view line) {
    static const Pattern lead{R"(^(?:[^:]*+:)?[\s|([]*+(?:(?:[-*]|\d{1,3}[.)])\s|\d{1,3}\))?)"};
    constexpr std::string_view kGaps = " \t,;|/()[]`\"'=>";
    constexpr std::size_t kMostWords = 64;
    Views words;
    for (line.remove_prefix(lead.partsOf(line)[0].size());
         !line.empty() && words.size() < kMostWords;) {
        const std::string_view word = line.substr(0, line.find_first_of(kGaps));
        words.insert(words.end(), word.empty() || line.starts_with("->") ? 0 : 1, word);
        line.remove_prefix(std::min(word.size() + 1, line.size()));
    }
    if (words.size() > 2 && numberOf(words[0]) && words[0].size() < 4 && !numberOf(words[1]) &&
        !numberOf(words[2])) {
        words.erase(words.begin());
    }
    return words;
}

bool isProse(const Views& words) {
    const auto wordy = std::ranges::count_if(words, readsAsWord);
    return words.empty() || wordy * 2 >= std::ssize(words) || (wordy > 0 && readsAsWord(words[0]));
}

std::optional<Entry> pairIn(const Views& words, const Line& line) {
    const auto answer = words.size() > 2 ? answerOf(words[2]) : answerInComment(line.comment);
    const bool complete =
        words.size() == 2 ||
        (answer && std::all_of(words.begin() + std::min<std::size_t>(3, words.size()), words.end(),
                               readsAsWord));
    if (words.size() < 2 || !complete || !readAsRowAndHand(words[0], words[1])) {
        return std::nullopt;
    }
    Entry entry = zumaEntry(words[0], words[1], line.number);
    entry.expected = answer;
    return entry;
}

/// Rows of balls, and the numbers that count them.
struct ContestInput {
    std::vector<Line> rows;
    Cells numbers;         ///< Those since the last row.
    std::size_t count = 0; ///< The first number.
    std::size_t sized = 0; ///< The rows that follow their own length.
};

/// Empty if any other line is more than prose.
ContestInput contestInputIn(std::span<const Line> lines, const Context& context) {
    static const Pattern sizes{R"(^\s*+(0|[1-9]\d{0,2})(?:\s++(\d{1,3}))?(?:\s++\d{1,3})?\s*+$)"};
    static const Pattern balls{R"(^\s*+(?:[a-z\d]++|(?:(?:[a-z]|\d++)\b\s*+)++)\s*+$)"};
    ContestInput input;
    auto& [rows, numbers, count, sized] = input;
    for (const Line& line : lines) {
        const Views words = cellsOf(line.text, ' ');
        const std::size_t size = words.size() == 1 ? words[0].size() : words.size();
        const bool fits = size > 2 && std::ranges::count(numbers, std::to_string(size)) > 0;
        if (const auto parts = sizes.partsOf(line.text);
            !parts.empty() && !(fits && balls(line.text))) {
            count = count > 0 ? count : *wholeNumber(parts[1]);
            numbers.insert(numbers.end(), words.begin(),
                           numbers.size() < 999 ? words.end() : words.begin());
        } else if (count > 0 && numbers.size() < 5 && (numbers.size() < 3 || !sizes(line.text)) &&
                   balls(line.text) &&
                   (fits || (words.size() == 1 && keyOf(words[0]) == Key::None))) {
            rows.push_back(line);
            sized += fits ? 1 : 0;
            numbers.clear();
        } else if (!isProse(words) || context.stop.stop_requested()) {
            return {};
        }
    }
    return input;
}

} // namespace

void readTables(std::span<Line> lines, const Context& context, Candidates& candidates) {
    std::optional<Columns> columns;
    for (Line& line : lines) {
        if (context.stop.stop_requested()) {
            break;
        }
        if (isRuling(line.text)) {
            continue;
        }
        if (auto header = headerIn(line.text)) {
            columns = std::move(header);
            line.text = {};
        } else if (auto entry = columns ? caseIn(line, *columns) : std::nullopt) {
            candidates.add(std::move(*entry));
            columns->hasCases = true;
            line.text = {};
        } else if (columns && columns->endsAt(line.text)) {
            columns.reset();
        }
    }
}

Candidates readBareZuma(std::span<const Line> lines, const Context& context) {
    struct Case {
        Entry entry;
        Evidence evidence;
        int lastLine = 0;
    };
    Candidates candidates;
    std::optional<Case> last; // It may yet get an answer.
    bool found = false;
    const auto add = [&](std::optional<Case> next) {
        if (auto done = std::exchange(last, std::move(next))) {
            candidates.add(std::move(done->entry), done->evidence, done->lastLine);
        }
    };
    std::string_view lone; // A row that waits for its hand on the next line.
    int loneLine = 0;
    const auto dropLone = [&] {
        if (!lone.empty() && last && last->lastLine + 1 == loneLine) { // The row may be wrapped.
            doubt(last->entry, {Code::LeftUnexplained, {std::string{lone}}}, loneLine);
        }
        if (!lone.empty()) {
            add(Case{refusal({Code::MissingHand}, loneLine), evidenceForPair(lone, "")});
        }
        lone = {};
    };
    for (const Line& line : lines) {
        const Views words =
            isRuling(line.text) || context.stop.stop_requested() ? Views{} : wordsOf(line.text);
        if (auto entry = pairIn(words, line)) {
            dropLone();
            add(Case{std::move(*entry), evidenceForPair(words[0], words[1])});
            found = true;
        } else if (words.size() == 1 && !lone.empty() && readAsRowAndHand(lone, words[0])) {
            add(Case{zumaEntry(lone, words[0], loneLine), evidenceForPair(lone, words[0]),
                     line.number});
            lone = {};
        } else if (isProse(words)) {
            if (!words.empty()) {
                dropLone();
            }
        } else if (words.size() == 1 && numberOf(words[0]) && words[0].size() < 3) {
            // The answer to the case before it; at the very top, the number of cases.
            if (last) {
                last->entry.expected = answerOf(words[0]);
            }
        } else if (dropLone(); words.size() == 1 && readAsRowAndHand(words[0], "")) {
            lone = words[0];
            loneLine = line.number;
            found = true;
        } else {
            add(Case{refusal({Code::UnknownGame, {std::string{trimmed(line.text)}}}, line.number),
                     Evidence::Possible});
        }
    }
    dropLone();
    add({});
    return found ? std::move(candidates) : Candidates{};
}

Candidates readContestRows(std::span<const Line> lines, const Context& context) {
    static const Pattern tube{R"(^\s*+(?![01]++\s*+$)\w{1,6}\s*+$)"};
    ContestInput input = contestInputIn(lines, context);
    auto& [rows, numbers, count, sized] = input;
    // There may be one row, with a ball on each line.
    const std::string column = rows.empty() && count > 3 && numbers.size() == count + 1
                                   ? joined(std::span{numbers}.subspan(1), ' ')
                                   : "";
    rows.insert(rows.end(), column.empty() ? 0 : 1,
                {column, {}, lines.empty() ? 0 : lines.back().number});
    const auto isTube = [&](const Line& row) {
        return row.text.size() == input.rows[0].text.size() && tube(row.text);
    };
    const bool isOtherForm = (column.empty() && numbers.size() > 2) ||
                             (sized < rows.size() && rows.size() == 2 * count) ||
                             (rows.size() > 2 && std::ranges::all_of(rows, isTube));
    const bool agrees = sized == rows.size() || count == rows.size();
    Candidates candidates;
    for (const Line& row : isOtherForm ? std::vector<Line>{} : rows) {
        Entry entry = zumaEntry(row.text, "*", row.number);
        doubt(entry, {Code::AnyHandAssumed}, row.number);
        candidates.add(std::move(entry), sized == 1 && rows.size() == 1 ? Evidence::Certain
                                         : agrees                       ? Evidence::Likely
                                                                        : Evidence::Possible);
    }
    return candidates;
}

void readStrayZuma(std::span<const Line> lines, Candidates& candidates) {
    for (const Line& line : lines) {
        const auto isPlain = [](char symbol) {
            return isUpper(symbol) || symbol == ' ' || symbol == '\t';
        };
        const Views words = std::ranges::all_of(line.text, isPlain) ? wordsOf(line.text) : Views{};
        if (words.size() == 2 && words[0].size() > 2 && std::ranges::none_of(words, readsAsWord)) {
            candidates.add(zumaEntry(words[0], words[1], line.number),
                           evidenceForPair(words[0], words[1]));
        }
    }
}

} // namespace marblewise::paste
