#include "sort/notation.h"

#include "base/text.h"

#include <algorithm>
#include <array>

namespace marblewise::sort {
namespace {

using Code = Problem::Code;

constexpr std::array<std::string_view, 4> kRuleNames{"ball", "run", "pour", "drain"};
/// The usual goal is not written.
constexpr std::array<std::string_view, 3> kGoalNames{"", "unmixed", "gathered"};

Result<Marks> parseMarks(std::string_view text, int number) {
    Marks marks;
    for (const std::string_view field : split(text, '+')) {
        const auto mark = parseMark(trimmed(field));
        if (!mark) {
            return Problem{Code::BadMark, {number, std::string{field}}};
        }
        for (const Mark other : marks) {
            if (excludes(*mark, other)) {
                return Problem{Code::MarksExclude,
                               {number, notationOf(Marks{other}).substr(1), std::string{field}}};
            }
        }
        addMark(marks, *mark);
    }
    return marks;
}

Result<int> parseCapacity(std::string_view text) {
    const auto capacity = wholeNumber(text);
    if (!capacity || *capacity < 1 || *capacity > kMaxCapacity) {
        return Problem{Code::BadCapacity, {std::string{text}, kMaxCapacity}};
    }
    return *capacity;
}

Result<Tube> parseTube(std::string_view text, int number, int usualCapacity) {
    Tube tube{.capacity = usualCapacity};
    if (const std::size_t plus = text.find('+'); plus != std::string_view::npos) {
        auto marks = parseMarks(text.substr(plus + 1), number);
        if (!marks) {
            return marks.error();
        }
        tube.marks = std::move(*marks);
        text = trimmed(text.substr(0, plus));
    }
    if (const std::size_t equals = text.find('='); equals != std::string_view::npos) {
        const std::string_view own = text.substr(equals + 1);
        const auto capacity = parseCapacity(own);
        if (!capacity) {
            return Problem{Code::BadTubeCapacity, {number, std::string{own}, kMaxCapacity}};
        }
        tube.capacity = *capacity;
        text = text.substr(0, equals);
    }
    if (text.empty()) {
        return Problem{Code::BlankTube, {number}};
    }
    for (std::size_t at = 0; text != "-" && at < text.size(); ++at) {
        const auto colour =
            Colour{text[at]} == Colour::Hidden ? Colour::Hidden : colourFrom(text[at]);
        if (!colour) {
            return Problem{Code::BadBallInTube,
                           {characterAt(text, at), static_cast<int>(at) + 1, number}};
        }
        tube.balls.push_back(*colour);
    }
    return tube;
}

} // namespace

std::optional<Mark> parseMark(std::string_view text) {
    const auto parts = split(text, '.');
    const auto* info = std::ranges::find(kMarkKinds, parts[0], &MarkInfo::name);
    if (info == kMarkKinds.end() ||
        parts.size() != (info->value == MarkInfo::Value::None ? 1 : 2)) {
        return std::nullopt;
    }
    if (info->value == MarkInfo::Value::Colour) {
        const auto colour = parts[1].size() == 1 ? colourFrom(parts[1][0]) : std::nullopt;
        return colour ? std::optional{Mark::of(info->kind, *colour)} : std::nullopt;
    }
    if (info->value == MarkInfo::Value::Number) {
        const int number = wholeNumber(parts[1]).value_or(0);
        return number >= 1 && number <= kMaxTubes ? std::optional{Mark{info->kind, number}}
                                                  : std::nullopt;
    }
    return Mark{info->kind};
}

Result<Position> parsePosition(std::string_view text) {
    Result<Position> position = parseDraft(text);
    if (auto problem = position ? whyInvalid(*position) : std::nullopt) {
        return *problem;
    }
    return position;
}

Result<Position> parseDraft(std::string_view text) {
    if (std::ranges::count(text, ':') != 2) {
        return Problem{Code::BadSortNotation};
    }
    const auto parts = split(text, ':');
    const std::size_t plus = parts[0].find('+');
    const auto goal =
        plus == std::string_view::npos ? Goal::Sorted : parseGoal(parts[0].substr(plus + 1));
    if (!goal) {
        return goal.error();
    }
    const auto rule = parseRule(parts[0].substr(0, plus));
    const auto capacity = parseCapacity(parts[1]);
    if (!rule || !capacity) {
        return rule ? capacity.error() : rule.error();
    }
    if (const auto tubes = std::ranges::count(parts[2], ',') + 1; tubes > kMaxTubes) {
        return Problem{Code::TooManyTubes, {static_cast<int>(tubes), kMaxTubes}};
    }
    Position position{*rule, *capacity, {}, *goal};
    for (const std::string_view field : split(parts[2], ',')) {
        auto tube = parseTube(trimmed(field), position.tubeCount() + 1, *capacity);
        if (!tube) {
            return tube.error();
        }
        position.tubes.push_back(std::move(*tube));
    }
    return position;
}

Result<Rule> parseRule(std::string_view text) {
    const auto* const known = std::ranges::find(kRuleNames, text);
    if (known == kRuleNames.end()) {
        return Problem{Code::UnknownRule, {std::string{text}}};
    }
    return static_cast<Rule>(known - kRuleNames.begin());
}

Result<Goal> parseGoal(std::string_view text) {
    const auto* const known = std::ranges::find(kGoalNames, text);
    if (known == kGoalNames.end() || text.empty()) {
        return Problem{Code::UnknownGoal, {std::string{text}}};
    }
    return static_cast<Goal>(known - kGoalNames.begin());
}

Result<Move> parseMove(std::string_view text) {
    const std::string_view tubes = text.substr(0, text.find('x'));
    const bool counted = tubes.size() < text.size();
    const int most = counted ? wholeNumber(text.substr(tubes.size() + 1)).value_or(0) : 0;
    if (const std::size_t dash = tubes.find('-'); dash != std::string_view::npos) {
        const auto from = wholeNumber(tubes.substr(0, dash));
        const auto to = wholeNumber(tubes.substr(dash + 1));
        if (from && to && (!counted || (most >= 1 && most <= kMaxCapacity))) {
            return Move{*from - 1, *to - 1, most};
        }
    }
    return Problem{Code::BadSortMove, {std::string{text}}};
}

std::string notationOf(const Position& position) {
    std::string text{kPrefix};
    text += notationOf(position.rule);
    if (position.goal != Goal::Sorted) {
        (text += '+') += kGoalNames[static_cast<std::size_t>(position.goal)];
    }
    text += ':' + std::to_string(position.capacity);
    char separator = ':';
    for (const Tube& tube : position.tubes) {
        text += std::exchange(separator, ',');
        text += tube.balls.empty() ? "-" : symbolsOf(tube.balls);
        if (tube.capacity != position.capacity) {
            text += '=' + std::to_string(tube.capacity);
        }
        text += notationOf(tube.marks);
    }
    return text;
}

std::string notationOf(const Marks& marks) {
    std::string text;
    for (const Mark mark : marks) {
        const MarkInfo& info = infoOf(mark.kind);
        (text += '+') += info.name;
        if (info.value != MarkInfo::Value::None) {
            text += '.';
            text += info.value == MarkInfo::Value::Number ? std::to_string(mark.value)
                                                          : std::string{symbolOf(mark.colour())};
        }
    }
    return text;
}

std::string notationOf(Move move) {
    return std::to_string(move.from + 1) + '-' + std::to_string(move.to + 1) +
           (move.most > 0 ? 'x' + std::to_string(move.most) : std::string{});
}

std::string notationOf(Rule rule) {
    return std::string{kRuleNames[static_cast<std::size_t>(rule)]};
}

} // namespace marblewise::sort
