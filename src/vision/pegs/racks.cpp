#include "vision/pegs/racks.h"

#include "base/mapped.h"
#include "sort/rules.h"
#include "vision/shade.h"

#include <algorithm>

namespace marblewise::vision {
namespace {

constexpr std::size_t kMostRacks = 3;
constexpr int kNarrowestPiece = 24;

struct Peg {
    const Silhouette* shape;
    bool isPost; ///< It is narrow for most of its height, and may have lost its foot to the ground.
    bool isShort;
};

using Pegs = std::vector<Peg>;

/// Generous, since perspective makes the rows at the back smaller.
bool isNear(int length, int usual) {
    return 9 * std::abs(length - usual) <= 2 * usual;
}

std::optional<Peg> pegOf(const Silhouette& thing, cv::Size usual) {
    const auto rowsBetween = [&](float least, float most) {
        return static_cast<int>(std::ranges::count_if(thing.widths, [&](int width) {
            const float share = static_cast<float>(width) / static_cast<float>(usual.width);
            return share >= least && share < most;
        }));
    };
    const int height = thing.height();
    if (10 * height > 14 * usual.height || 3 * rowsBetween(1.7F, 99) > usual.width) {
        return std::nullopt;
    }
    if (5 * rowsBetween(0.75F, 1.7F) >= usual.width) {
        return Peg{.shape = &thing, .isPost = false, .isShort = 10 * height < 7 * usual.height};
    }
    const int post = medianOf(thing.widths);
    const auto even = std::ranges::count_if(
        thing.widths, [&](int width) { return 3 * std::abs(width - post) <= post; });
    if (2 * height > usual.height && 10 * post >= usual.width && 2 * post <= usual.width &&
        3 * even > 2 * height) {
        return Peg{.shape = &thing, .isPost = true, .isShort = false};
    }
    return std::nullopt;
}

/// Of a row's pegs; from those with pieces, if it has any.
int footOf(const Pegs& row) {
    std::vector<int> feet;
    const bool hasPiles =
        std::ranges::any_of(row, [](const Peg& peg) { return !peg.isPost && !peg.isShort; });
    for (const Peg& peg : row) {
        if (!peg.isShort && peg.isPost != hasPiles) {
            feet.push_back(peg.shape->foot);
        }
    }
    return medianOf(feet);
}

/// Buttons are short, so a short peg counts only beside a tall one.
std::vector<Pegs> pegRows(const std::vector<Silhouette>& things, cv::Size usual) {
    Pegs pegs;
    std::vector<cv::Rect> boxes;
    for (const Silhouette& thing : things) {
        const auto peg = pegOf(thing, usual);
        if (const cv::Rect box = thing.boxOf(usual.width); peg && !overlapsAny(box, boxes)) {
            pegs.push_back(*peg);
            boxes.push_back(box);
        }
    }
    std::vector<Pegs> rows;
    for (const Row& members : rowsOf(boxes, usual.height)) {
        Pegs row = mapped(members, [&](int at) { return pegs[at]; });
        if (!std::ranges::all_of(row, &Peg::isShort)) {
            const int foot = footOf(row);
            std::erase_if(row, [&](const Peg& peg) {
                return 3 * std::abs(peg.shape->foot - foot) > usual.width * (peg.isPost ? 3 : 1);
            });
            rows.push_back(row);
        }
    }
    return rows;
}

/// The rows that follow each other closely around the one that holds the model.
std::vector<Pegs> rowsAround(const Silhouette& model, std::vector<Pegs> rows) {
    const auto holdsModel = [&](const Pegs& row) {
        return std::ranges::count(row, &model, &Peg::shape) > 0;
    };
    const auto areApart = [&](const Pegs& upper, const Pegs& lower) {
        const int aside = std::max(upper.front().shape->axis - lower.back().shape->axis,
                                   lower.front().shape->axis - upper.back().shape->axis);
        return 10 * (footOf(lower) - footOf(upper)) > 23 * model.height() ||
               aside > 2 * model.bodyWidth;
    };
    for (auto first = rows.begin(); first != rows.end();) {
        auto last = std::adjacent_find(first, rows.end(), areApart);
        last += last == rows.end() ? 0 : 1;
        if (std::any_of(first, last, holdsModel)) {
            return {first, last};
        }
        first = last;
    }
    return {};
}

void addRow(Rack& rack, const Pegs& row) {
    std::vector<int> widths;
    for (const Peg& peg : row) {
        if (const int body = peg.shape->bodyWidth; isNear(body, rack.layout.usual.width)) {
            // The foot is wider than the pieces, so a tall pile counts for more.
            widths.insert(widths.end(), peg.shape->heightAtWidth(body * 9 / 10), body);
        }
    }
    const int width = widths.empty() ? rack.layout.usual.width : medianOf(widths);
    const int foot = footOf(row);
    for (const Peg& peg : row) {
        const Silhouette& shape = *peg.shape;
        const int top = shape.foot - shape.height();
        const int pile = shape.heightAtWidth(cvRound(kWiderThanPost * static_cast<float>(width)));
        rack.layout.tubes.emplace_back(shape.axis - (width / 2), top, width,
                                       std::max(foot - top, 1));
        rack.piles.push_back(pile == 0 ? 0 : pile + foot - shape.foot);
        rack.layout.weight += static_cast<float>(rack.piles.back() * width);
    }
}

} // namespace

std::vector<Rack> findRacks(const std::vector<Silhouette>& things) {
    std::vector<Rack> all;
    for (const Silhouette& model : things) {
        const cv::Size size{model.bodyWidth, model.height()};
        if (size.width < kNarrowestPiece || 4 * size.height < 5 * size.width) {
            continue;
        }
        Rack rack{.layout = {.usual = size}};
        for (const Pegs& row : rowsAround(model, pegRows(things, size))) {
            addRow(rack, row);
        }
        if (rack.piles.size() >= kFewestTubes && std::ssize(rack.piles) <= sort::kMaxTubes) {
            all.push_back(std::move(rack));
        }
    }
    const auto worth = [](const Rack& rack) {
        return rack.layout.weight * static_cast<float>(rack.piles.size());
    };
    return bestDistinct(std::move(all), kMostRacks, worth,
                        [](const Rack& rack, const Rack& better) {
                            return better.piles.size() == rack.piles.size() &&
                                   isNear(better.layout.usual.width, rack.layout.usual.width) &&
                                   overlapsAny(rack.layout.tubes.front(), better.layout.tubes);
                        });
}

} // namespace marblewise::vision
