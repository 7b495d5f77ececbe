#include "paste/recognisers.h"
#include "paste/value_passage.h"

#include <algorithm>
#include <deque>

namespace marblewise::paste {
namespace {

using Kind = Token::Kind;

/// What is said within one bracket, or about one level of several there.
struct Scope {
    Scope* outer = nullptr;
    std::vector<Fact> facts;
    bool isData = true;      ///< And not the body of a function.
    bool holdsLevel = false; ///< Also in an inner scope.
    bool hasOwnLevel = false;
};

/// Walks the tokens once. A fact holds for the levels in the smallest bracket that has any.
class LevelReader {
public:
    LevelReader(Tokens& tokens, const Context& context, Findings& findings)
        : m_tokens{tokens}, m_context{context}, m_findings{findings} {}

    void read() {
        for (int at = 0; at < m_tokens.size() && !m_context.stop.stop_requested();) {
            at = take(at);
        }
        for (; !m_levels.empty() && !m_context.stop.stop_requested(); m_levels.pop_front()) {
            auto& [passage, own] = m_levels.front();
            for (const Scope* scope = own; scope != nullptr; scope = scope->outer) {
                passage.facts.insert(passage.facts.begin(), scope->facts.begin(),
                                     scope->facts.end());
            }
            std::erase_if(passage.facts,
                          [&](const Fact& fact) { return isFarClaim(fact, passage); });
            if (auto reading = readingOf(passage, m_context)) {
                m_findings.add(std::move(reading->entry), reading->evidence, passage.lastLine);
            }
        }
    }

private:
    /// Such as a program's `result = 0`.
    static bool isFarClaim(const Fact& fact, const Passage& passage) {
        constexpr int kMostLines = 8;
        return (fact.key == Key::Expected || fact.key == Key::Output) &&
               (fact.line < passage.line - kMostLines || fact.line > passage.lastLine + kMostLines);
    }

    int take(int at) {
        const Token token = m_tokens[at];
        const int name = at - (m_tokens[at - 1].is(Kind::LineEnd) ? 3 : 2);
        const Key key =
            m_tokens[name + 1].is(Kind::Binder) ? keyOf(m_tokens[name].text) : Key::None;
        if (const auto end = token.is(Kind::Open) || token.is(Kind::String) ? takeLevel(at, key)
                                                                            : std::nullopt) {
            return *end;
        }
        const bool startsLine = m_tokens[at - 1].is(Kind::LineEnd);
        if (token.is(Kind::Open)) {
            m_scope = &m_scopes.emplace_back(
                Scope{.outer = m_scope, .isData = m_tokens[at - 1].text != ")"});
        } else if (token.is(Kind::Close) && m_scope->outer != nullptr) {
            leaveScope();
        } else if (startsLine && token.is(Kind::Word) &&
                   (token.text == "-" ||
                    (keyOf(token.text) == Key::Case && isUpper(token.text[0])))) {
            if (m_scope->hasOwnLevel) {
                startNextLevel(); // The next item of a YAML list, or a heading.
            }
        } else if (token.isValue()) {
            takeFact(at);
        }
        return at + 1;
    }

    void leaveScope() {
        Scope* const inner = std::exchange(m_scope, m_scope->outer);
        m_scope->holdsLevel = m_scope->holdsLevel || inner->holdsLevel;
        if (!inner->holdsLevel) {
            std::vector<Fact> facts = inner->isData ? std::move(inner->facts) : std::vector<Fact>{};
            m_scopes.pop_back();
            std::ranges::for_each(facts, [this](Fact& fact) { add(std::move(fact), false); });
        }
    }

    void startNextLevel() {
        Scope next{.outer = m_scope->outer, .isData = m_scope->isData, .holdsLevel = true};
        std::ranges::copy_if(m_scope->facts, std::back_inserter(next.facts),
                             [](const Fact& fact) { return fact.key == Key::Rule; });
        m_scope = &m_scopes.emplace_back(std::move(next));
    }

    void add(Fact fact, bool mayStartLevel) {
        constexpr std::size_t kMostFacts = 32;
        const auto same = [&](const Fact& other) { return other.name == fact.name; };
        if (mayStartLevel && m_scope->hasOwnLevel && std::ranges::any_of(m_scope->facts, same)) {
            startNextLevel();
        }
        if (fact.key != Key::AboutRules) {
            std::erase_if(m_scope->facts, same);
        }
        if (m_scope->facts.size() < kMostFacts) {
            m_scope->facts.push_back(std::move(fact));
        }
    }

    void takeFact(int at) {
        const bool bound = m_tokens[at + 1].is(Kind::Binder);
        const Key key = keyOf(m_tokens[at].text);
        const auto value = bound || key == Key::Expected || key == Key::Output
                               ? valueAt(m_tokens, m_tokens.pastLineEnds(at + (bound ? 2 : 1)))
                               : std::nullopt;
        if (auto fact = value ? factOf(m_tokens[at].text, value->value) : std::nullopt) {
            add(std::move(*fact), true);
        } else if (key == Key::AboutRules && bound &&
                   m_tokens[m_tokens.pastLineEnds(at + 2)].text == "-") {
            add({key, std::string{m_tokens[at].text}, {"true"}, m_tokens[at].line}, true); // YAML.
        }
    }

    std::optional<int> takeLevel(int at, Key key) {
        const auto value = key == Key::AboutRules ||
                                   (m_tokens[at].is(Kind::String) && m_tokens[at].text.size() < 7)
                               ? std::nullopt
                               : valueAt(m_tokens, at);
        auto passage = value ? passageOf(value->value, key == Key::Tubes) : std::nullopt;
        if (!passage || key == Key::Moves) {
            return passage ? std::optional{value->end} : std::nullopt;
        }
        passage->lastLine = m_tokens[value->end - 1].line;
        addSurroundings(*passage, at, value->end);
        Passage trial = *passage;
        trial.facts.insert(trial.facts.begin(), m_scope->facts.begin(), m_scope->facts.end());
        const auto reading = readingOf(std::move(trial), m_context);
        const bool nested = std::ranges::any_of(value->value.items, &Value::isList);
        const auto isLong = [](const Cells& row) { return row.size() > 2; };
        // Pairs that make no level are more likely moves, coordinates or Zuma cases.
        const bool mayBeTubes = nested && passage->rows.size() > 1 &&
                                std::ranges::any_of(passage->rows, isLong) &&
                                !holdZumaCases(passage->rows);
        if (!reading || !(reading->addsUp() || mayBeTubes ||
                          (passage->named && (nested || coloursRecur(passage->rows))))) {
            return std::nullopt;
        }
        if (reading->fit == Fit::Miss && !passage->named) {
            m_findings.add(reading->entry, Evidence::Faint);
            return std::nullopt; // The levels may be its items.
        }
        if (m_scope->hasOwnLevel && reading->evidence > Evidence::Faint) {
            startNextLevel();
        }
        m_scope->hasOwnLevel = m_scope->hasOwnLevel || reading->evidence > Evidence::Faint;
        m_scope->holdsLevel = true;
        m_levels.emplace_back(std::move(*passage), m_scope);
        m_tokens.hide(at, value->end);
        return value->end;
    }

    /// The 4 of Game(4, [...]) and solve([...], 4), remarks among the tubes, and sums.
    void addSurroundings(Passage& passage, int begin, int end) const {
        const auto before = [&](int at) {
            return at - (m_tokens[at - 1].is(Kind::LineEnd) ? 2 : 1);
        };
        const auto opensCall = [&](int at) {
            return m_tokens[at].text == "(" && m_tokens[at - 1].is(Kind::Word);
        };
        const int comma = before(begin);
        const Token& argument =
            m_tokens[opensCall(comma) ? m_tokens.pastLineEnds(end + 1) : comma - 1];
        if (numberOf(argument.text) &&
            (opensCall(comma) ? m_tokens[end].is(Kind::Comma) : opensCall(before(comma - 1)))) {
            passage.facts.push_back(
                {Key::Capacity, "", {std::string{argument.text}}, argument.line});
        }
        for (const int at : {comma, end}) {
            if (const std::string_view word = m_tokens[at].text;
                m_tokens[at].is(Kind::Word) &&
                (word.starts_with('+') || word.starts_with(".concat"))) {
                passage.facts.push_back({.values = {std::string{word}}, .line = m_tokens[at].line});
            }
        }
        for (int at = begin; at <= end; ++at) {
            if (const std::string word =
                    ruleWordIn(m_tokens[at].is(Kind::LineEnd) ? m_tokens[at].text : "");
                !word.empty()) {
                passage.facts.push_back({Key::AboutRules, word, {"true"}, m_tokens[at].line});
            }
        }
    }

    Tokens& m_tokens;
    const Context& m_context;
    Findings& m_findings;
    std::deque<Scope> m_scopes{1};
    Scope* m_scope = &m_scopes.front();
    std::deque<std::pair<Passage, const Scope*>> m_levels;
};

} // namespace

void readLevelValues(Tokens& tokens, const Context& context, Findings& findings) {
    LevelReader{tokens, context, findings}.read();
}

} // namespace marblewise::paste
