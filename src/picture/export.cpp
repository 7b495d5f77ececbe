#include "picture/export.h"

#include "base/failure.h"
#include "picture/animation/animation.h"
#include "picture/encode/slide_folder.h"
#include "picture/encode/writers.h"
#include "picture/page/page.h"
#include "picture/sheet/caption.h"
#include "picture/sheet/typeset.h"
#include "picture/study/lesson.h"
#include "storage/files.h"
#include "words/problems.h"

#include <QCoreApplication>
#include <QPagedPaintDevice>

#include <algorithm>
#include <cmath>

namespace marblewise::picture {
namespace {

struct Export {
    Q_DECLARE_TR_FUNCTIONS(Export)
};

std::optional<QString> whyUnplayable(const ExportContent& content) {
    const puzzle::Replay replay = puzzle::replay(content.puzzle.opening, content.outcome.moves);
    if (!replay.refusal) {
        return std::nullopt;
    }
    return Export::tr("Move %1 cannot be played. %2")
        .arg(QString::number(replay.legalMoves + 1),
             words::describe(*replay.refusal, content.puzzle.looks));
}

/// What is judged before anything is laid out.
std::optional<QString> whyRefused(const ExportContent& content, const Options& options) {
    if (std::ranges::count(formatsOf(options.kind), options.format) == 0) {
        return Export::tr("This kind of picture cannot be written as %1.")
            .arg(endingOf(options.format).toUpper());
    }
    if (std::isnan(options.scale) || options.scale < kLeastScale || options.scale > kMostScale) {
        return Export::tr("The scale must be from %1 to %2.").arg(kLeastScale).arg(kMostScale);
    }
    const auto refusal = whyLessonIsLacking(content, options.kind);
    return refusal ? refusal : whyUnplayable(content);
}

RenderJob jobFor(const Document& document, const ExportContent& content, const Options& options,
                 const std::stop_token& stop) {
    const double scale = document.density * (options.format == Format::Pdf ? 1 : options.scale);
    return {document, scale, groundOf(options), titleOf(content, options), stop};
}

int pageChosen(const Document& document, const Options& options) {
    const int pages = static_cast<int>(document.pages.size());
    // A third of the way in, a slide shows a step; with no steps, it is the question.
    return std::clamp(options.page.value_or(options.kind == Kind::Slides ? pages / 3 : 0), 0,
                      pages - 1);
}

QString factsOf(const RenderJob& job, const Options& options) {
    const int pages = static_cast<int>(job.document.pages.size());
    const QString slides = Export::tr("%n slide(s)", nullptr, pages);
    if (options.format == Format::Pdf) {
        return options.kind == Kind::Slides ? slides : Export::tr("%n page(s)", nullptr, pages);
    }
    const QString size = Export::tr("%1 × %2 px").arg(job.size().width()).arg(job.size().height());
    return options.kind == Kind::Slides ? Export::tr("%1, %2").arg(slides, size) : size;
}

std::optional<Problem> writeFile(const QString& path, const ExportContent& content,
                                 const Options& options, const RenderJob& job, int page) {
    const auto goesOn = [&](double share) {
        job.progress(share);
        return !job.stop.stop_requested();
    };
    return storage::writeAtomically(path, [&](QIODevice& file) {
        if (options.kind == Kind::Page) {
            return file.write(pageOf(content, options)) > 0;
        }
        const bool isDrawn = options.kind == Kind::Animation
                                 ? writeAnimation(file, content, options, goesOn)
                             : options.format == Format::Pdf ? writePdf(file, job)
                             : options.format == Format::Svg ? writeSvg(file, job, page)
                                                             : writePng(file, job, page);
        return isDrawn && !job.stop.stop_requested();
    });
}

std::optional<Problem> write(const QString& path, const ExportContent& content,
                             const Options& options, const RenderJob& job) {
    if (!goesIntoFolder(options)) {
        return writeFile(path, content, options, job, 0);
    }
    const int count = static_cast<int>(job.document.pages.size());
    const SlideFolder folder{path, options.format};
    return folder.replace(count, [&](const QString& file, int slide) {
        RenderJob one = job;
        one.signature = folder.signatureOf(slide);
        one.progress = [&](double share) { job.progress((slide + share) / count); };
        return writeFile(file, content, options, one, slide);
    });
}

std::optional<QString> inWords(const std::optional<Problem>& problem, const std::stop_token& stop) {
    if (!problem) {
        return std::nullopt;
    }
    return stop.stop_requested() ? Export::tr("The export was cancelled.")
                                 : words::describe(*problem);
}

} // namespace

Plan planOf(const ExportContent& content, const Options& options) {
    if (auto refusal = whyRefused(content, options)) {
        return {.refusal = refusal};
    }
    return planWithinLimits(content, options);
}

Ground groundOf(const Options& options) {
    return options.kind == Kind::Worksheet && options.ground == Ground::Light ? Ground::Transparent
                                                                              : options.ground;
}

Preview previewOf(const ExportContent& content, const Options& options, QSize atMost,
                  const std::stop_token& stop) {
    const Plan plan = planOf(content, options);
    if (options.kind == Kind::Animation && !whyRefused(content, options)) {
        Preview preview = previewOfAnimation(content, options, atMost);
        preview.refusal = plan.refusal;
        return preview;
    }
    if (options.kind == Kind::Page && !plan.refusal) {
        Options board = options;
        board.kind = Kind::Position;
        board.format = Format::Png;
        return {previewOf(content, board, atMost, stop).image,
                Export::tr("One file of %1 KB, to tap through on a phone")
                    .arg(pageOf(content, options).size() / 1000 + 1)};
    }
    const Document& document = plan.document;
    Preview preview{.refusal = plan.refusal};
    if (document.pages.empty()) {
        return preview;
    }
    RenderJob job = jobFor(document, content, options, stop);
    preview.facts = factsOf(job, options);
    if (atMost.isEmpty()) {
        return preview;
    }
    // Of a long picture, only the top is shown.
    const double longest = document.size.width() * (options.kind == Kind::MoveList ? 2 : 1.5);
    const bool isCut = options.kind != Kind::Position && document.size.height() > longest;
    job.scale = scaleToFit(
        {document.size.width(), isCut ? document.size.width() : document.size.height()}, atMost);
    preview.page = pageChosen(document, options);
    preview.pages = static_cast<int>(document.pages.size());
    preview.image = rasterise(job, preview.page, 0, std::min(atMost.height(), job.size().height()));
    return preview;
}

std::optional<QString> exportTo(const QString& path, const ExportContent& content,
                                const Options& options, const std::stop_token& stop,
                                const std::function<void(double)>& progress) {
    const Plan plan = planOf(content, options);
    if (plan.refusal) {
        return plan.refusal;
    }
    RenderJob job = jobFor(plan.document, content, options, stop);
    if (progress) {
        job.progress = progress;
    }
    std::optional<Problem> problem;
    if (const auto failure = failureOf([&] { problem = write(path, content, options, job); })) {
        problem = failure;
    }
    return inWords(problem, stop);
}

std::optional<QString> exportWithKey(const QString& path, const QString& keyPath,
                                     const ExportContent& content, Options options,
                                     const std::stop_token& stop) {
    options.part = WorksheetPart::Exercises;
    const Plan plan = planOf(content, options);
    if (plan.refusal) {
        return plan.refusal;
    }
    const RenderJob job = jobFor(plan.document, content, options, stop);
    options.part = WorksheetPart::Key;
    // The key is written while the exercises still wait under their temporary name.
    std::optional<QString> keyError;
    std::optional<Problem> problem;
    const auto writeBoth = [&](QIODevice& file) {
        if (!writePdf(file, job)) {
            return false;
        }
        keyError = exportTo(keyPath, content, options, stop);
        return !keyError;
    };
    if (const auto failure =
            failureOf([&] { problem = storage::writeAtomically(path, writeBoth); })) {
        problem = failure;
    }
    return keyError ? keyError : inWords(problem, stop);
}

std::optional<QString> printOn(QPagedPaintDevice& device, const ExportContent& content,
                               const Options& options, const std::stop_token& stop) {
    const Plan plan = planOf(content, options);
    if (plan.refusal) {
        return plan.refusal;
    }
    RenderJob job = jobFor(plan.document, content, options, stop);
    job.scale = scaleToFit(plan.document.size, QSize{device.width(), device.height()});
    job.ground = Ground::Transparent;
    return paintPages(device, job)
               ? std::nullopt
               : std::optional{Export::tr("The printer did not take the pages.")};
}

std::vector<QString> filesOf(const QString& path, const ExportContent& content,
                             const Options& options) {
    if (!goesIntoFolder(options)) {
        return {path};
    }
    return SlideFolder{path, options.format}.filesFor(
        static_cast<int>(planOf(content, options).document.pages.size()));
}

Result<QImage, QString> pictureOf(const ExportContent& content, const Options& options) {
    constexpr double kPixelsToAPoint = 2;
    Options still = options;
    const bool isPaged = options.kind == Kind::Worksheet || options.kind == Kind::Slides;
    still.format = isPaged ? Format::Pdf : Format::Png; // A PDF takes any number of pages.
    const Plan plan = planOf(content, still);
    if (plan.refusal) {
        return *plan.refusal;
    }
    RenderJob job = jobFor(plan.document, content, still, {});
    job.scale *= isPaged ? kPixelsToAPoint * options.scale : 1;
    job.ground = options.ground;
    return rasterise(job, pageChosen(plan.document, still), 0, job.size().height());
}

} // namespace marblewise::picture
