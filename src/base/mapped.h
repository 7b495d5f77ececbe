#pragma once

#include <functional>
#include <iterator>
#include <type_traits>
#include <vector>

namespace marblewise {

/// What `function` gives for each item, in order: std::ranges::to, until the toolchain has it.
template <template <class...> class List = std::vector, class Items, class Function>
auto mapped(const Items& items, Function function) {
    List<std::decay_t<decltype(std::invoke(function, *std::begin(items)))>> results;
    results.reserve(std::size(items));
    for (const auto& item : items) {
        results.push_back(std::invoke(function, item));
    }
    return results;
}

} // namespace marblewise
