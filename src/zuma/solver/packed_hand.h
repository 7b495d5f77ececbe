#pragma once

#include <array>
#include <compare>
#include <cstdint>

namespace marblewise::zuma {

inline constexpr int kLaneBits = 10;
inline constexpr int kLanesPerWord = 6;

/// Counts packed into words: the moves in lane 0, then each watched hue. The top bit of a lane
/// stays clear, so that one subtraction compares all lanes.
template <int Words>
struct PackedHand {
    std::array<std::uint64_t, Words> words{};

    int count(int lane) const {
        const std::uint64_t bits =
            words[lane / kLanesPerWord] >> (lane % kLanesPerWord * kLaneBits);
        return static_cast<int>(bits % (1U << kLaneBits));
    }
    int moves() const { return count(0); }

    void add(int lane, int count) {
        words[lane / kLanesPerWord] += static_cast<std::uint64_t>(count)
                                       << (lane % kLanesPerWord * kLaneBits);
    }

    PackedHand operator+(PackedHand other) const {
        for (int word = 0; word < Words; ++word) {
            other.words[word] += words[word];
        }
        return other;
    }

    bool isWithin(const PackedHand& other) const {
        constexpr std::uint64_t kTopBits = 0x802008020080200;
        std::uint64_t kept = kTopBits;
        for (int word = 0; word < Words; ++word) {
            kept &= (other.words[word] | kTopBits) - words[word];
        }
        return kept == kTopBits;
    }

    auto operator<=>(const PackedHand&) const = default;
};

} // namespace marblewise::zuma
