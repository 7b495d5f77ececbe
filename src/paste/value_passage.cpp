#include "paste/value_passage.h"

#include "base/text.h"
#include "paste/ball_names.h"
#include "paste/tube_rows.h"

#include <QString>

#include <algorithm>

namespace marblewise::paste {
namespace {

void addLeaves(const Value& value, Cells& leaves) {
    if (wholeNumber(value.label)) {
        leaves.emplace_back(value.label);
    }
    if (!value.isList && leaves.size() <= 2 * sort::kMaxTubes) {
        leaves.push_back(value.text);
    }
    for (const Value& item : value.items) {
        addLeaves(item, leaves);
    }
}

/// Such as (255, 0, 0), as a hex colour. Numbered colours are never that high.
std::optional<std::string> rgbIn(const Value& triple, bool& isHigh) {
    constexpr int kHighestNumbered = 99;
    std::string hex = "#";
    for (const Value& item : triple.items) {
        const int level = numberOf(item.text).value_or(-1);
        hex += level >= 0 && level < 256 ? QString::asprintf("%02x", level).toStdString() : "";
        isHigh = isHigh || level > kHighestNumbered;
    }
    return triple.items.size() == 3 && hex.size() == 7 ? std::optional{hex} : std::nullopt;
}

/// Each is a word, `Ball(RED)`, {"colour": "red"} or an RGB triple. What else a ball's object says
/// becomes facts.
std::optional<Cells> ballsIn(const Value& list, std::vector<Fact>& facts) {
    Cells balls;
    bool isRgb = false;
    bool isHigh = false;
    for (const Value& item : list.items) {
        const auto colour = std::ranges::find_if(item.items, [&](const Value& part) {
            return !part.isList &&
                   (part.label.empty()
                        ? item.items.size() == 1 && !item.text.empty() && item.text != "vec!" &&
                              list.text.empty()
                        : isAmong(lowered(part.label), "color colour colorid type value"));
        });
        const auto rgb = item.isList ? rgbIn(item, isHigh) : std::nullopt;
        if (!item.label.empty() || (item.isList && colour == item.items.end() && !rgb)) {
            return std::nullopt;
        }
        const std::string& ball = rgb ? *rgb : item.isList ? colour->text : item.text;
        int count = 1;
        for (const Value& part : item.items) {
            const bool counts = isAmong(lowered(part.label), "count amount size height units");
            count =
                counts ? std::clamp(numberOf(part.text).value_or(1), 0, sort::kMaxCapacity) : count;
            if (auto fact = factOf(part.label, part); fact && fact->key == Key::AboutRules) {
                facts.push_back(
                    {fact->key, fact->name, {fact->values[0] == "true" ? "true" : ""}, part.line});
            }
        }
        balls.insert(balls.end(), count, ball.empty() ? "_" : ball);
        isRgb = isRgb || rgb;
    }
    return !isRgb || isHigh ? std::optional{balls} : std::nullopt;
}

/// The item of an object or a call that holds the balls.
const Value* contentOf(const Value& tube) {
    const auto rank = [](const Value& item) {
        const bool aside =
            keyOf(item.label) == Key::AboutRules || keyOf(item.label) == Key::Capacity;
        return aside                             ? 0
               : keyOf(item.label) == Key::Balls ? 3
               : item.isList                     ? 2
                                                 : int{item.isQuoted || isEmptyMark(item.text)};
    };
    const auto best = std::ranges::max_element(tube.items, {}, rank);
    return rank(*best) > 0 && std::ranges::count(tube.items, rank(*best), rank) == 1 ? &*best
                                                                                     : nullptr;
}

bool addTube(const Value& tube, Passage& passage) {
    if (const int empty =
            tube.isList ? emptyTubesOf(tube.text, tube.items.empty() ? "" : tube.items[0].text) : 0;
        empty > 0) {
        passage.rows.resize(passage.rows.size() + empty);
        return true;
    }
    if (!tube.isList) {
        passage.rows.push_back(emptyTubesOf(tube.text, "") > 0 ? Cells{"_"} : slotsIn(tube.text));
        return true;
    }
    if (auto balls = ballsIn(tube, passage.facts)) {
        const bool spelt = !tube.text.empty() && balls->size() == 1;
        passage.rows.push_back(spelt ? slotsIn(balls->front()) : std::move(*balls));
        return true;
    }
    const Value* content = contentOf(tube);
    const int number = static_cast<int>(passage.rows.size());
    for (const Value& item : tube.items) {
        auto fact = factOf(item.label, item);
        if (item.label.empty() && wholeNumber(item.text)) {
            fact = {Key::Capacity, "", {item.text}, item.line};
        } else if (!fact && lowered(item.text) == "true" && emptyTubesOf(item.label, "") == 0) {
            fact = {Key::AboutRules, std::string{item.label}, {item.text}, item.line};
        }
        if (fact && &item != content) {
            fact->tube = number;
            passage.facts.push_back(std::move(*fact));
        }
    }
    const Key key = content != nullptr ? keyOf(content->label) : Key::Row;
    return (key == Key::None || key == Key::Balls || (passage.named && content != nullptr)) &&
           addTube(*content, passage);
}

} // namespace

std::optional<Fact> factOf(std::string_view name, const Value& value) {
    Fact fact{keyOf(name), std::string{name}, {}, value.line};
    addLeaves(value, fact.values);
    if (fact.values.empty() || name.empty()) {
        return std::nullopt;
    }
    const bool isLiteral =
        value.isList ? value.text.empty() : value.isQuoted || numberOf(value.text);
    const bool isNumber = !value.isList && numberOf(value.text);
    if (fact.key != Key::Rule && !value.isList &&
        isAmong(lowered(name), "type kind mode state status special mechanic modifier variant") &&
        (keyOf(value.text) == Key::AboutRules || isAmong(lowered(value.text), "pour drain"))) {
        return Fact{Key::AboutRules, value.text, {"true"}, value.line};
    }
    if (fact.key == Key::Tubes && isNumber) {
        fact.key = Key::TubeCount;
    } else if (fact.key == Key::None && value.isList && fact.values.size() < 6 &&
               keyOf(spacedWords(name).substr(spacedWords(name).rfind(' ') + 1)) == Key::Tubes) {
        fact.key = Key::AboutRules; // Some other kind of tube.
    }
    const bool holds =
        fact.key == Key::Rule       ? !value.isList
        : fact.key == Key::Capacity ? isLiteral
        : fact.key == Key::AboutRules
            ? isLiteral || value.isList || isAmong(lowered(value.text), "true yes") ||
                  namesColour(value.text) || value.text.size() == 1
        : fact.key == Key::Expected || fact.key == Key::Output
            ? !value.isList && answerOf(value.text)
            : isNumber && (fact.key == Key::TubeCount || fact.key == Key::EmptyTubes);
    return holds ? std::optional{fact} : std::nullopt;
}

std::optional<Passage> passageOf(const Value& value, bool named) {
    Passage passage = value.isList ? Passage{.listed = true} : passageOfLine(value.text);
    passage.line = value.line;
    passage.named = named && (value.isList || passage.rows.size() > 2);
    for (const Value& item : value.items) {
        const bool isTube = named || item.label.size() < 2 || numberOf(item.label) ||
                            keyOf(item.label) == Key::Tube;
        if (!isTube || !addTube(item, passage)) {
            return std::nullopt;
        }
    }
    return passage.rows.empty() ? std::nullopt : std::optional{std::move(passage)};
}

} // namespace marblewise::paste
