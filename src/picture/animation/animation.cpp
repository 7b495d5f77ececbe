#include "picture/animation/animation.h"

#include "art/pace.h"
#include "picture/animation/frame_renderer.h"
#include "picture/encode/gif_encoder.h"
#include "picture/encode/webp_encoder.h"

#include <QCoreApplication>

namespace marblewise::picture {
namespace {

struct Animation {
    Q_DECLARE_TR_FUNCTIONS(Animation)
};

constexpr int kLongestSide = 16'383;       ///< WebP allows no more.
constexpr double kMostFramePixels = 6e6;   ///< For the memory's sake.
constexpr double kMostChangedPixels = 2e9; ///< For the time's sake.
constexpr double kMostBytes = 70e6;        ///< A WebP is held twice over before it is written.
constexpr int kMostFrames = 20'000;
constexpr int kSampledFrames = 6; ///< About this many choose a GIF's colours.

double areaOf(QSize size) {
    return static_cast<double>(size.width()) * size.height();
}

/// A rough fit to the benchmark's files. A WebP pays more for a frame's first ball, and less for
/// its repeats.
double bytesFor(const Camera::Change& change, double pieceSide, Format format) {
    return 0.3 * static_cast<double>(change.movedPixels) +
           (format == Format::Webp ? 3 : 0.5) * pieceSide * pieceSide;
}

/// What a film comes to, found without drawing it. Counting stops when it is too large.
struct Extent {
    QSize size;
    int frames = 0;
    std::chrono::milliseconds duration{};
    bool isTooLarge = false;
};

Extent extentOf(const Story& story, const Options& options, const Stage& stage, double scale) {
    Camera camera{story, options, stage, scale * kAnimationZoom};
    Extent extent{camera.size()};
    double changed = 0;
    double bytes = 0;
    const auto count = [&](const Shot& shot) {
        const Camera::Change change = camera.aim(shot);
        changed += areaOf(change.area.size());
        bytes += bytesFor(change, stage.pieceSize() * scale * kAnimationZoom, options.format);
        extent.duration += shot.duration;
        return ++extent.frames <= kMostFrames && changed <= kMostChangedPixels &&
               bytes <= kMostBytes;
    };
    extent.isTooLarge = std::max(extent.size.width(), extent.size.height()) > kLongestSide ||
                        areaOf(extent.size) > kMostFramePixels || !playFilm(story, stage, count);
    return extent;
}

/// From a few frames. The first of them holds every ball there is.
Census censusOf(const Story& story, const Options& options, const Stage& stage, int frames) {
    Camera camera{story, options, stage, options.scale * kAnimationZoom};
    Census census;
    const int stride = frames / kSampledFrames + 1;
    int frame = 0;
    playFilm(story, stage, [&](const Shot& shot) {
        if (frame++ % stride == 0) {
            camera.aim(shot);
            census.add(camera.expose());
        }
        return true;
    });
    return census;
}

} // namespace

bool animationFits(const Story& story, const Options& options) {
    return !extentOf(story, options, *stageFor(story, options), options.scale).isTooLarge;
}

Preview previewOfAnimation(const Story& story, const Options& options, QSize atMost) {
    const auto stage = stageFor(story, options);
    const Extent extent = extentOf(story, options, *stage, options.scale);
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
    Camera camera{story, options, *stage, options.scale * kAnimationZoom * drawn};
    std::chrono::milliseconds intoMove{};
    playFilm(story, *stage, [&](const Shot& shot) {
        camera.aim(shot);
        intoMove += shot.move > 0 ? shot.duration : std::chrono::milliseconds{};
        return story.outcome.length() > 0 && intoMove < pace::kTravel / 2;
    });
    preview.image = camera.expose();
    if (shrink < 1 && !preview.image.isNull()) {
        preview.image = preview.image.scaled(atMost, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    return preview;
}

bool writeAnimation(QIODevice& device, const Story& story, const Options& options,
                    const std::function<bool(double)>& goOn) {
    const auto stage = stageFor(story, options);
    const Extent extent = extentOf(story, options, *stage, options.scale);
    if (extent.isTooLarge || !goOn(0)) {
        return false;
    }

    std::optional<ColourTable> table;
    Camera::Filter dither;
    if (options.format == Format::Gif) {
        table.emplace(censusOf(story, options, *stage, extent.frames));
        dither = [&](QImage& image) { table->dither(image); };
    }
    const auto encoder =
        table ? gifEncoder(device, extent.size, *table) : webpEncoder(device, extent.size);
    Camera camera{story, options, *stage, options.scale * kAnimationZoom, dither};
    double done = 0;
    const auto encode = [&](const Shot& shot) {
        const QRect changed = camera.aim(shot).area;
        const QImage& frame = camera.expose();
        return !frame.isNull() &&
               encoder->add(frame, changed.isEmpty() ? QRect{0, 0, 1, 1} : changed,
                            shot.duration) &&
               goOn(++done / extent.frames);
    };
    return playFilm(story, *stage, encode) && encoder->finish();
}

} // namespace marblewise::picture
