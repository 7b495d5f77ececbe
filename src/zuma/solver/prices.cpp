#include "zuma/solver/prices.h"

#include <algorithm>

namespace marblewise::zuma {

bool PriceSearch::adjust(int cost, const Counts& spent) {
    constexpr std::int64_t kOneBall = 16;

    const std::int64_t bound = (cost - m_prices.handSurcharge) * kOneMove / m_prices.unit;
    if (bound > m_bestBound) {
        m_bestBound = bound;
        m_bestPrices = m_prices;
        m_targetGain = std::min(m_targetGain * 3 / 2, kDearest);
        m_roundsWithoutGain = 0;
    } else {
        m_targetGain = std::max(m_targetGain * 2 / 3, kOneMove / 16);
        ++m_roundsWithoutGain;
    }

    // Half of the last direction is kept, which damps the zigzag between two scarce hues.
    std::int64_t squares = 0;
    for (int hue = 0; hue < m_board.hues; ++hue) {
        std::int64_t& direction = m_direction[hue];
        direction = direction / 2 + (spent[hue] - m_board.hand[hue]) * kOneBall;
        if (m_surcharge[hue] == 0) {
            direction = std::max<std::int64_t>(direction, 0);
        }
        squares += direction * direction;
    }
    if (squares == 0) {
        return false;
    }
    const std::int64_t shortfall = m_bestBound + m_targetGain - bound;
    for (int hue = 0; hue < m_board.hues; ++hue) {
        const std::int64_t step = shortfall * m_direction[hue] * kOneBall / squares;
        m_surcharge[hue] = std::clamp<std::int64_t>(m_surcharge[hue] + step, 0, kDearest);
    }
    roundPrices();
    return true;
}

void PriceSearch::squeeze(const Counts& spent) {
    for (int hue = 0; hue < m_board.hues; ++hue) {
        if (spent[hue] > m_board.hand[hue]) {
            m_surcharge[hue] = std::min(m_surcharge[hue] * 9 / 8 + kOneMove / 8, kDearest);
        }
    }
    roundPrices();
}

void PriceSearch::roundPrices() {
    constexpr std::int64_t kHandPrice = Prices::kTooDear - kNever;
    std::int64_t exactHandPrice = 1;
    for (int hue = 0; hue < m_board.hues; ++hue) {
        exactHandPrice += (kOneMove + m_surcharge[hue]) * m_board.hand[hue];
    }
    const auto rounded = [&](std::int64_t exact) {
        return static_cast<std::int16_t>(exact * kHandPrice / exactHandPrice);
    };
    m_prices = {.unit = std::max<int>(rounded(kOneMove), 1)};
    for (int hue = 0; hue < m_board.hues; ++hue) {
        if (m_board.hand[hue] > 0) {
            m_prices.surcharge[hue] = rounded(m_surcharge[hue]);
            m_prices.handSurcharge += m_prices.surcharge[hue] * m_board.hand[hue];
        }
    }
}

} // namespace marblewise::zuma
