#include "paste/lists.h"

#include "paste/ball_names.h"
#include "paste/vocabulary.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

using Kind = Token::Kind;

int pastSeparators(const Tokens& tokens, int at) {
    while (tokens[at].is(Kind::Comma) || tokens[at].is(Kind::LineEnd)) {
        ++at;
    }
    const bool startsSymbol = tokens[at].text == ":" && !tokens[at - 1].isValue(); // [:red, :blue]
    return at + (startsSymbol ? 1 : 0);
}

struct TubeItem {
    Cells balls;
    std::optional<std::string> capacity;
};

/// Such as {"id": 1, "balls": [...], "capacity": 4}.
std::optional<Parsed<TubeItem>> tubeObject(const Tokens& tokens, int at, bool named) {
    if (tokens[at].text != "{") {
        return std::nullopt;
    }
    TubeItem tube;
    int lists = 0;
    for (at = pastSeparators(tokens, at + 1); tokens[at + 1].is(Kind::Binder);
         at = pastSeparators(tokens, at)) {
        if (auto list = flatList(tokens, at + 2)) {
            if (!named && keyOf(tokens[at].text) != Key::None) {
                return std::nullopt; // A whole puzzle.
            }
            tube.balls = std::move(list->value);
            at = list->end;
            ++lists;
        } else if (tokens[at + 2].isValue()) {
            if (keyOf(tokens[at].text) == Key::Capacity) {
                tube.capacity = tokens[at + 2].text;
            }
            at += 3;
        } else {
            return std::nullopt;
        }
    }
    if (lists != 1 || !tokens[at].is(Kind::Close)) {
        return std::nullopt;
    }
    return Parsed<TubeItem>{std::move(tube), at + 1};
}

/// Such as [(255, 0, 0), (0, 128, 0)], as hex colours. Numbered colours are never that high.
std::optional<Parsed<Cells>> rgbList(const Tokens& tokens, int at) {
    constexpr int kHighestNumbered = 99;
    constexpr std::string_view kDigits = "0123456789abcdef";
    if (!tokens[at].is(Kind::Open)) {
        return std::nullopt;
    }
    Cells colours;
    int highest = 0;
    for (at = pastSeparators(tokens, at + 1); !tokens[at].is(Kind::Close);) {
        const auto triple = flatList(tokens, at);
        if (!triple || triple->value.size() != 3) {
            return std::nullopt;
        }
        std::string& hex = colours.emplace_back("#");
        for (const std::string& cell : triple->value) {
            const int level = numberOf(cell).value_or(-1);
            if (level < 0 || level > 255) {
                return std::nullopt;
            }
            highest = std::max(highest, level);
            hex += {kDigits[level / 16], kDigits[level % 16]};
        }
        at = pastSeparators(tokens, triple->end);
    }
    return highest > kHighestNumbered ? std::optional{Parsed<Cells>{colours, at + 1}}
                                      : std::nullopt;
}

/// Such as Tube([1, 2, 3]).
std::optional<Parsed<Cells>> wrappedList(const Tokens& tokens, int at) {
    const bool calls = tokens[at].is(Kind::Word) && tokens[at + 1].text == "(";
    auto list = calls ? flatList(tokens, at + 2) : std::nullopt;
    if (!list || tokens[list->end++].text != ")") {
        return std::nullopt;
    }
    return list;
}

std::optional<Parsed<TubeItem>> tubeItem(const Tokens& tokens, int at, bool named) {
    const std::string_view label = tokens[at].text;
    if (tokens[at].isValue() && tokens[at + 1].is(Kind::Binder) &&
        (named || label.size() == 1 || numberOf(label) || keyOf(label) == Key::Tube)) {
        at = tokens.pastLineEnds(at + 2);
    }
    for (const auto form : {flatList, rgbList, wrappedList}) {
        if (auto list = form(tokens, at)) {
            return Parsed<TubeItem>{{std::move(list->value)}, list->end};
        }
    }
    if (named && tokens[at].isValue()) {
        const auto cells = cellsOf(tokens[at].text, separatorOf(tokens[at].text));
        return Parsed<TubeItem>{{{cells.begin(), cells.end()}}, at + 1};
    }
    return tubeObject(tokens, at, named);
}

} // namespace

std::optional<int> openingBracket(const Tokens& tokens, int at) {
    constexpr int kLongestPrefix = 12;
    for (const int last = at + kLongestPrefix; at < last; ++at) {
        const bool ofType = tokens[at].text == "[" && tokens[at + 1].text == "]" &&
                            (tokens[at + 2].is(Kind::Open) || tokens[at + 2].is(Kind::Word)) &&
                            tokens[at + 1].text.data() + 1 == tokens[at + 2].text.data();
        if (ofType) {
            ++at;
        } else if (tokens[at].is(Kind::Open)) {
            return at;
        } else if (!tokens[at].is(Kind::Word) && !tokens[at].is(Kind::Other)) {
            break;
        }
    }
    return std::nullopt;
}

std::optional<Parsed<Cells>> flatList(const Tokens& tokens, int at) {
    const auto bracket = openingBracket(tokens, at);
    if (!bracket) {
        return std::nullopt;
    }
    Cells cells;
    bool commas = false;
    std::vector<std::size_t> continued; // Words that follow another with no comma between.
    for (at = pastSeparators(tokens, *bracket + 1); tokens[at].isValue();
         at = pastSeparators(tokens, at + 1)) {
        if (tokens[at].is(Kind::Word) && tokens[at - 1].is(Kind::Word)) {
            continued.push_back(cells.size());
        }
        commas = commas || tokens[at + 1].is(Kind::Comma);
        cells.emplace_back(tokens[at].text);
    }
    if (!tokens[at].is(Kind::Close)) {
        return std::nullopt;
    }
    Cells joined; // [light green, red] holds two balls, and [1 2 3] three.
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (commas && std::ranges::binary_search(continued, cell)) {
            joined.back() += ' ' + cells[cell];
        } else {
            joined.push_back(cells[cell].empty() ? "_" : std::move(cells[cell]));
        }
    }
    return Parsed<Cells>{std::move(joined), at + 1};
}

std::optional<Parsed<LevelDraft>> tubeList(const Tokens& tokens, int at, bool named) {
    LevelDraft draft{.line = tokens[at].line};
    for (at = pastSeparators(tokens, at + 1); !tokens[at].is(Kind::Close);) {
        auto tube = tubeItem(tokens, at, named);
        if (!tube) {
            return std::nullopt;
        }
        draft.tubes.push_back(std::move(tube->value.balls));
        if (tube->value.capacity) {
            draft.settings.capacities.push_back(*tube->value.capacity);
        }
        at = pastSeparators(tokens, tube->end);
    }
    return Parsed<LevelDraft>{std::move(draft), at + 1};
}

bool holdZumaCases(std::span<const Cells> rows) {
    std::size_t cases = 0;
    bool telling = false; // Pairs of single letters are as likely tubes.
    for (const Cells& cells : rows) {
        std::span<const std::string> rest = cells;
        while (rest.size() > 2 && (rest.back().empty() || answerOf(rest.back()))) {
            rest = rest.first(rest.size() - 1);
        }
        // A case may have a name or a number in front.
        const bool led = rest.size() == 3 && (answerOf(rest[0]) || rest[0].size() > 3);
        rest = rest.subspan(led ? 1 : 0);
        if (rest.size() == 2 && cells.size() <= 4 && readAsRowAndHand(rest[0], rest[1]) &&
            (!isEmoji(rest[0]) || charactersOf(rest[0]).size() > 1)) {
            ++cases;
            telling = telling || (rest[0].size() > 2 && !numberOf(rest[0])) || rest[0].size() > 3 ||
                      (rest[1].size() > 2 && !numberOf(rest[1]));
        }
    }
    return telling && cases * 2 >= rows.size();
}

} // namespace marblewise::paste
