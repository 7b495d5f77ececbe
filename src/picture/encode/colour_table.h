#pragma once

#include <QImage>

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace marblewise::picture {

/// How many pixels have each colour.
struct ColourCounts {
    std::unordered_map<QRgb, int> pixels;

    /// Counts what a GIF would show of a premultiplied image.
    void add(const QImage& image);
};

/// The few colours that stand for all of an animation's. A colour always gets the same one, so
/// nothing flickers.
class ColourTable {
public:
    static constexpr std::uint8_t kClear = 255; ///< The index of no colour.

    explicit ColourTable(const ColourCounts& counts);

    const std::vector<QRgb>& colours() const { return m_colours; }

    /// The nearest colour to a premultiplied pixel, or kClear if it is more clear than not.
    std::uint8_t indexOf(QRgb pixel) {
        Match& match = m_matches[(pixel * 0x9e3779b1U) >> (32 - kMatchBits)];
        if (match.pixel != pixel) {
            match = {pixel, search(pixel)};
        }
        return match.index;
    }

    /// Redraws the opaque pixels in the table's colours, and spreads the error so that gradients
    /// show no bands.
    void dither(QImage& image);

private:
    static constexpr int kMatchBits = 17;

    struct Match {
        QRgb pixel = 0;
        std::uint8_t index = kClear;
    };

    std::uint8_t search(QRgb pixel) const;

    std::vector<QRgb> m_colours;
    std::vector<Match> m_matches{std::size_t{1} << kMatchBits};
};

} // namespace marblewise::picture
