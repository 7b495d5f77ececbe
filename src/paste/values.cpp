#include "base/text.h"
#include "paste/ball_names.h"
#include "paste/lists.h"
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
    std::optional<LevelDraft> level;
    LevelSettings settings;
    std::optional<int> expected;
    std::optional<int> output;
    int line = 0;
    bool certain = false; ///< Half a puzzle is then an error, and not a turn of phrase.

    bool started() const { return !rows.empty() || !hands.empty() || level; }
};

/// In either order.
bool nameRowAndHand(std::string_view one, std::string_view other) {
    const std::pair keys{keyOf(one), keyOf(other)};
    return keys == std::pair{Key::Row, Key::Hand} || keys == std::pair{Key::Hand, Key::Row};
}

/// Walks the tokens once. Each `take` function gives the place after what it took, or nothing.
class ValueReader {
public:
    ValueReader(const Tokens& tokens, const Context& context)
        : m_tokens{tokens}, m_context{context} {}

    Entries read() && {
        for (int at = 0; at < m_tokens.size() && !m_context.stop.stop_requested();) {
            at = take(at).value_or(at + 1);
        }
        finishRecord();
        return std::move(m_entries);
    }

private:
    std::optional<int> take(int at) {
        const Token& token = m_tokens[at];
        if (token.is(Kind::Open)) {
            if (token.text == "{" && m_objectClosed) {
                finishRecord();
            }
            return takeList(at);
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
        return takePair(at, m_handFirst);
    }

    std::optional<int> takeNamed(int at) {
        const Token& name = m_tokens[at];
        switch (const Key key = keyOf(name.text)) {
        case Key::Row:
        case Key::Hand:
            if (const auto end = takeAssignedPair(at, key)) {
                return end;
            }
            return takeBalls(at, key == Key::Row ? &Record::rows : &Record::hands);
        case Key::Expected:
            return takeAnswer(at, &Record::expected);
        case Key::Output:
            return takeAnswer(at, keyOf(m_tokens[at - 1].text) == Key::Expected ? &Record::expected
                                                                                : &Record::output);
        case Key::Capacity:
        case Key::Rule:
        case Key::EmptyTubes:
            return takeSetting(at, key);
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
        return takePair(value, first == Key::Hand);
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
        if (!(m_record.*field).empty() || m_record.level) {
            finishRecord();
        }
        start(m_tokens[at].line);
        m_record.*field = std::move(balls->value);
        m_record.certain = m_record.certain || (bound && !m_explaining);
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

    std::optional<int> takeSetting(int at, Key key) {
        if (!m_tokens[at + 1].is(Kind::Binder)) {
            return std::nullopt;
        }
        const Token& value = m_tokens[at + 2];
        auto list = value.is(Kind::Open) ? flatList(m_tokens, at + 2) : std::nullopt;
        const auto number = numberOf(value.text);
        LevelSettings& settings = m_record.settings;
        const auto renew = [&](bool repeated) {
            if (repeated && m_record.started()) {
                finishRecord();
            }
        };
        if (key == Key::Capacity && (list || number || value.is(Kind::String))) {
            renew(!settings.capacities.empty());
            settings.capacities = list ? list->value : Cells{std::string{value.text}};
        } else if (key == Key::Rule && value.isValue()) {
            renew(settings.rule.has_value());
            settings.rule = value.text;
        } else if (key == Key::EmptyTubes && number) {
            renew(settings.emptyTubes.has_value());
            settings.emptyTubes = number;
        } else {
            return std::nullopt;
        }
        return list ? list->end : at + 3;
    }

    std::optional<int> takePair(int at, bool handFirst) {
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
        m_record.certain = true;
        if (pair->value.expected) {
            m_record.expected = pair->value.expected;
        }
        m_objectClosed = false;
        return pair->end;
    }

    Key keyBefore(int at) const {
        at -= m_tokens[at - 1].is(Kind::LineEnd) ? 1 : 0;
        return m_tokens[at - 1].is(Kind::Binder) ? keyOf(m_tokens[at - 2].text) : Key::None;
    }

    std::optional<int> takeList(int at) {
        const Key key = keyBefore(at);
        auto list = tubeList(m_tokens, at, key == Key::Tubes);
        if (!list && key != Key::Tubes) {
            list = listOfPackedTubes(at);
        }
        if (!list || list->value.tubes.empty()) {
            return std::nullopt;
        }
        if (key == Key::Moves) {
            return list->end;
        }
        if (key != Key::Tubes && !isLevel(list->value)) {
            return std::nullopt;
        }
        if (m_record.started()) {
            finishRecord();
        }
        start(m_tokens[at].line);
        m_record.level = std::move(list->value);
        takeCapacityArgument(at, list->end);
        m_objectClosed = false;
        return list->end;
    }

    /// Such as ["ABAB", "BABA", ""], which only its counts tell from other strings.
    std::optional<Parsed<LevelDraft>> listOfPackedTubes(int at) const {
        const auto flat = flatList(m_tokens, at);
        const auto isPacked = [](const std::string& cell) {
            return cell.size() > 2 && !isEmptyMark(cell) && !namesColour(cell);
        };
        if (!flat || flat->value.size() < 3 || std::ranges::count_if(flat->value, isPacked) < 2 ||
            !m_tokens[m_tokens.pastLineEnds(at + 1)].is(Kind::String)) {
            return std::nullopt;
        }
        auto list = tubeList(m_tokens, at, true);
        return list && !levelEntry(list->value, m_context).error ? list : std::nullopt;
    }

    /// Pairs that make no level are more likely moves or coordinates than a miscounted one.
    bool isLevel(const LevelDraft& draft) const {
        const auto isLong = [](const Cells& tube) { return tube.size() > 2; };
        const auto isEmpty = [](const Cells& tube) { return tube.empty(); };
        if (draft.tubes.size() < 2 || holdZumaCases(draft.tubes)) {
            return false;
        }
        return std::ranges::any_of(draft.tubes, isLong) ||
               (std::ranges::any_of(draft.tubes, isEmpty) && !levelEntry(draft, m_context).error);
    }

    /// As in Game(4, [[...]]) and solve([[...]], 4).
    void takeCapacityArgument(int begin, int end) {
        const auto opensCall = [&](int at) {
            return m_tokens[at].text == "(" && m_tokens[at - 1].is(Kind::Word);
        };
        const auto before = [&](int at) {
            return at - (m_tokens[at - 1].is(Kind::LineEnd) ? 2 : 1);
        };
        const int comma = before(begin);
        const Token* argument = nullptr;
        if (m_tokens[comma].is(Kind::Comma) && opensCall(before(comma - 1))) {
            argument = &m_tokens[comma - 1];
        } else if (opensCall(comma) && m_tokens[end].is(Kind::Comma)) {
            argument = &m_tokens[m_tokens.pastLineEnds(end + 1)];
        }
        if (argument != nullptr && numberOf(argument->text)) {
            m_record.settings.capacities = {std::string{argument->text}};
        }
    }

    void start(int line) {
        constexpr int kMostLinesAhead = 3;
        if (m_record.started()) {
            return;
        }
        m_record.line = line;
        if (line - m_answerLine > kMostLinesAhead && m_record.settings.capacities.empty()) {
            m_record.expected.reset();
            m_record.output.reset();
        }
    }

    std::optional<Entry> entryFor(Record& record, std::size_t place) const {
        if (record.level) {
            if (!record.level->settings.capacities.empty()) {
                record.settings.capacities = record.level->settings.capacities;
            }
            record.level->settings = record.settings;
            return levelEntry(std::move(*record.level), m_context);
        }
        const bool hasRow = place < record.rows.size();
        if (hasRow && place < record.hands.size()) {
            return zumaEntry(record.rows[place], record.hands[place], record.line);
        }
        if (record.certain) {
            return refusal({hasRow ? Code::MissingHand : Code::MissingRow}, record.line);
        }
        return std::nullopt;
    }

    void finishRecord() {
        const std::size_t count =
            std::max({std::size_t{1}, m_record.rows.size(), m_record.hands.size()});
        for (std::size_t place = 0; place < count; ++place) {
            auto entry = entryFor(m_record, place);
            if (entry && count == 1) {
                entry->expected = m_record.expected ? m_record.expected : m_record.output;
                entry->output = m_record.expected ? m_record.output : std::nullopt;
            } else if (entry && place < m_record.answers.size()) {
                entry->expected = answerOf(m_record.answers[place]);
            }
            if (entry) {
                m_entries.add(std::move(*entry));
            }
        }
        // What is said ahead of the levels holds for the first of them.
        LevelSettings ahead = m_record.started() ? LevelSettings{} : std::move(m_record.settings);
        m_record = {.settings = std::move(ahead)};
        m_objectClosed = false;
    }

    const Tokens& m_tokens;
    const Context& m_context;
    Entries m_entries;
    Record m_record;
    int m_answerLine = 0;
    bool m_objectClosed = false; ///< Since the record's last value.
    bool m_listedFields = false; ///< The last value had a bullet of its own.
    bool m_explaining = false;
    bool m_handFirst = false; ///< In the pairs that follow.
};

} // namespace

Entries readValues(const Tokens& tokens, const Context& context) {
    return ValueReader{tokens, context}.read();
}

} // namespace marblewise::paste
