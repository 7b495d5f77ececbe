#pragma once

#include <optional>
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

} // namespace marblewise
