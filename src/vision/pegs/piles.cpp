#include "vision/pegs/piles.h"

#include "base/mapped.h"
#include "sort/rules.h"
#include "vision/cells/colouring.h"
#include "vision/cells/seams.h"
#include "vision/cells/trust.h"
#include "vision/samples.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace marblewise::vision {
namespace {

// Lengths are in widths of a piece.
constexpr float kFlattest = 0.2F;
constexpr float kTallest = 1.1F;
constexpr float kThickestFoot = 0.65F;
constexpr float kDeepestFace = 0.75F;
constexpr std::size_t kMostGrids = 5;

struct PegRow {
    Row pegs;
    Seams seams;
    float width;
    float tallestPile;
    int tallestPost;
};

/// Where the pieces of a row lie.
struct Stacking {
    Grid grid;
    float face = 0; ///< How far the upper side of the top piece, seen from above, adds to a pile.

    float piecesIn(float height) const { return (height - grid.base - face) / grid.pitch; }
};

std::vector<PegRow> pegRowsOf(const cv::Mat3b& image, const Rack& rack) {
    std::vector<PegRow> rows;
    for (const Row& pegs : rowsOf(rack.layout.tubes, rack.layout.usual.height)) {
        std::vector<cv::Rect> piles;
        int tallestPile = 0;
        int tallestPost = 0;
        for (const int peg : pegs) {
            const cv::Rect& box = rack.layout.tubes[peg];
            // The post comes through the top face, and is no seam.
            const int height = std::max(0, rack.piles[peg] - (box.width / 4));
            piles.emplace_back(box.x, box.br().y - height, box.width, height);
            tallestPile = std::max(tallestPile, rack.piles[peg]);
            tallestPost = std::max(tallestPost, box.height);
        }
        rows.push_back({.pegs = pegs,
                        .seams = {image, piles, 0.3F},
                        .width = static_cast<float>(piles[0].width),
                        .tallestPile = static_cast<float>(tallestPile),
                        .tallestPost = tallestPost});
    }
    return rows;
}

std::vector<Grid> gridsFor(const PegRow& row) {
    constexpr int kSteps = 150; // To a width.
    std::vector<Grid> grids;
    const auto lengthOf = [&](int steps) { return row.width * static_cast<float>(steps) / kSteps; };
    for (int pitch = cvRound(kFlattest * kSteps); pitch <= cvRound(kTallest * kSteps);
         pitch += 1 + (3 * pitch / (2 * kSteps))) {
        for (int base = -kSteps / 10; base <= cvRound(kThickestFoot * kSteps); base += 2) {
            Grid grid{.base = lengthOf(base), .pitch = lengthOf(pitch)};
            grid.fit = row.seams.fitOf(grid, cvFloor((row.tallestPile - grid.base) / grid.pitch));
            grids.push_back(grid);
        }
    }
    return grids;
}

/// The like of `model` in another row, which is seen from further off and at another angle.
Stacking stackingLike(const Stacking& model, float modelWidth, const PegRow& row,
                      const std::vector<Grid>& grids) {
    const float scale = row.width / modelWidth;
    const float pitch = model.grid.pitch * scale;
    const float base = model.grid.base * scale;
    const auto fitNearModel = [&](const Grid& grid) {
        const cv::Point2f strain{(grid.pitch - pitch) / (0.25F * pitch),
                                 (grid.base - base) / (0.6F * pitch)};
        return (std::max(grid.fit, 0.0F) + 0.5F) * std::max(0.0F, 1 - strain.dot(strain));
    };
    Stacking stacking{std::ranges::max(grids, {}, fitNearModel), model.face * scale};
    // The tallest pile holds a whole number of pieces.
    if (const float pieces = stacking.piecesIn(row.tallestPile); pieces > 1.5F) {
        stacking.face += (pieces - std::round(pieces)) * stacking.grid.pitch;
    }
    return stacking;
}

float distanceInAnyLight(Shade one, Shade other) {
    Shade gap = one - other;
    gap.l /= 2;
    return distance(gap, {});
}

/// A bare foot is nearly as high as one piece, but has the colour of its post.
bool isBare(const cv::Mat3b& image, const cv::Rect& peg, int pile, const Patch& lowest) {
    const auto width = static_cast<float>(peg.width);
    const Shade post =
        shadeOf(samplesAround(image, pointIn(peg, static_cast<float>(pile + peg.height) / 2),
                              {0.06F * width, static_cast<float>(peg.height - pile) / 3}));
    return 10 * (peg.height - pile) > peg.width &&
           distanceInAnyLight(post, lowest.shade) < kNearShade;
}

struct Pile {
    cv::Rect box;
    Grid grid;
    int pieces = 0;
    float room = 0; ///< For how many its post is long enough.
    bool isShort = false;
    bool showsPost = false; ///< More of it than a rounded top would seem to be.
    Column slots;
    std::optional<Shade> face; ///< Of its upper side, if that shows.
};

std::optional<Shade> faceOf(const cv::Mat3b& image, const Pile& pile, int height) {
    const auto width = static_cast<float>(pile.box.width);
    const float front = pile.grid.base + (static_cast<float>(pile.pieces) * pile.grid.pitch);
    const float depth = static_cast<float>(height) - front;
    if (pile.pieces == 0 || depth < 0.2F * width) {
        return std::nullopt;
    }
    Samples samples;
    for (const float side : {-0.33F, 0.33F}) {
        const cv::Point2f centre =
            pointIn(pile.box, front + (depth / 2)) + cv::Point2f{side * width, 0};
        std::ranges::copy(samplesAround(image, centre, {0.06F * width, depth / 4}),
                          std::back_inserter(samples));
    }
    return shadeOf(samples);
}

Pile pileOn(const cv::Mat3b& image, const Rack& rack, int peg, const PegRow& row,
            const Stacking& stacking) {
    const cv::Rect& box = rack.layout.tubes[peg];
    Pile pile{.box = box,
              .grid = stacking.grid,
              .pieces = std::clamp(cvRound(stacking.piecesIn(static_cast<float>(rack.piles[peg]))),
                                   0, sort::kMaxCapacity),
              .room = stacking.piecesIn(static_cast<float>(box.height)),
              .isShort = 10 * box.height < 7 * row.tallestPost &&
                         10 * (box.height - rack.piles[peg]) > box.width};
    pile.showsPost = 5 * (box.height - rack.piles[peg]) > box.width;
    pile.slots = piecesOn(image, box, pile.grid, pile.pieces);
    if (pile.pieces == 1 && isBare(image, box, rack.piles[peg], pile.slots[0])) {
        pile.pieces = 0;
        pile.slots.clear();
    }
    pile.face = faceOf(image, pile, rack.piles[peg]);
    return pile;
}

std::vector<Pile> pilesIn(const cv::Mat3b& image, const Rack& rack, const std::vector<PegRow>& rows,
                          const std::vector<Stacking>& stackings) {
    std::vector<Pile> piles;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        for (const int peg : rows[at].pegs) {
            piles.push_back(pileOn(image, rack, peg, rows[at], stackings[at]));
        }
    }
    return piles;
}

/// If every pile starts with one colour, the pegs' feet were likely read as pieces.
bool hasLikeBottoms(const Contents& contents) {
    std::vector<std::optional<int>> bottoms;
    for (const Filling& tube : contents.tubes) {
        if (!tube.cells.empty()) {
            bottoms.push_back(contents.cells[tube.cells.front()].colour);
        }
    }
    return bottoms.size() > 2 && bottoms[0] &&
           std::ranges::count(bottoms, bottoms[0]) == std::ssize(bottoms);
}

/// If every pile ends in a pair, the upper side of the top piece was likely read as another.
bool hasPairedTops(const Contents& contents) {
    return std::ranges::all_of(contents.tubes, [&](const Filling& tube) {
        return tube.cells.empty() ||
               (tube.cells.size() > 1 && contents.cells[tube.cells.back()].colour ==
                                             contents.cells[tube.cells.back() - 1].colour);
    });
}

/// A face that has another colour than the top piece is a further piece. Gives their share.
float doubtFaces(Contents& contents, const std::vector<std::optional<Shade>>& faces) {
    float odd = 0;
    for (std::size_t peg = 0; peg < faces.size(); ++peg) {
        Filling& tube = contents.tubes[peg];
        if (!faces[peg]) {
            continue;
        }
        const Cell& top = contents.cells[tube.cells.back()];
        const float own = distanceInAnyLight(*faces[peg], top.patch.shade);
        if (own > kRelatedShade && std::ranges::any_of(contents.cells, [&](const Cell& other) {
                return 2 * distanceInAnyLight(*faces[peg], other.patch.shade) < own;
            })) {
            tube.doubtful.insert(top.slot);
            ++odd;
        }
    }
    return odd / std::max(1.0F, static_cast<float>(faces.size()));
}

Guess guessOf(const std::vector<Pile>& piles, cv::Size usual, int capacity) {
    Guess guess{.layout = {.usual = usual},
                .contents = {.capacity = capacity, .form = Form::Hoops}};
    Contents& contents = guess.contents;
    std::vector<float> rooms;
    std::vector<std::optional<Shade>> faces;
    for (const Pile& pile : piles) {
        if (pile.isShort && pile.pieces == 0) {
            guess.layout.covers.push_back({Cover::Kind::PerhapsPadlock, pile.box});
            continue;
        }
        guess.layout.tubes.push_back(pile.box);
        Filling& tube = contents.tubes.emplace_back(Filling{.slots = pile.slots});
        for (int slot = pile.pieces;
             slot < (pile.isShort ? std::min(capacity, cvRound(pile.room)) : capacity); ++slot) {
            tube.slots.push_back({.box = pile.grid.boxOf(pile.box, slot)});
        }
        for (const Patch& piece : pile.slots) {
            addCell(contents, static_cast<int>(contents.tubes.size()) - 1, piece);
        }
        rooms.push_back(pile.room);
        faces.push_back(pile.face);
    }
    assignColours(contents);
    const auto open =
        std::ranges::count_if(piles, [&](const Pile& pile) { return pile.pieces < capacity; });
    contents.showsPosts = open > 0 && 2 * std::ranges::count(piles, true, &Pile::showsPost) >=
                                          std::min<std::ptrdiff_t>(open, 4);
    contents.spareHeight = rooms.empty() ? 0 : medianOf(rooms) - static_cast<float>(capacity);
    constexpr float kLikeBottoms = 0.3F;
    constexpr float kPairedTopsPerColour = 0.02F;
    constexpr float kOddFaceWeight = 0.6F;
    constexpr float kPerSparePiece = 0.05F;
    contents.trust = trustIn(contents) - (hasLikeBottoms(contents) ? kLikeBottoms : 0) -
                     (hasPairedTops(contents)
                          ? kPairedTopsPerColour * static_cast<float>(contents.colours.size())
                          : 0) -
                     (kOddFaceWeight * doubtFaces(contents, faces)) -
                     (kPerSparePiece * std::min(2.0F, std::abs(contents.spareHeight)));
    return guess;
}

bool isNearMiss(const std::optional<Guess>& guess) {
    return guess && guess->contents.trust > 0 &&
           (guess->contents.trust < kGoodTrust || miscountOf(guess->contents) > 0);
}

/// Each way of stacking the pieces in a row that its seams and its tallest pile allow.
std::vector<Stacking> stackingsOf(const PegRow& row, const std::vector<Grid>& grids) {
    std::vector<Stacking> stackings;
    const std::vector<Grid> best = bestDistinct(grids, kMostGrids);
    for (const Grid& grid : best) {
        for (int pieces = 2; pieces <= sort::kMaxCapacity && grid.fit > 0.4F * best[0].fit;
             ++pieces) {
            const float face =
                row.tallestPile - grid.base - (static_cast<float>(pieces) * grid.pitch);
            if (face > -0.3F * grid.pitch && face < kDeepestFace * row.width) {
                stackings.push_back({.grid = grid, .face = face});
                stackings.back().grid.fit /= best[0].fit;
            }
        }
    }
    return stackings;
}

} // namespace

std::optional<Guess> readPiles(const cv::Mat3b& image, const Rack& rack,
                               std::optional<int> statedCapacity) {
    constexpr float kMisfitWeight = 0.2F;
    const std::vector<PegRow> rows = pegRowsOf(image, rack);
    const auto grids = mapped(rows, gridsFor);
    const auto fits =
        mapped(grids, [](const auto& all) { return std::ranges::max(all, {}, &Grid::fit).fit; });
    const auto plainest = std::ranges::max_element(fits) - fits.begin();
    std::optional<Guess> best;
    const auto consider = [&](const std::vector<Stacking>& stackings, float fit) {
        const std::vector<Pile> piles = pilesIn(image, rack, rows, stackings);
        const int tallest = std::max(2, std::ranges::max(piles, {}, &Pile::pieces).pieces);
        const int most = statedCapacity.value_or(std::min(tallest + 3, sort::kMaxCapacity));
        for (int capacity = std::max(tallest, statedCapacity.value_or(0)); capacity <= most;
             ++capacity) {
            Guess guess = guessOf(piles, rack.layout.usual, capacity);
            guess.grid = stackings[0].grid;
            guess.contents.trust -= kMisfitWeight * (1 - fit);
            if (!best || guess.contents.trust > best->contents.trust) {
                best = std::move(guess);
            }
        }
    };
    for (const Stacking& model : stackingsOf(rows[plainest], grids[plainest])) {
        const auto like = [&](std::size_t row, float shift) {
            Stacking shifted = model;
            shifted.grid.base += shift * model.grid.pitch;
            return stackingLike(shifted, rows[plainest].width, rows[row], grids[row]);
        };
        std::vector<Stacking> stackings;
        stackings.reserve(rows.size());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            stackings.push_back(like(row, 0));
        }
        consider(stackings, model.grid.fit);
        // The feet of one row may have been taken for the ground.
        for (std::size_t row = 0; row < rows.size() && model.grid.fit > 0.7F && isNearMiss(best);
             ++row) {
            for (const float shift : {-0.8F, 0.8F}) {
                if (std::cmp_not_equal(row, plainest) && rows[row].tallestPile > 0) {
                    std::vector<Stacking> varied = stackings;
                    varied[row] = like(row, shift);
                    consider(varied, model.grid.fit - 0.2F);
                }
            }
        }
    }
    return best;
}

} // namespace marblewise::vision
