#pragma once

#include "sort/solver/catalogue.h"

#include <utility>

namespace marblewise::sort {

inline constexpr int kMostPooledColours = 16;
using PerColour = std::array<std::int16_t, kMostPooledColours>;

inline void add(PerColour& sum, const PerColour& more) {
    for (int colour = 0; colour < kMostPooledColours; ++colour) {
        sum[colour] += more[colour];
    }
}

/// A bound for PooledSpace that digs only whole tubes, in any order, and has room for any number of
/// parked balls. docs/sort-solver.md gives the argument.
class DigOrder {
public:
    static constexpr int kMostHomes = 15; ///< Of a colour.

    /// What it needs to know of a position.
    struct Outline {
        PerColour homesLeft{};
        PerColour room{}; ///< In the open homes.
        Bits mixed = 0;
        Bits parking = 0;
        Bits empties = 0;
    };

    /// It remembers its results in at most so many bytes.
    DigOrder(const Catalogue& catalogue, std::size_t bytes);

    /// The most balls of a colour that can stay where they are, at the bottom of those tubes.
    int mostKept(int colour, Bits undug, int homes) const {
        int kept = 0;
        for (auto base = m_bases[colour].begin(); homes > 0 && base != m_bases[colour].end();
             ++base) {
            if (has(undug, base->tube)) {
                kept += base->run;
                --homes;
            }
        }
        return kept;
    }

    const PerColour& ballsIn(Cell cell) const { return m_balls[cell]; }

    /// The tubes that could be the next to be dug out or cleared, with so many balls parked.
    Bits firstTubes(const Cells& cells, const Outline& outline, int slack) const;

    /// False only if every solution parks, or fails to keep, more balls than `slack`.
    bool allows(const Cells& cells, const Outline& outline, int slack);

    /// The states that it has searched since the last call.
    std::uint64_t takeWork() { return std::exchange(m_work, 0); }

private:
    struct Base {
        int tube;
        int run;
    };
    struct Share {
        int colour;
        int balls;
    };
    struct Contents {
        std::vector<Share> upper;
        Share bottom{};
        std::array<std::uint8_t, kMaxCapacity + 1> runs{}; ///< Their lengths, from the second up.
    };
    struct Key {
        Bits undug = 0;
        std::array<std::uint8_t, kMostPooledColours>
            colours{}; ///< Homes left, and 16 times the credit.

        bool operator==(const Key&) const = default;
    };
    struct State {
        Key key;
        PerColour allowance{}; ///< Room at home, and credit, less the balls that are out.
        int freeTubes = 0;
        int slack = 0;
    };
    struct Memo {
        Key key;
        std::int16_t fails = -1; ///< The most slack that is known to be too little.
        std::int16_t passes = INT16_MAX;
    };

    bool canDigFirst(State state, const PerColour& over, int colour, int emptyTubes, int tube);
    PerColour overflowOf(Cell cell, const Outline& outline) const;
    bool canFinish(const State& state);
    bool canDig(State state, int tube, std::size_t share);
    template <class Next>
    bool canPlace(const State& state, int colour, const Next& next);
    Memo& memoOf(const Key& key);

    const Catalogue& m_catalogue;
    int m_capacity;
    std::vector<Contents> m_contents;
    std::vector<PerColour> m_balls;     ///< By cell.
    std::vector<PerColour> m_mustLeave; ///< By cell: all but the bottom run of a mixed tube.
    std::array<std::vector<Base>, kMostPooledColours> m_bases; ///< The longest first.
    std::vector<Memo> m_memos;
    std::size_t m_mostMemos;
    std::size_t m_stored = 0;
    std::uint64_t m_work = 0;
};

} // namespace marblewise::sort
