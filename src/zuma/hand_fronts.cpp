#include "zuma/hand_fronts.h"

namespace marblewise::zuma {
namespace {

constexpr int kLaneBits = 10;
constexpr int kLanesPerWord = 6;
constexpr int kStepsPerNode = 16;

/// Counts packed into words: the moves in lane 0, then each watched hue. The top bit of a lane
/// stays clear, so that one subtraction compares all lanes.
template <int Words>
struct Hand {
    std::array<std::uint64_t, Words> words{};

    int moves() const { return static_cast<int>(words[0] % (1U << kLaneBits)); }

    void add(int lane, int count) {
        words[lane / kLanesPerWord] += static_cast<std::uint64_t>(count)
                                       << (lane % kLanesPerWord * kLaneBits);
    }

    Hand operator+(Hand other) const {
        for (int word = 0; word < Words; ++word) {
            other.words[word] += words[word];
        }
        return other;
    }

    bool isWithin(const Hand& other) const {
        constexpr std::uint64_t kTopBits = 0x802008020080200;
        std::uint64_t kept = kTopBits;
        for (int word = 0; word < Words; ++word) {
            kept &= (other.words[word] | kTopBits) - words[word];
        }
        return kept == kTopBits;
    }

    auto operator<=>(const Hand&) const = default;
};

/// An item that a short enough parse can hold.
struct Node {
    Item item;
    int ceiling = 0; ///< Any dearer, and the rest of the row cannot be paid for.
    int nextInQueue = 0;
    int page = 0; ///< Where its front is.
    int offset = 0;
    int count = 0;
};

/// The items that matter to a query, found from the root down. Node 0 is the empty item.
class Forest {
public:
    Forest(const SpanTable& table, search::Budget& budget)
        : m_table{table}, m_budget{budget}, m_lease{budget} {}

    bool grow(int ceiling) {
        m_queues.resize(2 * m_table.tokens().size() + 2);
        m_pageOfCells.resize(m_table.cellCount() / kPage + 1);
        m_nodeOfCell.reserve(kFewNodes * kPage);
        m_nodeOfCell.resize(kPage);
        m_nodes.reserve(kFewNodes);
        m_order.reserve(kFewNodes);
        m_nodes.push_back({.count = 1});
        reach(m_table.root(), ceiling);
        for (auto queue = m_queues.rbegin(); queue != m_queues.rend(); ++queue) {
            for (int node = *queue; node != 0; node = m_nodes[node].nextInQueue) {
                m_order.push_back(node);
                if (!expand(m_nodes[node].item, m_nodes[node].ceiling)) {
                    return false;
                }
            }
        }
        return true;
    }

    /// Each node comes before its parts.
    const std::vector<int>& order() const { return m_order; }
    Node& operator[](int node) { return m_nodes[node]; }

    const Node& nodeOf(Item item) const {
        const int cell = m_table.cellOf(item);
        return m_nodes[m_nodeOfCell[m_pageOfCells[cell / kPage] + cell % kPage]];
    }

private:
    static constexpr int kPage = 16;
    static constexpr int kFewNodes = 64;

    bool expand(Item item, int ceiling) {
        int steps = item.to - item.from;
        m_table.anyRule(item, ceiling, [&](const Rule& rule) {
            for (const Item part : {rule.left, rule.right}) {
                if (!part.isEmpty()) {
                    reach(part, m_table.costOf(part) + ceiling - rule.cost);
                }
            }
            steps += 4;
            return false;
        });
        // Vectors double, and hold both the old and the new while they do.
        const std::size_t bytes =
            m_nodes.size() * (sizeof(Node) + sizeof(int)) + m_nodeOfCell.size() * sizeof(int);
        return m_lease.cover(3 * bytes) && m_budget.spend(1 + steps / kStepsPerNode);
    }

    void reach(Item item, int ceiling) {
        const int cell = m_table.cellOf(item);
        int& page = m_pageOfCells[cell / kPage];
        if (page == 0) {
            page = static_cast<int>(m_nodeOfCell.size());
            m_nodeOfCell.resize(page + kPage);
        }
        int& node = m_nodeOfCell[page + cell % kPage];
        if (node == 0) {
            int& queue = m_queues[rankOf(item)];
            node = static_cast<int>(m_nodes.size());
            m_nodes.push_back({.item = item, .nextInQueue = queue});
            queue = node;
        }
        m_nodes[node].ceiling = std::max(m_nodes[node].ceiling, ceiling);
    }

    /// Higher than that of the item's parts.
    int rankOf(Item item) const {
        if (item.kind == Item::Kind::Span) {
            return 2 * (item.to - item.from) + 1;
        }
        const Tree ends = m_table.endsOf(item);
        return 2 * (ends.last - ends.first + 1);
    }

    const SpanTable& m_table;
    search::Budget& m_budget;
    search::Lease m_lease;
    std::vector<Node> m_nodes;
    std::vector<int> m_order;
    std::vector<int> m_queues;      ///< The first node of each rank.
    std::vector<int> m_pageOfCells; ///< Few cells are reached, so their map is kept in pages.
    std::vector<int> m_nodeOfCell;
};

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
        m_front.emplace_back();
        if (!keepFront(m_forest[0])) {
            return {};
        }
        for (auto node = m_forest.order().rbegin(); node != m_forest.order().rend(); ++node) {
            if (!fillFront(m_forest[*node])) {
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
        Hand<Words> hand;

        auto operator<=>(const Entry&) const = default;
    };

    std::span<const Entry> frontOf(Item item) const {
        const Node& node = m_forest.nodeOf(item);
        return std::span{m_pages[node.page]}.subspan(node.offset, node.count);
    }

    int floorOf(Item item) const {
        if (item.kind == Item::Kind::Tree) {
            for (const Floor& floor : m_query.floors) {
                if (floor.tree == m_table.endsOf(item)) {
                    return floor.moves;
                }
            }
        }
        return 0;
    }

    /// Calls `visit` with each hand that the fronts of a node's parts add up to, until it returns
    /// true or the budget runs out.
    template <class Visit>
    void forSums(const Node& node, Visit visit) {
        const int floor = floorOf(node.item);
        if (floor > m_query.maxMoves) {
            return;
        }
        m_steps += kStepsPerNode + node.item.to - node.item.from;
        m_table.anyRule(node.item, node.ceiling, [&](const Rule& rule) {
            const auto rights = frontOf(rule.right);
            const Entry own = ballsOf(node.item.hue, rule.balls);
            for (const Entry& left : frontOf(rule.left)) {
                const Entry start{own.cost + left.cost, own.hand + left.hand};
                for (const Entry& right : rights) {
                    Entry sum{start.cost + right.cost, start.hand + right.hand};
                    if (sum.cost > node.ceiling) {
                        break;
                    }
                    ++m_steps;
                    raise(sum, floor);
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

    Entry ballsOf(Hue hue, int count) const {
        Entry entry{.cost = count * m_table.prices().of(hue)};
        entry.hand.add(0, count);
        if (m_laneOf[hue] != 0) {
            entry.hand.add(m_laneOf[hue], count);
        }
        return entry;
    }

    void raise(Entry& entry, int floor) const {
        if (const int missing = floor - entry.hand.moves(); missing > 0) {
            entry.hand.add(0, missing);
            entry.cost += missing * m_table.prices().unit;
        }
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
        const auto better = std::ranges::find_if(
            m_front, [&](const Entry& other) { return other.hand.isWithin(entry.hand); });
        m_steps += (better - m_front.begin()) / 2;
        if (better != m_front.end()) {
            // What beat this hand is likely to beat the next.
            std::iter_swap(better, m_front.begin() + (better - m_front.begin()) / 2);
            return;
        }
        m_steps += m_front.size() / 2;
        std::erase_if(m_front, [&](const Entry& other) { return entry.hand.isWithin(other.hand); });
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
    Hand<Words> m_limit;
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
