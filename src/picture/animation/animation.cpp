#include "picture/animation/animation.h"

#include "art/pace.h"
#include "picture/animation/frame_renderer.h"
#include "picture/encode/frame_encoder.h"

#include <QCoreApplication>

namespace marblewise::picture {
namespace {

struct Animation {
    Q_DECLARE_TR_FUNCTIONS(Animation)
};

constexpr int kLongestSide = 16'383;       ///< WebP allows no more.
constexpr double kMostFramePixels = 6e6;   ///< Bounds the memory.
constexpr double kMostChangedPixels = 2e9; ///< Bounds the time.
constexpr double kMostBytes = 70e6;        ///< A WebP is held twice over before it is written.
constexpr int kMostFrames = 20'000;
constexpr int kSampledFrames = 6; ///< About this many choose a GIF's colours.

double areaOf(QSize size) {
    return static_cast<double>(size.width()) * size.height();
}

/// A rough fit to the benchmark's files. A WebP pays more for a frame's first ball, and less for
/// its repeats.
double bytesFor(const FrameRenderer::Change& change, double pieceSide, Format format) {
    return 0.3 * static_cast<double>(change.movedPixels) +
           (format == Format::Webp ? 3 : 0.5) * pieceSide * pieceSide;
}

/// The size of an animation, found without drawing it. Counting stops when it is too large.
struct Extent {
    QSize size;
    int frames = 0;
    std::chrono::milliseconds duration{};
    bool isTooLarge = false;
};

Extent extentOf(const ExportContent& content, const Options& options, const AnimatedBoard& board,
                double scale) {
    FrameRenderer renderer{content, options, board, scale * kAnimationZoom};
    Extent extent{renderer.size()};
    double changed = 0;
    double bytes = 0;
    const auto count = [&](const Frame& frame) {
        const FrameRenderer::Change change = renderer.moveTo(frame);
        changed += areaOf(change.area.size());
        bytes += bytesFor(change, board.pieceSize() * scale * kAnimationZoom, options.format);
        extent.duration += frame.duration;
        return ++extent.frames <= kMostFrames && changed <= kMostChangedPixels &&
               bytes <= kMostBytes;
    };
    extent.isTooLarge = std::max(extent.size.width(), extent.size.height()) > kLongestSide ||
                        areaOf(extent.size) > kMostFramePixels ||
                        !playStoryboard(content, board, count, options.pace);
    return extent;
}

/// From a few frames. The first of them holds every ball there is.
ColourCounts colourCountsOf(const ExportContent& content, const Options& options,
                            const AnimatedBoard& board, int frames) {
    FrameRenderer renderer{content, options, board, options.scale * kAnimationZoom};
    ColourCounts counts;
    const int stride = frames / kSampledFrames + 1;
    int number = 0;
    playStoryboard(content, board, [&](const Frame& frame) {
        if (number++ % stride == 0) {
            renderer.moveTo(frame);
            counts.add(renderer.render());
        }
        return true;
    });
    return counts;
}

} // namespace

bool animationFits(const ExportContent& content, const Options& options) {
    return !extentOf(content, options, *animatedBoardFor(content, options), options.scale)
                .isTooLarge;
}

Preview previewOfAnimation(const ExportContent& content, const Options& options, QSize atMost) {
    const auto board = animatedBoardFor(content, options);
    const Extent extent = extentOf(content, options, *board, options.scale);
    Preview preview{
        .facts = Animation::tr("%1 × %2 px").arg(extent.size.width()).arg(extent.size.height())};
    if (!extent.isTooLarge && extent.frames > 1) {
        const auto seconds = std::chrono::round<std::chrono::seconds>(extent.duration);
        preview.facts = Animation::tr("%1, %2 s").arg(preview.facts).arg(seconds.count());
    }
    if (atMost.isEmpty()) {
        return preview;
    }

    const double shrink = std::min({1.0, static_cast<double>(atMost.width()) / extent.size.width(),
                                    static_cast<double>(atMost.height()) / extent.size.height()});
    // Sprites stand on whole pixels, which would show if they were drawn small.
    const double drawn = std::min(1.0, 2 * shrink);
    FrameRenderer renderer{content, options, *board, options.scale * kAnimationZoom * drawn};
    std::chrono::milliseconds intoMove{};
    playStoryboard(content, *board, [&](const Frame& frame) {
        renderer.moveTo(frame);
        intoMove += frame.move > 0 ? frame.duration : std::chrono::milliseconds{};
        return content.outcome.length() > 0 && intoMove < pace::kTravel / 2;
    });
    preview.image = renderer.render();
    if (shrink < 1 && !preview.image.isNull()) {
        preview.image = preview.image.scaled(atMost, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    return preview;
}

bool writeAnimation(QIODevice& device, const ExportContent& content, const Options& options,
                    const std::function<bool(double)>& goOn) {
    const auto board = animatedBoardFor(content, options);
    const Extent extent = extentOf(content, options, *board, options.scale);
    if (extent.isTooLarge || !goOn(0)) {
        return false;
    }

    std::optional<ColourTable> table;
    FrameRenderer::Filter dither;
    if (options.format == Format::Gif) {
        table.emplace(colourCountsOf(content, options, *board, extent.frames));
        dither = [&](QImage& image) { table->dither(image); };
    }
    const auto encoder =
        table ? gifEncoder(device, extent.size, *table) : webpEncoder(device, extent.size);
    FrameRenderer renderer{content, options, *board, options.scale * kAnimationZoom, dither};
    double done = 0;
    const auto encode = [&](const Frame& frame) {
        const QRect changed = renderer.moveTo(frame).area;
        const QImage& pixels = renderer.render();
        return !pixels.isNull() &&
               encoder->add(pixels, changed.isEmpty() ? QRect{0, 0, 1, 1} : changed,
                            frame.duration) &&
               goOn(++done / extent.frames);
    };
    return playStoryboard(content, *board, encode, options.pace) && encoder->finish();
}

} // namespace marblewise::picture
