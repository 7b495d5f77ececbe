#include "base/text.h"
#include "paste/recognisers.h"
#include "paste/vocabulary.h"
#include "paste/zuma_values.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

using Code = Problem::Code;
using Kind = Token::Kind;

/// The values that belong to one puzzle, in whatever order they come.
struct Record {
    Cells rows; ///< One, unless the text lists its cases in columns.
    Cells hands;
    Cells answers; ///< Only for columns.
    std::optional<int> expected;
    std::optional<int> output;
    int line = 0;
    int lastLine = 0;
    bool bound = false; ///< Half a puzzle is then an error, and not a turn of phrase.
    bool quoted = true;
    bool isInExpression = false;
    std::optional<Evidence> ofPair; ///< If it has no names.

    bool started() const { return !rows.empty() || !hands.empty(); }
};

/// In either order.
bool nameRowAndHand(std::string_view one, std::string_view other) {
    const std::pair keys{keyOf(one), keyOf(other)};
    return keys == std::pair{Key::Row, Key::Hand} || keys == std::pair{Key::Hand, Key::Row};
}

/// Walks the tokens once. Each `take` function gives the place after what it took, or nothing.
class ValueReader {
public:
    ValueReader(const Tokens& tokens, const Context& context, Findings& findings)
        : m_tokens{tokens}, m_context{context}, m_findings{findings} {}

    void read() {
        for (int at = 0; at < m_tokens.size() && !m_context.stop.stop_requested();) {
            at = take(at).value_or(at + 1);
        }
        finishRecord();
    }

private:
    std::optional<int> take(int at) {
        const Token& token = m_tokens[at];
        if (token.is(Kind::Open) && token.text == "{" && m_objectClosed) {
            finishRecord();
        }
        m_objectClosed = m_objectClosed || (token.is(Kind::Close) && token.text == "}");
        if (!token.isValue()) {
            return std::nullopt;
        }
        if (token.text == "-" && m_tokens[at - 1].is(Kind::LineEnd) && !m_record.rows.empty() &&
            !m_record.hands.empty() && !m_listedFields) {
            finishRecord(); // The next item of a YAML list.
        }
        if (const auto end = takeNamed(at)) {
            m_objectClosed = false;
            m_listedFields = m_tokens[at - 1].text == "-";
            return end;
        }
        if (!token.is(Kind::String)) {
            return std::nullopt;
        }
        // As in pytest's "hand,board,expected".
        if (const auto names = split(token.text, ',');
            names.size() > 1 && nameRowAndHand(names[0], names[1])) {
            m_handFirst = keyOf(names[0]) == Key::Hand;
            return at + 1;
        }
        return takePair(at, m_handFirst.value_or(false),
                        m_handFirst.has_value() || isInKnownCall(at));
    }

    std::optional<int> takeNamed(int at) {
        const Token& name = m_tokens[at];
        switch (const Key key = keyOf(name.text)) {
        case Key::Row:
        case Key::Hand:
            // As in `board += "RB"`.
            m_record.isInExpression |= m_record.started() && m_tokens[at + 1].text == "+" &&
                                       m_tokens[at + 3].is(Kind::String);
            if (const auto end = takeAssignedPair(at, key)) {
                return end;
            }
            return takeBalls(at, key == Key::Row ? &Record::rows : &Record::hands);
        case Key::Expected:
            return takeAnswer(at, &Record::expected);
        case Key::Output:
            return takeAnswer(at, keyOf(m_tokens[at - 1].text) == Key::Expected ? &Record::expected
                                                                                : &Record::output);
        case Key::Case:
            if (name.is(Kind::Word) && !isLower(name.text[0]) &&
                (!m_tokens[at - 1].is(Kind::Word) || m_tokens[at + 1].is(Kind::Binder))) {
                finishRecord();
                m_explaining = false;
            }
            return std::nullopt;
        case Key::Explanation:
            m_explaining = m_explaining || name.is(Kind::Word);
            return std::nullopt;
        default:
            return std::nullopt;
        }
    }

    /// As in `hand, board = "RB", "RRBB"`.
    std::optional<int> takeAssignedPair(int at, Key first) {
        const bool namesBoth = m_tokens[at + 1].is(Kind::Comma) &&
                               nameRowAndHand(m_tokens[at].text, m_tokens[at + 2].text);
        at += m_tokens[at + 3].is(Kind::Close) ? 4 : 3;
        const int value = at + (m_tokens[at + 1].is(Kind::Open) ? 2 : 1);
        if (!namesBoth || !m_tokens[at].is(Kind::Binder) || !m_tokens[value].is(Kind::String)) {
            return std::nullopt;
        }
        return takePair(value, first == Key::Hand, true);
    }

    std::optional<Parsed<Cells>> ballsNamedAt(int at, Cells Record::* field) const {
        if (auto column = namedColumn(m_tokens, at)) {
            return column;
        }
        // Beside a column of rows, ["R", "B"] is two hands.
        if (field == &Record::hands && m_record.rows.size() > 1 && m_record.hands.empty()) {
            return flatList(m_tokens, at + 2);
        }
        auto balls = namedBalls(m_tokens, at);
        return balls ? std::optional{Parsed<Cells>{{std::move(balls->value)}, balls->end}}
                     : std::nullopt;
    }

    std::optional<int> takeBalls(int at, Cells Record::* field) {
        auto balls = ballsNamedAt(at, field);
        const bool bound = m_tokens[at + 1].is(Kind::Binder);
        if (!balls || (m_explaining && !bound)) {
            return std::nullopt;
        }
        if (!(m_record.*field).empty()) {
            finishRecord();
        }
        start(m_tokens[at].line);
        m_record.*field = std::move(balls->value);
        m_record.bound = m_record.bound || (bound && !m_explaining);
        m_record.quoted = m_record.quoted && m_tokens[balls->end - 1].is(Kind::String);
        m_record.isInExpression |= isInExpression(m_tokens, at + 2, balls->end);
        m_record.lastLine = m_tokens[balls->end - 1].line;
        if (m_tokens[balls->end].text == ")" && !m_record.expected) {
            m_record.expected = answerAfter(m_tokens, balls->end);
        }
        return balls->end;
    }

    std::optional<int> takeAnswer(int at, std::optional<int> Record::* field) {
        const bool bound = m_tokens[at + 1].is(Kind::Binder);
        const int place = m_tokens.pastLineEnds(at + (bound ? 2 : 1));
        if (auto column = m_record.rows.size() > 1 && field == &Record::expected
                              ? flatList(m_tokens, place)
                              : std::nullopt) {
            m_record.answers = std::move(column->value);
            return column->end;
        }
        const auto answer = answerOf(m_tokens[place].text);
        if (!answer || !m_tokens[place].isValue() || (m_explaining && !bound) ||
            m_tokens[place + 1].text == "/") {
            return std::nullopt;
        }
        if (m_record.*field) {
            finishRecord();
        }
        m_record.*field = answer;
        m_answerLine = m_tokens[place].line;
        return place + 1;
    }

    bool isInKnownCall(int at) const {
        constexpr int kReach = 6;
        for (int name = at - 2; name > at - kReach && !m_tokens[name + 1].is(Kind::Close); --name) {
            const std::string words =
                m_tokens[name + 1].text == "(" ? spacedWords(m_tokens[name].text) : "";
            if (words.find("min step") != words.npos || isAmong("zuma", words)) {
                return true;
            }
        }
        return false;
    }

    std::optional<int> takePair(int at, bool handFirst, bool named) {
        const auto pair = unnamedPair(m_tokens, at);
        if (!pair || (m_explaining && !m_tokens[at - 1].is(Kind::Open) &&
                      !m_tokens[at - 1].is(Kind::LineEnd))) {
            return std::nullopt;
        }
        if (m_record.started()) {
            finishRecord();
        }
        start(m_tokens[at].line);
        m_record.rows = {std::string{pair->value.row}};
        m_record.hands = pair->value.hand ? Cells{*pair->value.hand} : Cells{};
        if (handFirst) {
            std::swap(m_record.rows, m_record.hands);
        }
        m_record.bound = true;
        m_record.isInExpression = pair->value.isInExpression;
        m_record.lastLine = m_tokens[pair->end - 1].line;
        // Cases come in lists, and the last of a list speaks for the next.
        const bool backed =
            m_record.line <= m_pairLine + 1 || (m_context.namesZuma && pair->value.expected);
        m_record.ofPair = named ? Evidence::Certain
                          : backed
                              ? Evidence::Likely
                              : evidenceForPair(pair->value.row, pair->value.hand.value_or(""));
        m_pairLine = m_record.ofPair >= Evidence::Likely ? m_record.lastLine : m_pairLine;
        if (pair->value.expected) {
            m_record.expected = pair->value.expected;
        }
        m_objectClosed = false;
        return pair->end;
    }

    void start(int line) {
        constexpr int kMostLinesAhead = 3;
        if (m_record.started()) {
            return;
        }
        m_record.line = line;
        if (line - m_answerLine > kMostLinesAhead) {
            m_record.expected.reset();
            m_record.output.reset();
        }
    }

    Entry entryFor(const Record& record, std::size_t place) const {
        const bool hasRow = place < record.rows.size();
        if (record.isInExpression) {
            return refusal({Code::PartOfExpression}, record.line);
        }
        return hasRow && place < record.hands.size()
                   ? zumaEntry(record.rows[place], record.hands[place], record.line)
                   : refusal({hasRow ? Code::MissingHand : Code::MissingRow}, record.line);
    }

    /// Programs have boards, rows and hands too, so names count only with values that may be balls.
    static Evidence evidenceFor(const Record& record, std::size_t place) {
        const std::string row = place < record.rows.size() ? record.rows[place] : "";
        const std::string hand = place < record.hands.size() ? record.hands[place] : "";
        const bool whole = place < std::min(record.rows.size(), record.hands.size());
        const bool likely = evidenceForPair(row, hand) == Evidence::Likely;
        const bool wellFormed = readAsRowAndHand(row, hand) ||
                                (whole && row.size() > 2 && !zumaEntry(row, hand, 0).error);
        const bool plain =
            record.quoted ? wellFormed : whole && wellFormed && row.size() + hand.size() > 3;
        return record.ofPair.value_or(
            (whole || record.quoted || record.rows.size() > 1 ? likely || plain : false)
                ? Evidence::Certain
                : Evidence::Possible);
    }

    void finishRecord() {
        const std::size_t count = std::max(m_record.rows.size(), m_record.hands.size());
        const bool whole = !m_record.rows.empty() && !m_record.hands.empty();
        for (std::size_t place = 0; place < count && (whole || m_record.bound); ++place) {
            Entry entry = entryFor(m_record, place);
            if (count == 1) {
                entry.expected = m_record.expected ? m_record.expected : m_record.output;
                entry.output = m_record.expected ? m_record.output : std::nullopt;
            } else if (place < m_record.answers.size()) {
                entry.expected = answerOf(m_record.answers[place]);
            }
            m_findings.add(std::move(entry), evidenceFor(m_record, place), m_record.lastLine);
        }
        m_record = {};
        m_objectClosed = false;
    }

    const Tokens& m_tokens;
    const Context& m_context;
    Findings& m_findings;
    Record m_record;
    int m_answerLine = 0;
    bool m_objectClosed = false; ///< Since the record's last value.
    bool m_listedFields = false; ///< The last value had a bullet of its own.
    bool m_explaining = false;
    std::optional<bool> m_handFirst; ///< In the pairs that follow, if the text names them.
    int m_pairLine = -9;             ///< Of the last pair that is likely a puzzle.
};

} // namespace

void readZumaValues(const Tokens& tokens, const Context& context, Findings& findings) {
    ValueReader{tokens, context, findings}.read();
}

} // namespace marblewise::paste
