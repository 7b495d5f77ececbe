#include "vision/cells/seams.h"

#include "vision/layout.h"
#include "vision/samples.h"

#include <algorithm>
#include <cmath>

namespace marblewise::vision {

Seams::Seams(const cv::Mat3b& image, const std::vector<cv::Rect>& tubes, float radius) {
    constexpr float kPlainChange = 30;
    for (const cv::Rect& tube : tubes) {
        std::vector<Shade> shades;
        for (int height = 0; height < tube.height; ++height) {
            shades.push_back(shadeOf(samplesAcross(image, pointIn(tube, static_cast<float>(height)),
                                                   radius * static_cast<float>(tube.width))));
            shades.back().l /= 2; // Lightness changes within a rounded piece too.
        }
        const int reach = std::max(2, tube.width / 24);
        m_changes.resize(std::max(m_changes.size(), shades.size()));
        for (int height = reach; height + reach < tube.height; ++height) {
            const float change = distance(shades[height - reach], shades[height]) +
                                 distance(shades[height], shades[height + reach]);
            m_changes[height] += change / (change + kPlainChange);
        }
    }
}

float Seams::at(float height) const {
    const int row = cvRound(height);
    return row >= 0 && row < std::ssize(m_changes) ? m_changes[row] : 0;
}

float Seams::fitOf(const Grid& grid, int cells) const {
    const auto changeAt = [&](float line) { return at(grid.base + (line * grid.pitch)); };
    float fit = 0;
    for (int cell = 0; cell < cells; ++cell) {
        const auto line = static_cast<float>(cell);
        // The lowest line may as well be the outside of the floor.
        fit += (changeAt(line - 0.05F) + changeAt(line) + changeAt(line + 0.05F)) /
               (cell == 0 ? 6 : 3);
        for (const float part : {0.26F, 0.38F, 0.5F, 0.62F, 0.74F}) {
            fit -= changeAt(line + part) / 5;
        }
    }
    return fit;
}

std::vector<Grid> bestDistinct(std::vector<Grid> grids, std::size_t most) {
    return bestDistinct(std::move(grids), most, &Grid::fit, [](Grid grid, Grid better) {
        return std::abs(better.pitch - grid.pitch) < 0.1F * better.pitch &&
               std::abs(better.base - grid.base) < 0.4F * better.pitch;
    });
}

} // namespace marblewise::vision
