#pragma once

#include "search/lease.h"
#include "zuma/solver/parse.h"
#include "zuma/solver/prices.h"

#include <bit>

namespace marblewise::zuma {

/// A part of a parse.
struct Item {
    enum class Kind : std::uint8_t {
        Span, ///< The tokens from `from` up to, but not including, `to`: a sequence of trees.
        Tree, ///< A group and all inside it. `from` and `to` count among the hue's candidates.
        Tail, ///< What follows the second member of a group of four. Counted like a tree.
    };

    Kind kind = Kind::Span;
    Hue hue = 0;
    std::int16_t from = 0;
    std::int16_t to = 0;

    bool isEmpty() const { return kind == Kind::Span && from == to; }
};

/// One way to make an item: of two smaller ones, and some hand balls of the item's hue.
struct Rule {
    Item left;
    Item right;
    int balls = 0;
    int middle = Parse::kNoToken; ///< The token of a member between the item's ends.
    int cost = 0;                 ///< The least, all told.
};

/// The cost of the cheapest parse of every item, at given prices and whatever the hand holds.
class SpanTable {
public:
    /// Without slots, pairs part for nothing, and the row need not be settled.
    enum class Slots { Kept, LeftOut };

    explicit SpanTable(search::Budget& budget) : m_budget{budget}, m_lease{budget} {}

    /// Both return false if the budget ran out.
    bool layOut(const Board& board, Slots slots = Slots::Kept);
    bool fill(const Prices& prices);

    const std::vector<Token>& tokens() const { return m_tokens; }
    const Prices& prices() const { return m_prices; }
    Item root() const { return m_root; }
    int costOf(Item item) const { return m_cells[cellOf(item)]; }

    /// Each item has a cell of its own.
    int cellOf(Item item) const;
    int cellCount() const { return m_cellCount; }

    /// The tokens of a tree's or a tail's ends.
    Tree endsOf(Item item) const {
        return {candidate(item.hue, item.from), candidate(item.hue, item.to), item.hue};
    }

    /// Calls `visit` with each rule that costs at most `ceiling`, until it returns true.
    template <class Visit>
    bool anyRule(Item item, int ceiling, Visit visit) const;

    /// Writes what a rule says about its own item into a parse.
    void record(Item item, const Rule& rule, Parse& parse) const;

    /// The root must cost less than Prices::kTooDear.
    void readCheapest(Parse& parse) const;

private:
    using Cost = std::int16_t;

    /// The tokens that can be members of a group of one hue, and three square tables over them.
    struct HueTable {
        int candidates; ///< Where they start in m_candidates.
        int count;
        int stride;
        int trees;
        int tails;
        int links; ///< The cost of going on from one member to the next.
        int held;
    };

    static Item span(int from, int to) {
        return {Item::Kind::Span, 0, static_cast<std::int16_t>(from),
                static_cast<std::int16_t>(to)};
    }
    static Item grouped(Item::Kind kind, Hue hue, int from, int to) {
        return {kind, hue, static_cast<std::int16_t>(from), static_cast<std::int16_t>(to)};
    }

    int candidate(Hue hue, int rank) const {
        return m_candidates[m_hueTables[hue].candidates + rank];
    }
    /// How many of a hue's candidates lie before a token.
    int rankOf(Hue hue, int token) const { return m_ranks[hue * (m_tokens.size() + 1) + token]; }
    int slotsAt(int token) const { return m_tokens[token].isSlot ? 1 : 0; }
    bool isPair(int one, int other) const { return other == one + 2 && m_tokens[one + 1].isSlot; }

    /// What lies between two members. The slot of a pair is skipped.
    Item between(int one, int other) const {
        return isPair(one, other) ? Item{} : span(one + 1, other);
    }

    bool growCells();
    template <int FixedStride>
    int fillGroups(Hue hue, int rank);
    int fillGroups(Hue hue, int rank);
    template <int FixedStride>
    void finishTrees(Hue hue, int rank);
    int fillSpans(int token);
    void readCheapest(Item item, Parse& parse) const;

    template <class Offer>
    bool anySpanRule(Item item, int ceiling, Offer offer) const;
    template <class Offer>
    bool anyTreeRule(Item item, int ceiling, Offer offer) const;
    template <class Offer>
    bool anyTailRule(Item item, Offer offer) const;

    search::Budget& m_budget;
    search::Lease m_lease;
    std::vector<Token> m_tokens;
    std::vector<std::uint64_t> m_huesAt; ///< For each token, a bit for each hue that it can have.
    std::vector<std::int16_t> m_candidates;
    std::vector<std::int16_t> m_candidateSlots; ///< slotsAt() for each, and a block to spare.
    std::vector<std::int16_t> m_ranks;
    std::vector<HueTable> m_hueTables;
    std::vector<Cost> m_cells; ///< The spans, a row of scratch, then the tables of the hues.
    int m_cellCount = 0;
    int m_stride = 0;
    Item m_root;
    Prices m_prices;
};

inline int SpanTable::cellOf(Item item) const {
    if (item.kind == Item::Kind::Span) {
        return item.from * m_stride + item.to;
    }
    const HueTable& hueTable = m_hueTables[item.hue];
    return (item.kind == Item::Kind::Tree ? hueTable.trees : hueTable.tails) +
           item.from * hueTable.stride + item.to;
}

template <class Visit>
bool SpanTable::anyRule(Item item, int ceiling, Visit visit) const {
    const int price = m_prices.of(item.hue);
    const auto offer = [&](Item left, Item right, int balls, int middle) {
        const int cost = costOf(left) + costOf(right) + balls * price;
        return cost <= ceiling && visit(Rule{left, right, balls, middle, cost});
    };
    switch (item.kind) {
    case Item::Kind::Span:
        return anySpanRule(item, ceiling, offer);
    case Item::Kind::Tree:
        return anyTreeRule(item, ceiling, offer);
    case Item::Kind::Tail:
        return anyTailRule(item, offer);
    }
    return false;
}

template <class Offer>
bool SpanTable::anySpanRule(Item item, int ceiling, Offer offer) const {
    for (std::uint64_t hues = m_huesAt[item.from]; hues != 0; hues &= hues - 1) {
        const auto hue = static_cast<Hue>(std::countr_zero(hues));
        const HueTable& hueTable = m_hueTables[hue];
        const int from = rankOf(hue, item.from);
        // Long trees first: the fewer trees side by side, the less can get in each other's way.
        const Cost* const trees = &m_cells[hueTable.trees + from * hueTable.stride];
        for (int to = rankOf(hue, item.to) - 1; to >= from; --to) {
            if (trees[to] <= ceiling &&
                offer(grouped(Item::Kind::Tree, hue, from, to),
                      span(candidate(hue, to) + 1, item.to), 0, Parse::kNoToken)) {
                return true;
            }
        }
    }
    return false;
}

template <class Offer>
bool SpanTable::anyTreeRule(Item item, int ceiling, Offer offer) const {
    const HueTable& hueTable = m_hueTables[item.hue];
    const auto [first, last, hue] = endsOf(item);
    if (first == last) {
        return slotsAt(first) + 2 <= hueTable.held &&
               offer(Item{}, Item{}, slotsAt(first) + 2, Parse::kNoToken);
    }
    const Cost* const links = &m_cells[hueTable.links + item.from * hueTable.stride];
    for (int rank = item.from + 1; rank < item.to; ++rank) {
        if (links[rank] > ceiling) {
            continue;
        }
        const int second = candidate(hue, rank);
        const Item gap = between(first, second);
        const int slots = slotsAt(first) + slotsAt(second);
        if (offer(gap, grouped(Item::Kind::Tail, hue, rank, item.to), slots, second) ||
            offer(gap, between(second, last), slots + slotsAt(last), second)) {
            return true;
        }
    }
    const int balls = slotsAt(first) + slotsAt(last) + 1;
    return balls <= hueTable.held && offer(between(first, last), Item{}, balls, Parse::kNoToken);
}

template <class Offer>
bool SpanTable::anyTailRule(Item item, Offer offer) const {
    const auto [second, last, hue] = endsOf(item);
    for (int rank = item.from + 1; rank < item.to; ++rank) {
        const int third = candidate(hue, rank);
        if (offer(span(second + 1, third), between(third, last), slotsAt(third) + slotsAt(last),
                  third)) {
            return true;
        }
    }
    return false;
}

} // namespace marblewise::zuma
