#include "paste/sort/value_passage.h"

#include "base/text.h"
#include "paste/ball_names.h"
#include "paste/sort/slots.h"

#include <QString>

#include <algorithm>

namespace marblewise::paste {
namespace {

/// Each is a word, {"colour": "red"} or an RGB triple, whose values are higher than colour numbers.
std::optional<Cells> ballsIn(const Value& list) {
    constexpr int kHighestNumbered = 99;
    Cells balls;
    int highest = -1;
    for (const Value& item : list.items) {
        std::string hex = "#";
        for (const Value& part : item.items) {
            const int level = wholeNumber(part.text).value_or(256);
            hex += QString::asprintf("%02x", level).toStdString();
            highest = std::max(highest, item.items.size() == 3 ? level : -1);
        }
        const bool isObject =
            item.items.size() == 1 && lowered(item.items[0].label).starts_with("colo");
        if (!item.label.empty() || (item.isList && !isObject && hex.size() != 7)) {
            return std::nullopt;
        }
        balls.push_back(isObject            ? item.items[0].text
                        : item.isList       ? hex
                        : item.text.empty() ? "_"
                                            : item.text);
    }
    return highest < 0 || highest > kHighestNumbered ? std::optional{balls} : std::nullopt;
}

/// How likely an item of a tube's object or call is the one that holds its balls.
int rank(const Value& item) {
    const Key key = keyOf(item.label);
    return key == Key::Balls  ? 3
           : key != Key::None ? 0
           : item.isList      ? 2
                              : int{!numberOf(item.text)};
}

bool addTube(const Value& tube, Passage& passage) {
    const std::string argument = tube.items.size() == 1 ? tube.items[0].text : "";
    const bool isSized = tube.text.starts_with("new") && !tube.text.ends_with(']') &&
                         numberOf(argument) > 2; // new int[4]
    const int empty = isSized ? 1 : emptyTubesOf(tube.text, argument);
    const auto balls = tube.isList ? ballsIn(tube) : slotsIn(tube.text);
    if (empty > 0 || balls) {
        const bool inOneString = empty == 0 && !tube.text.empty() && balls->size() == 1;
        passage.rows.insert(passage.rows.end(), std::max(empty, 1),
                            empty > 0     ? Cells{"_"}
                            : inOneString ? slotsIn(balls->front())
                                          : *balls);
        return true;
    }
    // An object or a call, of which one item holds the balls and the others may be facts.
    const Value& content = *std::ranges::max_element(tube.items, {}, rank);
    for (const Value& item : tube.items) {
        auto fact = &item == &content ? std::nullopt : factOf(item.label, item);
        if (!fact && lowered(item.text) == "true" && emptyTubesOf(item.label, "") == 0) {
            fact = {Key::AboutRules, std::string{item.label}, {item.text}, item.line};
        }
        if (fact && (item.text != "0" || markNamedBy(item.label) == sort::Mark::Kind::Only)) {
            fact->tube = static_cast<int>(passage.rows.size());
            passage.facts.push_back(std::move(*fact));
        }
    }
    return rank(content) > 0 && std::ranges::count(tube.items, rank(content), rank) == 1 &&
           addTube(content, passage);
}

} // namespace

std::optional<Fact> factOf(std::string_view name, const Value& value) {
    Cells leaves;
    addLeaves(value, leaves);
    leaves.resize(std::min<std::size_t>(leaves.size(), 2 * sort::kMaxTubes));
    return value.isList && !value.text.empty() && keyOf(name) != Key::AboutRules
               ? std::nullopt
               : factOf(name, leaves, value.line);
}

std::optional<Passage> passageOf(const Value& value, bool named) {
    Passage passage{.rows = value.isList ? Tubes{} : rowsOfLine(value.text),
                    .line = value.line,
                    .listed = value.isList};
    passage.named = named && (value.isList || passage.rows.size() > 2);
    for (const Value& item : value.items) {
        const bool isTube = named || item.label.size() < 2 || numberOf(item.label) ||
                            keyOf(item.label) == Key::Tube;
        if (!isTube || item.text == "for" || (item.isList && item.text.starts_with('.')) ||
            !addTube(item, passage)) {
            return std::nullopt;
        }
    }
    return passage.rows.empty() ? std::nullopt : std::optional{std::move(passage)};
}

} // namespace marblewise::paste
