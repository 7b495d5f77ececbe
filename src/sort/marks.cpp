#include "sort/marks.h"

#include <algorithm>

namespace marblewise::sort {
namespace {

using Code = Problem::Code;
using enum Mark::Kind;

std::optional<Problem> whyClosed(const Marks& marks, int number) {
    for (const Mark mark : marks) {
        switch (mark.kind) {
        case Until:
            return Problem{Code::ClosedUntilColour, {number, mark.colour()}};
        case After:
            return Problem{Code::ClosedUntilCount, {mark.value, number}};
        case Locked:
            return Problem{Code::TubeIsLocked, {number}};
        case Fixed:
        case Only:
        case Spare:
            break;
        }
    }
    return std::nullopt;
}

} // namespace

bool excludes(Mark one, Mark other) {
    return one.kind == other.kind || (infoOf(one.kind).closes && infoOf(other.kind).closes);
}

void addMark(Marks& marks, Mark mark) {
    std::erase_if(marks, [mark](Mark other) { return excludes(mark, other); });
    marks.insert(std::ranges::lower_bound(marks, mark), mark);
}

bool has(const Marks& marks, Mark::Kind kind) {
    return std::ranges::find(marks, kind, &Mark::kind) != marks.end();
}

std::optional<Mark> closingMarkOf(const Marks& marks) {
    const auto found =
        std::ranges::find_if(marks, [](Mark mark) { return infoOf(mark.kind).closes; });
    return found == marks.end() ? std::nullopt : std::optional{*found};
}

bool isClosed(const Marks& marks) {
    return closingMarkOf(marks).has_value();
}

Balls coloursIn(const Marks& marks) {
    Balls colours;
    for (const Mark mark : marks) {
        if (infoOf(mark.kind).value == MarkInfo::Value::Colour) {
            colours.push_back(mark.colour());
        }
    }
    return colours;
}

std::optional<Problem> whyNotGive(const Marks& marks, int number) {
    if (has(marks, Fixed)) {
        return Problem{Code::TubeIsFixed, {number}};
    }
    return whyClosed(marks, number);
}

std::optional<Problem> whyNotTake(const Marks& marks, Colour colour, int number) {
    const auto only = std::ranges::find(marks, Only, &Mark::kind);
    if (only != marks.end() && only->colour() != colour) {
        return Problem{Code::TubeTakesOnly, {number, only->colour(), colour}};
    }
    return whyClosed(marks, number);
}

bool opensWith(Mark mark, std::span<const Colour> finished) {
    return (mark.kind == Until && std::ranges::count(finished, mark.colour()) > 0) ||
           (mark.kind == After && std::ssize(finished) >= mark.value);
}

} // namespace marblewise::sort
