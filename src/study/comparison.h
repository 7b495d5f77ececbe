#pragma once

#include "study/methods.h"

namespace marblewise::study {

/// What a textbook method may meet unless the user says otherwise.
inline constexpr int kUsualStateLimit = 2'000'000;

struct Comparison {
    puzzle::Outcome truth;
    std::vector<Run> runs; ///< The textbook methods, and then ours.

    /// Nothing if the run gave no answer, or if what is proved does not settle it.
    std::optional<bool> isRight(const Run& run) const;
};

/// The methods share the time. The node limit is for each textbook method. No ball may be hidden.
Comparison compare(
    const puzzle::Position& opening, const search::Limits& limits, const std::stop_token& stop = {},
    const std::function<void(Method)>& onStart = [](Method) {});

} // namespace marblewise::study
