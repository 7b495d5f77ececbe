#include "paste/keys.h"
#include "paste/pattern.h"
#include "paste/recognisers.h"
#include "paste/spelling.h"
#include "paste/zuma/zuma_pairs.h"
#include "paste/zuma/zuma_values.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

using Code = Problem::Code;
using Views = std::vector<std::string_view>;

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
    const bool hasLongRow =
        std::ranges::any_of(lines, [](const Line& line) { return line.text.size() > 3; });
    for (const Line& line : lines) {
        const Views words = cellsOf(line.text, ' ');
        const std::size_t size = words.size() == 1 ? words[0].size() : words.size();
        const bool fits = size > 2 && std::ranges::count(numbers, std::to_string(size)) > 0;
        // If the count is that of the lines after it, a short row of digits is no size.
        const bool isRow = fits || (hasLongRow && count + 1 == lines.size() && words.size() == 1);
        if (const auto parts = sizes.partsOf(line.text);
            !parts.empty() && !(isRow && balls(line.text))) {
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

/// Takes lines "ROW HAND", and rows with their hand or their answer on the next line.
class BareZumaReader {
public:
    BareZumaReader(const Context& context, bool isShortText)
        : m_context{context}, m_isShortText{isShortText} {}

    void take(const Line& line) {
        const Views words =
            isRuling(line.text) || contains(line.text, "| |") ? Views{} : wordsOf(line.text);
        const std::string_view row = m_lone == nullptr ? "" : wordsOf(m_lone->text)[0];
        if (auto entry = pairIn(words, line)) {
            dropLone();
            addPair(std::move(*entry), words[0], words[1], line);
        } else if (words.size() == 1 && !row.empty() && readAsRowAndHand(row, words[0])) {
            addPair(zumaEntry(row, words[0], std::exchange(m_lone, nullptr)->number), row, words[0],
                    line);
        } else if (isProse(words)) {
            words.empty() ? void() : dropLone();
        } else if (words.size() == 1 && numberOf(words[0]) && words[0].size() < 3) {
            if (m_last) { // The answer to the case before it; at the very top, the number of cases.
                m_last->first.expected = answerOf(words[0]);
            }
        } else if (dropLone(); words.size() == 1 && readAsRowAndHand(words[0], "")) {
            m_lone = &line;
            m_hasFound = true;
        } else {
            add(refusal({Code::UnknownGame, {std::string{trimmed(line.text)}}}, line.number),
                Evidence::Possible);
        }
    }

    Candidates finish() && {
        dropLone();
        add({}, Evidence::None);
        return m_hasFound ? std::move(m_candidates) : Candidates{};
    }

private:
    void add(Entry entry, Evidence evidence) {
        if (auto done = std::exchange(m_last, std::pair{std::move(entry), evidence})) {
            m_candidates.add(std::move(done->first), done->second);
        }
    }

    void addPair(Entry entry, std::string_view row, std::string_view hand, const Line& line) {
        if ((m_isShortText || entry.line < line.number) && !m_context.namesZuma &&
            mayBeTubes(row, hand, line.text)) {
            doubt(entry, {Code::MayBeTubes}, entry.line);
        }
        entry.lastLine = line.number;
        add(std::move(entry), evidenceFor({row, hand}, m_context));
        m_hasFound = true;
    }

    void dropLone() {
        if (const Line* line = std::exchange(m_lone, nullptr)) {
            const std::string_view row = wordsOf(line->text)[0];
            if (m_last && m_last->first.lastLine + 1 == line->number) { // The row may be wrapped.
                doubt(m_last->first, {Code::LeftUnexplained, {std::string{row}}}, line->number);
            }
            add(refusal({Code::MissingHand}, line->number), evidenceFor({row, ""}, m_context));
        }
    }

    const Context& m_context;
    bool m_isShortText;
    Candidates m_candidates;
    std::optional<std::pair<Entry, Evidence>> m_last; ///< It may yet get an answer.
    const Line* m_lone = nullptr; ///< A row that waits for its hand on the next line.
    bool m_hasFound = false;
};

} // namespace

Candidates readBareZuma(std::span<const Line> lines, const Context& context) {
    BareZumaReader reader{context, lines.size() < 4};
    for (const Line& line : lines) {
        if (!context.namesOnlySort && !context.stop.stop_requested()) {
            reader.take(line);
        }
    }
    return std::move(reader).finish();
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
    const bool isOtherForm = context.namesOnlySort || (column.empty() && numbers.size() > 2) ||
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

void readStrayZuma(std::span<const Line> lines, const Context& context, Candidates& candidates) {
    static const Pattern plain{
        R"((?-i)^\s*+[A-Z]++[\s,;/]++[A-Z]++(?:[\s,;=>]++-?\d++|\s++-+>\s*+-?\d++)?\s*+$)"};
    for (const Line& line : lines) {
        const Views words = plain(line.text) ? wordsOf(line.text) : Views{};
        if (auto entry = pairIn(words, line); entry && words[0].size() + words[1].size() > 3 &&
                                              !readsAsWord(words[0]) && !readsAsWord(words[1])) {
            candidates.add(std::move(*entry), evidenceFor({words[0], words[1]}, context));
        }
    }
}

} // namespace marblewise::paste
