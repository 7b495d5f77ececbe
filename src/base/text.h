#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace marblewise {

/// The whole UTF-8 character that starts at a byte offset, for quoting in a message.
std::string characterAt(std::string_view text, std::size_t offset);

/// The value of a text that is nothing but decimal digits and fits an int.
std::optional<int> wholeNumber(std::string_view text);

std::string_view trimmed(std::string_view text);

/// The fields between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Less those marks at both ends.
std::string_view stripped(std::string_view text, std::string_view marks);
/// With ASCII letters in lower case.
std::string lowered(std::string_view text);
std::string joined(std::span<const std::string> words, char separator);
/// Whether the word is one of those in a list with blanks between them.
bool isAmong(std::string_view word, std::string_view list);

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

constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != text.npos;
}

constexpr bool isOneOf(char symbol, std::string_view symbols) {
    return symbols.find(symbol) != symbols.npos;
}

} // namespace marblewise
