#pragma once

#include "search/worker_pool.h"
#include "sort/solver/bounds.h"
#include "sort/solver/estimate.h"

namespace marblewise::sort {

/// Looks for a shorter solution, keeping only the `width` likeliest positions after each step.
void searchBeam(Space& space, Estimate estimate, std::size_t width, search::Budget& budget,
                Bounds& bounds);

/// Looks for a shorter solution like A*, but takes up only the `width` likeliest positions for each
/// length that they promise.
void searchByLength(Space& space, std::size_t width, search::Budget& budget, Bounds& bounds);

/// A beam for each estimate, shared out among the pool.
void searchBeams(const Space& space, std::span<const Estimate> estimates, std::size_t width,
                 search::WorkerPool& pool, Bounds& bounds);

} // namespace marblewise::sort
