#include "vision/tubes/outlines.h"

#include "vision/shade.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace marblewise::vision {
namespace {

// Lengths are in pixels of the working image, whose area is fixed.
constexpr int kShortestWall = 24;
constexpr int kLongestGap = 7;
constexpr int kWidestStrap = 30; ///< One that lies across a tube breaks its walls.
constexpr int kNarrowestTube = 16;
constexpr int kWidestTube = 230;
/// Bounds the time spent on stripes and grids.
constexpr std::size_t kMostPairs = 4000;

/// Faint glass needs the lowest; the highest parts a wall from lines in the background.
constexpr std::array kContrasts{3.5F, 10.0F, 28.0F};
constexpr float kFaintEdge = 5;
constexpr float kLeastQuality = 0.42F;

/// The radii of a floor's corners, across and up, in widths of the tube.
constexpr std::array<std::pair<float, float>, 7> kFloorShapes{{{0.06F, 0.06F},
                                                               {0.16F, 0.16F},
                                                               {0.28F, 0.28F},
                                                               {0.4F, 0.4F},
                                                               {0.5F, 0.24F},
                                                               {0.5F, 0.5F},
                                                               {0.5F, 0.68F}}};

struct Wall {
    int x;
    int top;
    int bottom;

    int length() const { return bottom - top; }
    auto operator<=>(const Wall&) const = default;
};

/// Unlike the edge of a button, that of a strap goes on to both sides of the wall.
bool isCrossed(const cv::Mat1f& upright, int x, int y, float contrast) {
    const auto isLevel = [&](int aside) {
        return upright(std::clamp(x + aside, 0, upright.rows - 1), y) < -contrast;
    };
    return (isLevel(-4) || isLevel(-9)) && (isLevel(4) || isLevel(9));
}

/// `upright` is transposed, so that a column of the picture lies in one row.
void traceWalls(const cv::Mat1f& upright, int x, float contrast, int widestStrap,
                std::vector<Wall>& walls) {
    const float* left = upright[x - 1];
    const float* own = upright[x];
    const float* right = upright[x + 1];
    for (int y = 0; y < upright.cols; ++y) {
        const int top = y;
        int last = y - kLongestGap;
        int crossed = -kLongestGap;
        int seen = 0;
        std::array<float, 3> sums{};
        for (; y < upright.cols; ++y) {
            if (std::max({left[y], own[y], right[y]}) >= contrast) {
                last = y;
                ++seen;
                sums = {sums[0] + left[y], sums[1] + own[y], sums[2] + right[y]};
            }
            if (seen > 0 && widestStrap > kLongestGap && isCrossed(upright, x, y, contrast)) {
                crossed = y;
            }
            if (y - last >= (crossed + 2 >= last && last >= top ? widestStrap : kLongestGap)) {
                break;
            }
        }
        const bool isCrest = sums[1] >= sums[0] && sums[1] > sums[2];
        if (isCrest && last - top >= kShortestWall && 4 * seen >= 3 * (last - top)) {
            walls.push_back({.x = x, .top = top, .bottom = last});
        }
    }
}

/// From left to right.
std::vector<Wall> findWalls(const Edges& edges) {
    cv::Mat1f upright;
    cv::transpose(cv::abs(edges.dx) - cv::abs(edges.dy), upright);
    std::vector<Wall> walls;
    for (int x = 1; x + 1 < upright.rows; ++x) {
        const auto first = std::ssize(walls);
        for (const float contrast : kContrasts) {
            traceWalls(upright, x, contrast, kLongestGap, walls);
        }
        traceWalls(upright, x, kContrasts[1], kWidestStrap, walls);
        for (auto at = std::ssize(walls) - 1; at > first; --at) {
            const Wall wall = walls[at];
            if (std::any_of(walls.begin() + first, walls.begin() + at, [&](const Wall& other) {
                    return std::abs(other.top - wall.top) + std::abs(other.bottom - wall.bottom) <
                           9;
                })) {
                walls.erase(walls.begin() + at);
            }
        }
    }
    return walls;
}

std::vector<Outline> pairsOf(const std::vector<Wall>& walls) {
    std::vector<Outline> pairs;
    for (auto left = walls.begin(); left != walls.end(); ++left) {
        for (auto right = left + 1; right != walls.end() && right->x - left->x <= kWidestTube;
             ++right) {
            const int width = right->x - left->x;
            const int top = std::max(left->top, right->top);
            const int bottom = std::min(left->bottom, right->bottom);
            const int length = bottom - top;
            if (width >= kNarrowestTube && 3 * length >= 2 * width && length <= 18 * width &&
                3 * length >= 2 * std::max(left->length(), right->length())) {
                pairs.push_back({.box = {left->x, top, width, length}, .wallsEnd = bottom});
            }
        }
    }
    if (pairs.size() > kMostPairs) {
        std::ranges::stable_sort(pairs, std::greater{},
                                 [](const Outline& pair) { return pair.box.height; });
        pairs.resize(kMostPairs);
    }
    return pairs;
}

/// From 0 to 1: how plainly an edge at right angles to `normal` passes near the point.
float edgeAt(const Edges& edges, cv::Point2f point, cv::Point2f normal, float faint) {
    float best = 0;
    for (const float offset : {-1.3F, 0.0F, 1.3F}) {
        const cv::Point at = point + (normal * offset);
        if (at.x >= 0 && at.y >= 0 && at.x < edges.dx.cols && at.y < edges.dx.rows) {
            const cv::Point2f gradient{edges.dx(at), edges.dy(at)};
            best =
                std::max(best, std::abs(gradient.dot(normal)) -
                                   (1.3F * static_cast<float>(std::abs(gradient.cross(normal)))));
        }
    }
    return best / (best + faint);
}

/// Whether a wall goes on below the floor, as a line of the background does and no tube's.
bool runsOn(const Edges& edges, const Outline& outline) {
    const cv::Rect& box = outline.box;
    return std::ranges::any_of(std::array{box.x, box.br().x}, [&](int x) {
        const float below =
            contrastAlong(edges, x, box.br().y + 3, box.br().y + 8 + (box.width / 6));
        return below > 0.7F * contrastAlong(edges, x, box.y, outline.wallsEnd);
    });
}

/// A point on the right half of a floor, from the middle of its lowest row.
struct Probe {
    cv::Point2f offset;
    cv::Point2f normal;
};

std::array<Probe, 6> probesFor(int floorShape, float width) {
    const float across = kFloorShapes.at(floorShape).first * width;
    const float up = kFloorShapes.at(floorShape).second * width;
    const float flat = (width / 2) - across;
    std::array<Probe, 6> probes{{{{flat / 3, 0}, {0, 1}}, {{flat + (across / 6), 0}, {0, 1}}}};
    for (std::size_t step = 2; step < probes.size(); ++step) {
        const float angle = std::numbers::pi_v<float> * static_cast<float>(step) / 13;
        const cv::Point2f normal{std::sin(angle) / across, std::cos(angle) / up};
        probes.at(step) = {
            .offset = {flat + (across * std::sin(angle)), up * (std::cos(angle) - 1)},
            .normal = normal / std::hypot(normal.x, normal.y)};
    }
    return probes;
}

float floorAt(const Edges& edges, cv::Point2f middle, const std::array<Probe, 6>& probes,
              float faint) {
    const auto mirrored = [](cv::Point2f point) { return cv::Point2f{-point.x, point.y}; };
    std::array<float, 6> seen{};
    for (std::size_t at = 0; at < probes.size(); ++at) {
        const auto [offset, normal] = probes.at(at);
        const float right = edgeAt(edges, middle + offset, normal, faint);
        const float left = edgeAt(edges, middle + mirrored(offset), mirrored(normal), faint);
        seen.at(at) = (std::min(left, right) + ((left + right) / 2)) / 2;
        if (at == 1 && seen[0] + seen[1] < kLeastQuality) {
            return 0;
        }
    }
    return (seen[0] + seen[1] + seen[2] + seen[3] + seen[4] + seen[5]) / 6;
}

} // namespace

Edges::Edges(const cv::Mat3b& image) : dx(image.size()), dy(image.size()) {
    cv::Mat3b smooth;
    cv::GaussianBlur(image, smooth, {3, 3}, 0);
    cv::Mat3s across;
    cv::Mat3s down;
    cv::Sobel(smooth, across, CV_16S, 1, 0);
    cv::Sobel(smooth, down, CV_16S, 0, 1);
    for (int y = 0; y < image.rows; ++y) {
        for (int x = 0; x < image.cols; ++x) {
            const cv::Vec3s& one = across(y, x);
            const cv::Vec3s& other = down(y, x);
            const auto change = [&](int channel) {
                return std::abs(one[channel]) + std::abs(other[channel]);
            };
            const int channel = std::ranges::max({0, 1, 2}, {}, change);
            dx(y, x) = static_cast<float>(one[channel]) / 4;
            dy(y, x) = static_cast<float>(other[channel]) / 4;
        }
    }
}

float contrastAlong(const Edges& edges, int x, int top, int bottom) {
    std::vector<float> contrasts;
    for (int y = top; y < std::min(bottom, edges.dx.rows); y += 2) {
        contrasts.push_back(std::max({std::abs(edges.dx(y, x - 1)), std::abs(edges.dx(y, x)),
                                      std::abs(edges.dx(y, x + 1))}));
    }
    return contrasts.empty() ? 0 : quantileOf(std::move(contrasts), 4);
}

Outline withFloor(const Edges& edges, Outline outline, int floorShape) {
    const auto width = static_cast<float>(outline.box.width);
    const auto probes = probesFor(floorShape, width);
    const float rise = kFloorShapes.at(floorShape).second * width;
    const float middle = static_cast<float>(outline.box.x) + (width / 2);
    // A line of the background is no floor for walls that are much bolder.
    const float faint = std::max(kFaintEdge, outline.contrast / 4);
    outline.floorShape = floorShape;
    outline.quality = 0;
    const int first = outline.wallsEnd + cvRound((0.25F * rise) - (0.15F * width));
    const int last = outline.wallsEnd + cvRound(rise + (0.15F * width));
    for (int y = first; y <= last; y += 1 + (outline.box.width / 90)) {
        const float quality = floorAt(edges, {middle, static_cast<float>(y)}, probes, faint);
        if (quality > outline.quality) {
            outline.quality = quality;
            outline.box.height = y - outline.box.y;
        }
    }
    return outline;
}

std::vector<Outline> findOutlines(const Edges& edges) {
    std::vector<Outline> outlines;
    for (Outline pair : pairsOf(findWalls(edges))) {
        const float left = contrastAlong(edges, pair.box.x, pair.box.y, pair.wallsEnd);
        const float right = contrastAlong(edges, pair.box.br().x, pair.box.y, pair.wallsEnd);
        pair.contrast = std::min(left, right);
        if (6 * pair.contrast < std::max(left, right)) {
            continue;
        }
        Outline best = pair;
        for (int shape = 0; shape < std::ssize(kFloorShapes); ++shape) {
            best = std::ranges::max(best, withFloor(edges, pair, shape), {}, &Outline::quality);
        }
        if (best.quality >= kLeastQuality && !runsOn(edges, best)) {
            outlines.push_back(best);
        }
    }
    return outlines;
}

} // namespace marblewise::vision
