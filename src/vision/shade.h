#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace marblewise::vision {

/// A colour on the screen, in CIELAB, where distance is roughly the difference that people see.
struct Shade {
    float l = 0;
    float a = 0;
    float b = 0;

    static Shade of(std::uint32_t rgb);
    /// In Oklab times 100, not to be mixed with the others. CIELAB bends blue towards purple.
    static Shade inOklab(std::uint32_t rgb);

    Shade operator+(Shade other) const { return {l + other.l, a + other.a, b + other.b}; }
    Shade operator-(Shade other) const { return {l - other.l, a - other.a, b - other.b}; }
    Shade operator*(float factor) const { return {l * factor, a * factor, b * factor}; }
};

float distance(Shade one, Shade other);
/// How far from grey it is.
float chromaOf(Shade shade);

/// There must be at least one value.
template <class Value>
Value medianOf(std::vector<Value> values) {
    const auto middle = values.begin() + (std::ssize(values) / 2);
    std::ranges::nth_element(values, middle);
    return *middle;
}

} // namespace marblewise::vision
