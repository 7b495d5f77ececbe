#pragma once

#include "sort/marks.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// What single words of a text may mean.
namespace marblewise::paste {

/// What a value's name, or a column's, says that it is.
enum class Key {
    None,
    Row,
    Hand,
    Tubes,
    Tube,
    Balls,
    Capacity,
    TubeCount,
    EmptyTubes,
    Rule,
    AboutRules, ///< Such as "frozenTubes".
    Expected,
    Output,
    Moves,
    Case,        ///< Starts a puzzle, as "Input" and "Level" do.
    Explanation, ///< Starts prose that may quote parts of one.
};

Key keyOf(std::string_view name);
std::optional<sort::Mark::Kind> markNamedBy(std::string_view name);
/// The first word of a remark that is about special tubes, or nothing.
std::string ruleWordIn(std::string_view remark);
/// How many a name such as `emptyTube` or `addEmptyTubes` stands for, given its first argument.
int emptyTubesOf(std::string_view name, std::string_view argument);

constexpr bool isDigit(char symbol) {
    return symbol >= '0' && symbol <= '9';
}

constexpr bool isUpper(char symbol) {
    return symbol >= 'A' && symbol <= 'Z';
}

constexpr bool isLower(char symbol) {
    return symbol >= 'a' && symbol <= 'z';
}

constexpr bool isAlphanumeric(char symbol) {
    return isDigit(symbol) || isUpper(symbol) || isLower(symbol);
}

constexpr bool isOneOf(char symbol, std::string_view symbols) {
    return symbols.find(symbol) != symbols.npos;
}

/// Less those marks at both ends.
std::string_view stripped(std::string_view text, std::string_view marks);
std::string lowered(std::string_view text);
std::string joined(std::span<const std::string> words, char separator);
/// "LightGreen" and "LIGHT_GREEN" both give "light green".
std::string spacedWords(std::string_view text,
                        std::string_view gaps = " \t-_.,;:=!?()[]{}<>\"'`*/|");

/// Whether the word is one of those in a list with blanks between them.
bool isAmong(std::string_view word, std::string_view list);

/// Takes "2", "-1", "2.0" and "2.".
std::optional<int> numberOf(std::string_view word);
/// A number of moves: also "2 moves", and "impossible" for -1.
std::optional<int> answerOf(std::string_view text);
std::optional<std::uint32_t> hexValue(std::string_view digits);
/// Takes "#f00", "#ff0000", "#ff0000ff" and "0xff0000".
std::optional<std::uint32_t> rgbOf(std::string_view word);

/// Whether it is spelt as words of a language are, and strings of balls seldom.
bool readsAsWord(std::string_view word);
/// Whether they are more likely a Zuma row and hand than prose or two colours.
bool readAsRowAndHand(std::string_view row, std::string_view hand);

} // namespace marblewise::paste
