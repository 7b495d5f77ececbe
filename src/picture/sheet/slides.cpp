#include "art/typeface.h"
#include "picture/sheet/caption.h"
#include "picture/sheet/game_layouts.h"
#include "picture/sheet/layout.h"
#include "picture/sheet/typeset.h"
#include "picture/study/lesson.h"
#include "picture/study/study_layouts.h"
#include "words/games.h"
#include "words/verdicts.h"

#include <QCoreApplication>

#include <algorithm>

namespace marblewise::picture {
namespace {

struct Slides {
    Q_DECLARE_TR_FUNCTIONS(Slides)
};

constexpr QSizeF kSlide{1280, 720};
constexpr double kPixelDensity = 1.5;  ///< 1920 × 1080.
constexpr double kPointDensity = 0.75; ///< 13⅓ × 7½ inches, as slide programs have it.
constexpr QRectF kCard{40, 132, 1200, 532};
constexpr QRectF kRoom = kCard.adjusted(24, 16, -24, -16);
constexpr double kHeadingMiddle = 56;
constexpr double kDetailMiddle = 104;
constexpr double kFooterMiddle = 692;

void addHeading(Block& slide, const StepView& view, Tone tone) {
    double left = kCard.left();
    if (view.move > 0) {
        left = addBadge(slide, {left, kHeadingMiddle}, 56, QString::number(view.move)) + 18;
    }
    const double width = kCard.right() - left;
    QFont font = typeface(42, QFont::Bold);
    while (font.pixelSize() > 22 && widthOf(printable(view.heading), font) >= width) {
        font.setPixelSize(font.pixelSize() - 4);
    }
    addFittedLabel(slide, {left, kHeadingMiddle}, width, view.heading, font, tone);
    addFittedLabel(slide, {left, kDetailMiddle}, width, view.detail, typeface(24), Tone::Muted);
}

/// Gives the room that is left for a text at the other end.
double addFooter(Block& slide, const QString& rightText) {
    const QFont font = typeface(17);
    const double split = kCard.right() - widthOf(rightText, font);
    addLabel(slide, {split, kFooterMiddle}, rightText, font, Tone::Muted);
    return split - kCard.left() - 32;
}

std::vector<StepView> viewsOf(const ExportContent& content, const Options& options) {
    return std::visit(
        [&](const auto& own) { return stepViewsOf(own, content, options, kRoom.size()); },
        content.puzzle.opening);
}

/// A slide for each view, all at one scale, and as yet with no footer.
std::vector<Block> slidesFor(std::vector<StepView> views, Tone lastTone = Tone::Ink) {
    QSizeF board{0, 0};
    for (const StepView& view : views) {
        board = board.expandedTo({view.board.width, view.board.block.height});
    }
    const double scale = scaleToFit(board, kRoom.size());
    const QPointF corner = kRoom.center() - QPointF{board.width(), board.height()} * scale / 2;
    std::vector<Block> slides;
    for (StepView& view : views) {
        Block& slide = slides.emplace_back();
        addHeading(slide, view, &view == &views.back() ? lastTone : Tone::Ink);
        slide.shapes.emplace_back(Plate{kCard, 20, Tone::Card, Plate::Outline::Thin});
        addBlock(slide, corner, std::move(view.board.block), scale);
    }
    return slides;
}

/// As yet with no footer.
DrawnTrees treesOnSlide(const QString& heading, const ExportContent& content, int step) {
    DrawnTrees slide = treesIn(kCard.adjusted(0, -40, 0, 0), content, step);
    QString legend = Slides::tr("# step that took it up · g moves made");
    if (std::ranges::any_of(lessonOf(content).trees, [](const study::SearchTree& tree) {
            return study::makesEstimates(tree.run.method);
        })) {
        legend += QStringLiteral(" · ") + Slides::tr("h estimate of the moves left");
    }
    const QFont font = typeface(17);
    addRightLabel(slide.block, {kCard.right(), kHeadingMiddle + 8}, legend, font, Tone::Muted);
    addFittedLabel(slide.block, {kCard.left(), kHeadingMiddle},
                   kCard.width() - widthOf(legend, font) - 32, heading, typeface(42, QFont::Bold),
                   Tone::Ink);
    return slide;
}

/// The step that was asked for, or else the first few and the last.
std::vector<Block> treeSlidesOf(const ExportContent& content, const Options& options) {
    constexpr int kFirstSteps = 8;
    const int last = study::stepsOf(lessonOf(content).trees);
    std::vector<Block> slides;
    for (int step = 1; step <= last; ++step) {
        if (options.treeStep ? step == std::min(*options.treeStep, last)
                             : step <= kFirstSteps || step == last) {
            slides.push_back(treesOnSlide(Slides::tr("Search tree"), content, step).block);
        }
    }
    return slides;
}

/// With the puzzle in its footer.
Document startingWith(Block slide, const puzzle::Position& opening, Format format) {
    addShrunkLabel(slide, {kCard.left(), kFooterMiddle}, addFooter(slide, words::ruleLine(opening)),
                   QString::fromStdString(puzzle::notationOf(opening)), typeface(17), Tone::Muted);
    return {kSlide, format == Format::Pdf ? kPointDensity : kPixelDensity, {std::move(slide)}};
}

} // namespace

Document treeSlideOf(const ExportContent& content, const Options& options) {
    const QString title = printable(options.title);
    DrawnTrees slide =
        treesOnSlide(title.isEmpty() ? Slides::tr("Search tree") : title, content,
                     options.treeStep.value_or(study::stepsOf(lessonOf(content).trees)));
    Document document =
        startingWith(std::move(slide.block), content.puzzle.opening, options.format);
    document.nodes = std::move(slide.nodes);
    return document;
}

Document slidesOf(const ExportContent& content, const Options& options) {
    const puzzle::Position& opening = content.puzzle.opening;
    std::vector<StepView> views = viewsOf(content, options);
    const QString title = titleOf(content, options);
    const QString rule = words::ruleLine(opening);
    const Verdict verdict = verdictOf(content);
    views.front().heading = title;
    views.front().detail = content.outcome.status == search::Status::Reveal && !content.ownMoves
                               ? Slides::tr("Which hidden ball should be uncovered next?")
                               : words::GameWords::of(puzzle::gameOf(opening)).question;
    views.back().heading = verdict.text;
    const std::vector<Block> own = slidesFor(std::move(views), verdict.tone);

    Document document = startingWith(own.front(), opening, options.format);
    const QPointF footer{kCard.left(), kFooterMiddle};
    const auto add = [&](std::span<const Block> slides, const QString& rightText) {
        for (const Block& each : slides) {
            Block& slide = document.pages.emplace_back(each);
            addFittedLabel(slide, footer, addFooter(slide, rightText),
                           rule.isEmpty() ? title : QStringLiteral("%1 · %2").arg(title, rule),
                           typeface(17), Tone::Muted);
        }
    };
    if (!lessonOf(content).moveMap.empty()) {
        add(slidesFor({{.heading = moveMapHeading(),
                        .board = moveMapOf(content, options, kRoom.width())}}),
            {});
    }
    add(std::span{own}.subspan(1, own.size() - 2), verdict.text);
    add(std::span{own}.last(1), {});
    for (const Appendix& appendix : lessonOf(content).appendices) {
        add(slidesFor({{.heading = appendix.heading,
                        .board = paragraphsOf(appendix, kRoom.width(), 34)}}),
            {});
        if (!appendix.moves.empty()) {
            std::vector<StepView> steps = viewsOf(contentOf(appendix, content), options);
            steps.erase(steps.begin());
            steps.back().heading =
                Slides::tr("After %1")
                    .arg(words::moveCount(static_cast<int>(appendix.moves.size())));
            add(slidesFor(std::move(steps)), appendix.heading);
        }
    }
    add(treeSlidesOf(content, options), {});
    for (StepView& view : chartViewsOf(lessonOf(content).comparison)) {
        add(slidesFor({std::move(view)}), {});
    }
    return document;
}

} // namespace marblewise::picture
