#pragma once

#include "search/crew.h"
#include "sort/solver/estimate.h"
#include "sort/solver/findings.h"

namespace marblewise::sort {

/// Looks for a shorter solution, keeping only the `width` likeliest positions after each step.
void searchBeam(Space& space, Estimate estimate, std::size_t width, search::Budget& budget,
                Findings& findings);

/// A beam for each estimate, shared out among the crew.
void searchBeams(const Space& space, std::span<const Estimate> estimates, std::size_t width,
                 search::Crew& crew, Findings& findings);

} // namespace marblewise::sort
