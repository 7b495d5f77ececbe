#pragma once

#include <bit>
#include <cstdint>

namespace marblewise::zuma::faults {

/// A classic colour, numbered from 1 in the order RYBGW.
enum class Ball : std::uint8_t { None };

inline constexpr int kBallKinds = 5;

/// Up to 21 balls in one word: a classic row with its whole hand played.
class PackedBalls {
public:
    static constexpr int kRoom = 21;

    PackedBalls() = default;

    std::uint64_t bits() const { return m_bits; }
    bool empty() const { return m_bits == 0; }
    int size() const { return (static_cast<int>(std::bit_width(m_bits)) + kWidth - 1) / kWidth; }

    /// None beyond the ends.
    Ball operator[](int at) const {
        return at < 0 || at >= kRoom ? Ball::None : static_cast<Ball>(from(at).first(1).m_bits);
    }

    int count(Ball ball) const {
        constexpr std::uint64_t kLowBits = 0x1249'2492'4924'9249;
        const std::uint64_t differs = m_bits ^ (kLowBits * static_cast<std::uint64_t>(ball));
        const std::uint64_t same = ~(differs | differs >> 1 | differs >> 2) & kLowBits;
        // Sums digits of 6 bits. std::popcount is a slow call unless the build names a processor.
        return static_cast<int>(((same + (same >> kWidth)) & 0x71c7'1c71'c71c'71c7) % 63);
    }

    PackedBalls first(int count) const {
        return PackedBalls{m_bits & ((std::uint64_t{1} << kWidth * count) - 1)};
    }
    PackedBalls from(int at) const { return PackedBalls{m_bits >> kWidth * at}; }
    PackedBalls operator+(PackedBalls rest) const {
        return PackedBalls{m_bits | rest.m_bits << kWidth * size()};
    }
    PackedBalls operator+(Ball ball) const {
        return *this + PackedBalls{static_cast<std::uint64_t>(ball)};
    }
    PackedBalls with(Ball ball, int gap) const {
        const std::uint64_t rest = from(gap).m_bits << kWidth | static_cast<std::uint64_t>(ball);
        return PackedBalls{first(gap).m_bits | rest << kWidth * gap};
    }
    PackedBalls without(int at, int count = 1) const {
        return PackedBalls{first(at).m_bits | from(at + count).m_bits << kWidth * at};
    }

    /// Where the run that holds this ball starts, and one past where it ends.
    int runStart(int at) const { return (*this)[at - 1] == (*this)[at] ? runStart(at - 1) : at; }
    int runEnd(int at) const { return (*this)[at + 1] == (*this)[at] ? runEnd(at + 1) : at + 1; }

private:
    static constexpr int kWidth = 3;

    explicit PackedBalls(std::uint64_t bits) : m_bits{bits} {}

    std::uint64_t m_bits = 0;
};

} // namespace marblewise::zuma::faults
