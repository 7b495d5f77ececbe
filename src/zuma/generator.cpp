#include "zuma/generator.h"

#include "base/random.h"
#include "zuma/casual_player.h"

#include <algorithm>
#include <map>

namespace marblewise::zuma {
namespace {

constexpr int kPoolSize = 41;
constexpr int kCasualGames = 48;
/// Once there is a puzzle, the pool is filled only while this share of the nodes lasts.
constexpr int kPoolShare = 8;

Colour colourAt(int index) {
    return Colour{kGeneratedColours[index]};
}

bool holds(const Balls& balls, Colour colour) {
    return std::ranges::find(balls, colour) != balls.end();
}

/// Whether a ball of this colour, put in at the gap, would touch its like.
int likeNeighbours(const Balls& row, int gap, Colour colour) {
    return (gap > 0 && row[gap - 1] == colour ? 1 : 0) +
           (gap < std::ssize(row) && row[gap] == colour ? 1 : 0);
}

/// Plays a game backwards from the empty row, so that the puzzle is sure to be solvable.
class Builder {
public:
    Builder(const Recipe& recipe, Random& random) : m_recipe{recipe}, m_random{random} {}

    /// Nothing if the game does not end at the size and the colours asked for.
    std::optional<Position> build(int moves) {
        const bool spaces = m_recipe.trait == Trait::Spacer;
        const int splits = spaces || m_recipe.trait == Trait::Split ? 1 : 0;
        if (spaces) {
            m_position = {{spacer()}, {spacer(), spacer()}};
        }
        for (int left = moves - splits - handSize(); left > 0; --left) {
            const int missing = m_recipe.size + splits - rowSize();
            const int growth = left == 1 ? missing : missing / left + m_random.between(-3, 3);
            if (!(growth <= 0 && rowSize() > 0 ? undoQuietMove() : undoCascade(growth))) {
                return std::nullopt;
            }
        }
        if ((splits > 0 && !undoSplit()) || !meetsRecipe()) {
            return std::nullopt;
        }
        return std::move(m_position);
    }

private:
    int rowSize() const { return static_cast<int>(m_position.row.size()); }
    int handSize() const { return static_cast<int>(m_position.hand.size()); }
    Colour spacer() const { return colourAt(m_recipe.colours); }

    bool meetsRecipe() const {
        for (int index = 0; index <= m_recipe.colours; ++index) {
            if (holds(m_position.row, colourAt(index)) != (index < m_recipe.colours)) {
                return false;
            }
        }
        return rowSize() == m_recipe.size && handSize() <= m_recipe.hand;
    }

    /// Takes a ball back into the hand, unless that would leave a group in the row.
    bool takeBack(int place) {
        Balls& row = m_position.row;
        const auto isTriple = [&](int one, int two, int three) {
            return one >= 0 && three < rowSize() && row[one] == row[two] && row[two] == row[three];
        };
        if (isTriple(place - 2, place - 1, place + 1) ||
            isTriple(place - 1, place + 1, place + 2)) {
            return false;
        }
        m_position.hand.push_back(row[place]);
        row.erase(row.begin() + place);
        return true;
    }

    bool undoQuietMove() {
        for (int tries = 0; tries < kTries; ++tries) {
            const int place = m_random.below(rowSize());
            if (m_position.row[place] != spacer() && takeBack(place)) {
                return true;
            }
        }
        return false;
    }

    bool undoSplit() {
        const Balls& row = m_position.row;
        std::vector<int> places;
        for (int place = 1; place + 1 < rowSize(); ++place) {
            if (row[place - 1] == row[place + 1] &&
                (row[place] == spacer()) == (m_recipe.trait == Trait::Spacer)) {
                places.push_back(place);
            }
        }
        m_random.shuffle(places);
        return std::ranges::any_of(places, [&](int place) { return takeBack(place); });
    }

    /// Brings back about so many balls: each group parts the one before, down to a last pair.
    bool undoCascade(int balls) {
        int gap = m_random.between(0, rowSize());
        for (balls -= 2; balls >= kGroupSize;) {
            const bool isFour = balls == 4 || balls == 8 || (balls > 9 && m_random.below(3) == 0) ||
                                (balls == 7 && m_random.below(2) == 0);
            const int count = isFour ? 4 : kGroupSize;
            if (!bringBack(gap, count)) {
                return false;
            }
            gap += isFour ? 2 : m_random.between(1, 2);
            balls -= count;
        }
        if (!bringBack(gap, 2)) {
            return false;
        }
        m_position.hand.push_back(m_position.row[gap]);
        return true;
    }

    bool bringBack(int gap, int count) {
        Balls& row = m_position.row;
        for (int tries = 0; tries < kTries; ++tries) {
            const Colour colour = drawColour();
            if (likeNeighbours(row, gap, colour) == 0) {
                row.insert(row.begin() + gap, count, colour);
                return true;
            }
        }
        return false;
    }

    /// Leans towards the colours that the row still lacks.
    Colour drawColour() {
        const int first = m_random.below(m_recipe.colours);
        if (m_random.below(m_recipe.colours) > 0) {
            for (int offset = 0; offset < m_recipe.colours; ++offset) {
                const Colour colour = colourAt((first + offset) % m_recipe.colours);
                if (!holds(m_position.row, colour)) {
                    return colour;
                }
            }
        }
        return colourAt(first);
    }

    static constexpr int kTries = 8;

    const Recipe& m_recipe;
    Random& m_random;
    Position m_position;
};

std::optional<Position> deal(const Recipe& recipe, Random& random) {
    const int most =
        std::min(recipe.hand, recipe.optimum ? *recipe.optimum * 3 / 2 : 2 * recipe.size);
    const int least = std::min(most, recipe.optimum.value_or((most + 1) / 2));
    auto position = Builder{recipe, random}.build(random.between(least, most));
    if (!position) {
        return std::nullopt;
    }
    Balls& hand = position->hand;
    if (recipe.trait == Trait::TooFewBalls || recipe.trait == Trait::NoWinningOrder) {
        // A near miss: one ball of the winning hand is left to chance.
        hand.erase(hand.begin() + random.below(static_cast<int>(hand.size())));
    }
    while (std::ssize(hand) < recipe.hand) {
        hand.push_back(colourAt(random.below(recipe.colours)));
    }
    std::ranges::sort(hand, {}, [](Colour ball) { return kGeneratedColours.find(symbolOf(ball)); });
    return position;
}

/// The casual games that fall short of par, then the par.
using Toughness = std::pair<int, int>;

Toughness toughnessOf(const Generated& puzzle) {
    return {casualMisses(puzzle.opening, puzzle.answer, kCasualGames), puzzle.answer};
}

Problem nothingFoundFor(const Recipe& recipe) {
    using enum Problem::Code;
    if (recipe.optimum) {
        return {NoSuchOptimumFound, {*recipe.optimum}};
    }
    return {recipe.trait == Trait::Split ? NoSplitPuzzleFound : NoZumaPuzzleFound};
}

} // namespace

Result<Generated> generate(const Recipe& recipe, const std::stop_token& stop, std::uint64_t nodes) {
    search::Budget budget{{.nodes = nodes}, stop};
    Random random{recipe.seed};
    std::multimap<Toughness, Generated> pool;
    while (std::ssize(pool) < kPoolSize && (pool.empty() || budget.nodes() < nodes / kPoolShare) &&
           budget.spend(1 + recipe.size / 4)) {
        const auto opening = deal(recipe, random);
        const auto answer = opening ? provedAnswer(*opening, budget) : std::nullopt;
        if (answer && *answer == recipe.optimum.value_or(*answer) &&
            (!recipe.trait || hasTrait(*recipe.trait, *opening, *answer, budget))) {
            const Generated puzzle{*opening, *answer};
            pool.emplace(toughnessOf(puzzle), puzzle);
        }
    }
    if (stop.stop_requested()) {
        return Problem{Problem::Code::GeneratingStopped};
    }
    if (pool.empty()) {
        return nothingFoundFor(recipe);
    }
    return std::next(pool.begin(), (std::ssize(pool) - 1) * recipe.percentile / 100)->second;
}

} // namespace marblewise::zuma
