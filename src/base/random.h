#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace marblewise {

/// SplitMix64. The standard distributions and std::shuffle differ between platforms; this does not.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state{seed} {}

    std::uint64_t next() {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31);
    }

    /// From 0 up to, but not including, `count`.
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

    /// Both ends included.
    int between(int least, int most) { return least + below(most - least + 1); }

    template <class Items>
    void shuffle(Items& items) {
        for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last) {
            std::swap(items[last], items[below(last + 1)]);
        }
    }

private:
    std::uint64_t m_state;
};

} // namespace marblewise
