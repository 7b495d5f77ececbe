#pragma once

#include "search/worker_pool.h"
#include "sort/solver/bounds.h"
#include "sort/solver/estimate.h"

namespace marblewise::sort {

/// Looks for a shorter solution, keeping only the `width` likeliest positions after each step.
void searchBeam(Space& space, Estimate estimate, std::size_t width, search::Budget& budget,
                Bounds& bounds);

/// A beam for each estimate, shared out among the pool.
void searchBeams(const Space& space, std::span<const Estimate> estimates, std::size_t width,
                 search::WorkerPool& pool, Bounds& bounds);

/// Looks for a shorter solution like A*, but takes up only so many of the likeliest positions for
/// each length that they promise. There is a search for each width, shared out among the pool.
void searchByLengths(const Space& space, std::span<const std::size_t> widths,
                     search::WorkerPool& pool, Bounds& bounds);

} // namespace marblewise::sort
