#include "zuma/solver/order.h"

#include "zuma/rules.h"

#include <algorithm>
#include <numeric>

namespace marblewise::zuma {
namespace {

constexpr int kLargestGroup = 4;

/// Whether the trees between two members of a group are three or more, and every other one has the
/// group's hue while the rest share a second.
bool isDeadlocked(const Parse& parse, int left, int right) {
    std::array<Hue, 2> alternating{parse.members[left + 1].hue, parse.members[left].hue};
    int count = 0;
    for (int token = left + 1; token < right; token = parse.treeAt(token).last + 1) {
        if (parse.members[token].hue != alternating[count++ % 2]) {
            return false;
        }
    }
    return count > 1;
}

class Orderer {
public:
    Orderer(const Parse& parse, std::span<const Detour> detours)
        : m_parse{parse}, m_detours{detours}, m_inRow(parse.members.size()) {
        std::ranges::transform(parse.members, m_inRow.begin(),
                               [](Parse::Member member) { return !member.isSlot; });
        m_moves.reserve(parse.moves);
        m_waiting.reserve(parse.members.size());
    }

    Ordering run() && {
        // The leftmost tree has a neighbour on one side only, so nothing collides when it goes.
        lineUp(0, m_parse.size());
        const std::size_t count = m_waiting.size();
        bool wins = true;
        for (std::size_t index = 0; wins && index < count; ++index) {
            wins = clearTree(m_waiting[index]);
        }
        return {std::move(m_moves), wins};
    }

private:
    int gapAt(int token) const {
        return std::accumulate(m_inRow.begin(), m_inRow.begin() + token, 0);
    }

    void fillIfSlot(int token) {
        if (m_inRow[token] == 0 && m_parse.members[token].hue != Parse::kSkipped) {
            m_moves.push_back({m_parse.members[token].hue, gapAt(token)});
            m_inRow[token] = 1;
        }
    }

    /// Adds the trees of a span to those waiting, and parts them from their neighbours.
    void lineUp(int from, int to) {
        while (from < to) {
            const Tree tree = m_parse.treeAt(from);
            fillIfSlot(tree.first);
            fillIfSlot(tree.last);
            m_waiting.push_back(tree);
            from = tree.last + 1;
        }
    }

    bool clearTree(Tree tree) {
        const auto detour = std::ranges::find(m_detours, tree, &Detour::tree);
        if (detour != m_detours.end()) {
            const int offset = gapAt(tree.first);
            for (const Insertion move : detour->moves) {
                m_moves.push_back({move.hue, offset + move.gap});
            }
        } else if (!clearGroup(tree)) {
            return false;
        }
        std::fill(m_inRow.begin() + tree.first, m_inRow.begin() + tree.last + 1, 0);
        return true;
    }

    bool clearGroup(Tree tree) {
        std::array<int, kLargestGroup> members{};
        int count = 0;
        for (int token = tree.first; token != Parse::kNoToken;
             token = m_parse.members[token].next) {
            fillIfSlot(token);
            members[count++] = token;
        }
        // A member must be parted from its twin before others join it.
        for (int gap = 0; gap + 1 < count; ++gap) {
            fillIfSlot(members[gap] + 1);
            fillIfSlot(members[gap + 1] - 1);
        }
        // The middle gap of four members closes last, or three of them would go early.
        for (const int gap : {0, 2, 1}) {
            if (gap + 1 < count && !clearGap(members[gap], members[gap + 1])) {
                return false;
            }
        }
        for (; count < kGroupSize; ++count) {
            m_moves.push_back({tree.hue, gapAt(tree.first) + (count > 1 ? 1 : 0)});
        }
        return true;
    }

    bool clearGap(int left, int right) {
        if (m_parse.members[left + 1].hue == Parse::kSkipped) {
            return true;
        }
        const Tree wall{left, right, m_parse.members[left].hue};
        const std::size_t base = m_waiting.size();
        m_waiting.push_back(wall);
        lineUp(left + 1, right);
        m_waiting.push_back(wall);
        if (isDeadlocked(m_parse, left, right)) {
            clearTree(m_waiting[base + 2]);
            return false;
        }
        while (m_waiting.size() > base + 2) {
            const std::size_t index = base + nextToGo(std::span{m_waiting}.subspan(base));
            const Tree tree = m_waiting[index];
            m_waiting.erase(m_waiting.begin() + static_cast<std::ptrdiff_t>(index));
            if (!clearTree(tree)) {
                return false;
            }
        }
        m_waiting.resize(base);
        return true;
    }

    /// Of the trees between two walls, one whose neighbours differ and that leaves no deadlock.
    static std::size_t nextToGo(std::span<const Tree> trees) {
        const std::size_t last = trees.size() - 2;
        if (last <= 2) {
            return 1;
        }
        const auto occursOnce = [&](std::size_t index) {
            return std::ranges::count(trees, trees[index].hue, &Tree::hue) == 1;
        };
        std::size_t chosen = 0;
        for (std::size_t index = 1; index <= last; ++index) {
            if (occursOnce(index)) {
                return index == 1 ? 2 : index - 1;
            }
            if (chosen == 0 && trees[index - 1].hue != trees[index + 1].hue) {
                chosen = index;
            }
        }
        return chosen;
    }

    const Parse& m_parse;
    std::span<const Detour> m_detours;
    std::vector<std::uint8_t> m_inRow; ///< For each token.
    std::vector<Tree> m_waiting;       ///< A stack of the gaps being cleared.
    Line m_moves;
};

} // namespace

Ordering orderOf(const Parse& parse, std::span<const Detour> detours) {
    return Orderer{parse, detours}.run();
}

std::vector<Tree> deadlockedTrees(const Parse& parse) {
    std::vector<Tree> trees;
    // A group is met at its first member first, and skipped whole if it is deadlocked.
    for (int token = 0; token < parse.size(); ++token) {
        for (int left = token; parse.members[left].next != Parse::kNoToken;
             left = parse.members[left].next) {
            if (isDeadlocked(parse, left, parse.members[left].next)) {
                trees.push_back(parse.treeAt(token));
                token = trees.back().last;
                break;
            }
        }
    }
    return trees;
}

} // namespace marblewise::zuma
