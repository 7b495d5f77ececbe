#include "sort/hidden/hidden.h"

#include "sort/counts.h"

#include <algorithm>
#include <cstdlib>

namespace marblewise::sort {
namespace {

/// Shares the hidden balls out among the colours.
class Shares {
public:
    explicit Shares(const Position& position)
        : m_totals{totalsThatFit(position)}, m_hidden{hiddenCount(position)},
          m_colours{talliesOf(position)} {
        std::erase_if(m_colours, [](const Tally& tally) { return tally.colour == Colour::Hidden; });
        for (const Tube& tube : position.tubes) {
            addWithNoBalls(coloursIn(tube.marks));
        }
        m_seen = m_colours.size();
        addWithNoBalls(ballsOf(kColourSymbols));
    }

    std::size_t seenColours() const { return m_seen; }
    Colour colour(std::size_t index) const { return m_colours[index].colour; }

    bool canBeMade() const { return fits(takenFromEach().front(), m_hidden); }

    /// Whether some hidden ball can have the colour.
    bool allows(std::size_t index) const {
        if (m_hidden == 0 || index >= m_colours.size()) {
            return false;
        }
        Shares rest = *this;
        ++rest.m_colours[index].count;
        --rest.m_hidden;
        return rest.canBeMade();
    }

    /// Colours for the hidden balls that bring each colour as near to `aim` balls as can be.
    Balls nearestTo(int aim) const {
        const std::vector<Totals> taken = takenFromEach();
        Balls balls;
        for (std::size_t index = 0; index < m_colours.size(); ++index) {
            const auto [colour, count] = m_colours[index];
            const int left = m_hidden - static_cast<int>(balls.size());
            std::optional<int> best;
            for (int share = 0; share <= left; ++share) {
                if (fits(m_totals, count + share) && fits(taken[index + 1], left - share) &&
                    (!best || std::abs(count + share - aim) < std::abs(count + *best - aim))) {
                    best = share;
                }
            }
            balls.insert(balls.end(), best.value_or(0), colour);
        }
        return balls;
    }

private:
    void addWithNoBalls(const Balls& colours) {
        for (const Colour colour : colours) {
            if (std::ranges::count(m_colours, colour, &Tally::colour) == 0) {
                m_colours.push_back({colour, 0});
            }
        }
    }

    /// For each colour, the numbers of hidden balls that it and those after it can take.
    std::vector<Totals> takenFromEach() const {
        std::vector<Totals> taken(m_colours.size() + 1);
        taken.back().set(0);
        for (std::size_t index = m_colours.size(); index-- > 0;) {
            for (int share = 0; share <= m_hidden; ++share) {
                if (fits(m_totals, m_colours[index].count + share)) {
                    taken[index] |= taken[index + 1] << share;
                }
            }
        }
        return taken;
    }

    Totals m_totals;
    int m_hidden;
    std::vector<Tally> m_colours; ///< The seen ones, and then every free symbol.
    std::size_t m_seen = 0;
};

/// Gives the first hidden balls these colours.
Position filled(Position position, const Balls& colours) {
    auto next = colours.begin();
    for (Tube& tube : position.tubes) {
        for (Colour& ball : tube.balls) {
            if (ball == Colour::Hidden && next != colours.end()) {
                ball = *next++;
            }
        }
    }
    return position;
}

} // namespace

int hiddenCount(const Position& position) {
    int count = 0;
    for (const Tube& tube : position.tubes) {
        count += static_cast<int>(std::ranges::count(tube.balls, Colour::Hidden));
    }
    return count;
}

std::vector<Place> hiddenPlaces(const Position& position) {
    std::vector<Place> places = placesIn(position);
    std::erase_if(places, [&](Place place) { return position[place] != Colour::Hidden; });
    return places;
}

int sameHiddenSlot(const Tube& tube, int slot, const Tube& other) {
    auto below = std::count(tube.balls.begin(), tube.balls.begin() + slot, Colour::Hidden);
    const auto isIt = [&](Colour ball) { return ball == Colour::Hidden && below-- == 0; };
    return static_cast<int>(std::ranges::find_if(other.balls, isIt) - other.balls.begin());
}

std::vector<int> uncoveredTubes(const Position& position) {
    std::vector<int> tubes;
    for (int tube = 0; tube < position.tubeCount(); ++tube) {
        if (position.tubes[tube].uncoveredSlot(position.rule)) {
            tubes.push_back(tube);
        }
    }
    return tubes;
}

bool hasCompletion(const Position& position) {
    return Shares{position}.canBeMade();
}

std::vector<Colour> candidatesFor(const Position& position) {
    const Shares shares{position};
    std::vector<Colour> colours;
    for (std::size_t index = 0; index < shares.seenColours(); ++index) {
        if (shares.allows(index)) {
            colours.push_back(shares.colour(index));
        }
    }
    return colours;
}

std::optional<Colour> unseenColourFor(const Position& position) {
    const Shares shares{position};
    const std::size_t first = shares.seenColours();
    return shares.allows(first) ? std::optional{shares.colour(first)} : std::nullopt;
}

Position withForcedColours(Position position) {
    const int hidden = hiddenCount(position);
    if (hidden == 0) {
        return position;
    }
    const std::vector<Colour> seen = candidatesFor(position);
    const std::optional<Colour> unseen = unseenColourFor(position);
    // Balls of two colours could change places, so only a single colour can be forced.
    if (seen.size() + (unseen ? 1 : 0) != 1) {
        return position;
    }
    if (unseen && unseenColourFor(filled(position, {*unseen}))) {
        return position;
    }
    return filled(std::move(position), Balls(hidden, unseen ? *unseen : seen.front()));
}

Position sampledCompletion(Position position, Random& random) {
    Balls colours = Shares{position}.nearestTo(position.capacity);
    random.shuffle(colours);
    return filled(std::move(position), colours);
}

} // namespace marblewise::sort
