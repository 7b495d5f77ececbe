#include "paste/lists.h"

#include "paste/spelling.h"

namespace marblewise::paste {
namespace {

int pastSeparators(const Tokens& tokens, int at) {
    while (tokens.are(at, ",") || tokens.are(at, "n") ||
           (tokens.are(at, ":") && !tokens.are(at - 1, "v"))) {
        ++at; // The colon is that of [:red, :blue].
    }
    return at;
}

/// The place of the bracket that follows any `new int[]`, `vec!` or `List.of` at `at`.
std::optional<int> openingBracket(const Tokens& tokens, int at) {
    constexpr int kLongestPrefix = 12;
    for (const int last = at + kLongestPrefix; at < last; ++at) {
        if ((tokens.are(at, "[]<") || tokens.are(at, "[]w")) && tokens.touch(at + 1)) {
            ++at;
        } else if (!tokens.are(at, "w") && !tokens.are(at, "?")) {
            break;
        }
    }
    return tokens.are(at, "<") ? std::optional{at} : std::nullopt;
}

} // namespace

std::optional<Parsed<Value>> valueAt(const Tokens& tokens, int at, int depth) {
    constexpr int kDeepest = 5;
    constexpr std::size_t kMostItems = 1 << 17;
    Value value{.line = tokens[at].line};
    if (depth > 0 && tokens.are(at, "v=")) {
        value.label = tokens[at].text;
        at = tokens.pastLineEnds(at + 2);
    }
    const auto bracket = openingBracket(tokens, at);
    if (!bracket) {
        value.text = tokens[at].text;
        return tokens.are(at, "v") ? std::optional{Parsed<Value>{value, at + 1}} : std::nullopt;
    }
    for (value.isList = true; at < *bracket; ++at) {
        value.text += tokens[at].text;
    }
    value.isCall = tokens.are(at, "(");
    int words = 0; // [light green, red] holds two balls, and [1 2 3] three.
    bool commas = false;
    for (at = pastSeparators(tokens, at + 1); !tokens.are(at, ">");
         at = pastSeparators(tokens, at)) {
        auto item = depth < kDeepest && value.items.size() < kMostItems
                        ? valueAt(tokens, at, depth + 1)
                        : std::nullopt;
        if (!item || (tokens[item->end].text == ";" && tokens.are(*bracket, "{"))) {
            return std::nullopt;
        }
        words = tokens.are(at - 1, "ww") ? words + 1 : 0;
        at = item->end;
        if (const std::string_view word = tokens[at].text;
            word.starts_with('*') && tokens.are(at - 1, ">w")) {
            const int count =
                wholeNumber(word == "*" ? tokens[++at].text : word.substr(1)).value_or(0);
            if (item->value.items.size() != 1 || item->value.items[0].isList || count < 1 ||
                count > sort::kMaxCapacity) {
                return std::nullopt;
            }
            item->value.items.resize(count, Value{item->value.items[0]}); // [None] * 4
            ++at;
        }
        commas = commas || tokens.are(at, ",");
        value.items.push_back(std::move(item->value));
        for (; commas && words > 0; --words, value.items.pop_back()) {
            value.items.rbegin()[1].text += ' ' + value.items.back().text;
        }
    }
    return Parsed<Value>{std::move(value), at + 1};
}

void addLeaves(const Value& value, Cells& leaves) {
    if (wholeNumber(value.label)) {
        leaves.emplace_back(value.label);
    }
    if (!value.isList) {
        leaves.push_back(value.text);
    }
    for (const Value& item : value.items) {
        addLeaves(item, leaves);
    }
}

} // namespace marblewise::paste
