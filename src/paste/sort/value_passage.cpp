#include "paste/sort/value_passage.h"

#include "paste/ball_names.h"
#include "paste/pattern.h"
#include "paste/sort/slots.h"
#include "paste/spelling.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

/// Of an RGB triple.
std::optional<std::string> hexOf(const Value& triple) {
    QString hex = QStringLiteral("#");
    for (const Value& part : triple.items) {
        hex += QString::asprintf("%02x", wholeNumber(part.text).value_or(256));
    }
    return triple.items.size() == 3 && hex.size() == 7 ? std::optional{hex.toStdString()}
                                                       : std::nullopt;
}

/// A word, an RGB triple, or a colour with its count: {"hex": "AA3311", "count": 2}, Layer(RED, 2).
std::optional<Cells> ballsOf(const Value& item) {
    static const Pattern colourKey{R"(^(?!.*s$).*(?:colou?r|tint|hue|hex|rgb|shade|paint))"};
    static const Pattern countKey{
        R"(^(?:n|count|amount|q\w*ty|size|volume|height|units|num\w*|length|times|layers)$)"};
    const auto& parts = item.items;
    if (const auto hex = item.isList ? hexOf(item) : item.text) {
        return Cells{hex->empty() ? "_" : *hex};
    }
    auto count = std::ranges::find_if(parts, countKey, &Value::label);
    auto colour = std::ranges::find_if(parts, colourKey, &Value::label);
    if (parts.size() == 2 && parts[0].label.empty()) {
        count = parts.begin() + (wholeNumber(parts[1].text) ? 1 : 0);
    }
    if (colour == parts.end() && std::ssize(parts) == (count != parts.end() ? 2
                                                       : item.text.empty()  ? -1
                                                                            : 1)) {
        colour = parts.begin() + (count == parts.begin() ? 1 : 0);
    }
    const int times = count == parts.end() ? 1 : wholeNumber(count->text).value_or(0);
    const auto name = colour == parts.end() ? std::nullopt
                      : colour->isList      ? hexOf(*colour)
                                            : colour->text;
    if (!name || times < 1 || times > sort::kMaxCapacity ||
        std::ranges::count(parts, "true", &Value::text) > 0) {
        return std::nullopt;
    }
    return Cells(times, namesColour('#' + *name) && name->size() > 3 ? '#' + *name : *name);
}

std::optional<Cells> ballsIn(const Value& list) {
    constexpr int kHighestNumbered = 99;
    Cells balls;
    int highest = -1;
    for (const Value& item : list.items) {
        const auto more = item.label.empty() ? ballsOf(item) : std::nullopt;
        // The only argument of a call, as in add(Bucket("RBB", 4)), is the tube itself.
        if (!more ||
            (item.isList && list.isCall && list.items.size() == 1 && !namesColour(more->front()))) {
            return std::nullopt;
        }
        for (const Value& part : hexOf(item) ? item.items : std::vector<Value>{}) {
            highest = std::max(highest, *wholeNumber(part.text));
        }
        balls.insert(balls.end(), more->begin(), more->end());
    }
    return highest < 0 || highest > kHighestNumbered ? std::optional{balls} : std::nullopt;
}

/// How likely an item of a tube's object or call is the one that holds its balls.
int rank(const Value& item) {
    const Key key = keyOf(item.label);
    return key == Key::Balls  ? (item.text.size() < 3 && numberOf(item.text) ? 1 : 3)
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
