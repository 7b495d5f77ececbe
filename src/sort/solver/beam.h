#pragma once

#include "sort/solver/estimate.h"
#include "sort/solver/findings.h"

namespace marblewise::sort {

/// Looks for a shorter solution, keeping only the `width` likeliest positions after each step.
void searchBeam(Space& space, Estimate estimate, std::size_t width, search::Budget& budget,
                Findings& findings);

} // namespace marblewise::sort
