#include "paste/ball_names.h"

#include "base/hues.h"
#include "base/text.h"
#include "paste/vocabulary.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

constexpr std::size_t kLongestName = 40;

/// Only these claim their letter as a symbol: any more would change how known text is read.
constexpr auto kEmojiHues = std::span{kHues}.first<12>();

bool isNameByte(char byte) {
    return isAlphanumeric(byte) || static_cast<unsigned char>(byte) >= 0x80;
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
    for (const char byte : name) {
        if (byte != ' ') {
            spelling.identity += byte;
        }
        if (isLower(byte)) {
            spelling.symbols += static_cast<char>(byte - 'a' + 'A');
        }
    }
    const bool valid = !name.empty() && name.size() <= kLongestName &&
                       std::ranges::all_of(spelling.identity, isNameByte);
    return valid ? std::optional{spelling} : std::nullopt;
}

} // namespace

bool isEmptyMark(std::string_view word) {
    return word.size() == 1
               ? isOneOf(word[0], "-_. ")
               : word.find_first_not_of("-_. ") == word.npos ||
                     isAmong(
                         lowered(word.substr(0, word.find_last_not_of('.') + 1)),
                         "empty air none null nil blank free space undefined vacío vacio vide leer "
                         "vuoto vazio leeg пусто ∅ □ ▫ ◻ 空");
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
