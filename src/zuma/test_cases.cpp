#include "zuma/test_cases.h"

#include "base/random.h"
#include "search/textbook.h"
#include "zuma/explain/textbook_space.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace marblewise::zuma {
namespace {

constexpr std::string_view kSlowLabel = "slow";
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

class CaseMaker {
public:
    CaseMaker(const TestPlan& plan, const std::stop_token& stop)
        : m_perKind{plan.perKind}, m_limits{plan.limits}, m_random{plan.seed}, m_stop{stop} {}

    /// False if it found too few.
    bool add(const Kind& kind) {
        for (int index = 0; index < m_perKind; ++index) {
            const int size = kind.shortestRow +
                             (m_limits.row - kind.shortestRow) * index / std::max(1, m_perKind - 1);
            auto puzzle = kind.shortestRow <= m_limits.row ? newCase(kind, size) : std::nullopt;
            if (!puzzle) {
                return false;
            }
            m_cases.push_back({std::move(*puzzle), kind.label});
        }
        return true;
    }

    /// Each is the slowest of some cases in which no early win or count ends the search.
    bool addSlow() {
        constexpr int kCandidates = 24;
        for (int index = 0; index < m_perKind; ++index) {
            std::optional<Generated> slowest;
            std::uint64_t most = 0;
            for (int tries = 0; tries < kCandidates && !m_stop.stop_requested(); ++tries) {
                Recipe recipe =
                    recipeOf(m_limits.row, m_limits.hand,
                             m_random.between((m_limits.colours + 2) / 2, m_limits.colours));
                if ((index + tries / (kCandidates - 4)) % 2 == 0) {
                    recipe.trait = Trait::NoWinningOrder;
                }
                const auto puzzle = ifNew(recipe);
                if (const std::uint64_t states = puzzle ? statesOf(puzzle->opening) : 0;
                    states > most) {
                    most = states;
                    slowest = puzzle;
                }
            }
            if (!slowest) {
                return false;
            }
            m_cases.push_back({std::move(*slowest), kSlowLabel});
        }
        return true;
    }

    std::vector<TestCase> take() { return std::move(m_cases); }

private:
    static std::uint64_t statesOf(const Position& opening) {
        constexpr std::uint64_t kEnough = 50'000;
        TextbookSpace space{opening, {TextbookSpace::Insertions::Usual}};
        search::Budget budget{{.nodes = kEnough}, {}};
        return search::textbook::breadthFirst(space, budget).states;
    }

    Recipe recipeOf(int row, int hand, int colours) {
        return {row,
                std::max(1, std::min({colours, row, (row + hand) / kGroupSize})),
                hand,
                50,
                {},
                {},
                m_random.next()};
    }

    std::optional<Generated> ifNew(const Recipe& recipe) const {
        const int longRow = std::max(1, recipe.size / CaseLimits{}.row);
        auto puzzle = generate(recipe, m_stop, kNodesPerTry * longRow);
        if (puzzle && std::ranges::none_of(m_cases, [&](const TestCase& other) {
                return other.puzzle.opening == puzzle->opening;
            })) {
            return *std::move(puzzle);
        }
        return std::nullopt;
    }

    std::optional<Generated> newCase(const Kind& kind, int size) {
        const bool isSpacer = kind.trait == Trait::Spacer;
        const int mostColours = std::max(2, m_limits.colours - (isSpacer ? 1 : 0));
        if (isSpacer && mostColours == m_limits.colours) {
            return std::nullopt;
        }
        for (int tries = 0; tries < kTriesPerCase && !m_stop.stop_requested(); ++tries) {
            // A size that yields nothing new gives way to longer rows, and at last to any.
            const int longer = size + tries / 8;
            const int row =
                longer <= m_limits.row ? longer : m_random.between(kind.shortestRow, m_limits.row);
            // A long row is seldom won with a small hand.
            const int usualLeast = std::max(2, (m_limits.hand - 3) * row / m_limits.row);
            const int least = isSpacer ? std::max(usualLeast, CaseLimits{}.hand) : usualLeast;
            const int hand = m_random.between(std::min(least, m_limits.hand), m_limits.hand);
            Recipe recipe = recipeOf(row, hand, m_random.between(2, mostColours));
            recipe.trait = kind.trait;
            if (auto puzzle = ifNew(recipe)) {
                return puzzle;
            }
        }
        return std::nullopt;
    }

    int m_perKind;
    CaseLimits m_limits;
    Random m_random;
    std::stop_token m_stop;
    std::vector<TestCase> m_cases;
};

} // namespace

bool isClassic(const Position& puzzle) {
    constexpr CaseLimits kLimits;
    const auto fits = [&](const Balls& balls, int most) {
        return !balls.empty() && std::ssize(balls) <= most &&
               symbolsOf(balls).find_first_not_of(kGeneratedColours.substr(0, kLimits.colours)) ==
                   std::string::npos;
    };
    return fits(puzzle.row, kLimits.row) && fits(puzzle.hand, kLimits.hand) &&
           groupsIn(puzzle.row).empty();
}

std::vector<std::string_view> labelsOf(const TestPlan& plan) {
    std::vector<std::string_view> labels(kKinds.size());
    std::ranges::transform(kKinds, labels.begin(), &Kind::label);
    if (plan.withSlow) {
        labels.push_back(kSlowLabel);
    }
    return labels;
}

Result<std::vector<TestCase>> testCases(const TestPlan& plan, const std::stop_token& stop) {
    CaseMaker maker{plan, stop};
    bool isComplete = true;
    for (const Kind& kind : kKinds) {
        isComplete &= maker.add(kind);
    }
    isComplete &= !plan.withSlow || maker.addSlow();
    std::vector<TestCase> cases = maker.take();
    if (stop.stop_requested() || cases.empty() || (!isComplete && plan.limits == CaseLimits{})) {
        using enum Problem::Code;
        return Problem{stop.stop_requested() ? GeneratingStopped : NoZumaPuzzleFound};
    }
    // No two cases tie, so every library sorts them alike.
    std::ranges::sort(cases, {}, [](const TestCase& each) {
        const auto& [row, hand, hasAnyBall] = each.puzzle.opening;
        return std::tuple{row.size(), hand.size(), symbolsOf(row), symbolsOf(hand)};
    });
    return cases;
}

} // namespace marblewise::zuma
