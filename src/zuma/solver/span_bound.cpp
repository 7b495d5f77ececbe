#include "zuma/solver/span_bound.h"

#include "zuma/solver/order.h"
#include "zuma/solver/scarce_hues.h"

#include <algorithm>

namespace marblewise::zuma {
namespace {

/// Up to this many tokens, the fronts are so small that prices do not pay.
constexpr int kFewTokens = 32;
constexpr int kFirstWidth = 16;
/// Fronts this wide can take so long that a win to show meanwhile is worth some time.
constexpr int kSlowWidth = 256;

} // namespace

int SpanBound::estimate(const Board& board, const Query& query) {
    const int handSize = board.handSize();
    m_hasBest = false;
    m_lower = board.countBound();
    m_upper = std::min(query.maxMoves, handSize) + 1;
    m_watched.reset();
    m_countsDeadlocks = false;
    if (m_budget.spend() && isOpen() && m_table.layOut(board)) {
        PriceSearch pricing{board};
        tryPrices(board, pricing, query);
        tryFronts(board, pricing, query);
    }
    return m_lower > handSize ? kNever : m_lower;
}

void SpanBound::raiseLower(int moves, const Query& query) {
    if (moves > m_lower) {
        m_lower = moves;
        if (query.observer && isOpen()) {
            query.observer(m_lower, nullptr);
        }
    }
}

void SpanBound::takeCandidate(int moves, const Query& query) {
    if (moves < m_upper) {
        std::swap(m_best, m_candidate);
        m_hasBest = true;
        m_upper = moves;
        if (query.observer && isOpen()) {
            query.observer(m_lower, &m_best);
        }
    }
}

bool SpanBound::noticeDeadlock() {
    const bool isDeadlocked = !deadlockedTrees(m_candidate).empty();
    m_countsDeadlocks |= isDeadlocked;
    return isDeadlocked;
}

void SpanBound::watchOverspent(const Board& board) {
    for (int hue = 0; hue < board.hues; ++hue) {
        if (m_candidate.spent[hue] > board.hand[hue]) {
            m_watched.set(hue);
        }
    }
}

/// Parses with one number an item, making scarce hues dearer each round. Leaves the table filled
/// at the best prices.
void SpanBound::tryPrices(const Board& board, PriceSearch& pricing, const Query& query) {
    const int tokens = static_cast<int>(m_table.tokens().size());
    const int rounds = tokens <= kFewTokens ? 1 : tokens / 2;
    const int patience = 2 + tokens / 40;
    for (int round = 0; round < rounds && pricing.roundsWithoutGain() < patience; ++round) {
        if (!m_table.fill(pricing.prices())) {
            return;
        }
        const int cost = m_table.costOf(m_table.root());
        raiseLower(cost < Prices::kTooDear ? pricing.prices().movesFor(cost) : kNever, query);
        if (!isOpen()) {
            return;
        }
        m_table.readCheapest(m_candidate);
        const bool mayImprove = pricing.adjust(cost, m_candidate.spent);
        watchOverspent(board);
        if (query.floors.empty() && m_candidate.fits(board) && !noticeDeadlock()) {
            takeCandidate(m_candidate.moves, query);
        }
        if (!isOpen()) {
            return;
        }
        if (!mayImprove) {
            break;
        }
    }
    if (pricing.bestPrices() != m_table.prices()) {
        m_table.fill(pricing.bestPrices());
    }
}

/// Looks for any parse that fits. Leaves the table as it was.
void SpanBound::squeezeIntoHand(const Board& board, PriceSearch& pricing, const Query& query) {
    constexpr int kRounds = 60;
    for (int round = 0; round < kRounds && !m_hasBest; ++round) {
        if (!m_table.fill(pricing.prices()) || m_table.costOf(m_table.root()) >= Prices::kTooDear) {
            break;
        }
        m_table.readCheapest(m_candidate);
        if (m_candidate.fits(board) && !noticeDeadlock()) {
            takeCandidate(m_candidate.moves, query);
        }
        pricing.squeeze(m_candidate.spent);
    }
    m_table.fill(pricing.bestPrices());
}

/// Closes the gap that prices leave. Each search asks for as little as it can: few moves above the
/// bound, few watched hues, narrow fronts, and no eye for deadlocks until one has turned up.
void SpanBound::tryFronts(const Board& board, PriceSearch& pricing, const Query& query) {
    if (!isOpen()) {
        return;
    }
    const bool isSmall = std::ssize(m_table.tokens()) <= kFewTokens;
    const bool watchesAll = isSmall || std::ranges::any_of(query.floors, [&](const Floor& floor) {
                                return floor.hand != board.hand;
                            });
    for (int hue = 0; hue < board.hues; ++hue) {
        if (m_table.prices().surcharge[hue] > 0 || watchesAll) {
            m_watched.set(hue);
        }
    }
    const std::uint64_t firstNode = m_budget.nodes();
    std::optional<ScarceHues> scarce;
    int width = kFirstWidth;
    int reach = isSmall ? 1 : 0;
    while (isOpen()) {
        const int maxMoves = std::min(m_lower + reach, m_upper - 1);
        const FrontAnswer answer = searchFronts(
            m_table, board, {maxMoves, m_watched, width, query.floors, m_countsDeadlocks}, m_budget,
            m_candidate);
        if (m_budget.exhausted()) {
            return;
        }
        if (answer.isComplete) {
            raiseLower(std::min(answer.moves, maxMoves + 1), query);
        }
        if (answer.moves == kNever) {
            if (answer.isComplete) {
                reach += 1 + reach / 2;
            } else {
                width *= 4;
                if (width == kSlowWidth && query.floors.empty()) {
                    squeezeIntoHand(board, pricing, query);
                    scarce.emplace(board, m_budget);
                }
            }
            // While no parse fits, half of the work goes to showing that none does.
            if (scarce && !m_hasBest && isOpen() &&
                scarce->refutesWithin((m_budget.nodes() - firstNode) / 2)) {
                raiseLower(kNever, query);
            }
        } else if (!m_candidate.fits(board)) {
            watchOverspent(board);
            reach = 0;
        } else if (m_countsDeadlocks || !noticeDeadlock()) {
            takeCandidate(answer.moves, query);
        }
    }
}

} // namespace marblewise::zuma
