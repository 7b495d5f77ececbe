#include "zuma/test_cases.h"

#include "base/random.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace marblewise::zuma {
namespace {

constexpr int kClassicRow = 16;
constexpr int kClassicHand = 5;
constexpr int kClassicColours = 5;
constexpr int kTriesPerCase = 200;
constexpr std::uint64_t kNodesPerTry = 20'000;

struct Kind {
    Trait trait;
    std::string_view label;
    int shortestRow; ///< Where the search for it starts.
};

constexpr auto kKinds = std::to_array<Kind>({
    {Trait::SpareBalls, "spare-balls", 1},
    {Trait::Cascade, "cascade", 5},
    {Trait::GroupOfFour, "group-of-four", 6},
    {Trait::Patience, "patience", 6},
    {Trait::Split, "split", 8},
    {Trait::Spacer, "spacer", 16},
    {Trait::Overestimate, "overestimate", 8},
    {Trait::TooFewBalls, "too-few-balls", 1},
    {Trait::NoWinningOrder, "no-winning-order", 4},
});

std::optional<Generated> newCase(const Kind& kind, int size, const std::vector<TestCase>& known,
                                 Random& random, const std::stop_token& stop) {
    const int mostColours = kClassicColours - (kind.trait == Trait::Spacer ? 1 : 0);
    for (int tries = 0; tries < kTriesPerCase && !stop.stop_requested(); ++tries) {
        // A size that yields nothing new gives way to longer rows, and at last to any.
        const int longer = size + tries / 8;
        const int row =
            longer <= kClassicRow ? longer : random.between(kind.shortestRow, kClassicRow);
        const int hand =
            random.between(kind.trait == Trait::Spacer ? kClassicHand : 2, kClassicHand);
        const int colours =
            std::min({random.between(2, mostColours), row, (row + hand) / kGroupSize});
        const Recipe recipe{row, colours, hand, 50, {}, kind.trait, random.next()};
        auto puzzle = generate(recipe, stop, kNodesPerTry);
        if (puzzle && std::ranges::none_of(known, [&](const TestCase& other) {
                return other.puzzle.opening == puzzle->opening;
            })) {
            return *std::move(puzzle);
        }
    }
    return std::nullopt;
}

} // namespace

Result<std::vector<TestCase>> testCases(int perTrait, std::uint64_t seed,
                                        const std::stop_token& stop) {
    Random random{seed};
    std::vector<TestCase> cases;
    for (const Kind& kind : kKinds) {
        for (int index = 0; index < perTrait; ++index) {
            const int size = kind.shortestRow +
                             (kClassicRow - kind.shortestRow) * index / std::max(1, perTrait - 1);
            auto puzzle = newCase(kind, size, cases, random, stop);
            if (!puzzle) {
                using enum Problem::Code;
                return Problem{stop.stop_requested() ? GeneratingStopped : NoZumaPuzzleFound};
            }
            cases.push_back({std::move(*puzzle), kind.label});
        }
    }
    // No two cases tie, so every library sorts them alike.
    std::ranges::sort(cases, {}, [](const TestCase& each) {
        const auto& [row, hand, hasAnyBall] = each.puzzle.opening;
        return std::tuple{row.size(), hand.size(), symbolsOf(row), symbolsOf(hand)};
    });
    return cases;
}

} // namespace marblewise::zuma
