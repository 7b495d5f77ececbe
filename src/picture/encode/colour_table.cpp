#include "picture/encode/colour_table.h"

#include "picture/encode/frame_encoder.h"

#include <QVector3D>

#include <algorithm>
#include <cmath>
#include <span>

namespace marblewise::picture {
namespace {

constexpr int kHalfOpaque = 128;
constexpr std::size_t kMostFlatColours = 8;
constexpr double kFlatShare = 0.004; ///< A colour with this share of all pixels is kept exactly.
constexpr int kRefinements = 5;
constexpr float kSpreadShare = 0.8F; ///< Below 1, so that an error dies away in a flat area.

QVector3D vectorOf(QRgb colour) {
    return QVector3D(qRed(colour), qGreen(colour), qBlue(colour));
}

QRgb colourAt(QVector3D point) {
    const auto channel = [&](int axis) { return std::clamp(qRound(point[axis]), 0, 255); };
    return qRgb(channel(0), channel(1), channel(2));
}

int distance(QRgb one, QRgb other) {
    const int red = qRed(one) - qRed(other);
    const int green = qGreen(one) - qGreen(other);
    const int blue = qBlue(one) - qBlue(other);
    return red * red + green * green + blue * blue;
}

std::size_t nearest(const std::vector<QRgb>& colours, QRgb wanted) {
    std::size_t best = 0;
    int least = std::numeric_limits<int>::max();
    for (std::size_t index = 0; index < colours.size(); ++index) {
        if (const int apart = distance(colours[index], wanted); apart < least) {
            least = apart;
            best = index;
        }
    }
    return best;
}

struct Sample {
    QRgb colour;
    int pixels;

    /// Grows slowly, so that a ball which occurs once still gets its shades.
    float weight() const { return std::sqrt(static_cast<float>(pixels)); }
};

struct Average {
    QVector3D sum;
    float weight = 0;

    void add(const Sample& sample) {
        sum += vectorOf(sample.colour) * sample.weight();
        weight += sample.weight();
    }
    QVector3D value() const { return sum / weight; }
};

struct Cluster {
    std::span<Sample> samples;
    QVector3D mean;
    QVector3D scatter;

    explicit Cluster(std::span<Sample> members) : samples{members} {
        Average average;
        for (const Sample& sample : samples) {
            average.add(sample);
        }
        mean = average.value();
        for (const Sample& sample : samples) {
            const QVector3D offset = vectorOf(sample.colour) - mean;
            scatter += offset * offset * sample.weight();
        }
    }

    float error() const { return samples.size() > 1 ? scatter.x() + scatter.y() + scatter.z() : 0; }

    /// Cuts across the axis of most scatter, and gives the upper part.
    Cluster split() {
        const int axis = std::ranges::max({0, 1, 2}, {}, [&](int each) { return scatter[each]; });
        const auto upper = std::ranges::partition(samples, [&](const Sample& sample) {
            return vectorOf(sample.colour)[axis] < mean[axis];
        });
        const std::span<Sample> all = samples;
        const std::size_t upperSize = std::clamp<std::size_t>(upper.size(), 1, all.size() - 1);
        *this = Cluster{all.first(all.size() - upperSize)};
        return Cluster{all.last(upperSize)};
    }
};

/// Splits the worst cluster until there are enough.
std::vector<Cluster> clustersOf(std::span<Sample> samples, std::size_t most) {
    std::vector<Cluster> clusters;
    if (!samples.empty()) {
        clusters.emplace_back(samples);
    }
    while (clusters.size() < std::min(most, samples.size())) {
        clusters.push_back(std::ranges::max_element(clusters, {}, &Cluster::error)->split());
    }
    return clusters;
}

/// A round of k-means, which leaves the first colours as they are.
void refine(std::vector<QRgb>& colours, std::size_t fixed, std::span<const Sample> samples) {
    std::vector<Average> averages(colours.size());
    for (const Sample& sample : samples) {
        averages[nearest(colours, sample.colour)].add(sample);
    }
    for (std::size_t index = fixed; index < colours.size(); ++index) {
        if (averages[index].weight > 0) {
            colours[index] = colourAt(averages[index].value());
        }
    }
}

} // namespace

void ColourCounts::add(const QImage& image) {
    for (int y = 0; y < image.height(); ++y) {
        const std::span line(pixelsOf(image, y), image.width());
        for (auto run = line.begin(); run != line.end();) {
            const auto end = std::find_if(run, line.end(), [&](QRgb next) { return next != *run; });
            if (qAlpha(*run) >= kHalfOpaque) {
                pixels[qUnpremultiply(*run) | qRgb(0, 0, 0)] += static_cast<int>(end - run);
            }
            run = end;
        }
    }
}

ColourTable::ColourTable(const ColourCounts& counts) {
    std::vector<Sample> samples;
    double total = 0;
    for (const auto& [colour, pixels] : counts.pixels) {
        samples.push_back({colour, pixels});
        total += pixels;
    }
    std::ranges::sort(samples, std::greater{},
                      [](const Sample& sample) { return std::pair{sample.pixels, sample.colour}; });
    for (const Sample& sample : samples) {
        if (m_colours.size() < kMostFlatColours && sample.pixels >= total * kFlatShare) {
            m_colours.push_back(sample.colour);
        }
    }
    const std::size_t flat = m_colours.size();
    const std::span<Sample> shades = std::span{samples}.subspan(flat);
    for (const Cluster& cluster : clustersOf(shades, kClear - flat)) {
        m_colours.push_back(colourAt(cluster.mean));
    }
    for (int round = 0; round < kRefinements; ++round) {
        refine(m_colours, flat, shades);
    }
}

std::uint8_t ColourTable::search(QRgb pixel) const {
    return qAlpha(pixel) < kHalfOpaque
               ? kClear
               : static_cast<std::uint8_t>(nearest(m_colours, qUnpremultiply(pixel)));
}

void ColourTable::dither(QImage& image) {
    // Floyd and Steinberg's weights. The errors have a spare place at either end.
    std::vector<QVector3D> errors(image.width() + 2);
    for (int y = 0; y < image.height(); ++y) {
        std::vector<QVector3D> below(errors.size());
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            if (qAlpha(line[x]) < 255 || m_colours[indexOf(line[x])] == line[x]) {
                continue;
            }
            const QRgb wanted = colourAt(vectorOf(line[x]) + errors[x + 1]);
            line[x] = m_colours[indexOf(wanted)];
            const QVector3D part = (vectorOf(wanted) - vectorOf(line[x])) * (kSpreadShare / 16);
            errors[x + 2] += 7 * part;
            below[x] += 3 * part;
            below[x + 1] += 5 * part;
            below[x + 2] += part;
        }
        errors = std::move(below);
    }
}

} // namespace marblewise::picture
