#include "vision/doubts/trimmings.h"

#include "base/mapped.h"
#include "vision/samples.h"

#include <opencv2/imgproc.hpp>

namespace marblewise::vision {
namespace {

// Lengths are in dots, of which the width of a tube has this many.
constexpr int kDots = 30;
constexpr int kAside = 21; ///< From the middle of a tube to the side of its portrait.
constexpr int kAbove = 15;
constexpr int kLeeway = 40; ///< In levels of one channel.

/// Brightness and two differences of channels. Unlike in RGB, no hue lies between two greys.
const cv::Matx33d kTones{0.33, 0.34, 0.33, 1, -1, 0, 0, -1, 1};

cv::Scalar tonesOf(const cv::Vec3b& pixel) {
    return kTones * cv::Vec3d{pixel};
}

/// A tube with what lies about it, at a size that all share.
class Portrait {
public:
    Portrait(const cv::Mat3b& smooth, const Guess& guess, std::size_t tube)
        : m_tube{tube}, m_zoom{static_cast<double>(kDots) / guess.layout.usual.width} {
        const cv::Size size{(2 * kAside) + 1, kAbove + cvRound(guess.layout.usual.height * m_zoom)};
        m_corner = cv::Point2d{pointIn(guess.layout.tubes[tube], 0)} -
                   (cv::Point2d{cv::Point{kAside, size.height}} / m_zoom);
        const cv::Matx23d view{m_zoom, 0, -m_corner.x * m_zoom, 0, m_zoom, -m_corner.y * m_zoom};
        cv::Mat3b dots;
        cv::warpAffine(smooth, dots, view, size, cv::INTER_LINEAR, cv::BORDER_REPLICATE);
        Samples beside(dots.col(0));
        std::ranges::copy(dots.col(size.width - 1), std::back_inserter(beside));
        m_backdrop = tonesOf(medianColour(beside));
        dots.convertTo(m_dots, CV_16S);
        cv::transform(m_dots, m_dots, kTones);
        const cv::Mat near = cv::getStructuringElement(cv::MORPH_RECT, {3, kDots / 2});
        cv::erode(m_dots, m_low, near);
        cv::dilate(m_dots, m_high, near);

        m_bare = cv::Mat1b::ones(size) * 255;
        m_brim = cv::Mat1b::zeros(size);
        for (const cv::Rect& other : guess.layout.places()) {
            if (other != guess.layout.tubes[tube]) {
                hide(inDots(other, {2, kDots / 4}));
            }
        }
        hideContents(guess.contents);
    }

    std::size_t tube() const { return m_tube; }

    /// How many dots differ from most of the others, on both sides alike, as scenery seldom does.
    int oddDotsAmong(const std::vector<Portrait>& all) const {
        cv::Mat1i votes{m_dots.size(), 0};
        for (const Portrait& other : all) {
            if (&other != this) {
                const cv::Mat1b excused =
                    other.m_isFull ? cv::Mat1b{m_brim & other.m_brim} : m_brim;
                const cv::Mat1b shared = m_bare & other.m_bare & ~excused;
                // Where the background changes, only the tint over it stays the same.
                const cv::Mat1b alike =
                    dotsLike(other, {}) | dotsLike(other, m_backdrop - other.m_backdrop);
                cv::add(votes, 1, votes, shared & ~alike);
                // Bare background there counts double, since most tubes may have the same mark.
                cv::add(votes, 1, votes, shared & ~alike & other.dotsOf(other.m_backdrop));
                cv::subtract(votes, 1, votes, shared & alike);
            }
        }
        // To lack what others have is no mark.
        const cv::Mat1b odd = (votes > 0) & ~dotsOf(m_backdrop);
        cv::Mat1b mirrored;
        cv::flip(odd, mirrored, 1);
        return cv::countNonZero(odd & mirrored);
    }

private:
    cv::Rect inDots(const cv::Rect& box, cv::Point margin) const {
        const auto dotAt = [&](cv::Point2d point) {
            return cv::Point{(point - m_corner) * m_zoom};
        };
        return {dotAt(box.tl()) - margin, dotAt(box.br()) + margin + cv::Point{1, 1}};
    }

    void hide(const cv::Rect& area) { cv::rectangle(m_bare, area, 0, cv::FILLED); }

    void hideContents(const Contents& contents) {
        const Filling& filling = contents.tubes[m_tube];
        const bool isPeg = contents.form == Form::Hoops;
        for (const int cell : filling.cells) {
            const cv::Rect& box = contents.cells[cell].patch.box;
            const int inset = contents.form == Form::Balls
                                  ? std::max(0, cvRound((box.width - box.height) * m_zoom / 2))
                                  : 0;
            // Seen from above, a layer reaches beyond its slot, and a hoop beyond its post.
            const cv::Rect reach = inDots(box, {1 - inset, isPeg ? 2 * kDots : kDots / 3});
            const bool isLifted = reach.y + (reach.height / 2) < kAbove + (kDots / 4);
            hide(isPeg || isLifted ? reach : reach & cv::Rect{{0, kAbove + 1}, m_dots.size()});
        }
        if (isPeg) {
            hide({kAside - (kDots / 4), 0, 1 + (kDots / 2), m_dots.rows}); // Near posts are longer.
        }
        m_isFull = filling.cells.size() == filling.slots.size();
        if (m_isFull) {
            const cv::Range inside{kAside - (kDots / 2) - 1, kAside + (kDots / 2) + 2};
            const cv::Mat1b liquid =
                dotsOf(tonesOf(pixelOf(contents.cells[filling.cells.back()].patch.rgb)));
            cv::dilate(liquid.colRange(inside), m_brim.colRange(inside),
                       cv::Mat1b::ones(kDots / 2, 7));
        }
        if (m_isFull && contents.isOfOneColour(filling)) {
            hide({0, 0, m_dots.cols, kAbove + (kDots / 2)}); // A cork, or a lid.
        }
    }

    cv::Mat1b dotsOf(const cv::Scalar& colour) const {
        cv::Mat1b found;
        cv::inRange(m_dots, colour - cv::Scalar::all(kLeeway), colour + cv::Scalar::all(kLeeway),
                    found);
        return found;
    }

    cv::Mat1b dotsLike(const Portrait& other, const cv::Scalar& shift) const {
        cv::Mat1b found;
        cv::inRange(m_dots, other.m_low + (shift - cv::Scalar::all(kLeeway)),
                    other.m_high + (shift + cv::Scalar::all(kLeeway)), found);
        return found;
    }

    std::size_t m_tube;
    double m_zoom;
    cv::Point2d m_corner;
    cv::Mat3s m_dots;
    /// The range of the colours near each dot, since no two tubes are found at quite one place.
    cv::Mat3s m_low;
    cv::Mat3s m_high;
    cv::Scalar m_backdrop;
    cv::Mat1b m_bare; ///< Where neither its contents nor another tube can be.
    cv::Mat1b m_brim; ///< Where the top of a full tube may go on, as into the neck of a bottle.
    bool m_isFull = false;
};

} // namespace

void markTrimmed(const cv::Mat3b& image, Guess& guess) {
    constexpr int kLeastOddDots = 22;
    // Or a hairline would hit the dots of one tube, and miss those of the next.
    cv::Mat3b smooth;
    cv::GaussianBlur(image, smooth, {}, 0.6 * guess.layout.usual.width / kDots);
    std::vector<Portrait> portraits;
    for (std::size_t tube = 0; tube < guess.contents.tubes.size(); ++tube) {
        if (std::ssize(guess.contents.tubes[tube].slots) == guess.contents.capacity) {
            portraits.emplace_back(smooth, guess, tube);
        }
    }
    // The oddest leaves first, since it makes a plain tube seem odd where only the two are empty.
    while (portraits.size() > 1) {
        const auto counts =
            mapped(portraits, [&](const Portrait& own) { return own.oddDotsAmong(portraits); });
        const auto most = std::ranges::max_element(counts);
        if (*most < kLeastOddDots) {
            break;
        }
        const auto oddest = portraits.begin() + (most - counts.begin());
        guess.contents.tubes[oddest->tube()].isTrimmed = true;
        portraits.erase(oddest);
    }
}

} // namespace marblewise::vision
