#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace marblewise::search {

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20;

/// What one search may use. A node limit, unlike a time limit, gives the same result everywhere.
struct Limits {
    std::optional<std::chrono::milliseconds> time;
    std::size_t memoryBytes = 2048 * kMegabyte;
    std::optional<std::uint64_t> nodes;
    int threads = 1;
};

/// Why a search ended before it had a proof.
enum class Interruption { None, Stopped, Time, Memory, Nodes };

} // namespace marblewise::search
