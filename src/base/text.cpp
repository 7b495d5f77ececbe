#include "base/text.h"

#include <charconv>

namespace marblewise {

std::string characterAt(std::string_view text, std::size_t offset) {
    constexpr std::size_t kLongestCharacter = 4;
    const auto continues = [](char byte) { return (static_cast<unsigned char>(byte) >> 6) == 2; };
    std::size_t end = offset + 1;
    while (end < text.size() && end - offset < kLongestCharacter && continues(text[end])) {
        ++end;
    }
    return std::string{text.substr(offset, end - offset)};
}

std::optional<int> wholeNumber(std::string_view text) {
    int value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || stop != text.data() + text.size() || text.starts_with('-')) {
        return std::nullopt;
    }
    return value;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kBlanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(kBlanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> fields;
    for (std::size_t end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        fields.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    fields.push_back(text);
    return fields;
}

} // namespace marblewise
