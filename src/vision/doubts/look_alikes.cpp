#include "vision/doubts/look_alikes.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>

namespace marblewise::vision {
namespace {

constexpr int kShrink = 2;
constexpr int kMostTries = 40;
/// The correlation from which a place is drawn like a tube.
constexpr double kAlike = 0.55;

/// Less what runs along nearly all of a row, as ruled lines and planks do.
cv::Mat1f withoutRules(cv::Mat1f strengths) {
    for (int y = 0; y < strengths.rows; ++y) {
        cv::Mat1f row = strengths.row(y);
        const float low = quantileOf(std::vector<float>(row.begin(), row.end()), 3);
        std::ranges::transform(row, row.begin(),
                               [&](float value) { return std::max(0.0F, value - low); });
    }
    return strengths;
}

/// Upright and level edges, the faint nearly as strong as the bold, with a margin all round.
cv::Mat2f sketchOf(const Edges& edges, int margin) {
    constexpr float kFairContrast = 8;
    const cv::Mat1f across = cv::abs(edges.dx);
    const cv::Mat1f down = cv::abs(edges.dy);
    const cv::Mat1f all = across + down + kFairContrast;
    const auto shrunk = [](cv::Mat1f strengths) {
        cv::resize(strengths, strengths, {}, 1.0 / kShrink, 1.0 / kShrink, cv::INTER_AREA);
        return strengths;
    };
    const cv::Mat upright = withoutRules(shrunk(across / all).t()).t();
    cv::Mat2f sketch;
    cv::merge(std::vector<cv::Mat>{upright, withoutRules(shrunk(down / all))}, sketch);
    cv::GaussianBlur(sketch, sketch, {3, 3}, 0);
    cv::copyMakeBorder(sketch, sketch, margin, margin, margin, margin, cv::BORDER_CONSTANT);
    return sketch;
}

/// The edges that most views of tubes share: the glass, without the contents.
cv::Mat2f commonPart(const std::vector<cv::Mat2f>& views) {
    cv::Mat2f common(views[0].size());
    std::vector<float> values(views.size());
    const auto third = values.begin() + (std::ssize(values) / 3);
    for (int y = 0; y < common.rows; ++y) {
        for (int x = 0; x < 2 * common.cols; ++x) {
            std::ranges::transform(views, values.begin(),
                                   [&](const cv::Mat2f& view) { return view.ptr<float>(y)[x]; });
            std::ranges::nth_element(values, third);
            common.ptr<float>(y)[x] = *third;
        }
    }
    return common;
}

cv::Mat1f likenessOf(const cv::Mat2f& sketch, const cv::Mat2f& model) {
    cv::Mat1f likeness;
    cv::matchTemplate(sketch, model, likeness, cv::TM_CCOEFF_NORMED);
    return likeness;
}

/// A single upright line matches one wall of the model and so scores half. Both walls must match.
bool showsBothSides(const cv::Mat2f& view, const cv::Mat2f& model) {
    constexpr double kLeastSpread = 0.02;
    return std::ranges::all_of(std::array{0, model.cols / 2}, [&](int left) {
        const cv::Rect half{left, 0, model.cols / 2, model.rows};
        cv::Scalar mean;
        cv::Scalar spread;
        cv::meanStdDev(view(half), mean, spread);
        return spread[0] > kLeastSpread && likenessOf(view(half), model(half))(0, 0) > 0.8 * kAlike;
    });
}

/// The best few places for the model, which do not overlap.
std::vector<cv::Rect> matchesOf(const cv::Mat2f& sketch, const cv::Mat2f& model) {
    cv::Mat1f likeness = likenessOf(sketch, model);
    std::vector<cv::Rect> matches;
    for (int tries = 0; tries < kMostTries; ++tries) {
        double most = 0;
        cv::Point at;
        cv::minMaxLoc(likeness, nullptr, &most, nullptr, &at);
        if (most < kAlike) {
            break;
        }
        if (const cv::Rect view{at, model.size()}; showsBothSides(sketch(view), model)) {
            matches.push_back(view);
        }
        cv::rectangle(likeness, {at - cv::Point{model.size() / 3}, model.size() * 2 / 3}, 0,
                      cv::FILLED);
    }
    return matches;
}

} // namespace

std::vector<cv::Rect> lookAlikes(const Edges& edges, const Guess& guess) {
    const Layout& layout = guess.layout;
    const int rim = std::max(2, layout.usual.width / (6 * kShrink));
    const int margin = layout.usual.width / kShrink; // The edge of the picture may cut a tube.
    cv::Mat2f sketch = sketchOf(edges, margin);
    const cv::Point shift{margin - rim, margin - rim};
    const auto viewOf = [&](const cv::Rect& tube, cv::Size size) {
        const cv::Point corner{middleOf(tube) - (size.width / 2), tube.br().y - size.height};
        return cv::Rect{(corner / kShrink) + shift, (size / kShrink) + cv::Size{2 * rim, 2 * rim}};
    };
    std::array<std::vector<cv::Mat2f>, 2> kinds; // Empty tubes, and the others.
    for (std::size_t at = 0; at < layout.tubes.size(); ++at) {
        const cv::Rect view = viewOf(layout.tubes[at], layout.usual);
        if ((view & cv::Rect{{}, sketch.size()}) == view &&
            4 * std::abs(layout.tubes[at].height - layout.usual.height) < layout.usual.height) {
            kinds.at(guess.contents.tubes[at].cells.empty() ? 0 : 1)
                .push_back(sketch(view).clone());
        }
    }
    // Known tubes are blanked out, or the gap between two would match by their walls.
    for (const cv::Rect& place : layout.places()) {
        cv::rectangle(sketch, viewOf(place, place.size()), cv::mean(sketch), cv::FILLED);
    }
    std::vector<cv::Rect> found;
    for (const auto& views : kinds) {
        for (const cv::Rect& view :
             views.empty() ? std::vector<cv::Rect>{} : matchesOf(sketch, commonPart(views))) {
            found.emplace_back((view.tl() - shift) * kShrink, layout.usual);
        }
    }
    return found;
}

} // namespace marblewise::vision
