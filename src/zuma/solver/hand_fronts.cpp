#include "zuma/solver/hand_fronts.h"

#include "zuma/solver/forest.h"
#include "zuma/solver/gap_shape.h"
#include "zuma/solver/packed_hand.h"

#include <algorithm>
#include <utility>

namespace marblewise::zuma {
namespace {

using Node = Forest::Node;

template <int Words>
class FrontSearch {
public:
    FrontSearch(const SpanTable& table, const Board& board, const FrontQuery& query,
                search::Budget& budget)
        : m_table{table}, m_query{query}, m_budget{budget}, m_lease{budget},
          m_forest{table, budget} {
        m_limit.add(0, query.maxMoves);
        for (int hue = 0, lanes = 1; hue < board.hues; ++hue) {
            if (query.watched[hue]) {
                m_laneOf[hue] = static_cast<std::int16_t>(lanes);
                m_limit.add(lanes++, board.hand[hue]);
            }
        }
    }

    FrontAnswer run(Parse& parse) {
        if (!m_forest.grow(m_table.prices().ceilingFor(m_query.maxMoves))) {
            return {};
        }
        m_front.reserve(kFirstPage);
        m_front.push_back({.shape = GapShape::ofNothing()});
        if (!keepFront(m_forest[0])) {
            return {};
        }
        for (const int node : m_forest.order()) {
            if (!fillFront(m_forest[node])) {
                return {};
            }
        }
        const auto whole = frontOf(m_table.root());
        if (whole.empty()) {
            return {.isComplete = m_isComplete};
        }
        const auto shortest = std::ranges::min_element(
            whole, {}, [](const Entry& entry) { return entry.hand.moves(); });
        read(*shortest, parse);
        return {shortest->hand.moves(), m_isComplete};
    }

private:
    static constexpr std::size_t kFirstPage = 56;
    static constexpr std::size_t kLargestPage = 1 << 16;

    struct Entry {
        int cost = 0;
        GapShape shape;
        PackedHand<Words> hand;

        bool beats(const Entry& other) const {
            return hand.isWithin(other.hand) && shape.isNoWorseThan(other.shape);
        }
        auto operator<=>(const Entry&) const = default;
    };

    std::span<const Entry> frontOf(Item item) const {
        const Node& node = m_forest.nodeOf(item);
        return std::span{m_pages[node.page]}.subspan(node.offset, node.count);
    }

    bool hasFloor(Item item) const {
        return item.kind == Item::Kind::Tree &&
               std::ranges::any_of(m_query.floors, [&](const Floor& floor) {
                   return floor.tree == m_table.endsOf(item);
               });
    }

    /// Calls `visit` with each hand that the fronts of a node's parts add up to, until it returns
    /// true or the budget runs out.
    template <class Visit>
    void forSums(const Node& node, Visit visit) {
        if (!hasFloor(node.item)) {
            return forPlainSums(node, visit);
        }
        forPlainSums(node, [&](const Entry& sum, const auto&... origin) {
            return std::ranges::any_of(raised(sum, node),
                                       [&](const Entry& entry) { return visit(entry, origin...); });
        });
    }

    template <class Visit>
    void forPlainSums(const Node& node, Visit visit) {
        m_steps += kStepsPerNode + node.item.to - node.item.from;
        m_table.anyRule(node.item, node.ceiling, [&](const Rule& rule) {
            const auto rights = frontOf(rule.right);
            const Entry own = ballsOf(node.item.hue, rule.balls);
            for (const Entry& left : frontOf(rule.left)) {
                const Entry start{.cost = own.cost + left.cost, .hand = own.hand + left.hand};
                for (const Entry& right : rights) {
                    Entry sum{.cost = start.cost + right.cost, .hand = start.hand + right.hand};
                    if (sum.cost > node.ceiling) {
                        break;
                    }
                    ++m_steps;
                    if (m_query.countsDeadlocks) {
                        followShapes(sum, node.item, rule, left.shape, right.shape);
                    }
                    if (sum.cost <= node.ceiling && sum.hand.isWithin(m_limit) &&
                        visit(sum, rule, left, right)) {
                        return true;
                    }
                }
                if (!spendSteps()) {
                    return true;
                }
            }
            return false;
        });
    }

    void followShapes(Entry& sum, Item item, const Rule& rule, GapShape left,
                      GapShape right) const {
        if (item.kind == Item::Kind::Span) {
            sum.shape = right.after(left, rule.left.hue);
        } else if (rule.middle != Parse::kNoToken) {
            const int deadlocks = int{left.deadlocksInFullGroup(item.hue)} +
                                  int{right.deadlocksInFullGroup(item.hue)};
            sum = withMoves(sum, sum.hand.moves() + deadlocks);
            sum.shape = GapShape::ofFullGroup(item.hue);
        }
    }

    Entry ballsOf(Hue hue, int count) const {
        Entry entry{.cost = count * m_table.prices().of(hue)};
        entry.hand.add(0, count);
        if (m_laneOf[hue] != 0) {
            entry.hand.add(m_laneOf[hue], count);
        }
        return entry;
    }

    /// The least hands above a tree's hand that its floors allow.
    std::vector<Entry> raised(const Entry& plain, const Node& node) {
        std::vector<Entry> entries{plain};
        for (const Floor& floor : m_query.floors) {
            if (floor.tree != m_table.endsOf(node.item) || !spendSteps()) {
                continue;
            }
            for (const Entry& entry : std::exchange(entries, {})) {
                addWaysPast(floor, entry, entries);
            }
            std::erase_if(entries, [&](const Entry& entry) {
                return entry.cost > node.ceiling || !entry.hand.isWithin(m_limit);
            });
            std::sort(entries.begin(), entries.end());
            entries.erase(std::unique(entries.begin(), entries.end()), entries.end());
        }
        return entries;
    }

    void addWaysPast(const Floor& floor, const Entry& entry, std::vector<Entry>& ways) {
        m_steps += 4 * kStepsPerNode;
        int counted = 0;
        for (int hue = 0; hue < kMaxHues; ++hue) {
            const int count = m_laneOf[hue] != 0 ? entry.hand.count(m_laneOf[hue]) : 0;
            if (count > floor.hand[hue] || entry.hand.moves() >= floor.moves) {
                ways.push_back(entry);
                return;
            }
            counted += count;
        }
        ways.push_back(withMoves(entry, floor.moves));
        for (int hue = 0; hue < kMaxHues; ++hue) {
            if (m_laneOf[hue] != 0) {
                const int more = floor.hand[hue] + 1 - entry.hand.count(m_laneOf[hue]);
                Entry way = withMoves(entry, counted + more);
                way.hand.add(m_laneOf[hue], more);
                way.cost += more * m_table.prices().surcharge[hue];
                ways.push_back(way);
            }
        }
    }

    Entry withMoves(Entry entry, int atLeast) const {
        const int more = std::max(atLeast - entry.hand.moves(), 0);
        entry.hand.add(0, more);
        entry.cost += more * m_table.prices().unit;
        return entry;
    }

    bool spendSteps() {
        m_steps += 2;
        const std::uint64_t nodes = m_steps / kStepsPerNode;
        m_steps %= kStepsPerNode;
        return m_budget.spend(nodes);
    }

    bool fillFront(Node& node) {
        m_front.clear();
        forSums(node, [&](const Entry& sum, const Rule&, const Entry&, const Entry&) {
            admit(sum);
            return !spendSteps();
        });
        trimFront();
        return spendSteps() && keepFront(node);
    }

    void admit(const Entry& entry) {
        const auto better =
            std::ranges::find_if(m_front, [&](const Entry& other) { return other.beats(entry); });
        m_steps += (better - m_front.begin()) / 2;
        if (better != m_front.end()) {
            // What beat this hand is likely to beat the next.
            std::iter_swap(better, m_front.begin() + (better - m_front.begin()) / 2);
            return;
        }
        m_steps += m_front.size() / 2;
        std::erase_if(m_front, [&](const Entry& other) { return entry.beats(other); });
        m_front.push_back(entry);
        if (std::ssize(m_front) > 2 * m_query.width) {
            trimFront();
        }
    }

    /// Cheapest first, and no more than the width.
    void trimFront() {
        std::sort(m_front.begin(), m_front.end());
        if (std::ssize(m_front) > m_query.width) {
            m_front.resize(m_query.width);
            m_isComplete = false;
        }
    }

    bool keepFront(Node& node) {
        if (m_pages.empty() || m_pages.back().size() + m_front.size() > m_pageSize) {
            m_pageSize =
                std::max(std::clamp(4 * m_pageSize, kFirstPage, kLargestPage), m_front.size());
            m_bytes += m_pageSize * sizeof(Entry);
            if (!m_lease.cover(m_bytes)) {
                return false;
            }
            m_pages.emplace_back().reserve(m_pageSize);
        }
        std::vector<Entry>& page = m_pages.back();
        node.page = static_cast<int>(m_pages.size()) - 1;
        node.offset = static_cast<int>(page.size());
        node.count = static_cast<int>(m_front.size());
        page.insert(page.end(), m_front.begin(), m_front.end());
        return true;
    }

    /// Finds again how a hand of the root came about.
    void read(const Entry& whole, Parse& parse) {
        parse.reset(m_table.tokens());
        std::vector<std::pair<Item, const Entry*>> open{{m_table.root(), &whole}};
        while (!open.empty()) {
            const Item item = open.back().first;
            const Entry wanted = *open.back().second;
            open.pop_back();
            if (item.isEmpty()) {
                continue;
            }
            forSums(m_forest.nodeOf(item),
                    [&](const Entry& sum, const Rule& rule, const Entry& left, const Entry& right) {
                        if (sum != wanted) {
                            return false;
                        }
                        m_table.record(item, rule, parse);
                        open.emplace_back(rule.left, &left);
                        open.emplace_back(rule.right, &right);
                        return true;
                    });
        }
    }

    const SpanTable& m_table;
    const FrontQuery& m_query;
    search::Budget& m_budget;
    search::Lease m_lease;
    Forest m_forest;
    Counts m_laneOf{};
    PackedHand<Words> m_limit;
    std::vector<Entry> m_front; ///< The one being made.
    std::vector<std::vector<Entry>> m_pages;
    std::size_t m_pageSize = 0;
    std::size_t m_bytes = 0;
    std::uint64_t m_steps = 0;
    bool m_isComplete = true;
};

} // namespace

FrontAnswer searchFronts(const SpanTable& table, const Board& board, const FrontQuery& query,
                         search::Budget& budget, Parse& parse) {
    const std::size_t words = query.watched.count() / kLanesPerWord + 1;
    if (words == 1) {
        return FrontSearch<1>{table, board, query, budget}.run(parse);
    }
    if (words <= 3) {
        return FrontSearch<3>{table, board, query, budget}.run(parse);
    }
    return FrontSearch<kMaxHues / kLanesPerWord + 1>{table, board, query, budget}.run(parse);
}

} // namespace marblewise::zuma
