#include "picture/sheet/layout.h"

#include "art/typeface.h"
#include "picture/sheet/caption.h"
#include "picture/sheet/game_layouts.h"
#include "picture/sheet/typeset.h"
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

} // namespace

Document slidesOf(const ExportContent& content, const Options& options) {
    const puzzle::Position& opening = content.puzzle.opening;
    std::vector<StepView> views = std::visit(
        [&](const auto& own) { return stepViewsOf(own, content, options, kRoom.size()); }, opening);
    const QString title = titleOf(content, options);
    const QString rule = words::ruleLine(opening);
    const Verdict verdict = verdictOf(content);
    views.front().heading = title;
    views.front().detail = content.outcome.status == search::Status::Reveal && !content.ownMoves
                               ? Slides::tr("Which hidden ball should be uncovered next?")
                               : words::GameWords::of(puzzle::gameOf(opening)).question;
    views.back().heading = verdict.text;

    QSizeF board{0, 0};
    for (const StepView& view : views) {
        board = board.expandedTo({view.board.width, view.board.block.height});
    }
    const double scale = scaleToFit(board, kRoom.size());
    const QPointF corner = kRoom.center() - QPointF{board.width(), board.height()} * scale / 2;

    Document document{kSlide, options.format == Format::Pdf ? kPointDensity : kPixelDensity};
    for (StepView& view : views) {
        const bool isQuestion = &view == &views.front();
        const bool isAnswer = &view == &views.back();
        Block& slide = document.pages.emplace_back();
        addHeading(slide, view, isAnswer ? verdict.tone : Tone::Ink);
        slide.shapes.emplace_back(Plate{kCard, 20, Tone::Card, Plate::Outline::Thin});
        addBlock(slide, corner, std::move(view.board.block), scale);
        const QPointF footer{kCard.left(), kFooterMiddle};
        if (isQuestion) {
            addShrunkLabel(slide, footer, addFooter(slide, rule),
                           QString::fromStdString(puzzle::notationOf(opening)), typeface(17),
                           Tone::Muted);
        } else {
            addFittedLabel(slide, footer, addFooter(slide, isAnswer ? QString{} : verdict.text),
                           rule.isEmpty() ? title : QStringLiteral("%1 · %2").arg(title, rule),
                           typeface(17), Tone::Muted);
        }
    }
    return document;
}

} // namespace marblewise::picture
