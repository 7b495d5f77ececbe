#include "vision/tubes/layouts.h"

#include "base/mapped.h"
#include "sort/rules.h"
#include "vision/shade.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace marblewise::vision {
namespace {

using Outlines = std::vector<Outline>;

constexpr std::size_t kMostLayouts = 10;
/// A tube's floor shows at least this well, against the usual one of its level.
constexpr float kLeastLikeness = 0.55F;

int bottomOf(const Outline& outline) {
    return outline.box.br().y;
}

bool hasHeight(const Outline& outline, int height) {
    return 10 * std::abs(outline.box.height - height) <= 3 * outline.box.width;
}

/// Takes the outlines in the order of `worth`, leaving out those that overlap one already taken.
Outlines apart(const Outlines& outlines, auto worth) {
    return bestDistinct(outlines, outlines.size(), worth,
                        [](const Outline& outline, const Outline& better) {
                            // A shared wall counts as overlap, or the gap between two tubes would
                            // pass for a third.
                            const cv::Rect wider = better.box + cv::Size{4, 0} - cv::Point{2, 0};
                            return 5 * (outline.box & wider).height > outline.box.width;
                        });
}

float bulkOf(const Outline& outline) {
    constexpr float kFairContrast = 25;
    return outline.quality * static_cast<float>(outline.box.height) * outline.contrast /
           (outline.contrast + kFairContrast);
}

/// The largest set of tall outlines that have one height.
Outlines commonest(const Outlines& outlines) {
    Outlines best;
    float most = 0;
    for (const Outline& model : outlines) {
        Outlines alike;
        float bulk = 0;
        for (const Outline& outline : outlines) {
            if (hasHeight(outline, model.box.height)) {
                alike.push_back(outline);
                bulk += bulkOf(outline);
            }
        }
        if (bulk > most && 2 * model.box.height >= 3 * model.box.width) {
            most = bulk;
            best = alike;
        }
    }
    return best;
}

std::vector<Outlines> inRows(const Outlines& outlines, int usualHeight) {
    return mapped(rowsOf(mapped(outlines, &Outline::box), usualHeight), [&](const Row& row) {
        return mapped(row, [&](int at) { return outlines[at]; });
    });
}

/// Drops buttons and adverts: rows without a tube of about the usual height, or far from the rest.
void dropStrays(std::vector<Outlines>& rows, int usualHeight) {
    std::erase_if(rows, [&](const Outlines& row) {
        return std::ranges::none_of(row, [&](const Outline& outline) {
            return hasHeight(outline, usualHeight) ||
                   (row.size() > 1 &&
                    outline.box.height >= std::max(2 * outline.box.width, usualHeight * 2 / 3));
        });
    });
    const auto isFar = [&](const Outlines& lone, const Outlines& next) {
        return lone.size() == 1 &&
               2 * std::abs(bottomOf(lone[0]) - bottomOf(next[0])) > 5 * usualHeight;
    };
    if (rows.size() > 1 && isFar(rows[0], rows[1])) {
        rows.erase(rows.begin());
    }
    if (rows.size() > 1 && isFar(rows.back(), rows[rows.size() - 2])) {
        rows.pop_back();
    }
}

/// Hairline walls fade over what the tube holds, and then it seems short.
void followFaintWalls(const Edges& edges, Layout& layout) {
    constexpr float kVisible = 2.5F;
    const auto [width, height] = layout.usual;
    for (cv::Rect& tube : layout.tubes) {
        const int top = tube.br().y - height;
        const auto isWall = [&](int x) {
            const auto along = [&](int at) {
                return contrastAlong(edges, std::clamp(at, 1, edges.dx.cols - 2), top,
                                     tube.y - (width / 8));
            };
            return std::max({along(x - 2), along(x), along(x + 2)}) >
                   std::max(kVisible, 3 * along(middleOf(tube)));
        };
        if (top >= 0 && 2 * (tube.y - top) > width && isWall(tube.x) && isWall(tube.br().x)) {
            tube = {tube.x, top, tube.width, height};
        }
    }
}

Layout layoutOf(const std::vector<Outlines>& rows, cv::Size usual) {
    Layout layout{.usual = usual};
    for (const Outlines& row : rows) {
        const int floor = medianOf(mapped(row, bottomOf));
        for (const Outline& outline : row) {
            cv::Rect box = outline.box;
            if (4 * std::abs(bottomOf(outline) - floor) <= usual.width) {
                box.height = floor - box.y;
            }
            layout.tubes.push_back(box);
            layout.weight += bulkOf(outline) * std::min(1.0F, static_cast<float>(usual.height) /
                                                                  static_cast<float>(box.height));
        }
    }
    layout.weight *= std::sqrt(static_cast<float>(usual.width));
    return layout;
}

/// Empty glass can be as faint as the background's pattern, but it is of a size with the other
/// tubes, and either level with them or too well rounded to be there by chance.
bool standsAmong(const Outlines& models, const Outline& faint) {
    constexpr float kPlainFloor = 0.6F;
    return std::ranges::any_of(models, [&](const Outline& model) {
        const bool isLevel = 5 * std::abs(bottomOf(model) - bottomOf(faint)) < model.box.width;
        const bool isRound =
            5 * (bottomOf(faint) - faint.wallsEnd) > faint.box.width && faint.quality > kPlainFloor;
        return model.contrast > 2 * faint.contrast &&
               2 * std::abs(model.box.height - faint.box.height) < model.box.width &&
               (isLevel || isRound);
    });
}

Layout layoutOfWidth(const Edges& edges, Outlines outlines, int width) {
    std::erase_if(outlines, [&](const Outline& outline) {
        return std::abs(outline.box.width - width) > 1 + (width / 20);
    });
    const Outlines models = commonest(apart(outlines, bulkOf));
    if (models.size() < 2) {
        return {};
    }
    const int shape = medianOf(mapped(models, &Outline::floorShape));
    const int height =
        medianOf(mapped(models, [](const Outline& model) { return model.box.height; }));
    const float least = kLeastLikeness * medianOf(mapped(models, &Outline::quality));
    for (Outline& outline : outlines) {
        outline = withFloor(edges, outline, shape);
    }
    const float contrast = medianOf(mapped(models, &Outline::contrast));
    std::erase_if(outlines, [&](const Outline& outline) {
        const bool isFaint = 3 * outline.contrast < contrast;
        return outline.quality < least || 2 * outline.box.height > 5 * height ||
               (isFaint && !standsAmong(models, outline));
    });
    const auto worth = [&](const Outline& outline) {
        return bulkOf(outline) * (hasHeight(outline, height) ? 1.5F : 1.0F);
    };
    auto rows = inRows(apart(outlines, worth), height);
    dropStrays(rows, height);
    Layout layout = layoutOf(rows, {width, height});
    followFaintWalls(edges, layout);
    return layout;
}

bool areAlike(const Layout& one, const Layout& other) {
    return one.tubes.size() == other.tubes.size() &&
           std::abs(one.usual.width - other.usual.width) <= 1 + (one.usual.width / 20) &&
           std::abs(one.usual.height - other.usual.height) <= one.usual.width / 4;
}

} // namespace

std::vector<Layout> findLayouts(const Edges& edges, const Outlines& outlines) {
    std::set<int> widths;
    for (const Outline& outline : outlines) {
        widths.insert(outline.box.width);
    }
    std::vector<Layout> all;
    for (const int width : widths) {
        Layout layout = layoutOfWidth(edges, outlines, width);
        if (layout.tubes.size() >= kFewestTubes && std::ssize(layout.tubes) <= sort::kMaxTubes) {
            all.push_back(std::move(layout));
        }
    }
    auto best = bestDistinct(std::move(all), kMostLayouts, &Layout::weight, areAlike);
    const float least = best.empty() ? 0 : best.front().weight / 3;
    std::erase_if(best, [&](const Layout& layout) { return layout.weight <= least; });
    return best;
}

} // namespace marblewise::vision
