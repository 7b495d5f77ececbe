#include "vision/tubes/covers.h"

#include "vision/cells/groups.h"
#include "vision/samples.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <utility>

namespace marblewise::vision {
namespace {

// In levels of one channel.
constexpr int kFaintContrast = 24;
constexpr int kBoldContrast = 45;

/// Samples lie in columns this far apart, in widths of the tube, and so do their rows.
constexpr float kStep = 0.05F;
constexpr int kColumnsASide = 7;
constexpr int kColumns = (2 * kColumnsASide) + 1;

/// The inside of a tube from its floor up, without the floor and the rim.
struct Front {
    Front(const cv::Mat3b& image, const cv::Rect& tube)
        : margin{2 * tube.height < 3 * tube.width ? 0.2F : 0.3F} {
        const auto width = static_cast<float>(tube.width);
        Samples flanks;
        Samples beside;
        const int last =
            cvFloor(((static_cast<float>(tube.height) / width) - (2 * margin)) / kStep);
        for (int row = 0; row <= std::max(last, 0); ++row) {
            const cv::Point2f middle = pointIn(tube, heightOf(row) * width);
            rows.push_back(samplesAcross(image, middle, kColumnsASide * kStep * width));
            flanks.insert(flanks.end(), {rows.back()[1], rows.back()[kColumns - 2]});
            for (const float side : {-0.8F, -0.68F, 0.68F, 0.8F}) {
                beside.push_back(pixelAt(image, middle + cv::Point2f{side * width, 0}));
            }
        }
        ground = medianColour(flanks);
        backdrop = medianColour(beside);
    }

    /// Over the floor, in widths of the tube.
    float heightOf(int row) const { return margin + (static_cast<float>(row) * kStep); }

    float margin;
    std::vector<Samples> rows;
    cv::Vec3b ground;
    cv::Vec3b backdrop;
};

/// The one thing that stands out on a front. Lengths are in widths of the tube.
struct Emblem {
    float bottom = 0;
    float top = 0;
    float width = 0;
    bool isSolid = false; ///< Not a few thin lines, such as the rings of white balls.
    float band = 0;       ///< How much of its height reaches from wall to wall.
    float offset = 0;     ///< Of its middle, to the right.
};

using StandsOut = std::function<bool(const cv::Vec3b&)>;

/// A gleam or a cord runs down most of a tall tube.
std::array<bool, kColumns> streaksOn(const Front& front, const StandsOut& standsOut) {
    std::array<bool, kColumns> streaks{};
    const auto rows = std::ssize(front.rows);
    for (int column = 0; column < kColumns; ++column) {
        const auto count = std::ranges::count_if(
            front.rows, [&](const Samples& row) { return standsOut(row[column]); });
        streaks.at(column) = static_cast<float>(count) * kStep > 1.5F && 10 * count > 6 * rows &&
                             std::abs(column - kColumnsASide) > 2;
    }
    return streaks;
}

std::optional<Emblem> emblemOn(const Front& front, const StandsOut& standsOut) {
    constexpr int kLeastColumns = 4;
    const auto streaks = streaksOn(front, standsOut);
    Emblem emblem;
    int samples = 0;
    float marked = 0;
    for (int row = 0; row < std::ssize(front.rows); ++row) {
        const Samples& across = front.rows[row];
        std::vector<int> columns;
        for (int column = 0; column < kColumns; ++column) {
            if (!streaks.at(column) && standsOut(across[column])) {
                columns.push_back(column - kColumnsASide);
            }
        }
        if (std::ssize(columns) >= kLeastColumns) {
            emblem.bottom = samples == 0 ? front.heightOf(row) : emblem.bottom;
            emblem.top = front.heightOf(row);
            emblem.width = std::max(
                emblem.width, kStep * static_cast<float>(columns.back() - columns.front() + 1));
            emblem.band +=
                std::ssize(columns) + std::ranges::count(streaks, true) >= kColumns - 1 ? kStep : 0;
            emblem.offset +=
                kStep * static_cast<float>(std::reduce(columns.begin(), columns.end()));
            samples += static_cast<int>(columns.size());
            marked += kStep;
        }
    }
    if (samples < 4 * kLeastColumns) {
        return std::nullopt;
    }
    emblem.offset /= static_cast<float>(samples);
    emblem.isSolid = 2 * marked > emblem.top - emblem.bottom;
    return emblem;
}

std::optional<Emblem> emblemOn(const Front& front, int contrast) {
    return emblemOn(
        front, [&](const cv::Vec3b& pixel) { return contrastOf(pixel, front.ground) > contrast; });
}

bool isCompact(const Emblem& emblem) {
    return emblem.isSolid && emblem.top - emblem.bottom < 1.5F && std::abs(emblem.offset) < 0.18F;
}

struct Cloth {
    cv::Vec3b dye;
    cv::Vec3b backdrop;

    /// It keeps its hue in the shade of a fold.
    bool has(const cv::Vec3b& pixel) const {
        const cv::Vec3f lit = dye;
        const float light = std::clamp(lit.dot(pixel) / (lit.dot(lit) + 1), 0.55F, 1.5F);
        return contrastOf(pixel, lit * light) <
               std::min(kBoldContrast * 3 / 4, contrastOf(pixel, backdrop));
    }
};

/// The share of a line up the tube, `side` widths from its middle, that is of the cloth.
float clothAlong(const cv::Mat3b& image, const cv::Rect& tube, float side, const Cloth& cloth,
                 cv::Range percents) {
    int count = 0;
    for (int percent = percents.start; percent < percents.end; ++percent) {
        const cv::Point2f point = pointIn(tube, static_cast<float>(tube.height * percent) / 100);
        const cv::Point2f aside{side * static_cast<float>(tube.width), 0};
        count += cloth.has(pixelAt(image, point + aside)) ? 1 : 0;
    }
    return static_cast<float>(count) / static_cast<float>(percents.size());
}

/// Unlike liquid, cloth hides the top of the tube, and it bears an emblem or hides the walls too.
std::optional<Cover> curtainOver(const cv::Mat3b& image, const cv::Rect& tube,
                                 const cv::Vec3b& backdrop) {
    const Front front{image, tube};
    const Cloth cloth{.dye = front.ground, .backdrop = backdrop};
    const auto covers = [&](float side, cv::Range percents) {
        return std::min(clothAlong(image, tube, -side, cloth, percents),
                        clothAlong(image, tube, side, cloth, percents)) > 0.8F;
    };
    if (tube.height < 2 * tube.width ||
        distance(shadeOf(cloth.dye), shadeOf(backdrop)) < kRelatedShade ||
        !covers(0.36F, {15, 95}) || !covers(0.3F, {86, 96})) {
        return std::nullopt;
    }
    const auto emblem = emblemOn(front, [&](const cv::Vec3b& pixel) { return !cloth.has(pixel); });
    const auto width = static_cast<float>(tube.width);
    // An emblem has cloth all round it, while a layer of liquid reaches the walls.
    if (emblem && isCompact(*emblem) && emblem->bottom > 0.6F &&
        emblem->top < (static_cast<float>(tube.height) / width) - 0.6F && covers(0.41F, {15, 95}) &&
        2 * emblem->band < emblem->top - emblem->bottom) {
        const cv::Point2f middle = pointIn(tube, width * (emblem->bottom + emblem->top) / 2) +
                                   cv::Point2f{emblem->offset * width, 0};
        const cv::Size2f radii{0.08F * width, 0.2F * width * (emblem->top - emblem->bottom)};
        return Cover{Cover::Kind::Curtain, tube,
                     rgbOf(medianColour(samplesAround(image, middle, radii)))};
    }
    // An opaque tube hides its walls too, but not its lowest layer.
    const bool hidesWalls = covers(0.3F, {14, 30}) && covers(0.47F, {12, 95}) &&
                            covers(0.55F, {12, 95}) &&
                            clothAlong(image, tube, 0, cloth, {-20, -8}) < 0.5F &&
                            clothAlong(image, tube, 0, cloth, {112, 124}) < 0.5F;
    return hidesWalls ? std::optional{Cover{Cover::Kind::Curtain, tube}} : std::nullopt;
}

/// A lone ball or layer lies on the floor, or hovers at the mouth, and is wide.
bool mayBeCell(const Emblem& emblem, const cv::Rect& tube) {
    const float height = static_cast<float>(tube.height) / static_cast<float>(tube.width);
    return (emblem.bottom < 0.4F || emblem.top > height - 0.45F) && emblem.width > 0.52F;
}

std::optional<Cover> padlockOn(const cv::Mat3b& image, const cv::Rect& tube, cv::Size usual) {
    const Front front{image, tube};
    if (distance(shadeOf(front.ground), shadeOf(front.backdrop)) > kRelatedShade) {
        return std::nullopt;
    }
    const bool isShort = 2 * tube.height < usual.height;
    const auto faint = emblemOn(front, kFaintContrast);
    if (const auto emblem = emblemOn(front, kBoldContrast)) {
        // Dark layers over hidden cells stand out less than the marks do.
        const bool hasLayers = faint && faint->band > emblem->band + 0.25F;
        if (!isCompact(*emblem) || mayBeCell(*emblem, tube) || hasLayers) {
            return std::nullopt;
        }
        // Scenery that shows through the glass goes on beside it.
        const bool standsAlone = std::ranges::all_of(std::array{-0.72F, 0.72F}, [&](float side) {
            const auto width = static_cast<float>(tube.width);
            const cv::Point2f middle = pointIn(tube, width * (emblem->bottom + emblem->top) / 2);
            return contrastOf(
                       medianColour(samplesAround(image, middle + cv::Point2f{side * width, 0},
                                                  {0.05F * width, 0.3F * width})),
                       front.backdrop) < kFaintContrast;
        });
        const bool isPlain =
            standsAlone && std::abs(emblem->offset) < kStep && faint && isCompact(*faint);
        return Cover{isPlain ? Cover::Kind::Padlock : Cover::Kind::PerhapsPadlock, tube};
    }
    // A short tube is often one to buy, with an icon on it or in the space above it.
    const cv::Rect above{tube.x, tube.br().y - usual.height, tube.width,
                         usual.height - tube.height};
    const bool isMarked =
        isShort && (faint ? !mayBeCell(*faint, tube)
                          : emblemOn(Front{image, above}, kFaintContrast).has_value());
    return isMarked ? std::optional{Cover{Cover::Kind::PerhapsPadlock, tube}} : std::nullopt;
}

/// The places that would carry on a row at its ends and in its gaps, and tall things elsewhere.
std::vector<cv::Rect> furtherPlaces(const Layout& layout, const std::vector<Silhouette>& things,
                                    int imageWidth) {
    const auto [width, height] = layout.usual;
    std::vector<cv::Rect> places;
    for (const Silhouette& thing : things) {
        if (4 * std::abs(thing.height() - height) < height && 10 * thing.bodyWidth > 9 * width &&
            thing.bodyWidth < 2 * width) {
            places.emplace_back(thing.axis - (width / 2), thing.foot - height, width, height);
        }
    }
    for (const Row& row : rowsOf(layout.tubes, height)) {
        int step = imageWidth;
        for (std::size_t at = 1; at < row.size(); ++at) {
            step = std::clamp(layout.tubes[row[at]].x - layout.tubes[row[at - 1]].x,
                              std::min(width, step), step);
        }
        const cv::Rect& first = layout.tubes[row.front()];
        for (int x = first.x % step; row.size() > 1 && x + width <= imageWidth; x += step) {
            places.emplace_back(x, first.br().y - height, width, height);
        }
    }
    return places;
}

/// The edge of a curtain is no straight wall, so its place is known only roughly.
std::optional<Cover> curtainNear(const cv::Mat3b& image, const cv::Rect& tube) {
    const cv::Vec3b backdrop = backdropAround(image, tube);
    std::optional<Cover> plain;
    for (const int twelfths : {0, -1, 1, -2, 2}) {
        const auto curtain =
            curtainOver(image, tube + cv::Point{twelfths * tube.width / 12, 0}, backdrop);
        if (curtain && curtain->emblem) {
            return curtain;
        }
        plain = plain ? plain : curtain;
        // Cloth is wider than its tube, and an emblem may need all of that room.
        const cv::Point aside{tube.width / 8, 0};
        if (const auto wide =
                curtain ? curtainOver(image, {curtain->box.tl() - aside, curtain->box.br() + aside},
                                      backdrop)
                        : std::nullopt;
            wide && wide->emblem) {
            return Cover{Cover::Kind::Curtain, curtain->box, wide->emblem};
        }
    }
    return plain;
}

/// A locked tube may have dashed walls, or none. It shows as a gap in its row with an icon in it.
void addPadlock(const cv::Mat3b& image, const cv::Rect& place, Layout& layout) {
    const int oddRows = layout.oddRows();
    if (oddRows == 0 || overlapsAny(place, layout.places())) {
        return;
    }
    auto padlock = padlockOn(image, place, layout.usual);
    if (!padlock) {
        padlock = padlockOn(image, {place.x, place.br().y - place.width, place.width, place.width},
                            layout.usual);
    }
    if (padlock) {
        layout.covers.push_back(*padlock);
        if (layout.oddRows() >= oddRows) {
            layout.covers.pop_back();
        }
    }
}

} // namespace

Layout withCovers(const cv::Mat3b& image, Layout layout, const std::vector<Silhouette>& things) {
    const std::vector<cv::Rect> further = furtherPlaces(layout, things, image.cols);
    for (const cv::Rect& tube : std::exchange(layout.tubes, {})) {
        const int height = std::max(tube.height, layout.usual.height);
        const cv::Rect whole{tube.x, tube.br().y - height, tube.width, height};
        auto cover = curtainNear(image, whole);
        if (cover = cover ? cover : padlockOn(image, tube, layout.usual); cover) {
            layout.covers.push_back(*cover);
        } else {
            layout.tubes.push_back(tube);
        }
    }
    for (const cv::Rect& place : further) {
        if (const auto curtain =
                overlapsAny(place, layout.places()) ? std::nullopt : curtainNear(image, place)) {
            layout.covers.push_back(*curtain);
        } else {
            addPadlock(image, place, layout);
        }
    }
    return layout;
}

} // namespace marblewise::vision
