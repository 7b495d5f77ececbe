#include "paste/vocabulary.h"

#include "base/text.h"
#include "paste/ball_names.h"
#include "paste/pattern.h"

#include <algorithm>
#include <charconv>
#include <functional>
#include <set>
#include <unordered_map>

namespace marblewise::paste {
namespace {

constexpr std::size_t kLongestWord = 24;

std::unordered_map<std::string_view, Key> keysByName() {
    const std::initializer_list<std::pair<Key, std::string_view>> lists{
        {Key::Row,
         "board boards row boardstr boardstring inputboard initialboard tablero fila 桌面"},
        {Key::Hand,
         "hand hands handstr handstring inputhand initialhand inhand handballs mano 手牌"},
        {Key::Tubes, "tubes glasses"},
        {Key::Tube, "tube glass column t"},
        {Key::Balls, "balls colors colours contents content layers segments items slots values"},
        {Key::Capacity, "capacity capacities cap height size depth maxheight maxsize maxcapacity "
                        "tubesize tubeheight tubecapacity ballspertube"},
        {Key::TubeCount, "tubecount tubescount numtubes ntubes numberoftubes totaltubes"},
        {Key::EmptyTubes, "empty empties emptytubes numempty emptycount sparetubes extratubes "
                          "emptytubecount numemptytubes"},
        {Key::Rule, "rule moverule"},
        {Key::Expected,
         "expected expect exp want answer result expectedoutput expectedanswer "
         "expectedresult expectedmoves minmoves minsteps optimal optimum shortest "
         "optimalmoves minimummoves bestmoves solutionlength 预期结果 预期输出 期望输出"},
        {Key::Output, "output out got actual youroutput youranswer myoutput 输出"},
        {Key::Moves, "moves solution steps path history palette"},
        {Key::Case, "input example case testcase test level stage puzzle cases tests 输入 示例"},
        {Key::Explanation, "explanation constraints 解释 提示"},
    };
    std::unordered_map<std::string_view, Key> keys;
    for (const auto& [key, names] : lists) {
        for (const std::string_view name : split(names, ' ')) {
            keys.emplace(name, key);
        }
    }
    return keys;
}

/// The first four groups are the kinds of mark in kPlainMarks.
const Pattern& ruleWords() {
    static const Pattern words{
        R"(\b(?:(frozen|freeze|immovable|immobile|unmovable|bolted|fixed))"
        R"(|((?:one|single|mono|only|allowed) ?colo|colou?r ?only|accepts)|(curtain)|(locked|padlock))"
        R"(|locks?\b|unlock\b|block(?:ed|er)|hidden|myster|covered|obstacle|special|sealed|restrict)"
        R"(|chained|iced|one ?way|gravity|win ?condition)\w*)"};
    return words;
}

constexpr std::array kPlainMarks{sort::Mark::Kind::Fixed, sort::Mark::Kind::Only,
                                 sort::Mark::Kind::Until, sort::Mark::Kind::Locked};

} // namespace

std::optional<sort::Mark::Kind> markNamedBy(std::string_view name) {
    const std::string words = spacedWords(name);
    const auto parts = ruleWords().partsOf(words);
    for (std::size_t at = 1; at < parts.size(); ++at) {
        if (!parts[at].empty()) {
            return kPlainMarks[at - 1];
        }
    }
    return std::nullopt;
}

std::string ruleWordIn(std::string_view remark) {
    const std::string words = spacedWords(remark.substr(0, 8 * kLongestWord));
    const auto parts =
        words.size() < 4 ? std::vector<std::string_view>{} : ruleWords().partsOf(words);
    return std::string{parts.empty() ? "" : parts[0]};
}

int emptyTubesOf(std::string_view name, std::string_view argument) {
    const std::string words = spacedWords(name.substr(0, 2 * kLongestWord));
    const bool several = keyOf(words.substr(words.rfind(' ') + 1)) == Key::Tubes;
    const int count = several ? std::min(wholeNumber(argument).value_or(1), 64) : 1;
    return isAmong("empty", words) || isAmong("newempty", words) ? count : 0;
}

Key keyOf(std::string_view name) {
    static const auto keys = keysByName();
    if (name.size() > 2 * kLongestWord) {
        return Key::None;
    }
    name = name.substr(0, name.find('('));   // "Expected (moves)"
    name.remove_prefix(name.rfind('.') + 1); // "self.board"
    std::string bare = lowered(name);
    std::erase_if(bare, [](char part) { return part == ' ' || part == '_' || part == '-'; });
    bare.erase(bare.find_last_not_of("0123456789#") + 1); // "board2"
    for (const std::string_view word :
         {"bottle", "vial", "flask", "stack", "container", "jar", "beaker", "pole"}) {
        if (const std::size_t at = bare.find(word); at != bare.npos) {
            bare.replace(at, word.size(), "tube");
        }
    }
    if (const auto known = keys.find(bare); known != keys.end()) {
        return known->second;
    }
    const bool mayBeWord = bare.find_first_of("aeiou") != bare.npos;
    return mayBeWord && !ruleWordIn(name).empty() ? Key::AboutRules : Key::None;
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

std::optional<std::uint32_t> hexValue(std::string_view digits) {
    std::uint32_t value = 0;
    const char* const begin = digits.data();
    const char* const end = begin + digits.size();
    const auto [stop, error] = std::from_chars(begin, end, value, 16);
    return error == std::errc{} && stop == end ? std::optional{value} : std::nullopt;
}

std::optional<std::uint32_t> rgbOf(std::string_view word) {
    if (word.size() == 8 && (word.starts_with("0x") || word.starts_with("0X"))) {
        return hexValue(word.substr(2));
    }
    const auto value = word.starts_with('#') ? hexValue(word.substr(1)) : std::nullopt;
    switch (value ? word.size() - 1 : 0) {
    case 3:
        return ((*value & 0xf00) << 8 | (*value & 0xf0) << 4 | (*value & 0xf)) * 0x11;
    case 6:
        return value;
    case 8:
        return *value >> 8;
    default:
        return std::nullopt;
    }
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

bool readAsRowAndHand(std::string_view row, std::string_view hand) {
    const auto isBalls = [](std::string_view text) {
        // One stray character is a typing mistake to report; with more, the word is no row.
        const auto strays = std::ranges::count_if(text, std::not_fn(isAlphanumeric));
        return text.empty() || text == "-" || isEmoji(text) ||
               (strays <= 1 && std::ssize(text) > 2 * strays && text.find(' ') == text.npos);
    };
    const bool isHash = row.size() > 6 && stripped(row, "0123456789abcdef").empty() &&
                        std::ranges::any_of(row, isDigit) && std::ranges::any_of(row, isLower);
    if (isHash || !isBalls(row) || !isBalls(hand) || row == "-" || (row.empty() && hand.empty())) {
        return false;
    }
    // As in "GPL v3": a hand that has none of the row's balls is at least written like them.
    const auto kindOf = [](char symbol) { return std::pair{isUpper(symbol), isLower(symbol)}; };
    if (!row.empty() && !hand.empty() && hand != "-" && hand.find_first_of(row) == hand.npos &&
        (kindOf(row[0]) != kindOf(hand[0]) || isDigit(hand.back()) != isDigit(hand[0]))) {
        return false;
    }
    if (!readsAsWord(row)) {
        return !readsAsWord(hand) || (row.size() > 2 && hand.find_first_of(row) != hand.npos);
    }
    return !readsAsWord(hand) && !namesColour(row) && keyOf(row) == Key::None &&
           hand.find_first_of(row) != hand.npos;
}

} // namespace marblewise::paste
