#include "paste/lists.h"

#include "base/text.h"
#include "paste/vocabulary.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

using Kind = Token::Kind;

int pastSeparators(const Tokens& tokens, int at) {
    while (tokens[at].is(Kind::Comma) || tokens[at].is(Kind::LineEnd)) {
        ++at;
    }
    const bool startsSymbol = tokens[at].text == ":" && !tokens[at - 1].isValue(); // [:red, :blue]
    return at + (startsSymbol ? 1 : 0);
}

/// The place of the bracket that follows any `new int[]`, `vec!` or `List.of` at `at`.
std::optional<int> openingBracket(const Tokens& tokens, int at) {
    constexpr int kLongestPrefix = 12;
    for (const int last = at + kLongestPrefix; at < last; ++at) {
        const bool ofType =
            tokens[at].text == "[" && tokens[at + 1].text == "]" &&
            (tokens[at + 2].is(Kind::Open) || isAlphanumeric(*tokens[at + 2].text.data())) &&
            tokens[at + 1].text.data() + 1 == tokens[at + 2].text.data();
        if (ofType) {
            ++at;
        } else if (tokens[at].is(Kind::Open)) {
            return at;
        } else if (!tokens[at].is(Kind::Word) && !tokens[at].is(Kind::Other)) {
            break;
        }
    }
    return std::nullopt;
}

/// Takes a `* 4` or a `.to_vec()` after a value.
int takeSuffix(const Tokens& tokens, int at, Value& value) {
    const std::string_view word = tokens[at].is(Kind::Word) ? tokens[at].text : "";
    if (word.starts_with('.') && tokens[at + 1].text == "(" && tokens[at + 2].text == ")") {
        return word.find("rev") == word.npos ? at + 3 : at;
    }
    const auto count = word.starts_with('*')
                           ? wholeNumber(word == "*" ? tokens[at + 1].text : word.substr(1))
                           : std::nullopt;
    if (!count || count > sort::kMaxCapacity || value.items.size() != 1 || value.items[0].isList) {
        return at;
    }
    value.items.resize(*count, Value{value.items[0]});
    return at + (word == "*" ? 2 : 1);
}

} // namespace

std::optional<Parsed<Value>> valueAt(const Tokens& tokens, int at, int depth) {
    constexpr int kDeepest = 5;
    constexpr std::size_t kMostItems = 1 << 17;
    Value value{.line = tokens[at].line};
    if (depth > 0 && tokens[at].isValue() && tokens[at + 1].is(Kind::Binder)) {
        value.label = tokens[at].text;
        at = tokens.pastLineEnds(at + 2);
    }
    const auto bracket = openingBracket(tokens, at);
    if (!bracket) {
        value.text = tokens[at].text;
        value.isQuoted = tokens[at].is(Kind::String);
        const int end = takeSuffix(tokens, at + 1, value);
        return tokens[at].isValue() ? std::optional{Parsed<Value>{std::move(value), end}}
                                    : std::nullopt;
    }
    value.isList = true;
    for (; at < *bracket; ++at) {
        value.text += tokens[at].text;
    }
    bool commas = false;
    std::vector<bool> continues; // For each item, whether it follows a word with no comma between.
    std::vector<Value> items;
    for (at = pastSeparators(tokens, at + 1); !tokens[at].is(Kind::Close);) {
        auto item = depth < kDeepest && items.size() < kMostItems ? valueAt(tokens, at, depth + 1)
                                                                  : std::nullopt;
        if (!item) {
            return std::nullopt;
        }
        continues.push_back(tokens[at].is(Kind::Word) && tokens[at - 1].is(Kind::Word) &&
                            item->end == at + 1);
        commas = commas || tokens[item->end].is(Kind::Comma);
        items.push_back(std::move(item->value));
        at = pastSeparators(tokens, item->end);
    }
    for (std::size_t item = 0; item < items.size(); ++item) {
        if (commas && continues[item]) { // [light green, red] holds two balls, and [1 2 3] three.
            value.items.back().text += ' ' + items[item].text;
        } else {
            value.items.push_back(std::move(items[item]));
        }
    }
    const int end = takeSuffix(tokens, at + 1, value);
    return Parsed<Value>{std::move(value), end};
}

std::optional<Parsed<Cells>> flatList(const Tokens& tokens, int at) {
    const auto list = valueAt(tokens, at);
    if (!list || !list->value.isList) {
        return std::nullopt;
    }
    Cells cells;
    for (const Value& item : list->value.items) {
        if (item.isList || !item.label.empty()) {
            return std::nullopt;
        }
        cells.push_back(item.text.empty() ? "_" : item.text);
    }
    return Parsed<Cells>{std::move(cells), list->end};
}

} // namespace marblewise::paste
