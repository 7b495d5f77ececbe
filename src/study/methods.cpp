#include "study/methods.h"

#include "base/overloaded.h"
#include "puzzle/game_info.h"
#include "sort/hidden/hidden.h"
#include "study/spaces.h"

#include <array>

namespace marblewise::study {
namespace {

using search::textbook::Until;
using enum Method;

zuma::TextbookSpace::Choices choicesOf(Method method) {
    using Insertions = zuma::TextbookSpace::Insertions;
    switch (method) {
    case OwnColour:
        return {Insertions::OwnColour};
    case Usual:
        return {Insertions::Usual};
    case DepthFirst:
        return {Insertions::Usual, zuma::TextbookSpace::Order::GapThenHand};
    default:
        return {};
    }
}

/// Zuma with a method's pruning and estimate.
class ZumaSpace : public zuma::TextbookSpace {
public:
    ZumaSpace(Method method, const Position& opening)
        : TextbookSpace{opening, choicesOf(method)}, m_method{method} {}

    int estimate(const Position& position) const {
        return m_method == PairHeuristic ? TextbookSpace::estimate(position)
                                         : colourCountBound(position);
    }

private:
    Method m_method;
};

ZumaSpace spaceFor(Method method, const zuma::Position& opening) {
    return {method, opening};
}

sort::TextbookSpace spaceFor(Method /*method*/, const sort::Position& opening) {
    return spaceOf(opening);
}

template <class Space>
auto searchBy(Method method, Space space, search::Budget& budget) {
    if (method == DepthFirst) {
        return search::textbook::depthFirst(space, budget, Until::FirstWin);
    }
    return makesEstimates(method) ? search::textbook::aStar(space, budget)
                                  : search::textbook::breadthFirst(space, budget);
}

enum class Keep : bool { Answer, Trace };

template <class GamePosition>
Run runOn(Method method, const GamePosition& opening, search::Budget& budget, Keep keep) {
    const auto trace = searchBy(method, spaceFor(method, opening), budget);
    Run run{method, trace.length(), {}, trace.states, trace.interruption};
    if (run.length && trace.win) {
        const auto moves = trace.movesTo(*trace.win);
        run.moves.assign(moves.begin(), moves.end());
        puzzle::verify(opening, {search::Status::BestFound, run.moves});
    }
    if (keep == Keep::Trace) {
        run.trace = {{}, trace.visits, trace.win, trace.states, trace.interruption};
        for (const auto& node : trace.nodes) {
            run.trace.nodes.push_back(
                {node.parent, node.move, node.g, node.h, node.born, node.replaces});
        }
    }
    return run;
}

Run runTextbook(Method method, const puzzle::Position& opening, search::Budget budget, Keep keep) {
    Run run;
    budget.run([&] {
        run =
            std::visit([&](const auto& own) { return runOn(method, own, budget, keep); }, opening);
    });
    if (run.method != method) { // The system refused it memory.
        run = {.method = method, .states = budget.nodes(), .interruption = budget.interruption()};
    }
    return run;
}

} // namespace

std::string_view idOf(Method method) {
    constexpr std::array kIds{"depth_first",    "breadth_first", "own_colour",          "usual",
                              "pair_heuristic", "a_star",        "drop_absent_colours", "a_star",
                              "marblewise"};
    return kIds.at(static_cast<std::size_t>(method));
}

bool makesEstimates(Method method) {
    return method == PairHeuristic || method == ColourCounts || method == AStar;
}

std::vector<Method> textbookMethodsOf(puzzle::Game game) {
    return rowOf(game, std::to_array<std::vector<Method>>(
                           {{BreadthFirst, OwnColour, Usual, PairHeuristic, ColourCounts},
                            {DepthFirst, BreadthFirst, AStar}}));
}

std::vector<Method> shortcutsOf(puzzle::Game game) {
    return rowOf(game, std::to_array<std::vector<Method>>(
                           {{OwnColour, Usual, PairHeuristic, DepthFirst, DropAbsentColours},
                            {DepthFirst}}));
}

bool hasHiddenBalls(const puzzle::Position& opening) {
    return std::visit(
        Overloaded{[](const zuma::Position&) { return false; },
                   [](const sort::Position& level) { return hiddenCount(startOf(level)) > 0; }},
        opening);
}

Run run(Method method, const puzzle::Position& opening, const search::Limits& limits,
        const std::stop_token& stop) {
    if (method == Marblewise) {
        return runOf(puzzle::solve(opening, limits, stop));
    }
    if (method == DropAbsentColours) {
        const zuma::Position start = startOf(std::get<zuma::Position>(opening));
        Run dropped = runOf(puzzle::solve(withoutAbsentColours(start), limits, stop));
        dropped.method = method;
        return dropped;
    }
    return runTextbook(method, opening, {limits, stop}, Keep::Answer);
}

Run runOf(const puzzle::Outcome& outcome) {
    if (!outcome.isProved()) {
        return {.states = outcome.nodes, .interruption = outcome.interruption};
    }
    // An answer without a search still counts the start as one state.
    return {Marblewise, outcome.hasSolution() ? outcome.length() : -1, outcome.moves,
            std::max<std::uint64_t>(outcome.nodes, 1)};
}

Run tracedRun(Method method, const puzzle::Position& opening) {
    return runTextbook(method, opening, {{.nodes = kMostDrawnStates}, {}}, Keep::Trace);
}

int estimateOf(Method method, const puzzle::Position& position) {
    return std::visit([&](const auto& own) { return spaceFor(method, own).estimate(own); },
                      position);
}

} // namespace marblewise::study
