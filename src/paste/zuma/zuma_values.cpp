#include "paste/zuma/zuma_values.h"

#include "paste/ball_names.h"
#include "paste/keys.h"
#include "paste/pattern.h"
#include "paste/spelling.h"
#include "paste/zuma/zuma_pairs.h"
#include "zuma/rules.h"

#include <algorithm>
#include <ranges>

namespace marblewise::paste {
namespace {

using Found = std::optional<Parsed<Cells>>;

bool isStringType(const Token& token) {
    return token.is(Token::Kind::Word) &&
           isAmong(lowered(token.text), "str string std::string string::from new list to_string");
}

/// A string, also as `String::from("RB")` or `"RB".to_string()`.
std::optional<Parsed<std::string>> stringAt(const Tokens& tokens, int at) {
    static const Pattern conversion{R"(^\.(?:to_?(?:str|own|char)|into|as_|c_str|chars|encode))"};
    const int start = at;
    while (at < start + 2 && isStringType(tokens[at])) {
        ++at;
    }
    at += at > start && tokens.are(at, "(") ? 1 : 0;
    int end = at + (tokens.are(at, "sw()") && conversion(tokens[at + 1].text) ? 4 : 1);
    end += tokens.are(end, ")") && tokens.are(at - 1, "(") && isStringType(tokens[at - 2]) ? 1 : 0;
    return tokens.are(at, "s") ? std::optional{Parsed{std::string{tokens[at].text}, end}}
                               : std::nullopt;
}

/// Whether balls go on after this line end. Those of a hand must be indented.
bool wrapsAt(const Tokens& tokens, int at, bool isHand) {
    const char* const word = tokens[at + 1].text.data();
    return tokens.are(at, "nw") && tokens[at + 1].line == tokens[at].line + 1 &&
           !tokens.are(at + 2, "=") && !tokens.are(at + 2, "<") && isAlphanumeric(*word) &&
           isDigit(*word) == isDigit(*tokens[at - 1].text.data()) && (!isHand || word[-1] != '\n');
}

/// Unquoted balls, unless they are the prose or code that follows "hand:" just as often.
Found bareBalls(const Tokens& tokens, int at, bool bound, bool isHand) {
    std::string balls{tokens[at].text};
    const bool shouted = std::ranges::none_of(balls, isLower);
    if (!tokens.are(at, "w") || tokens.are(at, "w=") || isStringType(tokens[at]) ||
        keyOf(balls) != Key::None ||
        (bound ? readsAsWord(balls) && !shouted && !namesColour(balls)
               : readsAsWord(balls) || !shouted || !isUpper(balls[0]))) {
        return std::nullopt;
    }
    const bool listed = balls.size() == 1 || namesColour(balls);
    for (int next = ++at;; at = ++next) {
        next += (listed && tokens[at].text == ",") || tokens.are(at, "\\") ? 1 : 0;
        const bool wraps = wrapsAt(tokens, next, isHand);
        const std::string word{tokens[next += wraps ? 1 : 0].text};
        if (!tokens.are(next, "w") || (readsAsWord(word) && !namesColour(word))) {
            break;
        }
        balls += wraps && !listed ? word : ' ' + word;
    }
    // Code, as in `board = s[i]`; or prose, as in "hand: a string".
    const bool goesOn = tokens.are(at, "<")
                            ? tokens.touch(at - 1)
                            : !shouted && tokens.are(at, "w") &&
                                  keyOf(tokens[at].text) == Key::None && tokens[at].text != "and";
    return goesOn
               ? Found{}
               : Parsed{Cells{balls.substr(0, balls.size() - (balls.ends_with('.') ? 1 : 0))}, at};
}

/// As in `["R", "B"]` and `{"R": 2, "B": 1}`, or a column of strings.
Found listedBalls(const Tokens& tokens, int at, bool isColumn) {
    const auto list = valueAt(tokens, at);
    Cells balls;
    for (const Value& item : list ? list->value.items : std::vector<Value>{}) {
        const auto count = item.label.size() == 1 ? wholeNumber(item.text) : std::nullopt;
        if (item.isList || (!item.label.empty() && !count)) {
            return std::nullopt;
        }
        // Reading stops one ball past the limit, which is enough for its error.
        balls.insert(balls.end(), std::min(count.value_or(1), zuma::kMaxHand + 1),
                     count ? std::string{item.label} : item.text);
        isColumn |=
            !count && item.text.size() > 1 && !namesColour(item.text) && !readsAsWord(item.text);
    }
    return list ? Parsed{isColumn ? balls : Cells{joined(balls, ',')}, list->end} : Found{};
}

} // namespace

Found namedBalls(const Tokens& tokens, int at, bool isColumn) {
    const bool bound = tokens.are(at + 1, "=");
    const bool isHand = keyOf(tokens[at].text) == Key::Hand;
    const bool linked =
        tokens[at + 1].text == "is" || (tokens.are(at + 1, ",") && tokens.startsLine(at));
    if (!bound && !linked && tokens.are(at, "s")) {
        return std::nullopt;
    }
    at += bound || linked ? 2 : 1;
    at += isStringType(tokens[at]) && tokens[at + 1].text == "=" ? 2 : 0; // board: str = "RB"
    at = tokens.pastLineEnds(at + (isAmong(tokens[at].text, "| >") ? 1 : 0));
    if (const auto string = stringAt(tokens, at)) {
        const bool isName = tokens.are(string->end, ":") && keyOf(string->value) != Key::None;
        return isName ? Found{} : Parsed{Cells{string->value}, string->end};
    }
    if (tokens.are(at, "(s)") && bound) {
        return Parsed{Cells{std::string{tokens[at + 1].text}}, at + 3};
    }
    return bound && tokens.are(at, "<") ? listedBalls(tokens, at, isColumn)
                                        : bareBalls(tokens, at, bound, isHand);
}

Found unnamedPair(const Tokens& tokens, int at) {
    const auto following = [&](int end) {
        return stringAt(tokens, tokens.pastLineEnds(end + (tokens.are(end, ",") ? 1 : 0)));
    };
    const auto [row, end] = *stringAt(tokens, at);
    const auto hand = following(end);
    if (!hand) {
        const bool alone = tokens.startsLine(at) && tokens.are(end, "n") && row.size() > 2;
        const bool begins = tokens.are(at - 1, "(") && isInExpression(tokens, at, end);
        return (alone || begins) && readAsRowAndHand(row, "") ? Parsed{Cells{row}, end} : Found{};
    }
    // More strings in a row are a list of something else, such as the colours 'R', 'Y', 'B'.
    const auto third = tokens.are(hand->end, "n") ? std::nullopt : following(hand->end);
    const bool continues =
        third && readAsRowAndHand(third->value, "") && (!answerOf(third->value) || answerOf(row));
    const int last = tokens.before(at) - 1;
    const bool continued =
        tokens.are(last, "s,") && tokens[last].text.find(' ') == std::string_view::npos &&
        (row.size() < 3 || namesColour(tokens[last].text) || tokens.are(at - 4, "s,s,"));
    const bool setApart = row.size() > 2 || hand->value.size() > 2 || tokens.startsLine(at) ||
                          tokens.are(at - 1, "<") || tokens.are(at - 1, "=") ||
                          tokens.are(at - 3, "<v,");
    const bool isMember = tokens.are(at - 2, "s:") || tokens.are(hand->end, ":");
    return continues || continued || !setApart || isMember || !readAsRowAndHand(row, hand->value)
               ? Found{}
               : Parsed{Cells{row, hand->value}, hand->end};
}

bool isInExpression(const Tokens& tokens, int begin, int end) {
    static const Pattern operation{
        R"(^(?:\w*+\+|\w*+ ?\d\*|\d \*) \| |\| (?:\n )?\+|\| (?:[%[]|[*x] ?\w|\.\w++ \(|\. \w++ [,;)]))"};
    const auto textAt = [&](int at) {
        return tokens.are(at, "n")   ? "\n"
               : tokens.are(at, "s") ? "\""
                                     : std::string{tokens[at].text.substr(0, 40)};
    };
    const int last = tokens.before(begin);
    const std::string before = textAt(last) == "*" ? textAt(last - 1) + " *" : textAt(last);
    return operation(before + " | " + textAt(end) + ' ' + textAt(end + 1) + ' ' + textAt(end + 2));
}

std::optional<int> answerAround(const Tokens& tokens, int begin, int end) {
    constexpr int kReach = 14;
    static const Pattern unequal{R"(_(?:ne|[gl][te])\b|not_?eq|\.not\b|greater|less|^!$)"};
    const auto deniesEquality = [&](int at) {
        return tokens[at].line == tokens[begin].line &&
               ((tokens.are(at, "w") && unequal(tokens[at].text)) || tokens.are(at, ")?"));
    };
    if (std::ranges::any_of(std::views::iota(begin - kReach, end + kReach), deniesEquality)) {
        return std::nullopt;
    }
    std::optional<int> before; // As in `assertEquals(2, solve(` and `assert 2 == solve(`.
    for (int at = begin - 3; at > begin - kReach && !tokens.are(at, "s") &&
                             (!tokens.are(at, "n") || tokens.are(at - 1, ","));
         --at) {
        if (tokens.are(at - 1, "(w,") ||
            (tokens.are(at, "w") && tokens[at + 1].text.starts_with("=="))) {
            before = answerOf(tokens[at].text);
            break;
        }
    }
    if (before) {
        return before;
    }
    for (int at = end + (tokens.are(end, "nwn") ? 1 : 0); at < end + kReach; ++at) {
        const auto answer = tokens.are(at, "v") ? answerOf(tokens[at].text) : std::nullopt;
        if (tokens.are(at, "n") && (at != end + 1 || !tokens.are(end, ","))) {
            return answerInComment(tokens[at].text);
        }
        if (answer || tokens.are(at - 1, ",<") || tokens.are(at, "s") ||
            (tokens.are(at, "w") && keyOf(tokens[at].text) != Key::None)) {
            return tokens.are(at, "s") && at != end + 1 ? std::nullopt : answer;
        }
    }
    return std::nullopt;
}

std::optional<int> answerInComment(std::string_view comment) {
    static const Pattern answer{R"(^\s*+(\D{0,40}?)[\s:=>-]{0,9}?(-?\d.*))"};
    const auto parts = comment.empty() ? std::vector<std::string_view>{} : answer.partsOf(comment);
    const Key key = parts.empty() ? Key::None : keyOf(parts[1]);
    const bool announced =
        !parts.empty() && (parts[1].empty() || key == Key::Expected || key == Key::Output ||
                           isAmong(lowered(parts[1]), "returns prints"));
    return announced ? answerOf(trimmed(parts[2])) : std::nullopt;
}

} // namespace marblewise::paste
