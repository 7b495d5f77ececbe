#pragma once

#include "zuma/solver/board.h"

namespace marblewise::zuma {

/// What a hand ball of each hue costs. A scarce hue costs more than `unit`, none costs less.
struct Prices {
    /// The whole hand costs less than this, and the sum of two such numbers fits 16 bits.
    static constexpr int kTooDear = 16000;

    int unit = 1;
    Counts surcharge{};
    int handSurcharge = 0; ///< Over the whole hand.

    int of(Hue hue) const { return unit + surcharge[hue]; }

    /// The most that this many balls of the hand can cost.
    int ceilingFor(int moves) const { return moves * unit + handSurcharge; }

    /// The fewest balls of the hand that can cost this much.
    int movesFor(int cost) const { return (cost - handSurcharge + unit - 1) / unit; }

    bool operator==(const Prices&) const = default;
};

/// Looks for the prices that give the highest bound, by subgradient steps. It counts in whole
/// numbers, so that every platform takes the same steps.
class PriceSearch {
public:
    explicit PriceSearch(const Board& board) : m_board{board} {}

    const Prices& prices() const { return m_prices; }
    const Prices& bestPrices() const { return m_bestPrices; }
    int roundsWithoutGain() const { return m_roundsWithoutGain; }

    /// Takes in the cheapest parse at the current prices, and moves them against what it
    /// overspends. False if they cannot get better.
    bool adjust(int cost, const Counts& spent);

    /// Raises only the prices of overspent hues. That spoils the bound, but soon gives a parse that
    /// fits, if the hand has room for one.
    void squeeze(const Counts& spent);

private:
    static constexpr std::int64_t kOneMove = 1 << 12;
    static constexpr std::int64_t kDearest = 256 * kOneMove;

    void roundPrices();

    const Board& m_board;
    Prices m_prices;
    Prices m_bestPrices;
    std::array<std::int64_t, kMaxHues> m_surcharge{};
    std::array<std::int64_t, kMaxHues> m_direction{};
    std::int64_t m_bestBound = -1;
    std::int64_t m_targetGain = kOneMove / 2; ///< How far above the best bound a step aims.
    int m_roundsWithoutGain = 0;
};

} // namespace marblewise::zuma
