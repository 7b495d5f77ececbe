#pragma once

#include "sort/estimate.h"
#include "sort/findings.h"

namespace marblewise::sort {

/// Looks for a shorter solution, keeping only the `width` likeliest positions after each step.
void searchBeam(Space& space, Estimate estimate, std::size_t width, search::Budget& budget,
                Findings& findings);

} // namespace marblewise::sort
