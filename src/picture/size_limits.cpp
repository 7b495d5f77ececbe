#include "picture/size_limits.h"

#include "picture/animation/animation.h"
#include "picture/encode/slide_folder.h"
#include "picture/kinds.h"
#include "picture/page/page.h"
#include "picture/sheet/layout.h"
#include "picture/sheet/typeset.h"
#include "picture/study/lesson.h"
#include "puzzle/scene.h"

#include <QCoreApplication>

#include <cmath>

namespace marblewise::picture {
namespace {

struct SizeLimits {
    Q_DECLARE_TR_FUNCTIONS(SizeLimits)
};

// Past these, many viewers refuse a picture.
constexpr double kLongestSide = 32'000;
constexpr double kMostPixels = 64e6;

/// Balls and tubes over all steps, which bounds the memory and time of a layout.
constexpr double kMostShapes = 500'000;

bool hasTooManySteps(const ExportContent& content) {
    double shapes = 0;
    for (const auto& holder : puzzle::sceneOf(content.puzzle.opening)) {
        shapes += static_cast<double>(holder.size()) + 2;
    }
    double moves = content.outcome.length() + static_cast<double>(content.movesBeside.size());
    for (const Appendix& appendix : lessonOf(content).appendices) {
        moves += static_cast<double>(appendix.moves.size());
    }
    return shapes * moves > kMostShapes;
}

double largestScaleOf(const Document& document, Format format) {
    const QSizeF natural = document.size * document.density;
    const double bySides = scaleToFit(natural, {kLongestSide, kLongestSide});
    const double byArea = std::sqrt(kMostPixels / (natural.width() * natural.height()));
    return format == Format::Pdf ? kMostScale
                                 : std::min(bySides, format == Format::Png ? byArea : bySides);
}

/// As --scale takes it, whatever the locale.
QString scaleText(double most) {
    return QString::number(std::floor(most * 2) / 2);
}

/// `most` is the largest scale at which the picture that was asked for can be made.
QString adviceOn(const ExportContent& content, double most) {
    if (most >= kLeastScale) {
        return SizeLimits::tr("Choose a scale of at most %1.").arg(scaleText(most));
    }
    if (!hasTooManySteps(content)) {
        return SizeLimits::tr("Choose a sheet or slides as PDF.");
    }
    const double list = largestScaleOf(documentOf(content, {.kind = Kind::MoveList}), Format::Png);
    return list >= kLeastScale
               ? SizeLimits::tr("Choose the move list, at a scale of at most %1.")
                     .arg(scaleText(std::min(list, kMostScale)))
               : SizeLimits::tr(
                     "No kind of picture holds so many moves. Choose a single position.");
}

Plan planOfAnimation(const ExportContent& content, const Options& options) {
    if (animationFits(content, options)) {
        return {};
    }
    Options smaller = options;
    for (const double scale : {3.0, 2.0, 1.0, kLeastScale, 0.0}) {
        smaller.scale = scale;
        if (scale > 0 && scale < options.scale && animationFits(content, smaller)) {
            break;
        }
    }
    return {.refusal = SizeLimits::tr("The animation is too large to make. %1")
                           .arg(adviceOn(content, smaller.scale))};
}

} // namespace

Plan planWithinLimits(const ExportContent& content, const Options& options) {
    if (options.kind == Kind::Animation) {
        return planOfAnimation(content, options);
    }
    if (options.kind == Kind::Page) {
        const bool fits =
            !hasTooManySteps(content) && pageOf(content, options).size() <= kMostPageBytes;
        return fits
                   ? Plan{}
                   : Plan{
                         .refusal =
                             SizeLimits::tr(
                                 "With this many moves and balls, the page would be over %1 KB. %2")
                                 .arg(QString::number(kMostPageBytes / 1000),
                                      adviceOn(content, 0))};
    }
    if ((options.kind == Kind::Sheet || options.kind == Kind::Slides ||
         options.kind == Kind::SideBySide) &&
        hasTooManySteps(content)) {
        return {.refusal =
                    SizeLimits::tr(
                        "With this many moves and balls, the picture is too large to make. %1")
                        .arg(adviceOn(content, 0))};
    }
    Plan plan{documentOf(content, options)};
    const Document& document = plan.document;
    if (goesIntoFolder(options) && std::ssize(document.pages) > SlideFolder::kMostSlides) {
        plan.refusal = SizeLimits::tr("A folder takes at most %1 slides. Choose PDF.")
                           .arg(SlideFolder::kMostSlides);
    } else if (const double most = largestScaleOf(document, options.format); options.scale > most) {
        const QSize size = (document.size * document.density * options.scale).toSize();
        plan.refusal =
            SizeLimits::tr("At %1 × %2 pixels, the picture is too large to make. %3")
                .arg(size.width())
                .arg(size.height())
                .arg(most < kLeastScale && options.kind > Kind::Page ? SizeLimits::tr("Choose PDF.")
                                                                     : adviceOn(content, most));
    }
    return plan;
}

} // namespace marblewise::picture
