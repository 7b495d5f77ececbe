#include "zuma/rules.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace marblewise::zuma {
namespace {

using Code = Problem::Code;

int sizeOf(const Balls& balls) {
    return static_cast<int>(balls.size());
}

Group runAt(const Balls& row, int at) {
    int first = at;
    int end = at + 1;
    while (first > 0 && row[first - 1] == row[at]) {
        --first;
    }
    while (end < sizeOf(row) && row[end] == row[at]) {
        ++end;
    }
    return {first, end - first};
}

void insert(Position& position, Move move) {
    if (!position.hasAnyBall) {
        position.hand.erase(std::ranges::find(position.hand, move.colour));
    }
    position.row.insert(position.row.begin() + move.gap, move.colour);
}

std::optional<Problem> coloursDifferingByCase(const Position& position) {
    std::array<bool, 128> present{};
    for (const Balls* balls : {&position.row, &position.hand}) {
        for (const Colour ball : *balls) {
            present[static_cast<unsigned char>(ball)] = true;
        }
    }
    for (unsigned char upper = 'A', lower = 'a'; upper <= 'Z'; ++upper, ++lower) {
        if (present[upper] && present[lower]) {
            return Problem{Code::ColoursDifferByCase,
                           {std::string(1, upper), std::string(1, lower)}};
        }
    }
    return std::nullopt;
}

} // namespace

Balls everyColour(const Balls& row) {
    std::vector<Tally> tallies;
    for (const Balls& balls : {row, ballsOf("RYBGW"), ballsOf(kColourSymbols)}) {
        addToTallies(tallies, balls);
    }
    Balls colours(tallies.size());
    std::ranges::transform(tallies, colours.begin(), &Tally::colour);
    return colours;
}

Balls offeredHand(const Position& position) {
    if (!position.hasAnyBall) {
        return position.hand;
    }
    Balls colours = everyColour(position.row);
    const auto absent = std::ranges::find_if(
        colours, [&](Colour colour) { return std::ranges::count(position.row, colour) == 0; });
    colours.erase(absent + (absent == colours.end() ? 0 : 1), colours.end());
    return colours;
}

std::vector<Group> groupsIn(const Balls& row) {
    std::vector<Group> groups;
    for (auto at = row.begin(); row.end() - at >= kGroupSize; ++at) {
        // One branch for both comparisons, since pairs come at random.
        if ((int{at[0] == at[1]} & int{at[0] == at[2]}) != 0) {
            groups.push_back(runAt(row, static_cast<int>(at - row.begin())));
            at += groups.back().count - 1;
        }
    }
    return groups;
}

Step settle(Position position) {
    Step step{.after = std::move(position)};
    Balls& row = step.after.row;
    for (auto groups = groupsIn(row); !groups.empty(); groups = groupsIn(row)) {
        step.waves.push_back({row, groups});
        for (const auto [first, count] : groups | std::views::reverse) {
            row.erase(row.begin() + first, row.begin() + first + count);
        }
    }
    return step;
}

Position startOf(const Position& opening) {
    return settle(opening).after;
}

std::optional<Problem> whyIllegal(const Position& position, Move move) {
    if (isWon(position)) {
        return Problem{Code::RowAlreadyClear};
    }
    if (!position.hasAnyBall &&
        std::ranges::find(position.hand, move.colour) == position.hand.end()) {
        return Problem{Code::NotInHand, {move.colour}};
    }
    if (move.gap < 0 || move.gap > sizeOf(position.row)) {
        return Problem{Code::NoSuchGap, {move.gap, sizeOf(position.row)}};
    }
    return std::nullopt;
}

Step play(const Position& position, Move move) {
    Position inserted = position;
    insert(inserted, move);
    return settle(std::move(inserted));
}

void advance(Position& position, Move move) {
    insert(position, move);
    // A group can form only where the ball went in, or where the row has just closed.
    for (int at = move.gap; at < sizeOf(position.row);) {
        const auto [first, count] = runAt(position.row, at);
        if (count < kGroupSize) {
            return;
        }
        position.row.erase(position.row.begin() + first, position.row.begin() + first + count);
        at = first;
    }
}

bool isWon(const Position& position) {
    return position.row.empty();
}

bool hasMoves(const Position& position) {
    return !isWon(position) && (position.hasAnyBall || !position.hand.empty());
}

bool isEquivalent(const Position& one, const Position& other) {
    return one.row == other.row && one.hasAnyBall == other.hasAnyBall &&
           std::ranges::is_permutation(one.hand, other.hand);
}

std::optional<Problem> whyInvalid(const Position& opening) {
    if (sizeOf(opening.row) > kMaxRow) {
        return Problem{Code::RowTooLong, {sizeOf(opening.row), kMaxRow}};
    }
    if (sizeOf(opening.hand) > kMaxHand) {
        return Problem{Code::HandTooLarge, {sizeOf(opening.hand), kMaxHand}};
    }
    return std::nullopt;
}

std::vector<Problem> warningsAbout(const Position& opening) {
    std::vector<Problem> warnings;
    if (!groupsIn(opening.row).empty()) {
        const int vanished = sizeOf(opening.row) - sizeOf(startOf(opening).row);
        warnings.push_back({Code::OpeningGroupsVanish, {vanished}});
    }
    if (auto twins = coloursDifferingByCase(opening)) {
        warnings.push_back(std::move(*twins));
    }
    return warnings;
}

} // namespace marblewise::zuma
