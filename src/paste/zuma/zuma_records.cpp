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

/// The values that belong to one puzzle, in whatever order they come.
struct Record {
    Cells rows; ///< One, unless the text lists its cases in columns.
    Cells hands;
    Cells answers; ///< Only for columns.
    std::optional<int> expected;
    std::optional<int> output;
    int token = 0;
    int line = 0;
    int lastLine = 0;
    bool bound = false; ///< A row without a hand is then an error, not prose.
    bool quoted = true;
    bool isInExpression = false;
    std::optional<Evidence> ofPair; ///< If it has no names.
};

/// In either order.
bool nameRowAndHand(std::string_view one, std::string_view other) {
    const std::pair keys{keyOf(one), keyOf(other)};
    return keys == std::pair{Key::Row, Key::Hand} || keys == std::pair{Key::Hand, Key::Row};
}

void addCase(const Record& record, std::size_t place, Candidates& candidates) {
    const auto cell = [&](const Cells& cells) { return place < cells.size() ? cells[place] : ""; };
    const std::string row = cell(record.rows);
    const std::string hand = cell(record.hands);
    const bool whole = place < std::min(record.rows.size(), record.hands.size());
    const Code lack = place < record.rows.size() ? Code::MissingHand : Code::MissingRow;
    Entry entry =
        whole && !record.isInExpression
            ? zumaEntry(row, hand, record.line)
            : refusal({record.isInExpression ? Code::PartOfExpression : lack}, record.line);
    const bool alone = record.rows.size() < 2 && record.hands.size() < 2;
    entry.expected = !alone            ? answerOf(cell(record.answers))
                     : record.expected ? record.expected
                                       : record.output;
    entry.output = alone && record.expected ? record.output : std::nullopt;
    // Programs have boards, rows and hands too, so names count only with values that may be balls.
    const bool plain = entry.error ? readAsRowAndHand(row, hand) &&
                                         (record.quoted || !alone ||
                                          (whole && evidenceFor({row, ""}, {}) == Evidence::Likely))
                                   : (record.quoted && !(row + hand).empty() &&
                                      !(readsAsWord(row) && readsAsWord(hand))) ||
                                         evidenceFor({row, hand}, {}) == Evidence::Likely ||
                                         (row.size() > 2 && !readsAsWord(row));
    const Evidence unnamed = entry.error ? Evidence::Faint : Evidence::Possible;
    entry.lastLine = record.lastLine;
    candidates.add(std::move(entry), record.ofPair.value_or(plain ? Evidence::Certain : unnamed),
                   alone ? record.token : -1);
}

/// Walks the tokens once. Each `take` function gives the place after what it took, or nothing.
class RecordReader {
public:
    RecordReader(const Tokens& tokens, const Context& context, Candidates& candidates)
        : m_tokens{tokens}, m_context{context}, m_candidates{candidates} {}

    void read() {
        for (int at = 0; at < m_tokens.size() && !m_context.stop.stop_requested();) {
            const bool whole = !m_record.rows.empty() && !m_record.hands.empty();
            // The next object, or the next item of a YAML list.
            if (m_tokens.are(at, "{") ? m_objectClosed
                                      : m_tokens.are(at - 1, "n-") && whole && !m_listedFields) {
                finishRecord();
            }
            const auto end = m_tokens.are(at, "v") ? take(at) : std::nullopt;
            m_objectClosed = !end && (m_objectClosed || m_tokens.are(at, "}"));
            m_listedFields = end ? m_tokens.are(at - 1, "-") : m_listedFields;
            at = end.value_or(at + 1);
        }
        finishRecord();
    }

private:
    std::optional<int> take(int at) {
        const std::string_view name = m_tokens[at].text;
        const Key key = keyOf(name);
        const bool isWord = m_tokens.are(at, "w");
        if (key == Key::Case && isWord && !isLower(name[0]) &&
            (!m_tokens.are(at - 1, "w") || m_tokens.are(at, "w="))) {
            finishRecord();
            m_explaining = false;
        }
        m_explaining = m_explaining || (key == Key::Explanation && isWord);
        const bool expects = key == Key::Expected ||
                             (key == Key::Output && keyOf(m_tokens[at - 1].text) == Key::Expected);
        const auto end = key == Key::Row || key == Key::Hand ? takeBalls(at, key)
                         : expects || key == Key::Output     ? takeAnswer(at, expects)
                                                             : std::nullopt;
        if (end || isWord) {
            return end;
        }
        if (const auto names = split(name, ',');
            names.size() > 1 && nameRowAndHand(names[0], names[1])) {
            m_first = keyOf(names[0]); // As in pytest's "hand,board,expected".
            return at + 1;
        }
        return takePair(at, m_first);
    }

    std::optional<int> takeBalls(int at, Key key) {
        // As in `hand, board = "RB", "RRBB"`.
        for (const std::string_view form : {"v,v=s", "v,v=<s", "v,v>=s", "v,v>=<s"}) {
            if (m_tokens.are(at, form) &&
                nameRowAndHand(m_tokens[at].text, m_tokens[at + 2].text)) {
                return takePair(at + static_cast<int>(form.size()) - 1, key);
            }
        }
        m_record.isInExpression |= m_record.line > 0 && m_tokens.are(at, "w+=s");
        Cells& field = key == Key::Row ? m_record.rows : m_record.hands;
        const bool bound = m_tokens.are(at, "v=");
        // Beside a column of rows, ["R", "B"] is two hands.
        auto balls = namedBalls(m_tokens, at, field.empty() && m_record.rows.size() > 1);
        if (!balls || (m_explaining && !bound)) {
            return std::nullopt;
        }
        const bool isApart = m_record.line > 0 && !(bound && m_record.bound) &&
                             m_tokens[at].line > m_record.lastLine + 2;
        start(!field.empty() || isApart, at, at + 2, balls->end);
        field = std::move(balls->value);
        m_record.bound |= bound && !m_explaining;
        m_record.quoted &= m_tokens.are(balls->end - 1, "s");
        if (m_tokens.are(balls->end, ")") && !m_record.expected) {
            m_record.expected = answerAround(m_tokens, balls->end, balls->end);
        }
        return balls->end;
    }

    std::optional<int> takeAnswer(int at, bool expects) {
        const bool bound = m_tokens.are(at, "v=");
        const int place = m_tokens.pastLineEnds(at + (bound ? 2 : 1));
        if (const auto column =
                m_record.rows.size() > 1 && expects ? valueAt(m_tokens, place) : std::nullopt) {
            addLeaves(column->value, m_record.answers);
            return column->end;
        }
        const auto answer = answerOf(m_tokens[place].text);
        if (!answer || !m_tokens.are(place, "v") || (m_explaining && !bound) ||
            m_tokens.are(place, "v/")) {
            return std::nullopt;
        }
        std::optional<int>& field = expects ? m_record.expected : m_record.output;
        if (field) {
            finishRecord();
        }
        field = answer;
        m_answerLine = m_tokens[place].line;
        return place + 1;
    }

    /// `first` is what the text names as the first of the two, if anything.
    std::optional<int> takePair(int at, Key first) {
        static const Pattern known{R"(min_?step|zuma)"};
        const auto pair = unnamedPair(m_tokens, at);
        if (!pair || (m_explaining && !m_tokens.are(at - 1, "<") && !m_tokens.startsLine(at))) {
            return std::nullopt;
        }
        start(m_record.line > 0, at, at, pair->end);
        const Cells& both = pair->value;
        m_record.rows = {both[0]};
        m_record.hands.assign(both.begin() + 1, both.end());
        if (first == Key::Hand) {
            std::swap(m_record.rows, m_record.hands);
        }
        m_record.bound = true;
        const auto answer = both.size() > 1 ? answerAround(m_tokens, at, pair->end) : std::nullopt;
        m_record.expected = answer ? answer : m_record.expected;
        bool named = first != Key::None;
        for (int name = at - 2; name > at - 6 && !m_tokens.are(name + 1, ">"); --name) {
            named = named || (m_tokens.are(name, "w(") && known(m_tokens[name].text));
        }
        const int binder = m_tokens.before(m_tokens.before(at));
        m_record.ofPair = evidenceFor({.row = both[0],
                                       .hand = both.size() > 1 ? std::string_view{both[1]} : "",
                                       .isNamed = named,
                                       .isQuoted = true,
                                       .isAssigned = m_tokens.are(binder - 1, "v=") &&
                                                     keyOf(m_tokens[binder - 1].text) == Key::None,
                                       .followsCase = m_record.line <= m_pairLine + 1,
                                       .hasAnswer = answer.has_value()},
                                      m_context);
        m_pairLine = m_record.ofPair >= Evidence::Likely ? m_record.lastLine : m_pairLine;
        return pair->end;
    }

    /// For the values from `begin` to `end`, whose name is at `at`.
    void start(bool isNext, int at, int begin, int end) {
        constexpr int kMostLinesAhead = 3;
        if (isNext) {
            finishRecord();
        }
        if (m_record.line == 0 && m_tokens[at].line - m_answerLine > kMostLinesAhead) {
            m_record.expected = m_record.output = std::nullopt;
        }
        m_record.token = m_record.line == 0 ? at : m_record.token;
        m_record.line = m_record.line == 0 ? m_tokens[at].line : m_record.line;
        m_record.isInExpression |= isInExpression(m_tokens, begin, end);
        m_record.lastLine = m_tokens[end - 1].line;
    }

    void finishRecord() {
        const auto [fewer, more] = std::minmax({m_record.rows.size(), m_record.hands.size()});
        for (std::size_t place = 0; place < more && (fewer > 0 || m_record.bound); ++place) {
            addCase(m_record, place, m_candidates);
        }
        m_record = {};
        m_objectClosed = false;
    }

    const Tokens& m_tokens;
    const Context& m_context;
    Candidates& m_candidates;
    Record m_record;
    int m_answerLine = 0;
    int m_pairLine = -2;         ///< Of the last pair that is likely a puzzle.
    bool m_objectClosed = false; ///< Since the record's last value.
    bool m_listedFields = false; ///< The last value had a bullet of its own.
    bool m_explaining = false;
    Key m_first = Key::None; ///< Of the pairs that follow.
};

} // namespace

void readZumaValues(const Tokens& tokens, const Context& context, Candidates& candidates) {
    RecordReader{tokens, context, candidates}.read();
}

} // namespace marblewise::paste
