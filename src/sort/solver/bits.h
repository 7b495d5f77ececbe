#pragma once

#include <bit>
#include <cstdint>

namespace marblewise::sort {

/// A set of tubes or of colours.
using Bits = std::uint64_t;

constexpr Bits bit(int member) {
    return Bits{1} << member;
}

constexpr bool has(Bits set, int member) {
    return ((set >> member) & 1U) != 0;
}

/// The members of a set, lowest first, for a range-based loop.
class MembersOf {
public:
    explicit constexpr MembersOf(Bits set) : m_left{set} {}

    constexpr MembersOf begin() const { return *this; }
    static constexpr MembersOf end() { return MembersOf{0}; }
    constexpr int operator*() const { return std::countr_zero(m_left); }
    constexpr void operator++() { m_left &= m_left - 1; }
    constexpr bool operator==(const MembersOf&) const = default;

private:
    Bits m_left;
};

} // namespace marblewise::sort
