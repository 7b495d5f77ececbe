#pragma once

#include "paste/lines.h"

#include <deque>
#include <optional>
#include <span>
#include <string>

namespace marblewise::paste {

inline constexpr int kMaxNesting = 32;

struct Token {
    enum class Kind : char {
        Word = 'w',
        String = 's', ///< Its text is without the quotes.
        Open = '<',
        Close = '>',
        Comma = ',',   ///< Or a semicolon or bar.
        Binder = '=',  ///< `=`, `:`, `=>`, `==`, `->` and the like.
        LineEnd = 'n', ///< Its text is the line's comment.
        Other = '?',
        End = '$',
    };

    std::string_view text = "";
    int line = 0;
    Kind kind = Kind::End;

    bool is(Kind other) const { return kind == other; }
};

/// The tokens of code, data or prose in no language in particular. Reading past an end is safe.
class Tokens {
public:
    /// Stops at the first bracket that nests deeper than kMaxNesting.
    explicit Tokens(std::span<const Line> lines);

    const Token& operator[](int at) const { return at >= 0 && at < size() ? m_tokens[at] : m_end; }
    int size() const { return static_cast<int>(m_tokens.size()); }
    /// Whether the tokens from `at` on have this form: for each, the character of its kind, `v` for
    /// a word or a string, or any other mark for itself.
    bool are(int at, std::string_view form) const;
    bool startsLine(int at) const { return at == 0 || are(at - 1, "n"); }
    /// Whether the next token follows this one with no blank between.
    bool touch(int at) const { return (*this)[at].text.end() == (*this)[at + 1].text.begin(); }
    /// Makes them mean nothing to whoever reads next.
    void hide(int begin, int end);
    /// The first place from `at` on that is no line end.
    int pastLineEnds(int at) const { return are(at, "n") ? at + 1 + int{are(at + 1, "n")} : at; }
    /// The last such place before `at`.
    int before(int at) const { return at - (are(at - 1, "n") ? 2 : 1); }

    std::optional<int> lineNestedTooDeep() const;
    std::optional<int> lineOfUnclosedList() const;

private:
    std::size_t addToken(std::string_view text, std::size_t at, int line);
    std::size_t addString(std::string_view text, std::size_t at, int line);
    bool join(std::string_view string, bool startsLine);

    std::deque<std::string> m_joined;
    std::vector<Token> m_tokens;
    std::vector<int> m_open;
    Token m_end;
};

} // namespace marblewise::paste
