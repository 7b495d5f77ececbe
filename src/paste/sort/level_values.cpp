#include "paste/ball_names.h"
#include "paste/pattern.h"
#include "paste/recognisers.h"
#include "paste/sort/value_passage.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

constexpr std::size_t kMostFacts = 64;

struct Level : Passage {
    int token = 0;
};

/// Walks the tokens once. A fact holds for the levels in the smallest bracket that has any.
class LevelReader {
public:
    LevelReader(Tokens& tokens, const Context& context) : m_tokens{tokens}, m_context{context} {}

    std::deque<Level> read() && {
        for (int at = 0; at < m_tokens.size() && !m_context.stop.stop_requested();) {
            at = takeLevel(at).value_or(at);
            take(at++);
        }
        for (; !m_scopes.empty(); m_scopes.pop_back()) {
            applyScope();
        }
        return std::move(m_levels);
    }

private:
    /// What is said within one bracket, or about one level of several there.
    struct Scope {
        std::size_t firstLevel = 0;
        bool isData = true; ///< And not the body of a function.
        bool hasOwnLevel = false;
        std::vector<Fact> facts;
    };

    void take(int at) {
        const std::string_view word = m_tokens[at].text;
        if (m_tokens.are(at, "<")) {
            m_scopes.push_back({m_levels.size(), !m_tokens.are(at - 1, ")")});
        } else if (m_tokens.are(at, ">") && m_scopes.size() > 1) {
            applyScope();
            const Scope inner = std::move(m_scopes.back());
            m_scopes.pop_back();
            if (inner.isData && inner.firstLevel == m_levels.size()) {
                std::ranges::for_each(inner.facts, [this](const Fact& fact) { add(fact); });
            }
        } else if (m_tokens.are(at - 1, "nw") &&
                   (word == "-" || (keyOf(word) == Key::Case && isUpper(word[0])))) {
            endLevel(); // The next item of a YAML list, or a heading.
        } else if (m_tokens.are(at, "v=n-") && keyOf(word) == Key::AboutRules) {
            add({Key::AboutRules, std::string{word}, {"true"}, m_tokens[at].line});
        } else if (const bool bound = m_tokens.are(at, "v=");
                   bound || keyOf(word) == Key::Expected) {
            const auto value = valueAt(m_tokens, m_tokens.pastLineEnds(at + (bound ? 2 : 1)));
            // A name may have two words, as in "Empty towers = 2".
            const std::string both = std::string{m_tokens[at - 1].text} + ' ' + std::string{word};
            const bool isLong = m_tokens.are(at - 1, "ww") && keyOf(both) != Key::None;
            if (value && m_tokens[at + 1].text == "=" && value->end < at + 8 * sort::kMaxCapacity &&
                !namesColour(word) && (value->value.isList || m_tokens.are(value->end - 1, "s"))) {
                m_variables[word] = value->value;
            }
            if (const auto fact =
                    value ? factOf(isLong ? both : word, value->value) : std::nullopt) {
                if (std::ranges::count(m_scopes.back().facts, fact->name, &Fact::name) > 0) {
                    endLevel();
                }
                add(*fact);
            }
        }
    }

    void add(const Fact& fact) {
        std::vector<Fact>& facts = m_scopes.back().facts;
        std::erase_if(facts, [&](const Fact& old) { return old.name == fact.name; });
        facts.insert(facts.end(), facts.size() < kMostFacts ? 1 : 0, fact);
    }

    void applyScope() {
        constexpr int kMostLinesAway =
            8; // Far from a level, `result = 0` is a variable of the program, and no stated answer.
        for (Passage& level : m_levels | std::views::drop(m_scopes.back().firstLevel)) {
            for (const Fact& fact : m_scopes.back().facts) {
                const bool isFar =
                    std::max(level.line - fact.line, fact.line - level.lastLine) > kMostLinesAway;
                const bool isClaim = fact.key == Key::Expected || fact.key == Key::Output;
                level.facts.insert(
                    level.facts.begin(),
                    level.facts.size() < 4 * kMostFacts && !(isFar && isClaim) ? 1 : 0, fact);
            }
        }
    }

    /// Of what is said about one level, only the move rule holds for the next too.
    void endLevel() {
        if (Scope& scope = m_scopes.back(); std::exchange(scope.hasOwnLevel, false)) {
            applyScope();
            std::erase_if(scope.facts, [](const Fact& fact) { return fact.key != Key::Rule; });
            scope.firstLevel = m_levels.size();
        }
    }

    std::optional<int> takeLevel(int at) {
        const bool opens =
            m_tokens.are(at, "<") || (m_tokens.are(at, "s") && m_tokens[at].text.size() > 6);
        const int binder = m_tokens.before(at);
        const Key key =
            opens && m_tokens.are(binder, "=") ? keyOf(m_tokens[binder - 1].text) : Key::None;
        auto value = opens && key != Key::AboutRules ? valueAt(m_tokens, at) : std::nullopt;
        const int line = value ? resolveVariables(value->value) : 0;
        auto passage = value ? passageOf(value->value, key == Key::Tubes) : std::nullopt;
        if (!passage || key == Key::Moves) {
            return passage ? std::optional{value->end} : std::nullopt;
        }
        if (key == Key::Row && !value->value.isList) { // Zuma's word, unless the tubes add up.
            const auto level = interpret(*passage, m_context);
            passage->named = level && level->addsUp();
        }
        passage->line = line;
        passage->lastLine = m_tokens[value->end - 1].line;
        addSurroundings(*passage, at, value->end);
        if (!isLevel(*passage, std::ranges::any_of(value->value.items, &Value::isList), at < 3)) {
            return std::nullopt;
        }
        m_levels.push_back({std::move(*passage), at});
        const int bracket = value->value.isList ? 1 : 0;
        m_tokens.hide(at + bracket, value->end - bracket);
        return value->end;
    }

    /// As in `[first, second, spare]`. Gives the first line that the list then draws on.
    int resolveVariables(Value& list) const {
        int line = list.line;
        for (Value& item : list.items) {
            const auto known = m_variables.find(item.text);
            if (known != m_variables.end() && !item.isList && list.items.size() > 2 &&
                list.items.size() <= sort::kMaxTubes) {
                item = known->second;
                line = std::min(line, item.line);
            }
        }
        return line;
    }

    bool isLevel(Passage passage, bool nested, bool opensText) {
        const Cells longest = std::ranges::max(passage.rows, {}, &Cells::size);
        Passage item{.rows = {longest}, .listed = true};
        passage.facts.insert(passage.facts.begin(), m_scopes.back().facts.begin(),
                             m_scopes.back().facts.end());
        // Pairs with no empty list among them are moves or coordinates.
        const bool pairs =
            nested && longest.size() < 3 &&
            std::ranges::count(passage.rows, 2, &Cells::size) == std::ssize(passage.rows);
        const auto level =
            (pairs && !passage.named) || longest.empty() || (nested && passage.rows.size() == 1)
                ? std::nullopt
                : interpret(passage, m_context);
        const auto ofItem = longest.size() > 8 ? interpret(item, m_context) : std::nullopt;
        // Strings and flat lists are everywhere in code, so they need more in their favour.
        const bool enough =
            level && level->evidence > Evidence::None &&
            (passage.named     ? nested || level->fit != Fit::Miss
             : level->addsUp() ? level->evidence == Evidence::Certain || opensText ||
                                     (nested && level->evidence == Evidence::Likely)
                               : nested && longest.size() > 2 && level->fit != Fit::Miss);
        if (!enough || (ofItem && ofItem->addsUp())) {
            return false;
        }
        if (level->evidence > Evidence::Faint) {
            endLevel();
            m_scopes.back().hasOwnLevel = true;
        }
        return true;
    }

    /// The 4 of Game(4, [...]) and solve([...], 4), remarks among the tubes, and sums.
    void addSurroundings(Passage& passage, int begin, int end) const {
        const int before = m_tokens.before(begin);
        const bool isFirst = m_tokens.are(before - 1, "w(") && m_tokens.are(end, ",");
        const Token& argument = m_tokens[isFirst ? m_tokens.pastLineEnds(end + 1) : before - 1];
        if (numberOf(argument.text) &&
            (isFirst || m_tokens.are(m_tokens.before(before - 1) - 1, "w("))) {
            passage.facts.push_back(
                {Key::Capacity, "", {std::string{argument.text}}, argument.line});
        }
        for (int at = before; at <= end; ++at) {
            const std::string word{m_tokens[at].text};
            if (auto fact =
                    m_tokens.are(at, "n") ? factInRemark(word, m_tokens[at].line) : std::nullopt) {
                passage.facts.push_back(std::move(*fact));
            } else if (at == before && word.starts_with('+')) {
                passage.facts.push_back({.values = {word}, .line = m_tokens[at].line});
            }
        }
        addLaterChange(passage, m_tokens.are(before, "=") ? m_tokens[before - 1].text : "", end);
    }

    /// Code just after a level may add tubes to it or turn them over, by its name or at once.
    void addLaterChange(Passage& passage, std::string_view name, int end) const {
        // The statement is matched as text, with a NUL in the place of the level.
        static const Pattern change{
            R"((?|\0((?:\.(?:append|push|emplace|add|extend|insert|concat|resize|unshift)\w*|\+=?|<<)))"
            R"(|^(?=.*\0).*?(revers\w*|::-1|\.rev\b)))"};
        constexpr int kMostLines = 4;
        const int last = std::min(end + 128, m_tokens.size());
        std::string statement{'\0'};
        for (int at = end; at < last && m_tokens[at].line <= passage.lastLine + kMostLines; ++at) {
            const std::string_view word = m_tokens.are(at, "s") ? "\"" : m_tokens[at].text;
            const bool ends = m_tokens.are(at, "n") || word == ";";
            if (!ends) {
                const bool names = word.substr(0, word.find('.')) == name && !name.empty();
                statement.append(names ? 1 : 0, '\0')
                    .append(word.substr(names ? name.size() : 0, 32));
            }
            if (!ends && at + 1 < last) {
                continue;
            }
            if (const auto parts = change.partsOf(statement); !parts.empty()) {
                passage.facts.push_back(
                    {.values = {std::string{parts[1]}}, .line = m_tokens[at].line});
                return;
            }
            statement.clear();
        }
    }

    Tokens& m_tokens;
    const Context& m_context;
    std::vector<Scope> m_scopes{1};
    std::deque<Level> m_levels;
    std::map<std::string_view, Value> m_variables; ///< Those that may hold a tube.
};

} // namespace

void readLevelValues(Tokens& tokens, const Context& context, Candidates& candidates) {
    for (const Level& passage : LevelReader{tokens, context}.read()) {
        if (auto level =
                context.stop.stop_requested() ? std::nullopt : interpret(passage, context)) {
            candidates.add(std::move(level->entry), level->evidence, passage.token);
        }
    }
}

} // namespace marblewise::paste
