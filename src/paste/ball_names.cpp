#include "paste/ball_names.h"

#include "base/hues.h"
#include "paste/spelling.h"

#include <algorithm>
#include <charconv>

namespace marblewise::paste {
namespace {

constexpr std::size_t kLongestName = 40;

/// Only these claim their letter as a symbol: any more would change how known text is read.
constexpr auto kEmojiHues = std::span{kHues}.first<12>();

bool isNameByte(char byte) {
    return isAlphanumeric(byte) || static_cast<unsigned char>(byte) >= 0x80;
}

/// Takes "#f00", "#ff0000", "#ff0000ff" and "0xff0000".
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

/// "Color.LightGreen" and "LIGHT_GREEN" both give "light green".
std::string spacedName(std::string_view word) {
    word = word.substr(0, word.find_last_not_of('.') + 1);
    word.remove_prefix(word.find_last_of(".:") + 1);
    std::string name = spacedWords(word, "-_ ");
    if (name.ends_with("gray")) {
        name[name.size() - 2] = 'e';
    }
    return name;
}

const Hue& hueNearest(std::uint32_t rgb) {
    return *std::ranges::min_element(kEmojiHues, {}, [&](const Hue& hue) {
        int distance = 0;
        for (const int shift : {0, 8, 16}) {
            const int apart = static_cast<int>(rgb >> shift & 0xff) -
                              static_cast<int>(hue.emojiRgb >> shift & 0xff);
            distance += apart * apart;
        }
        return distance;
    });
}

struct Spelling {
    std::string identity; ///< The same for all spellings of a colour.
    puzzle::Look look;
    std::string symbols; ///< Its candidate symbols, best first.
    int claim = 2;       ///< The colour with the lowest gets its symbol first.
};

std::optional<Spelling> spellingOf(const std::string& ball) {
    const auto number = numberOf(ball);
    const std::string text = number && *number >= 0 ? std::to_string(*number) : ball;
    if (text.size() == 1 && (colourFrom(text[0]) || Colour{text[0]} == Colour::Hidden)) {
        return Spelling{text, {}, text, 0};
    }
    if (isAmong(text, "@ & + * % $ # ! ^ ~")) {
        return Spelling{text, {text}};
    }
    if (number) {
        const auto letter = static_cast<std::size_t>(std::clamp(*number, 10, 61) - 10);
        return Spelling{text, {text}, {kColourSymbols[letter]}};
    }
    if (const auto rgb = rgbOf(text)) {
        return Spelling{
            '#' + std::to_string(*rgb), {lowered(text), rgb}, {hueNearest(*rgb).letter}};
    }
    const std::string name = spacedName(text);
    for (const Hue& hue : kEmojiHues) {
        if (name == hue.name) {
            return Spelling{name, {name}, {hue.letter}, 1};
        }
        if (isAmong(text, hue.emoji)) {
            return Spelling{text, {std::string{hue.name}, hue.emojiRgb}, {hue.letter}, 1};
        }
    }
    Spelling spelling{{}, {name}};
    for (const std::string& letter : charactersOf(name)) {
        spelling.identity += letter == " " || letter == kUndecodable ? "" : letter;
        spelling.symbols.append(isLower(letter[0]) ? 1 : 0,
                                static_cast<char>(letter[0] - 'a' + 'A'));
    }
    // Names that have lost most of their letters can no longer be told apart.
    const bool valid = !name.empty() && name.size() <= kLongestName &&
                       std::ranges::all_of(spelling.identity, isNameByte) &&
                       (spelling.symbols.size() > 1 || !contains(name, kUndecodable));
    return valid ? std::optional{spelling} : std::nullopt;
}

} // namespace

std::optional<std::uint32_t> hexValue(std::string_view digits) {
    std::uint32_t value = 0;
    const char* const begin = digits.data();
    const char* const end = begin + digits.size();
    const auto [stop, error] = std::from_chars(begin, end, value, 16);
    return error == std::errc{} && stop == end ? std::optional{value} : std::nullopt;
}

bool isEmptyMark(std::string_view word) {
    constexpr std::string_view kWords = "empty air none null nil blank free space undefined "
                                        "nothing void vacío vac\ufffdo vacio vide "
                                        "leer vuoto vazio leeg пусто ∅ □ ▫ ◻ 空";
    if (word.size() < 2 || word.find_first_not_of("-_. ") == word.npos) {
        return word.empty() || isOneOf(word[0], "-_. ");
    }
    const std::string name = word.size() > kLongestName ? "" : spacedName(word);
    return isAmong(name, kWords) || isAmong("empty", name) || name.ends_with(" none");
}

bool mayBeFiller(std::string_view word) {
    return isAmong(lowered(word), "0 00 e x n o -1 * ⬜ ⬛ ⚪ ⚫");
}

bool isEmoji(std::string_view word) {
    const auto second = word.size() >= 3 ? static_cast<unsigned char>(word[1]) : 0;
    return word.starts_with("\xf0\x9f") ||
           (word.starts_with('\xe2') && second >= 0x96 && second <= 0xad);
}

bool namesColour(std::string_view word) {
    if (word.size() < 3 || word.size() > kLongestName) {
        return false;
    }
    if (rgbOf(word) || isEmoji(word)) {
        return true;
    }
    const std::string name = spacedName(word);
    std::string_view hue = std::string_view{name}.substr(name.rfind(' ') + 1);
    for (const std::string_view shade : {"light", "dark"}) {
        hue.remove_prefix(hue.starts_with(shade) ? shade.size() : 0);
    }
    return hueNamed(hue) || isAmong(hue, "navy maroon gold silver indigo aqua mint lavender lilac "
                                         "peach tan coral sky");
}

std::vector<std::string> charactersOf(std::string_view word) {
    std::vector<std::string> characters;
    for (std::size_t at = 0; at < word.size(); at += characters.back().size()) {
        characters.push_back(characterAt(word, at));
    }
    return characters;
}

Result<ColourTable> ColourTable::of(std::span<const std::string> balls) {
    std::multimap<int, std::pair<std::string, Spelling>> spellings; // By claim.
    ColourTable table;
    for (const std::string& ball : balls) {
        if (table.m_colours.emplace(ball, Colour::Hidden).second) {
            auto spelling = spellingOf(ball);
            if (!spelling) {
                return Problem{Problem::Code::NotABall, {ball}};
            }
            spellings.emplace(spelling->claim, std::pair{ball, *spelling});
        }
    }

    std::map<std::string, Colour> chosen;
    std::string taken;
    for (const auto& [claim, spelt] : spellings) {
        const auto& [ball, spelling] = spelt;
        if (!chosen.contains(spelling.identity)) {
            const std::string wishes = spelling.symbols + std::string{kColourSymbols};
            const std::size_t free = wishes.find_first_not_of(taken);
            if (free == wishes.npos) {
                return Problem{Problem::Code::TooManyColours, {kColourCount}};
            }
            taken += wishes[free];
            chosen[spelling.identity] = Colour{wishes[free]};
            if (!spelling.look.name.empty()) {
                table.m_looks[Colour{wishes[free]}] = spelling.look;
            }
        }
        table.m_colours[ball] = chosen[spelling.identity];
    }
    return table;
}

} // namespace marblewise::paste
