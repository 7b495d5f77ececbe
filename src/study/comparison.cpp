#include "study/comparison.h"

#include "search/turns.h"

namespace marblewise::study {
namespace {

std::vector<int> estimatesAlong(const puzzle::Moves& moves, Method method,
                                const puzzle::Position& opening) {
    puzzle::Position position = puzzle::startOf(opening);
    std::vector<int> estimates{estimateOf(method, position)};
    for (const puzzle::Move& move : moves) {
        position = puzzle::after(position, move);
        estimates.push_back(estimateOf(method, position));
    }
    return estimates;
}

} // namespace

std::optional<bool> Comparison::isRight(const Run& run) const {
    if (run.length && (truth.isProved() || truth.refutes(*run.length))) {
        return !truth.refutes(*run.length);
    }
    return std::nullopt;
}

Comparison compare(const puzzle::Position& opening, const search::Limits& limits,
                   const std::stop_token& stop, const std::function<void(Method)>& onStart) {
    const std::vector<Method> methods = textbookMethodsOf(puzzle::gameOf(opening));
    search::Limits shared = limits;
    shared.nodes.reset();
    search::Turns turns{shared, stop, static_cast<int>(methods.size()) + 1};
    onStart(Method::Marblewise);
    Comparison comparison{turns.take([&](const search::Budget& turn) {
        return puzzle::solve(opening, turn.remaining(), stop);
    })};
    for (const Method method : methods) {
        onStart(method);
        comparison.runs.push_back(turns.take([&](const search::Budget& turn) {
            search::Limits share = turn.remaining();
            share.nodes = limits.nodes;
            return run(method, opening, share, stop);
        }));
        if (makesEstimates(method) && comparison.truth.status == search::Status::Optimal) {
            comparison.runs.back().estimates =
                estimatesAlong(comparison.truth.moves, method, opening);
        }
    }
    comparison.runs.push_back(runOf(comparison.truth));
    return comparison;
}

} // namespace marblewise::study
