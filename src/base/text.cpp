#include "base/text.h"

#include <algorithm>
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
    return stripped(text, " \t\r\n");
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

std::string_view stripped(std::string_view text, std::string_view marks) {
    text.remove_prefix(std::min(text.find_first_not_of(marks), text.size()));
    return text.substr(0, text.find_last_not_of(marks) + 1);
}

std::string joined(std::span<const std::string> words, char separator) {
    std::string text;
    for (const std::string& word : words) {
        text += word + separator;
    }
    return text.substr(0, text.size() - 1);
}

std::string lowered(std::string_view text) {
    std::string lower{text};
    for (char& symbol : lower) {
        symbol = isUpper(symbol) ? static_cast<char>(symbol - 'A' + 'a') : symbol;
    }
    return lower;
}

bool isAmong(std::string_view word, std::string_view list) {
    for (std::size_t at = word.empty() ? list.npos : list.find(word); at != list.npos;
         at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) {
            return true;
        }
    }
    return false;
}

} // namespace marblewise
