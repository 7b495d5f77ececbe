#include "vision/marked/rows.h"

#include "base/mapped.h"
#include "vision/cells/seams.h"
#include "vision/cells/trust.h"
#include "vision/marked/spacing.h"
#include "vision/pegs/foreground.h"
#include "vision/pegs/piles.h"
#include "vision/samples.h"

#include <algorithm>
#include <cmath>

namespace marblewise::vision {
namespace {

constexpr std::size_t kMostGrids = 5;

struct TubeRow {
    std::vector<cv::Rect> tubes;
    int capacity = 0;
    std::vector<Grid> grids; ///< All that the box allows.
    float bestFit = 0;
};

/// The cells start near the bottom of the box, and fill half of it or more.
void addGrids(const cv::Mat3b& image, TubeRow& row) {
    constexpr int kSteps = 60;
    constexpr float kUsualSpan = 0.8F; // Of the cells, and their base, in heights of the box.
    constexpr float kUsualBase = 0.05F;
    constexpr float kUnusualWeight = 0.3F;
    const Seams seams{image, row.tubes, 0.4F}; // Wide enough for a symbol to be outvoted.
    const auto height = static_cast<float>(row.tubes[0].height);
    for (int low = -2; low <= kSteps / 3; ++low) {
        for (int quarters = 2 * kSteps; low + (quarters / 4) <= kSteps + 2; ++quarters) {
            const float span = static_cast<float>(quarters) / (4 * kSteps);
            Grid grid{.base = height * static_cast<float>(low) / kSteps,
                      .pitch = height * span / static_cast<float>(row.capacity)};
            // Where there are no seams, as in empty tubes, the cells fill most of the box.
            grid.fit = seams.fitOf(grid, row.capacity) -
                       (kUnusualWeight * (std::abs(span - kUsualSpan) +
                                          std::abs((grid.base / height) - kUsualBase)));
            // A box seldom ends over 0.6 widths below the tube, and cells fill 62% of it or more.
            const float slack =
                std::max(0.0F, (grid.base / static_cast<float>(row.tubes[0].width)) - 0.6F) +
                (2 * std::max(0.0F, 0.62F - span));
            grid.fit -= static_cast<float>(row.tubes.size()) * slack;
            row.bestFit = std::max(row.bestFit, grid.fit);
            row.grids.push_back(grid);
        }
    }
}

/// The row's best grids with about this pitch.
std::vector<Grid> gridsLike(const TubeRow& row, float pitch, std::size_t most) {
    std::vector<Grid> grids;
    std::ranges::copy_if(row.grids, std::back_inserter(grids), [&](const Grid& grid) {
        return std::abs(grid.pitch - pitch) < 0.04F * pitch;
    });
    return bestDistinct(grids.empty() ? row.grids : grids, most);
}

Guess readTubes(const cv::Mat3b& image, const Layout& layout, const std::vector<TubeRow>& rows) {
    Guess best{.layout = layout};
    std::vector<Grid> bestGrids; // One for each row.
    float bestScore = 0;
    const auto consider = [&](const std::vector<Grid>& ofRows) {
        std::vector<Grid> grids;
        std::vector<int> capacities;
        float fit = 0;
        float bestFit = 0.1F;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            grids.insert(grids.end(), rows[row].tubes.size(), ofRows[row]);
            capacities.resize(grids.size(), rows[row].capacity);
            fit += ofRows[row].fit;
            bestFit += rows[row].bestFit;
        }
        Contents contents = readKnownTubes(image, layout, grids, capacities);
        // Until all rows are marked the counts say little, so the seams count as much.
        if (const float score = contents.trust + (fit / bestFit);
            bestGrids.empty() || score > bestScore) {
            bestScore = score;
            bestGrids = ofRows;
            best = {layout, ofRows[0], std::move(contents)};
        }
    };
    const auto vary = [&](std::size_t row, const std::vector<Grid>& grids) {
        for (const Grid& grid : grids) {
            std::vector<Grid> varied = bestGrids;
            varied[row] = grid;
            consider(varied);
        }
    };
    const auto plainest = std::ranges::max_element(rows, {}, &TubeRow::bestFit);
    for (const Grid& model : bestDistinct(plainest->grids, kMostGrids)) {
        consider(mapped(rows, [&](const TubeRow& row) {
            return &row == &*plainest ? model : gridsLike(row, model.pitch, 1)[0];
        }));
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        vary(row, gridsLike(rows[row], bestGrids[row].pitch, 3));
        vary(row, gridsNear(bestGrids[row], rows[row].capacity));
    }
    return best;
}

/// The longest stretch of heights at which the peg is wider than a post.
cv::Range pileOn(const cv::Mat3b& image, const cv::Rect& peg) {
    cv::Range best{0, 0};
    int most = 0;
    for (int height = 0, start = 0, sum = 0; height < peg.height; ++height) {
        const auto at = [&](float side) {
            return pixelAt(image, pointIn(peg, static_cast<float>(height)) +
                                      cv::Point2f{side * static_cast<float>(peg.width), 0});
        };
        const bool isSolid = std::ranges::all_of(
            std::array{-kWiderThanPost / 2, kWiderThanPost / 2}, [&](float side) {
                return std::max(lightOf(at(side), at(-0.7F)), lightOf(at(side), at(0.7F))) <
                       kUsualShadow;
            });
        sum += isSolid ? 1 : -1;
        if (sum <= 0) {
            sum = 0;
            start = height + 1;
        } else if (sum > most) {
            most = sum;
            best = {start, height + 1};
        }
    }
    return best;
}

Rack rackOf(const cv::Mat3b& image, const Layout& layout, const std::vector<TubeRow>& rows) {
    Rack rack{.layout = {.usual = layout.usual}};
    for (const TubeRow& row : rows) {
        const auto piles =
            mapped(row.tubes, [&](const cv::Rect& peg) { return pileOn(image, peg); });
        // Below the lowest piece there is a foot, which may look like the ground.
        const int start = std::ranges::max(piles, {}, &cv::Range::size).start;
        const int foot = start - (row.tubes[0].width / 8);
        for (std::size_t at = 0; at < piles.size(); ++at) {
            rack.layout.tubes.push_back(row.tubes[at] - cv::Size{0, foot});
            rack.piles.push_back(2 * (piles[at].start - start) > row.tubes[at].width
                                     ? 0
                                     : std::max(0, piles[at].end - foot));
        }
    }
    return rack;
}

} // namespace

Guess readRowBoxes(const cv::Mat3b& image, const std::vector<RowBox>& boxes) {
    Layout layout;
    std::vector<TubeRow> rows;
    for (const RowBox& box : boxes) {
        rows.push_back({.tubes = tubesAcross(image, box.box, box.tubes), .capacity = box.capacity});
        layout.usual =
            std::ranges::max(layout.usual, rows.back().tubes[0].size(), {}, &cv::Size::width);
    }
    for (TubeRow& row : rows) {
        for (cv::Rect& tube : row.tubes) {
            // Bare pegs are only as wide as their posts.
            if (4 * tube.width < 3 * layout.usual.width) {
                tube = {middleOf(tube) - (layout.usual.width / 2), tube.y, layout.usual.width,
                        tube.height};
            }
            layout.tubes.push_back(tube);
        }
        addGrids(image, row);
    }
    Guess tubes = readTubes(image, layout, rows);
    if (std::ranges::count(boxes, boxes[0].capacity, &RowBox::capacity) < std::ssize(boxes)) {
        return tubes;
    }
    auto pegs = readPiles(image, rackOf(image, layout, rows), boxes[0].capacity);
    // Full pegs can pass for layers of liquid, so pegs get a bonus, unless they rest on more hidden
    // cells, which make any counts add up.
    constexpr float kPegBonus = 0.1F;
    const bool arePegs = pegs && hiddenCount(pegs->contents) <= hiddenCount(tubes.contents) &&
                         pegs->contents.trust + kPegBonus > tubes.contents.trust &&
                         pegs->grid.pitch < kFlatPiece * static_cast<float>(layout.usual.width);
    return arePegs ? std::move(*pegs) : std::move(tubes);
}

} // namespace marblewise::vision
