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

std::vector<Group> groupsIn(const Balls& row) {
    std::vector<Group> groups;
    for (int first = 0, end = 0; first < sizeOf(row); first = end) {
        while (end < sizeOf(row) && row[end] == row[first]) {
            ++end;
        }
        if (end - first >= kGroupSize) {
            groups.push_back({first, end - first});
        }
    }
    return groups;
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
    if (std::ranges::find(position.hand, move.colour) == position.hand.end()) {
        return Problem{Code::NotInHand, {move.colour}};
    }
    if (move.gap < 0 || move.gap > sizeOf(position.row)) {
        return Problem{Code::NoSuchGap, {move.gap, sizeOf(position.row)}};
    }
    return std::nullopt;
}

Step play(const Position& position, Move move) {
    Position inserted = position;
    inserted.hand.erase(std::ranges::find(inserted.hand, move.colour));
    inserted.row.insert(inserted.row.begin() + move.gap, move.colour);
    return settle(std::move(inserted));
}

bool isWon(const Position& position) {
    return position.row.empty();
}

bool hasMoves(const Position& position) {
    return !isWon(position) && !position.hand.empty();
}

bool isEquivalent(const Position& one, const Position& other) {
    return one.row == other.row && std::ranges::is_permutation(one.hand, other.hand);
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
