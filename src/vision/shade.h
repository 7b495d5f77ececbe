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

/// The value that has one in `parts` of the others below it. There must be at least one.
template <class Value>
Value quantileOf(std::vector<Value> values, int parts) {
    const auto place = values.begin() + (std::ssize(values) / parts);
    std::ranges::nth_element(values, place);
    return *place;
}

template <class Value>
Value medianOf(std::vector<Value> values) {
    return quantileOf(std::move(values), 2);
}

} // namespace marblewise::vision
