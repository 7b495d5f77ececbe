#include "paste/zuma_values.h"

#include "base/text.h"
#include "paste/ball_names.h"
#include "paste/vocabulary.h"
#include "zuma/rules.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

using Kind = Token::Kind;

/// How far an expected answer may stand from its strings, in tokens.
constexpr int kReach = 14;

bool isStringType(const Token& token) {
    return token.is(Kind::Word) &&
           isAmong(lowered(token.text), "str string std::string string::from new list to_string");
}

/// A string, also as `String::from("RB")` or `"RB".to_string()`.
std::optional<Parsed<std::string_view>> stringAt(const Tokens& tokens, int at) {
    const int start = at;
    while (at < start + 2 && isStringType(tokens[at])) {
        ++at;
    }
    const bool wrapped = at > start && tokens[at].text == "(";
    at += wrapped ? 1 : 0;
    if (!tokens[at].is(Kind::String)) {
        return std::nullopt;
    }
    int end = at + 1;
    const std::string method = spacedWords(tokens[end].text);
    const bool keeps = method.starts_with("to ") ||
                       isAmong(method.substr(0, method.find(' ')), "into as c chars encode");
    if (tokens[end].text.starts_with('.') && keeps && tokens[end + 1].text == "(" &&
        tokens[end + 2].text == ")") {
        end += 3;
    }
    const bool closes =
        tokens[end].text == ")" && tokens[at - 1].text == "(" && isStringType(tokens[at - 2]);
    return Parsed<std::string_view>{tokens[at].text, end + (closes ? 1 : 0)};
}

/// Whether balls go on after this line end. Those of a hand must be indented.
bool wrapsAt(const Tokens& tokens, int at, bool isRow) {
    const Token& word = tokens[at + 1];
    return tokens[at].is(Kind::LineEnd) && word.is(Kind::Word) &&
           word.line == tokens[at].line + 1 && !tokens[at + 2].is(Kind::Binder) &&
           !tokens[at + 2].is(Kind::Open) && isAlphanumeric(word.text[0]) &&
           isDigit(word.text[0]) == isDigit(*tokens[at - 1].text.data()) &&
           (isRow || *(word.text.data() - 1) != '\n');
}

/// Unquoted balls, unless they are the prose or code that follows "hand:" just as often.
std::optional<Parsed<std::string>> bareBalls(const Tokens& tokens, int at, bool bound, bool isRow) {
    const std::string_view first = tokens[at].text;
    if (!tokens[at].is(Kind::Word) || isStringType(tokens[at]) || keyOf(first) != Key::None ||
        tokens[at + 1].is(Kind::Binder)) {
        return std::nullopt;
    }
    const bool shouted = std::ranges::none_of(first, isLower);
    if (bound ? readsAsWord(first) && !shouted && !namesColour(first)
              : readsAsWord(first) || !shouted || !isUpper(first[0])) {
        return std::nullopt;
    }
    const bool listed = first.size() == 1 || namesColour(first);
    std::string balls{first};
    for (++at;; ++at) {
        int next = at + ((listed && tokens[at].text == ",") || tokens[at].text == "\\" ? 1 : 0);
        const bool wraps = wrapsAt(tokens, next, isRow);
        next += wraps ? 1 : 0;
        const std::string_view word = tokens[next].text;
        if (!tokens[next].is(Kind::Word) || (readsAsWord(word) && !namesColour(word))) {
            break;
        }
        balls += wraps && !listed ? "" : " ";
        balls += word;
        at = next;
    }
    // Code, as in `board = s[i]`; or prose, as in "hand: a string".
    const bool attached =
        tokens[at - 1].text.data() + tokens[at - 1].text.size() == tokens[at].text.data();
    if ((tokens[at].is(Kind::Open) && attached) ||
        (!shouted && tokens[at].is(Kind::Word) && keyOf(tokens[at].text) == Key::None &&
         tokens[at].text != "and")) {
        return std::nullopt;
    }
    if (balls.ends_with('.')) {
        balls.pop_back();
    }
    return Parsed<std::string>{std::move(balls), at};
}

/// As in `{"R": 2, "B": 1}`.
std::optional<Parsed<std::string>> countedBalls(const Tokens& tokens, int at) {
    if (tokens[at].text != "{") {
        return std::nullopt;
    }
    std::string balls;
    for (at = tokens.pastLineEnds(at + 1); tokens[at + 1].is(Kind::Binder);) {
        const auto count = wholeNumber(tokens[at + 2].text);
        if (!count || tokens[at].text.size() != 1) {
            return std::nullopt;
        }
        // One too many is enough for the limit to be named.
        balls.resize(std::min<std::size_t>(balls.size() + *count, zuma::kMaxHand + 1),
                     tokens[at].text[0]);
        at = tokens.pastLineEnds(at + (tokens[at + 3].is(Kind::Comma) ? 4 : 3));
    }
    return tokens[at].text == "}" ? std::optional{Parsed<std::string>{balls, at + 1}}
                                  : std::nullopt;
}

/// As in `assertEquals(2, solve(` and `assert 2 == solve(`.
std::optional<int> answerBefore(const Tokens& tokens, int begin) {
    for (int at = begin - 3; at > begin - kReach && !tokens[at].is(Kind::String); --at) {
        const bool compared = tokens[at + 1].text.starts_with("==") ||
                              (tokens[at + 1].text == "," && tokens[at - 1].text == "(");
        if (tokens[at].is(Kind::LineEnd) && !tokens[at - 1].is(Kind::Comma)) {
            break;
        }
        if (compared && tokens[at].is(Kind::Word)) {
            return answerOf(tokens[at].text);
        }
    }
    return std::nullopt;
}

bool startsLine(const Tokens& tokens, int at) {
    return at == 0 || tokens[at - 1].is(Kind::LineEnd);
}

} // namespace

bool isInExpression(const Tokens& tokens, int begin, int end) {
    const Token& before = tokens[begin - (tokens[begin - 1].is(Kind::LineEnd) ? 2 : 1)];
    const Token& after = tokens[end + (tokens[tokens.pastLineEnds(end)].text.starts_with('+')
                                           ? tokens.pastLineEnds(end) - end
                                           : 0)];
    const std::string_view next = after.is(Kind::Word) ? after.text : "";
    return (before.is(Kind::Word) &&
            (before.text.ends_with('+') ||
             (before.text.ends_with('*') &&
              (before.text.size() > 1 || numberOf(tokens[begin - 2].text)) &&
              before.line == tokens[begin - 2].line))) ||
           next.starts_with('+') || next.starts_with('%') ||
           ((next.starts_with('*') || next == "x" || next == ".") &&
            (next.size() > 1 || (tokens[end + 1].isValue() && next != "."))) ||
           (next.size() > 1 && next[0] == '.' && tokens[end + 1].text == "(") ||
           (after.text == "[" && after.is(Kind::Open));
}

std::optional<Parsed<std::string>> namedBalls(const Tokens& tokens, int at) {
    const bool bound = tokens[at + 1].is(Kind::Binder);
    const bool isHand = keyOf(tokens[at].text) == Key::Hand;
    const bool linked =
        tokens[at + 1].text == "is" || (tokens[at + 1].is(Kind::Comma) && startsLine(tokens, at));
    if (!bound && !linked && tokens[at].is(Kind::String)) {
        return std::nullopt;
    }
    at += bound || linked ? 2 : 1;
    if (isStringType(tokens[at]) && tokens[at + 1].text == "=") { // board: str = "RB"
        at += 2;
    }
    at = tokens.pastLineEnds(at + (tokens[at].text == "|" || tokens[at].text == ">" ? 1 : 0));
    if (const auto string = stringAt(tokens, at)) {
        if (tokens[string->end].text == ":" && keyOf(string->value) != Key::None) {
            return std::nullopt;
        }
        return Parsed<std::string>{std::string{string->value}, string->end};
    }
    if (const auto list =
            bound && tokens[at].is(Kind::Open) ? flatList(tokens, at) : std::nullopt) {
        std::string balls;
        for (const std::string& ball : list->value) {
            balls += (balls.empty() ? "" : ",") + ball;
        }
        return Parsed<std::string>{std::move(balls), list->end};
    }
    if (auto counted = isHand && bound ? countedBalls(tokens, at) : std::nullopt) {
        return counted;
    }
    return bareBalls(tokens, at, bound, !isHand);
}

std::optional<Parsed<Cells>> namedColumn(const Tokens& tokens, int at) {
    auto list = tokens[at + 1].is(Kind::Binder) && tokens[at + 2].is(Kind::Open)
                    ? flatList(tokens, at + 2)
                    : std::nullopt;
    const auto isSeveral = [](const std::string& cell) {
        return cell.size() > 1 && !namesColour(cell) && !readsAsWord(cell);
    };
    return list && std::ranges::any_of(list->value, isSeveral) ? list : std::nullopt;
}

std::optional<Parsed<ZumaPair>> unnamedPair(const Tokens& tokens, int at) {
    const auto following = [&](int end) {
        return stringAt(tokens, tokens.pastLineEnds(end + (tokens[end].is(Kind::Comma) ? 1 : 0)));
    };
    const auto row = *stringAt(tokens, at);
    const auto hand = following(row.end);
    const bool isMember = tokens[at - 1].text == ":" && tokens[at - 2].is(Kind::String);
    const bool alone = startsLine(tokens, at) && tokens[row.end].is(Kind::LineEnd);
    if (!hand && alone && row.value.size() > 2 && readAsRowAndHand(row.value, "")) {
        return Parsed<ZumaPair>{{row.value}, row.end};
    }
    if (!hand && tokens[at - 1].text == "(" && isInExpression(tokens, at, row.end)) {
        return Parsed<ZumaPair>{{row.value, "", {}, true}, row.end};
    }
    if (!hand || isMember || tokens[hand->end].text == ":" ||
        !readAsRowAndHand(row.value, hand->value)) {
        return std::nullopt;
    }
    // More strings in a row are a list of something else, such as the colours 'R', 'Y', 'B'.
    const auto third = following(hand->end);
    const bool continues = third && readAsRowAndHand(third->value, "") &&
                           (!answerOf(third->value) || answerOf(row.value)) &&
                           !tokens[hand->end].is(Kind::LineEnd);
    const int previous = at - (tokens[at - 1].is(Kind::LineEnd) ? 3 : 2);
    const bool continued =
        tokens[previous + 1].is(Kind::Comma) && tokens[previous].is(Kind::String) &&
        (row.value.size() < 3 || namesColour(tokens[previous].text) ||
         (tokens[previous - 1].is(Kind::Comma) && tokens[previous - 2].is(Kind::String) &&
          tokens[previous].line == tokens[at].line)) &&
        tokens[previous].text.find(' ') == std::string_view::npos;
    const bool setApart = row.value.size() > 2 || hand->value.size() > 2 ||
                          startsLine(tokens, at) || tokens[at - 1].is(Kind::Open) ||
                          tokens[at - 1].is(Kind::Binder) ||
                          (tokens[at - 1].is(Kind::Comma) && tokens[at - 3].is(Kind::Open));
    if (continues || continued || !setApart) {
        return std::nullopt;
    }
    const auto before = answerBefore(tokens, at);
    return Parsed<ZumaPair>{{row.value, std::string{hand->value},
                             before ? before : answerAfter(tokens, hand->end),
                             isInExpression(tokens, at, hand->end)},
                            hand->end};
}

std::optional<int> answerAfter(const Tokens& tokens, int end) {
    if (tokens[end].is(Kind::LineEnd) && tokens[end + 2].is(Kind::LineEnd) &&
        tokens[end + 1].is(Kind::Word)) {
        return answerOf(tokens[end + 1].text); // On a line of its own.
    }
    for (int at = end; at < end + kReach; ++at) {
        const Token& token = tokens[at];
        if (token.is(Kind::LineEnd) && (at != end + 1 || !tokens[end].is(Kind::Comma))) {
            return answerInComment(token.text);
        }
        const bool nextCase = token.is(Kind::Open) && tokens[at - 1].is(Kind::Comma);
        const bool quotedAnswer = at == end + 1 && answerOf(token.text);
        if (nextCase || (token.is(Kind::String) && !quotedAnswer) ||
            (token.is(Kind::Word) && keyOf(token.text) != Key::None)) {
            break;
        }
        if (const auto answer = token.isValue() ? answerOf(token.text) : std::nullopt) {
            return answer;
        }
    }
    return std::nullopt;
}

std::optional<int> answerInComment(std::string_view comment) {
    const std::size_t digits = comment.find_first_of("0123456789");
    if (digits == comment.npos) {
        return std::nullopt;
    }
    const std::size_t start = digits - (digits > 0 && comment[digits - 1] == '-' ? 1 : 0);
    std::string_view lead = trimmed(comment.substr(0, start));
    lead = lead.substr(0, lead.find_last_not_of(" :=->") + 1);
    const bool announced = lead.empty() || keyOf(lead) == Key::Expected ||
                           keyOf(lead) == Key::Output || isAmong(lowered(lead), "returns prints");
    return announced ? answerOf(trimmed(comment.substr(start))) : std::nullopt;
}

} // namespace marblewise::paste
