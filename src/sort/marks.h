#pragma once

#include "base/colour.h"
#include "base/problem.h"

#include <array>
#include <span>
#include <string_view>

namespace marblewise::sort {

/// What makes a tube special.
struct Mark {
    enum class Kind {
        Fixed,  ///< Takes balls, and never gives any.
        Only,   ///< Takes one colour only.
        Until,  ///< Closed until a tube of one colour is finished.
        After,  ///< Closed until so many tubes are finished at once.
        Locked, ///< Empty, and out of play.
        Spare,  ///< Is never finished, and must be empty at the win.
    };

    Kind kind;
    int value = 0; ///< A colour's symbol, or a number.

    static Mark of(Kind kind, Colour colour) { return {kind, symbolOf(colour)}; }
    Colour colour() const { return Colour{static_cast<char>(value)}; }

    auto operator<=>(const Mark&) const = default;
};

/// In the order of their kinds: one of each at most, and one that closes at most.
using Marks = std::vector<Mark>;

struct MarkInfo {
    enum class Value { None, Colour, Number };

    Mark::Kind kind;
    std::string_view name; ///< In the notation.
    Value value;
    bool closes; ///< Nothing goes in or out until it opens. The mark is then gone.
};

inline constexpr auto kMarkKinds = std::to_array<MarkInfo>({
    {Mark::Kind::Fixed, "fixed", MarkInfo::Value::None, false},
    {Mark::Kind::Only, "only", MarkInfo::Value::Colour, false},
    {Mark::Kind::Until, "until", MarkInfo::Value::Colour, true},
    {Mark::Kind::After, "after", MarkInfo::Value::Number, true},
    {Mark::Kind::Locked, "locked", MarkInfo::Value::None, true},
    {Mark::Kind::Spare, "spare", MarkInfo::Value::None, false},
});

constexpr const MarkInfo& infoOf(Mark::Kind kind) {
    return kMarkKinds[static_cast<std::size_t>(kind)];
}

/// Whether a tube cannot have both.
bool excludes(Mark one, Mark other);
/// Takes the place of any mark that it excludes.
void addMark(Marks& marks, Mark mark);
bool has(const Marks& marks, Mark::Kind kind);
std::optional<Mark> closingMarkOf(const Marks& marks);
bool isClosed(const Marks& marks);
/// The colours that the marks name.
Balls coloursIn(const Marks& marks);

// The rules of the marks. A problem names the tube by `number`.

std::optional<Problem> whyNotGive(const Marks& marks, int number = 0);
std::optional<Problem> whyNotTake(const Marks& marks, Colour colour, int number = 0);
/// Whether the mark goes when the finished tubes have these colours.
bool opensWith(Mark mark, std::span<const Colour> finished);

} // namespace marblewise::sort
