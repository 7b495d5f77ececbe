#pragma once

#include "base/text.h"

/// What the letters of a word say about it.
namespace marblewise::paste {

inline constexpr std::size_t kLongestWord = 24;
/// What stands for a byte that is not UTF-8.
inline constexpr std::string_view kUndecodable = "\ufffd";

/// "LightGreen" and "LIGHT_GREEN" both give "light green".
std::string spacedWords(std::string_view text,
                        std::string_view gaps = " \t-_.,;:=!?()[]{}<>\"'`*/|#");
/// Less the digits at its end.
std::string_view stemOf(std::string_view word);
/// Takes "2", "-1", "2.0" and "2.".
std::optional<int> numberOf(std::string_view word);
/// A number of moves: also "2 moves", and "impossible" for -1.
std::optional<int> answerOf(std::string_view text);
/// Whether it is spelt as words of a language are, and strings of balls seldom.
bool readsAsWord(std::string_view word);

} // namespace marblewise::paste
