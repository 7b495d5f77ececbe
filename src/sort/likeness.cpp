#include "sort/likeness.h"

#include "base/random.h"
#include "sort/counts.h"

#include <algorithm>
#include <map>

namespace marblewise::sort {
namespace {

using Hashes = std::map<Colour, std::uint64_t>;

std::uint64_t combined(std::uint64_t one, std::uint64_t other) {
    return Random{Random{one}.next() + other}.next();
}

/// Its balls, and then the colours that its marks name.
Balls coloursOf(const Tube& tube) {
    Balls colours = tube.balls;
    for (const Mark mark : tube.marks) {
        if (infoOf(mark.kind).value == MarkInfo::Value::Colour) {
            colours.push_back(mark.colour());
        }
    }
    return colours;
}

/// With every colour but the hidden one made the same.
Tube shapeOf(Tube tube) {
    constexpr Colour kAny{'A'};
    std::ranges::replace_if(tube.balls, [](Colour ball) { return ball != Colour::Hidden; }, kAny);
    for (Mark& mark : tube.marks) {
        mark =
            infoOf(mark.kind).value == MarkInfo::Value::Colour ? Mark::of(mark.kind, kAny) : mark;
    }
    return tube;
}

std::uint64_t hashOf(const Tube& tube, Hashes& ofColours) {
    std::uint64_t hash = combined(tube.capacity, tube.size());
    for (const Tube shape = shapeOf(tube); const Mark mark : shape.marks) {
        hash = combined(combined(hash, static_cast<int>(mark.kind)), mark.value);
    }
    for (const Colour colour : coloursOf(tube)) {
        hash = combined(hash, colour == Colour::Hidden ? 1 : ofColours[colour]);
    }
    return hash;
}

/// Gives each tube of one level a tube of the other, under one renaming of the colours.
class Matching {
public:
    Matching(const Position& one, const Position& other) : m_left{one.tubes, other.tubes} {
        for (const Tube& tube : other.tubes) {
            addToTallies(m_theirUses, coloursOf(tube));
        }
        for (const Tube& tube : one.tubes) {
            addToTallies(m_ourUses, coloursOf(tube));
        }
    }

    /// Tubes that share colours are matched as a group. One group is as good a match as any other
    /// that fits, so that choice is never taken back, and equal groups cost no more than one.
    bool isFound() {
        while (!m_left.ours.empty()) {
            if (!matchGroup(m_left, 0)) {
                return false;
            }
        }
        return m_left.theirs.empty();
    }

private:
    struct Left {
        std::vector<Tube> ours;
        std::vector<Tube> theirs;
        std::map<Colour, Colour> renaming;
    };

    bool rename(std::map<Colour, Colour>& renaming, const Tube& ours, const Tube& theirs) const {
        const auto usesOf = [](const std::vector<Tally>& uses, Colour colour) {
            return std::ranges::find(uses, colour, &Tally::colour)->count;
        };
        const auto fits = [&](Colour from, Colour to) {
            const auto leadsThere = [&](const auto& pair) { return pair.second == to; };
            if (from == Colour::Hidden || renaming.contains(from)) {
                return from == Colour::Hidden || renaming[from] == to;
            }
            return std::ranges::none_of(renaming, leadsThere) &&
                   usesOf(m_ourUses, from) == usesOf(m_theirUses, to) &&
                   renaming.emplace(from, to).second;
        };
        return shapeOf(ours) == shapeOf(theirs) &&
               std::ranges::equal(coloursOf(ours), coloursOf(theirs), fits);
    }

    bool matchGroup(Left& left, std::ptrdiff_t tube) const {
        for (auto theirs = left.theirs.begin(); theirs != left.theirs.end(); ++theirs) {
            auto renaming = left.renaming;
            if (std::find(left.theirs.begin(), theirs, *theirs) != theirs ||
                !rename(renaming, left.ours[tube], *theirs)) {
                continue;
            }
            Left next{left.ours, left.theirs, std::move(renaming)};
            next.ours.erase(next.ours.begin() + tube);
            next.theirs.erase(next.theirs.begin() + (theirs - left.theirs.begin()));
            const auto renamedIn = [&](const Tube& each) {
                return std::ranges::count_if(
                    coloursOf(each), [&](Colour colour) { return next.renaming.contains(colour); });
            };
            const auto nearest = std::ranges::max_element(next.ours, {}, renamedIn);
            if (nearest == next.ours.end() || renamedIn(*nearest) == 0 ||
                matchGroup(next, nearest - next.ours.begin())) {
                left = std::move(next);
                return true;
            }
        }
        return false;
    }

    Left m_left;
    std::vector<Tally> m_ourUses;
    std::vector<Tally> m_theirUses;
};

} // namespace

// A colour is known by the tubes that hold it, and a tube by its colours, in turn.
Likeness likenessOf(Position level) {
    constexpr int kRounds = 4;
    Hashes ofColours;
    for (int round = 0; round < kRounds; ++round) {
        Hashes next;
        for (const Tube& tube : level.tubes) {
            std::uint64_t place = hashOf(tube, ofColours);
            for (const Colour colour : coloursOf(tube)) {
                next[colour] += Random{++place}.next();
            }
        }
        ofColours = std::move(next);
    }
    std::multimap<std::uint64_t, Tube> byHash;
    for (const Tube& tube : std::exchange(level.tubes, {})) {
        byHash.emplace(hashOf(tube, ofColours), tube);
    }
    std::uint64_t fingerprint = 0;
    for (const auto& [hash, tube] : byHash) {
        level.tubes.push_back(tube);
        fingerprint = combined(fingerprint, hash);
    }
    return {std::move(level), fingerprint};
}

bool isSameLevel(const Position& one, const Position& other) {
    return one.rule == other.rule && one.goal == other.goal && Matching{one, other}.isFound();
}

} // namespace marblewise::sort
