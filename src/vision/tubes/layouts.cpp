#include "vision/tubes/layouts.h"

#include "sort/rules.h"
#include "vision/shade.h"
#include "vision/tubes/outlines.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>

namespace marblewise::vision {
namespace {

using Outlines = std::vector<Outline>;

constexpr std::size_t kMostLayouts = 10;
constexpr std::size_t kFewestTubes = 3;
/// A tube's floor shows at least this well, against the usual one of its level.
constexpr float kLeastLikeness = 0.55F;

int bottomOf(const Outline& outline) {
    return outline.box.br().y;
}

bool hasHeight(const Outline& outline, int height) {
    return 10 * std::abs(outline.box.height - height) <= 3 * outline.box.width;
}

/// Takes the outlines in the order of `worth`, leaving out those that overlap one already taken.
Outlines apart(Outlines outlines, auto worth) {
    std::ranges::stable_sort(outlines, std::greater{}, worth);
    Outlines taken;
    for (const Outline& outline : outlines) {
        if (std::ranges::none_of(taken, [&](const Outline& other) {
                // Tubes share no wall, as the gap between two of them would.
                const cv::Rect wider = other.box + cv::Size{4, 0} - cv::Point{2, 0};
                return 5 * (outline.box & wider).height > outline.box.width;
            })) {
            taken.push_back(outline);
        }
    }
    return taken;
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

template <class Of>
auto medianBy(const Outlines& outlines, Of of) {
    std::vector<std::decay_t<std::invoke_result_t<Of, const Outline&>>> values;
    for (const Outline& outline : outlines) {
        values.push_back(std::invoke(of, outline));
    }
    return medianOf(values);
}

/// Top to bottom, and each from left to right. A lifted or short tube joins the row beside it.
std::vector<Outlines> rowsOf(Outlines outlines, int usualHeight) {
    std::ranges::stable_sort(outlines, {}, [&](const Outline& outline) {
        return std::abs(outline.box.height - usualHeight);
    });
    std::vector<Outlines> rows;
    for (const Outline& outline : outlines) {
        const auto row = std::ranges::find_if(rows, [&](const Outlines& members) {
            const cv::Rect& first = members.front().box;
            const int shared =
                std::min(first.br().y, bottomOf(outline)) - std::max(first.y, outline.box.y);
            return 2 * shared > std::min(first.height, outline.box.height);
        });
        (row == rows.end() ? rows.emplace_back() : *row).push_back(outline);
    }
    for (Outlines& row : rows) {
        std::ranges::sort(row, {}, [](const Outline& outline) { return outline.box.x; });
    }
    std::ranges::sort(rows, {}, [](const Outlines& row) { return bottomOf(row.front()); });
    return rows;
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

/// Rows are evenly spaced, and either centred on each other or flush left.
int oddRowsIn(const std::vector<Outlines>& rows, int width) {
    const auto isOff = [&](int one, int other) { return 4 * std::abs(one - other) > width; };
    const auto middleOf = [](const Outlines& row) {
        return (row.front().box.x + row.back().box.x) / 2;
    };
    int odd = 0;
    for (const Outlines& row : rows) {
        std::vector<int> steps;
        for (std::size_t at = 1; at < row.size(); ++at) {
            steps.push_back(row[at].box.x - row[at - 1].box.x);
        }
        const bool isUneven =
            !steps.empty() && isOff(std::ranges::min(steps), std::ranges::max(steps));
        const bool isAside =
            isOff(middleOf(row), middleOf(rows[0])) && isOff(row[0].box.x, rows[0][0].box.x);
        odd += isUneven || isAside ? 1 : 0;
    }
    return odd;
}

Layout layoutOf(const std::vector<Outlines>& rows, cv::Size usual) {
    Layout layout{.usual = usual, .oddRows = oddRowsIn(rows, usual.width)};
    for (const Outlines& row : rows) {
        const int floor = medianBy(row, bottomOf);
        for (const Outline& outline : row) {
            cv::Rect box = outline.box;
            if (4 * std::abs(bottomOf(outline) - floor) <= usual.width) {
                box.height = floor - box.y;
            }
            layout.tubes.push_back(box);
            layout.weight += bulkOf(outline) * std::min(1.0F, static_cast<float>(usual.height) /
                                                                  static_cast<float>(box.height));
        }
        layout.tubesPerRow = std::max(layout.tubesPerRow, static_cast<int>(row.size()));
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
    const int shape = medianBy(models, &Outline::floorShape);
    const int height = medianBy(models, [](const Outline& model) { return model.box.height; });
    const float least = kLeastLikeness * medianBy(models, &Outline::quality);
    for (Outline& outline : outlines) {
        outline = withFloor(edges, outline, shape);
    }
    const float contrast = medianBy(models, &Outline::contrast);
    std::erase_if(outlines, [&](const Outline& outline) {
        const bool isFaint = 3 * outline.contrast < contrast;
        return outline.quality < least || 2 * outline.box.height > 5 * height ||
               (isFaint && !standsAmong(models, outline));
    });
    const auto worth = [&](const Outline& outline) {
        return bulkOf(outline) * (hasHeight(outline, height) ? 1.5F : 1.0F);
    };
    auto rows = rowsOf(apart(outlines, worth), height);
    dropStrays(rows, height);
    return layoutOf(rows, {width, height});
}

bool areAlike(const Layout& one, const Layout& other) {
    return one.tubes.size() == other.tubes.size() &&
           std::abs(one.usual.width - other.usual.width) <= 1 + (one.usual.width / 20) &&
           std::abs(one.usual.height - other.usual.height) <= one.usual.width / 4;
}

} // namespace

std::vector<Layout> findLayouts(const cv::Mat3b& image) {
    const Edges edges{image};
    const Outlines outlines = findOutlines(edges);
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
    std::ranges::stable_sort(all, std::greater{}, &Layout::weight);
    std::vector<Layout> best;
    for (const Layout& layout : all) {
        if (best.size() < kMostLayouts && layout.weight > all.front().weight / 3 &&
            std::ranges::none_of(best,
                                 [&](const Layout& other) { return areAlike(layout, other); })) {
            best.push_back(layout);
        }
    }
    return best;
}

} // namespace marblewise::vision
