#include "study/search_tree.h"

#include "study/comparison.h"

namespace marblewise::study {
namespace {

/// Follows the line as far as the search met it, and adds the rest to the trace.
void addMissedLine(SearchTree& tree, const puzzle::Position& opening, const puzzle::Moves& line) {
    std::vector along{puzzle::startOf(opening)};
    for (const puzzle::Move& move : line) {
        along.push_back(puzzle::after(along.back(), move));
    }
    std::vector positions{along.front()};
    int last = 0;
    int played = 0;
    for (int node = 1; node < tree.size(); ++node) {
        positions.push_back(puzzle::after(positions[tree[node].parent], tree[node].move));
        for (int at = std::max(played + 1, tree[node].g); at < std::ssize(along); ++at) {
            if (puzzle::isEquivalent(positions.back(), along[at])) {
                last = node;
                played = at;
            }
        }
    }
    for (; played < std::ssize(line); ++played) {
        tree.run.trace.nodes.push_back({last, line[played], tree[last].g + 1, 0, tree.steps() + 1});
        last = tree.size() - 1;
    }
    tree.missed = tree.wayUpFrom(last);
    std::ranges::reverse(tree.missed);
}

} // namespace

std::vector<int> SearchTree::wayUpFrom(int node) const {
    std::vector<int> way;
    for (; node >= 0; node = (*this)[node].parent) {
        way.push_back(node);
    }
    return way;
}

std::optional<int> SearchTree::passedOver() const {
    const auto first = std::ranges::find_if(
        missed, [&](int node) { return std::ranges::count(run.trace.visits, node) == 0; });
    return first == missed.end() ? std::nullopt : std::optional{*first};
}

std::vector<SearchTree> searchTreesOf(const std::vector<Method>& methods,
                                      const puzzle::Position& opening, const search::Limits& limits,
                                      const std::stop_token& stop) {
    // Depth-first search answers at once on levels that our solver would spend hours on.
    search::Limits bounded = limits;
    bounded.nodes = kUsualStateLimit;
    std::optional<Comparison> grader;
    std::vector<SearchTree> trees;
    for (const Method method : methods) {
        SearchTree& tree = trees.emplace_back(SearchTree{tracedRun(method, opening)});
        if (tree.steps() == 0) {
            return {}; // The system refused it memory.
        }
        if (!tree.run.length) {
            if (tree.steps() > 1) {
                tree.run.trace.visits.pop_back(); // The limit cut this step short.
            }
            continue;
        }
        if (!grader) {
            grader = Comparison{puzzle::solve(opening, bounded, stop)};
        }
        tree.isRight = grader->isRight(tree.run);
        if (tree.isRight == false && grader->truth.hasSolution()) {
            addMissedLine(tree, opening, grader->truth.moves);
        }
    }
    return trees;
}

int stepsOf(const std::vector<SearchTree>& trees) {
    return trees.empty() ? 0 : std::ranges::max_element(trees, {}, &SearchTree::steps)->steps();
}

Moment::Moment(const SearchTree& tree, int wanted)
    : step{std::clamp(wanted, 1, tree.steps())}, current{tree.run.trace.visits[step - 1]},
      hasAnswer{step == tree.steps() && tree.run.length}, order(tree.size()) {
    for (int visit = 0; visit < step; ++visit) {
        order[tree.run.trace.visits[visit]] = visit + 1;
    }
    for (int node = 0; node < tree.size() && tree[node].born <= step; ++node) {
        if (tree[node].replaces >= 0) {
            std::erase(queue, tree[node].replaces);
        }
        if (order[node] == 0 && !(hasAnswer && node == tree.run.trace.win)) {
            queue.push_back(node);
        }
    }
    // With no estimate this is the order of meeting.
    std::ranges::sort(queue, {}, [&](int node) {
        return std::tuple{tree[node].g + tree[node].h, tree[node].h, node};
    });
}

} // namespace marblewise::study
