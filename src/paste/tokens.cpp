#include "paste/tokens.h"

#include "paste/keys.h"
#include "paste/pattern.h"
#include "paste/spelling.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

using Kind = Token::Kind;

bool endsWord(std::string_view rest) {
    return !isAlphanumeric(rest[0]) && (isOneOf(rest[0], " \t\n\"'`()[]{},;|=:<>/\\") ||
                                        rest.starts_with("->") || rest.starts_with("**"));
}

/// Whether a quoted text is itself code or data, as in a JSON log of a test.
bool holdsCode(std::string_view text) {
    return contains(text, "\"") || text.starts_with('\'') || contains(text, "':") ||
           contains(text, "', ") || contains(text, "[[") || contains(text, " = ") ||
           contains(text, "hand=") || text.ends_with('=');
}

/// The length of what only gives a string its type: the `u` of `u'RB'`, or `[]` in `hand[] = "RB"`.
std::size_t stringTypeAt(std::string_view rest) {
    static const Pattern type{R"(^(?:\[\d*+\](?= ?= ?")|[bruL](?=["'][a-z\d])))"};
    const bool may = rest.size() > 2 && (rest[0] == '[' ? rest.substr(0, 9).find('=') != rest.npos
                                                        : isOneOf(rest[1], "\"'"));
    return may && type(rest.substr(0, 16)) ? type.partsOf(rest.substr(0, 16))[0].size() : 0;
}

} // namespace

Tokens::Tokens(std::span<const Line> lines) {
    for (const Line& line : lines) {
        for (std::size_t at = 0; at < line.text.size() && !lineNestedTooDeep();) {
            at += addToken(line.text, at, line.number);
        }
        if (!line.text.empty()) {
            m_tokens.push_back({line.comment, line.number, Kind::LineEnd});
        }
    }
}

void Tokens::hide(int begin, int end) {
    for (Token& token : std::span{m_tokens}.subspan(begin, end - begin)) {
        token = {"", token.line, Kind::Other};
    }
}

bool Tokens::are(int at, std::string_view form) const {
    return std::ranges::all_of(form, [&](char mark) {
        const Token& token = (*this)[at++];
        const bool isText = token.is(Kind::String) || token.is(Kind::LineEnd);
        return isOneOf(mark, "ws<>,=n?") ? token.is(Kind{mark})
               : mark == 'v'             ? token.is(Kind::Word) || token.is(Kind::String)
                                         : !isText && token.text == std::string_view{&mark, 1};
    });
}

std::optional<int> Tokens::lineNestedTooDeep() const {
    return m_open.size() > kMaxNesting ? std::optional{m_tokens[m_open.back()].line} : std::nullopt;
}

std::optional<int> Tokens::lineOfUnclosedList() const {
    // Other brackets may draw a tube, as in "[RGB", or be part of a string, as in "\033[0m".
    const auto list = std::ranges::find_if(m_open, [&](int at) {
        return are(at, "[") && (are(pastLineEnds(at + 1), "<") || are(pastLineEnds(at + 1), "s") ||
                                are(at + 1, "nw<"));
    });
    return list == m_open.end() ? std::nullopt : std::optional{m_tokens[*list].line};
}

/// Gives the number of bytes taken.
std::size_t Tokens::addToken(std::string_view text, std::size_t at, int line) {
    const std::string_view rest = text.substr(at);
    const auto add = [&](Kind kind, std::size_t size) {
        m_tokens.push_back({rest.substr(0, size), line, kind});
        return m_tokens.back().text.size();
    };
    const char first = rest[0];
    if (rest.starts_with("**") || rest.starts_with("\\n")) {
        return 2;
    }
    if (isOneOf(first, " \t\n`$@&")) {
        return 1;
    }
    if (isOneOf(first, "\"'")) {
        return addString(text, at, line);
    }
    if (const std::size_t type = stringTypeAt(rest); type > 0) {
        return type + (first == '[' ? 0 : addString(rest.substr(type), 0, line));
    }
    if (isOneOf(first, "([{")) {
        m_open.push_back(size());
        return add(Kind::Open, 1);
    }
    if (isOneOf(first, ")]}")) {
        m_open.resize(std::max<std::size_t>(m_open.size(), 1) - 1);
        return add(Kind::Close, 1);
    }
    if (isOneOf(first, ",;|")) {
        return add(Kind::Comma, 1);
    }
    if (isOneOf(first, "=:") || rest.starts_with("->") || rest.starts_with("<-")) {
        return add(Kind::Binder, rest.find_first_not_of("=>", isOneOf(first, "=:") ? 1 : 2));
    }
    std::size_t size = 0;
    while (size < rest.size() && !endsWord(rest.substr(size))) {
        const bool scoped = rest.substr(size + 1).starts_with("::"); // "String::from"
        size += scoped ? 3 : 1;
    }
    return size == 0 ? add(Kind::Other, 1) : add(Kind::Word, size);
}

/// Adds the string to the one before it, if an operator or the language makes one of both.
bool Tokens::join(std::string_view string, bool startsLine) {
    int first = before(size());
    const std::string_view word = are(first, "s") ? "" : (*this)[first].text;
    const bool added = isAmong(word, "+ ++ .. \\") ||
                       (word == "." && are(before(first), "s") && word.data()[-1] == ' ');
    first = added ? before(first) : first;
    const int lead = before(first);
    const Key name = are(first, "s") && are(lead, "=") ? keyOf((*this)[lead - 1].text) : Key::None;
    const bool isNamed =
        (name == Key::Row || name == Key::Hand) && !startsLine && keyOf(string) == Key::None;
    const bool inCall = !m_open.empty() && are(m_open.back(), "(") && !are(lead, "w");
    const std::string_view text = (*this)[first].text;
    if (!are(first, "s") ||
        !(added || inCall || isNamed || text.ends_with("\\n") || text.ends_with(';'))) {
        return false;
    }
    if (m_joined.empty() || m_joined.back().data() != text.data()) {
        m_joined.emplace_back(text);
    }
    m_tokens[first].text = m_joined.back() += string;
    m_tokens.resize(first + 1);
    return true;
}

/// A quote that opens no plain string is passed over, and what follows it is read as it stands.
std::size_t Tokens::addString(std::string_view text, std::size_t at, int line) {
    const char quote = text[at];
    const bool closes =
        at > 0 && (isAlphanumeric(text[at - 1]) || isOneOf(text[at - 1], "])") ||
                   text[at - 1] == quote || (text[at - 1] == '\'' && are(size() - 1, "s")));
    const bool afterEscape = at > 1 && text.substr(at - 2, 2) == "\\n";
    // A spreadsheet doubles the quotes within a cell.
    const bool doubled =
        at + 2 < text.size() && text[at + 1] == quote && isAlphanumeric(text[at + 2]);
    const std::size_t begin = at + (doubled ? 2 : 1);
    const std::size_t end = closes && !afterEscape ? text.npos : text.find(quote, begin);
    if (end == text.npos || holdsCode(text.substr(begin, end - begin))) {
        return 1;
    }
    const std::string_view after = text.substr(end + 1);
    if (after.starts_with(':') || !join(text.substr(begin, end - begin), at == 0)) {
        m_tokens.push_back({text.substr(begin, end - begin), line, Kind::String});
    }
    const bool suffixed = after.starts_with("s,") || after.starts_with("s)"); // "RB"s
    return end + 1 - at + (suffixed ? 1 : 0);
}

} // namespace marblewise::paste
