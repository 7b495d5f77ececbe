#include "picture/export.h"

#include "picture/animation.h"
#include "picture/caption.h"
#include "picture/layout.h"
#include "picture/slide_folder.h"
#include "picture/typeset.h"
#include "picture/writers.h"
#include "puzzle/scene.h"
#include "words/problems.h"

#include <QCoreApplication>
#include <QSaveFile>

#include <algorithm>
#include <cmath>

namespace marblewise::picture {
namespace {

struct Export {
    Q_DECLARE_TR_FUNCTIONS(Export)
};

// Past these, many viewers refuse a picture.
constexpr double kLongestSide = 32'000;
constexpr double kMostPixels = 64e6;
/// Balls and tubes over all steps, which bounds the memory and time of a layout.
constexpr double kMostShapes = 500'000;

std::optional<QString> whyUnplayable(const Story& story) {
    const puzzle::Replay replay = puzzle::replay(story.puzzle.opening, story.outcome.moves);
    if (!replay.refusal) {
        return std::nullopt;
    }
    return Export::tr("Move %1 cannot be played. %2")
        .arg(QString::number(replay.legalMoves + 1),
             words::describe(*replay.refusal, story.puzzle.looks));
}

/// What is judged before anything is laid out.
std::optional<QString> whyRefused(const Story& story, const Options& options) {
    if (std::ranges::count(formatsOf(options.kind), options.format) == 0) {
        return Export::tr("This kind of picture cannot be written as %1.")
            .arg(endingOf(options.format).toUpper());
    }
    if (std::isnan(options.scale) || options.scale < kLeastScale || options.scale > kMostScale) {
        return Export::tr("The scale must be from %1 to %2.").arg(kLeastScale).arg(kMostScale);
    }
    return whyUnplayable(story);
}

bool hasTooManySteps(const Story& story, Kind kind) {
    double shapes = 0;
    for (const auto& holder : puzzle::sceneOf(story.puzzle.opening)) {
        shapes += static_cast<double>(holder.size()) + 2;
    }
    return (kind == Kind::Sheet || kind == Kind::Slides) &&
           shapes * story.outcome.length() > kMostShapes;
}

std::optional<QString> whyTooLarge(const Document& document, const Options& options) {
    if (goesIntoFolder(options) && std::ssize(document.pages) > SlideFolder::kMostSlides) {
        return Export::tr("A folder takes at most %1 slides. Choose PDF.")
            .arg(SlideFolder::kMostSlides);
    }
    const QSizeF natural = document.size * document.density;
    double most = scaleToFit(natural, {kLongestSide, kLongestSide});
    if (options.format == Format::Png) {
        most = std::min(most, std::sqrt(kMostPixels / (natural.width() * natural.height())));
    }
    if (options.format == Format::Pdf || options.scale <= most) {
        return std::nullopt;
    }
    const QSize size = (natural * options.scale).toSize();
    const QString advice = most < kLeastScale
                               ? Export::tr("Choose a sheet or slides as PDF.")
                               : Export::tr("Choose a scale of at most %1, or a sheet as PDF.")
                                     .arg(std::floor(most * 2) / 2);
    return Export::tr("At %1 × %2 pixels, the picture is too large to make. %3")
        .arg(size.width())
        .arg(size.height())
        .arg(advice);
}

/// A still picture, laid out. It has no pages if it was refused before that, or is an animation.
struct Plan {
    Document document;
    std::optional<QString> refusal;
};

Plan planOf(const Story& story, const Options& options) {
    if (auto refusal = whyRefused(story, options)) {
        return {.refusal = refusal};
    }
    if (options.kind == Kind::Animation) {
        return {.refusal = whyNoAnimation(story, options)};
    }
    if (hasTooManySteps(story, options.kind)) {
        return {.refusal = Export::tr("With this many moves and balls, the picture is too large to "
                                      "make. Choose the move list.")};
    }
    Plan plan{documentOf(story, options)};
    plan.refusal = whyTooLarge(plan.document, options);
    return plan;
}

Printing printingOf(const Document& document, const Story& story, const Options& options,
                    const std::stop_token& stop) {
    const double scale = document.density * (options.format == Format::Pdf ? 1 : options.scale);
    return {document, scale, options.ground, titleOf(story, options), stop};
}

QString factsOf(const Printing& printing, const Options& options) {
    const int pages = static_cast<int>(printing.document.pages.size());
    const QString slides = Export::tr("%n slide(s)", nullptr, pages);
    if (options.format == Format::Pdf) {
        return options.kind == Kind::Slides ? slides : Export::tr("%n page(s)", nullptr, pages);
    }
    const QString size =
        Export::tr("%1 × %2 px").arg(printing.size().width()).arg(printing.size().height());
    return options.kind == Kind::Slides ? Export::tr("%1, %2").arg(slides, size) : size;
}

/// Gives the cause of a failure.
std::optional<QString> writeAtomically(const QString& path, const std::stop_token& stop,
                                       const std::function<bool(QIODevice&)>& draw) {
    QSaveFile file{path};
    if (!file.open(QIODevice::WriteOnly)) {
        return file.errorString();
    }
    if (draw(file) && !stop.stop_requested() && file.commit()) {
        return std::nullopt;
    }
    return file.error() == QFileDevice::NoError ? Export::tr("there is not enough memory.")
                                                : file.errorString();
}

std::optional<QString> writeFile(const QString& path, const Printing& printing, Format format,
                                 int page) {
    return writeAtomically(path, printing.stop, [&](QIODevice& file) {
        return format == Format::Pdf   ? writePdf(file, printing)
               : format == Format::Svg ? writeSvg(file, printing, page)
                                       : writePng(file, printing, page);
    });
}

std::optional<QString> writeFilm(const QString& path, const Story& story, const Options& options,
                                 const Printing& printing) {
    return writeAtomically(path, printing.stop, [&](QIODevice& file) {
        return writeAnimation(file, story, options, [&](double share) {
            printing.progress(share);
            return !printing.stop.stop_requested();
        });
    });
}

std::optional<QString> writeFolder(const QString& path, const Printing& printing, Format format) {
    const int count = static_cast<int>(printing.document.pages.size());
    return SlideFolder{path, format}.replace(count, [&](const QString& file, int slide) {
        Printing one = printing;
        one.progress = [&](double share) { printing.progress((slide + share) / count); };
        return writeFile(file, one, format, slide);
    });
}

} // namespace

Preview previewOf(const Story& story, const Options& options, QSize atMost,
                  const std::stop_token& stop) {
    if (options.kind == Kind::Animation && !whyRefused(story, options)) {
        return previewOfAnimation(story, options, atMost);
    }
    const Plan plan = planOf(story, options);
    const Document& document = plan.document;
    Preview preview{.refusal = plan.refusal};
    if (document.pages.empty()) {
        return preview;
    }
    Printing printing = printingOf(document, story, options, stop);
    preview.facts = factsOf(printing, options);
    if (atMost.isEmpty()) {
        return preview;
    }
    // Of a long picture, only the top is shown.
    const double longest = document.size.width() * (options.kind == Kind::MoveList ? 2 : 1.5);
    const bool isCut = options.kind != Kind::Position && document.size.height() > longest;
    printing.scale = scaleToFit(
        {document.size.width(), isCut ? document.size.width() : document.size.height()}, atMost);
    // A third of the way in, a slide shows a step; with no steps, it is the question.
    const int page = options.kind == Kind::Slides ? static_cast<int>(document.pages.size() / 3) : 0;
    preview.image =
        rasterise(printing, page, 0, std::min(atMost.height(), printing.size().height()));
    return preview;
}

std::optional<QString> exportTo(const QString& path, const Story& story, const Options& options,
                                const std::stop_token& stop,
                                const std::function<void(double)>& progress) {
    const Plan plan = planOf(story, options);
    if (plan.refusal) {
        return plan.refusal;
    }
    Printing printing = printingOf(plan.document, story, options, stop);
    if (progress) {
        printing.progress = progress;
    }
    const auto cause = options.kind == Kind::Animation ? writeFilm(path, story, options, printing)
                       : goesIntoFolder(options)       ? writeFolder(path, printing, options.format)
                                                 : writeFile(path, printing, options.format, 0);
    if (!cause) {
        return std::nullopt;
    }
    return stop.stop_requested()
               ? Export::tr("The export was cancelled.")
               : Export::tr("Cannot write “%1”: %2").arg(QDir::toNativeSeparators(path), *cause);
}

std::vector<QString> filesOf(const QString& path, const Story& story, const Options& options) {
    if (!goesIntoFolder(options)) {
        return {path};
    }
    return SlideFolder{path, options.format}.filesFor(
        static_cast<int>(planOf(story, options).document.pages.size()));
}

QImage pictureOf(const Story& story, const Options& options) {
    Options position = options;
    position.kind = Kind::Position;
    position.format = Format::Png;
    const Plan plan = planOf(story, position);
    if (plan.refusal) {
        return {};
    }
    const Printing printing = printingOf(plan.document, story, position, {});
    return rasterise(printing, 0, 0, printing.size().height());
}

} // namespace marblewise::picture
