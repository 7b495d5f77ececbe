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

zuma::TextbookSpace spaceFor(Method method, const zuma::Position& opening) {
    using Insertions = zuma::TextbookSpace::Insertions;
    using Order = zuma::TextbookSpace::Order;
    switch (method) {
    case OwnColour:
        return {opening, {Insertions::OwnColour}};
    case Usual:
        return {opening, {Insertions::Usual}};
    case DepthFirst:
        return {opening, {Insertions::Usual, Order::GapThenHand}};
    default:
        return spaceOf(opening);
    }
}

sort::TextbookSpace spaceFor(Method /*method*/, const sort::Position& opening) {
    return spaceOf(opening);
}

template <class Space>
auto searchBy(Method method, Space space, search::Budget& budget) {
    if (method == BreadthFirst) {
        return search::textbook::breadthFirst(space, budget);
    }
    if (makesEstimates(method)) {
        return search::textbook::aStar(space, budget);
    }
    return search::textbook::depthFirst(
        space, budget, method == DepthFirst ? Until::FirstWin : Until::ShortestWin);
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
            run.trace.nodes.push_back({node.parent, node.move, node.g, node.h, node.born});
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
    constexpr std::array kIds{"depth_first",    "breadth_first",       "own_colour", "usual",
                              "pair_heuristic", "drop_absent_colours", "a_star",     "marblewise"};
    return kIds.at(static_cast<std::size_t>(method));
}

bool makesEstimates(Method method) {
    return method == PairHeuristic || method == AStar;
}

std::vector<Method> textbookMethodsOf(puzzle::Game game) {
    return rowOf(
        game, std::to_array<std::vector<Method>>({{BreadthFirst, OwnColour, Usual, PairHeuristic},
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

Run treeOf(Method method, const puzzle::Position& opening) {
    return runTextbook(method, opening, {{.nodes = kMostDrawnStates}, {}}, Keep::Trace);
}

int estimateOf(const puzzle::Position& position) {
    return std::visit([](const auto& own) { return spaceOf(own).estimate(own); }, position);
}

} // namespace marblewise::study
