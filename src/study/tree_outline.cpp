#include "study/tree_outline.h"

#include <map>
#include <set>
#include <utility>

namespace marblewise::study {
namespace {

class Outliner {
public:
    Outliner(const SearchTree& tree, const Moment& moment, OutlineRoom room)
        : m_tree{tree}, m_moment{moment}, m_room{room}, m_waits(tree.size()), m_folds(tree.size()) {
        for (const int node : moment.queue) {
            m_waits[node] = true;
        }
        for (int node = 1; node < tree.size(); ++node) {
            count(m_folds[tree[node].parent], node, 1);
        }
    }

    void show(int node) { m_shown.insert(node); }

    /// All of them or none.
    bool showIfRoom(const std::vector<int>& nodes) {
        const std::set<int> before = m_shown;
        m_shown.insert(nodes.begin(), nodes.end());
        if (!fits(outline())) {
            m_shown = before;
            return false;
        }
        return true;
    }

    /// The node and its ancestors, up to one that is shown.
    std::vector<int> hiddenWayUpFrom(int node) const {
        std::vector<int> way;
        for (; !m_shown.contains(node); node = m_tree[node].parent) {
            way.push_back(node);
        }
        return way;
    }

    Outline outline() const {
        std::map<int, std::vector<int>> below;
        std::map<int, std::set<int>> childrenOnShow; // Themselves, or through a descendant.
        for (const int node : m_shown) {
            if (node > 0) {
                const std::vector<int> skipped = hiddenWayUpFrom(m_tree[node].parent);
                const int child = skipped.empty() ? node : skipped.back();
                below[m_tree[child].parent].push_back(node);
                childrenOnShow[m_tree[child].parent].insert(child);
            }
        }
        Outline rows;
        for (std::vector<OutlineItem> row{{.node = 0}}; !row.empty();) {
            rows.push_back(std::exchange(row, {}));
            for (const OutlineItem& item : rows.back()) {
                if (item.node < 0) {
                    continue;
                }
                for (const int node : below[item.node]) {
                    row.push_back({node, item.node});
                }
                OutlineItem fold = m_folds[item.node];
                fold.above = item.node;
                for (const int child : childrenOnShow[item.node]) {
                    count(fold, child, -1);
                }
                if (fold.waiting + fold.takenUp > 0) {
                    row.push_back(fold);
                }
            }
        }
        return rows;
    }

private:
    void count(OutlineItem& fold, int child, int change) const {
        fold.waiting += m_waits[child] ? change : 0;
        fold.takenUp += m_moment.order[child] > 0 ? change : 0;
    }

    bool fits(const Outline& rows) const {
        return std::ssize(rows) <= m_room.rows && std::ranges::all_of(rows, [&](const auto& row) {
                   double width = 0;
                   for (const OutlineItem& item : row) {
                       width += item.node < 0 ? m_room.foldWidth : 1;
                   }
                   return width <= m_room.width;
               });
    }

    const SearchTree& m_tree;
    const Moment& m_moment;
    OutlineRoom m_room;
    std::vector<bool> m_waits;
    std::vector<OutlineItem> m_folds; ///< For each node, of all its children.
    std::set<int> m_shown{0};
};

} // namespace

Outline outlineOf(const SearchTree& tree, const Moment& moment, OutlineRoom room) {
    constexpr int kMostEarlierSteps = 30;
    Outliner outliner{tree, moment, room};
    const auto showWayUpFrom = [&](int end) {
        for (const int node : tree.wayUpFrom(end)) {
            if (!outliner.showIfRoom({node})) {
                break;
            }
        }
    };
    const int focus =
        moment.hasAnswer ? tree.run.trace.win.value_or(moment.current) : moment.current;
    outliner.show(focus);
    if (const auto passed = tree.passedOver(); passed && moment.hasAnswer) {
        outliner.show(tree[*passed].parent);
        outliner.show(*passed);
        outliner.show(tree.missed.back());
        showWayUpFrom(tree.missed.back());
    }
    showWayUpFrom(focus);
    if (!moment.hasAnswer && !moment.queue.empty()) {
        outliner.showIfRoom(outliner.hiddenWayUpFrom(moment.queue.front()));
    }
    for (int step = moment.step; step > std::max(0, moment.step - kMostEarlierSteps); --step) {
        outliner.showIfRoom(outliner.hiddenWayUpFrom(tree.run.trace.visits[step - 1]));
    }
    return outliner.outline();
}

} // namespace marblewise::study
