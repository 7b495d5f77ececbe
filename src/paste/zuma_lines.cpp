#include "base/text.h"
#include "paste/ball_names.h"
#include "paste/recognisers.h"
#include "paste/vocabulary.h"
#include "paste/zuma_values.h"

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

    std::string_view cell(const Views& cells, Key key) const {
        const auto place = places.find(key);
        return place != places.end() && place->second < cells.size() ? cells[place->second] : "";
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
    if (const std::size_t colon = line.find(':'); colon != line.npos) {
        line.remove_prefix(colon + 1);
    }
    constexpr std::string_view kGaps = " \t,;|/()[]`\"'=>";
    constexpr std::size_t kMostWords = 64;
    Views words;
    for (std::size_t at = line.find_first_not_of(kGaps);
         at != line.npos && words.size() < kMostWords;) {
        const std::size_t end = line.find_first_of(kGaps, at);
        const std::string_view word = line.substr(at, end - at);
        const char next = end == line.npos ? ' ' : line[end];
        const bool numbers =
            numberOf(word) && word.size() <= 4 && (word.ends_with('.') || next == ')');
        const bool leads = words.empty() && (numbers || word == "-" || word == "*");
        if (!leads && (word != "-" || next != '>')) {
            words.push_back(word);
        }
        at = line.find_first_not_of(kGaps, end);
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

} // namespace

Entries readTables(std::span<Line> lines, const Context& context) {
    Entries entries;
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
            entries.add(std::move(*entry));
            line.text = {};
        } else if (columns && columns->separator != ' ' &&
                   line.text.find(columns->separator) == line.text.npos) {
            columns.reset();
        }
    }
    return entries;
}

Entries readBareZuma(std::span<const Line> lines, const Context& context) {
    Entries entries;
    std::string_view lone; // A row that waits for its hand on the next line.
    int loneLine = 0;
    const auto dropLone = [&] {
        if (!std::exchange(lone, {}).empty()) {
            entries.add(refusal({Code::MissingHand}, loneLine));
        }
    };
    bool found = false;
    for (const Line& line : lines) {
        const Views words = isRuling(line.text) ? Views{} : wordsOf(line.text);
        if (context.stop.stop_requested()) {
            break;
        }
        if (auto entry = pairIn(words, line)) {
            dropLone();
            entries.add(std::move(*entry));
            found = true;
        } else if (words.size() == 1 && !lone.empty() && readAsRowAndHand(lone, words[0])) {
            entries.add(zumaEntry(std::exchange(lone, {}), words[0], loneLine));
            found = true;
        } else if (isProse(words)) {
            if (!words.empty()) {
                dropLone();
            }
        } else if (words.size() == 1 && numberOf(words[0]) && words[0].size() < 3) {
            // The answer to the case before it; at the very top, the number of cases.
            if (!entries.empty()) {
                Entry answered = entries.back();
                answered.expected = answerOf(words[0]);
                entries.replaceLast(std::move(answered));
            }
        } else if (words.size() == 1 && readAsRowAndHand(words[0], "")) {
            dropLone();
            lone = words[0];
            loneLine = line.number;
            found = true;
        } else {
            dropLone();
            entries.add(
                refusal({Code::UnknownGame, {std::string{trimmed(line.text)}}}, line.number));
        }
    }
    dropLone();
    return found ? entries : Entries{};
}

Entries readStrayZuma(std::span<const Line> lines) {
    Entries entries;
    for (const Line& line : lines) {
        const auto isPlain = [](char symbol) {
            return isUpper(symbol) || symbol == ' ' || symbol == '\t';
        };
        const Views words = std::ranges::all_of(line.text, isPlain) ? wordsOf(line.text) : Views{};
        if (words.size() == 2 && words[0].size() > 2 && std::ranges::none_of(words, readsAsWord)) {
            entries.add(zumaEntry(words[0], words[1], line.number));
        }
    }
    return entries;
}

} // namespace marblewise::paste
