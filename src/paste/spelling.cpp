#include "paste/spelling.h"

#include "paste/ball_names.h"
#include "paste/keys.h"

#include <algorithm>
#include <set>

namespace marblewise::paste {

std::string spacedWords(std::string_view text, std::string_view gaps) {
    std::string words;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool gap = !isAlphanumeric(text[at]) && gaps.find(text[at]) != gaps.npos;
        const bool hump = at > 0 && isUpper(text[at]) && isLower(text[at - 1]);
        words += (gap || hump) && !words.empty() && words.back() != ' ' ? " " : "";
        words += text.substr(at, gap ? 0 : 1);
    }
    return lowered(trimmed(words));
}

std::string_view stemOf(std::string_view word) {
    return word.substr(0, word.find_last_not_of("0123456789") + 1);
}

std::optional<int> numberOf(std::string_view word) {
    const std::size_t point = word.find('.');
    if (point != word.npos && word.find_first_not_of('0', point + 1) != word.npos) {
        return std::nullopt;
    }
    const std::size_t sign = word.starts_with('-') ? 1 : 0;
    const auto size = wholeNumber(word.substr(0, point).substr(sign));
    return size && sign == 1 ? -*size : size;
}

std::optional<int> answerOf(std::string_view text) {
    const std::string lower = lowered(text);
    if (lower == "no solution" || isAmong(lower, "impossible unsolvable")) {
        return -1;
    }
    const auto number = numberOf(text.substr(0, text.find(' ')));
    return number && *number >= -1 ? number : std::nullopt;
}

bool readsAsWord(std::string_view word) {
    word = word.substr(0, word.find_last_not_of(".:!?,") + 1);
    if (word.size() < 2 || word.size() > kLongestWord || isEmoji(word)) {
        return false;
    }
    const std::string lower = lowered(word);
    if (static_cast<unsigned char>(word[0]) >= 0x80 || keyOf(word) != Key::None || lower == "my" ||
        namesColour(word)) {
        return true;
    }
    const std::set<char> letters{lower.begin(), lower.end()};
    const auto keepsTo = [&](std::string_view set) {
        return lower.find_first_not_of(set) == lower.npos;
    };
    return lower.find_first_of("aeiou") != lower.npos && letters.size() * 2 > lower.size() &&
           std::ranges::none_of(word, isDigit) && !keepsTo("abcdefgh") && !keepsTo("rygbwop");
}

} // namespace marblewise::paste
