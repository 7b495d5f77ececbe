#include "zuma/solver/span_table.h"

#include "zuma/rules.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace marblewise::zuma {
namespace {

constexpr std::int16_t kTooDear = Prices::kTooDear;
constexpr int kBlock = 8; ///< Rows are whole blocks, which compilers turn into vector registers.
constexpr int kShortRow = 4 * kBlock;
constexpr int kCellsPerNode = 256;

int wholeBlocks(int cells) {
    return (cells + kBlock - 1) / kBlock * kBlock;
}

std::int16_t capped(int cost) {
    return static_cast<std::int16_t>(std::min<int>(cost, kTooDear));
}

using Block = std::array<std::int16_t, kBlock>;

Block blockAt(const std::int16_t* cells) {
    Block block;
    std::memcpy(block.data(), cells, sizeof block);
    return block;
}

/// row[i] = min(row[i], extra + other[i]), for one block.
inline void relaxBlock(std::int16_t* row, const std::int16_t* other, std::int16_t extra) {
    Block ours = blockAt(row);
    const Block theirs = blockAt(other);
    for (int lane = 0; lane < kBlock; ++lane) {
        const auto sum = static_cast<std::int16_t>(theirs[lane] + extra);
        ours[lane] = sum < ours[lane] ? sum : ours[lane];
    }
    std::memcpy(row, ours.data(), sizeof ours);
}

/// The same from the block that holds `from`.
inline void relax(std::int16_t* row, const std::int16_t* other, std::int16_t extra, int from,
                  int end) {
    for (int at = from & -kBlock; at < end; at += kBlock) {
        relaxBlock(row + at, other + at, extra);
    }
}

} // namespace

bool SpanTable::layOut(const Board& board, Slots slots) {
    tokenise(board.row, m_tokens);
    if (slots == Slots::LeftOut) {
        std::erase_if(m_tokens, [](Token token) { return token.isSlot; });
    }
    const int size = static_cast<int>(m_tokens.size());
    m_stride = std::max(wholeBlocks(size + 1), kShortRow);
    m_cellCount = (size + 2) * m_stride;
    m_hueTables.resize(board.hues);
    m_candidates.resize(board.hues * size + 1);
    m_ranks.resize(board.hues * (size + 1));

    Counts available = board.hand;
    for (const Hue ball : board.row) {
        ++available[ball];
    }
    // For each hue, the hues that can split its pairs. With too few balls for two groups, a pair
    // stays in one, and only a whole group from the hand fits into its slot.
    std::uint64_t fillers = 0;
    std::uint64_t spacers = 0;
    for (int hue = 0; hue < board.hues && !board.ownColourOnly; ++hue) {
        fillers |= std::uint64_t{board.hand[hue] > 0 && available[hue] >= kGroupSize} << hue;
        spacers |= std::uint64_t{board.hand[hue] >= kGroupSize} << hue;
    }
    m_huesAt.resize(size);
    for (int token = 0; token < size; ++token) {
        const std::uint64_t own = std::uint64_t{1} << m_tokens[token].hue;
        const bool mayPart = available[m_tokens[token].hue] >= 2 * kGroupSize;
        m_huesAt[token] = m_tokens[token].isSlot ? (mayPart ? fillers : spacers) & ~own : own;
    }

    int listed = 0;
    for (int hue = 0; hue < board.hues; ++hue) {
        const int start = listed;
        std::int16_t* const ranks = &m_ranks[hue * (size + 1)];
        for (int token = 0; token < size; ++token) {
            ranks[token] = static_cast<std::int16_t>(listed - start);
            m_candidates[listed] = static_cast<std::int16_t>(token);
            listed += static_cast<int>(m_huesAt[token] >> hue & 1);
        }
        ranks[size] = static_cast<std::int16_t>(listed - start);
        const int count = listed - start;
        const int stride = wholeBlocks(count);
        const int area = count * stride;
        m_hueTables[hue] = {.candidates = start,
                            .count = count,
                            .stride = stride,
                            .trees = m_cellCount,
                            .tails = m_cellCount + area,
                            .links = m_cellCount + 2 * area,
                            .held = board.hand[hue]};
        m_cellCount += 3 * area;
    }

    m_candidateSlots.resize(listed + kBlock);
    std::transform(m_candidates.begin(), m_candidates.begin() + listed, m_candidateSlots.begin(),
                   [this](int token) { return static_cast<std::int16_t>(slotsAt(token)); });

    m_root = span(0, size);
    if (board.anchored) {
        const Hue hue = board.row.front();
        m_root = grouped(Item::Kind::Tree, hue, 0, m_hueTables[hue].count - 1);
    }
    return growCells();
}

bool SpanTable::growCells() {
    if (std::ssize(m_cells) >= m_cellCount) {
        return true;
    }
    if (!m_lease.cover(m_cellCount * sizeof(Cost))) {
        return false;
    }
    m_cells = std::vector<Cost>{};
    m_cells.reserve(m_cellCount);
    // Fresh memory is slow to touch, so it comes in steps.
    constexpr int kStep = 1 << 19;
    while (std::ssize(m_cells) < m_cellCount && !m_budget.stopToken().stop_requested()) {
        m_cells.resize(std::min<std::size_t>(m_cells.size() + kStep, m_cellCount));
    }
    return m_budget.spend(1 + m_cellCount / kCellsPerNode) && std::ssize(m_cells) >= m_cellCount;
}

bool SpanTable::fill(const Prices& prices) {
    m_prices = prices;
    const int size = static_cast<int>(m_tokens.size());
    std::fill_n(m_cells.begin(), m_cellCount, kTooDear);
    for (int token = 0; token <= size; ++token) {
        m_cells[cellOf(span(token, token))] = 0;
    }

    for (int token = size - 1; token >= 0; --token) {
        if (m_huesAt[token] == 0) {
            continue;
        }
        int work = 0;
        for (std::uint64_t hues = m_huesAt[token]; hues != 0; hues &= hues - 1) {
            const auto hue = static_cast<Hue>(std::countr_zero(hues));
            work += fillGroups(hue, rankOf(hue, token));
        }
        if (m_stride > kShortRow) {
            work += fillSpans(token);
        }
        if (!m_budget.spend(1 + work / kCellsPerNode)) {
            return false;
        }
    }
    return true;
}

int SpanTable::fillGroups(Hue hue, int rank) {
    switch (m_hueTables[hue].stride) {
    case kBlock:
        return fillGroups<kBlock>(hue, rank);
    case 2 * kBlock:
        return fillGroups<2 * kBlock>(hue, rank);
    default:
        return fillGroups<0>(hue, rank);
    }
}

/// Fills one candidate's row of each table of a hue.
/// Short rows are worked on whole and at once: that is quicker than asking what can be left out.
template <int FixedStride>
int SpanTable::fillGroups(Hue hue, int rank) {
    const HueTable hueTable = m_hueTables[hue];
    const std::int16_t* const candidates = &m_candidates[hueTable.candidates];
    const int token = candidates[rank];
    const int price = m_prices.of(hue);
    Cost* const cells = m_cells.data();
    const auto rowOf = [&](int table, int row) { return cells + table + row * hueTable.stride; };
    Cost* const trees = rowOf(hueTable.trees, rank);
    Cost* const tails = rowOf(hueTable.tails, rank);
    Cost* const links = rowOf(hueTable.links, rank);
    const Cost* const gaps = &m_cells[(token + 1) * m_stride];
    const std::int16_t* const slots = &m_candidateSlots[hueTable.candidates];
    const int count = hueTable.count;
    const int end = FixedStride == 0 ? count : FixedStride;
    for (int next = rank + 1; next < count; ++next) {
        links[next] = capped(gaps[candidates[next]] + slots[next] * price);
    }

    int work = 0;
    int next = rank + 1;
    // A pair's slot is skipped, unless the two are the middle of four.
    if (next < count && isPair(token, candidates[next])) {
        const int from = FixedStride == 0 ? next + 1 : 0;
        relax(tails, rowOf(hueTable.links, next), std::exchange(links[next], 0), from, end);
        relax(trees, rowOf(hueTable.tails, next), 0, from, end);
        relax(trees, rowOf(hueTable.links, next), 0, from, end);
        work += 4 * kBlock + 2 * (count - next++);
    }
    for (; next < count; ++next) {
        const Cost link = links[next];
        if (FixedStride == 0 && link == kTooDear) {
            continue;
        }
        for (int at = FixedStride == 0 ? (next + 1) & -kBlock : 0; at < end; at += kBlock) {
            relaxBlock(tails + at, rowOf(hueTable.links, next) + at, link);
            relaxBlock(trees + at, rowOf(hueTable.tails, next) + at, link);
        }
        work += 4 * kBlock + 2 * (count - next);
    }

    finishTrees<FixedStride>(hue, rank);
    return work + kBlock * (count - rank);
}

/// To a candidate's groups of four, adds those with fewer members. Then notes them for fillSpans().
template <int FixedStride>
inline void SpanTable::finishTrees(Hue hue, int rank) {
    const HueTable hueTable = m_hueTables[hue];
    const int count = hueTable.count;
    const int price = m_prices.of(hue);
    const std::int16_t* const candidates = &m_candidates[hueTable.candidates];
    const std::int16_t* const slots = &m_candidateSlots[hueTable.candidates];
    Cost* const trees = &m_cells[hueTable.trees + rank * hueTable.stride];
    const Cost* const tails = &m_cells[hueTable.tails + rank * hueTable.stride];
    const Cost* const links = &m_cells[hueTable.links + rank * hueTable.stride];
    const int ownSlots = slots[rank];
    const auto topUpWith = [&](int slotsAtEnds) {
        return slotsAtEnds < hueTable.held ? capped(price) : kTooDear;
    };
    const Cost topUpAtBall = topUpWith(ownSlots);
    const Cost topUpAtSlot = topUpWith(ownSlots + 1);
    const Cost ownPrice = capped(ownSlots * price);
    for (int block = rank & -kBlock; block < (FixedStride == 0 ? count : FixedStride);
         block += kBlock) {
        Block ofTwo = blockAt(links + block);
        const Block isSlot = blockAt(slots + block);
        Block least = blockAt(trees + block);
        const Block ofThree = blockAt(tails + block);
        for (int lane = 0; lane < kBlock; ++lane) {
            ofTwo[lane] += isSlot[lane] != 0 ? topUpAtSlot : topUpAtBall;
            least[lane] = std::min(std::min(least[lane], ofThree[lane]), ofTwo[lane]);
            least[lane] = std::min(static_cast<Cost>(least[lane] + ownPrice), kTooDear);
        }
        std::memcpy(trees + block, least.data(), sizeof least);
    }
    trees[rank] = ownSlots + 2 <= hueTable.held ? capped((ownSlots + 2) * price) : kTooDear;

    Cost* const treesByLast = &m_cells[(m_tokens.size() + 1) * m_stride];
    Cost* const spans = &m_cells[candidates[rank] * m_stride];
    for (int last = rank; last < count; ++last) {
        const int other = candidates[last];
        if (m_stride == kShortRow) {
            relax(spans, &m_cells[(other + 1) * kShortRow], trees[last], 0, kShortRow);
        } else {
            treesByLast[other] = std::min(treesByLast[other], trees[last]);
        }
    }
}

/// Fills the spans that start at a token, and wipes the scratch row.
int SpanTable::fillSpans(int token) {
    const int size = static_cast<int>(m_tokens.size());
    Cost* const treesByLast = &m_cells[(size + 1) * m_stride];
    Cost* const spans = &m_cells[token * m_stride];
    int work = kBlock * (size - token);
    for (int end = token + 1; end <= size; ++end) {
        // A tree that is no cheaper than several shorter ones gives nothing new.
        const Cost tree = std::exchange(treesByLast[end - 1], kTooDear);
        if (tree < spans[end]) {
            relax(spans, &m_cells[end * m_stride], tree, end, size + 1);
            work += size - end;
        }
    }
    return work;
}

void SpanTable::record(Item item, const Rule& rule, Parse& parse) const {
    if (item.kind == Item::Kind::Span) {
        return;
    }
    // A tail is recorded after its tree, and so comes between the members that the tree linked.
    int previous = Parse::kNoToken;
    const Tree ends = endsOf(item);
    for (const int token : {ends.first, rule.middle, ends.last}) {
        if (token == Parse::kNoToken || token == previous) {
            continue;
        }
        parse.members[token].hue = item.hue;
        if (previous != Parse::kNoToken) {
            parse.members[previous].next = static_cast<std::int16_t>(token);
        }
        previous = token;
    }
    parse.spent[item.hue] += rule.balls;
    parse.moves += rule.balls;
}

void SpanTable::readCheapest(Parse& parse) const {
    parse.reset(m_tokens);
    readCheapest(m_root, parse);
}

void SpanTable::readCheapest(Item item, Parse& parse) const {
    while (!item.isEmpty()) {
        Rule cheapest;
        anyRule(item, costOf(item), [&](const Rule& rule) {
            cheapest = rule;
            return true;
        });
        record(item, cheapest, parse);
        readCheapest(cheapest.left, parse);
        item = cheapest.right;
    }
}

} // namespace marblewise::zuma
