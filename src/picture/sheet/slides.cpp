#include "picture/sheet/slides.h"

#include "art/typeface.h"
#include "picture/sheet/caption.h"
#include "picture/sheet/sort_layout.h"
#include "picture/sheet/typeset.h"
#include "picture/sheet/zuma_board.h"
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

QString questionOf(const puzzle::Position& opening) {
    return puzzle::gameOf(opening) == puzzle::Game::Zuma
               ? Slides::tr("How few moves can clear the row?")
               : Slides::tr("How few moves can sort the tubes?");
}

void addHeading(Block& slide, const Moment& moment, Tone tone) {
    double left = kCard.left();
    if (moment.move > 0) {
        left = addBadge(slide, {left, kHeadingMiddle}, 56, QString::number(moment.move)) + 18;
    }
    const double width = kCard.right() - left;
    QFont font = typeface(42, QFont::Bold);
    while (font.pixelSize() > 22 && widthOf(printable(moment.heading), font) >= width) {
        font.setPixelSize(font.pixelSize() - 4);
    }
    addFittedLabel(slide, {left, kHeadingMiddle}, width, moment.heading, font, tone);
    addFittedLabel(slide, {left, kDetailMiddle}, width, moment.detail, typeface(24), Tone::Muted);
}

/// Gives the room that is left for a text at the other end.
double addFooter(Block& slide, const QString& rightText) {
    const QFont font = typeface(17);
    const double split = kCard.right() - widthOf(rightText, font);
    addLabel(slide, {split, kFooterMiddle}, rightText, font, Tone::Muted);
    return split - kCard.left() - 32;
}

} // namespace

Document slidesOf(const Story& story, const Options& options) {
    const puzzle::Position& opening = story.puzzle.opening;
    std::vector<Moment> moments = std::visit(
        [&](const auto& own) { return momentsOf(own, story, options, kRoom.size()); }, opening);
    const QString title = titleOf(story, options);
    const QString rule = words::ruleLine(opening);
    const Verdict verdict = verdictOf(story);
    moments.front().heading = title;
    moments.front().detail = story.outcome.status == search::Status::Reveal && !story.ownMoves
                                 ? Slides::tr("Which hidden ball should be uncovered next?")
                                 : questionOf(opening);
    moments.back().heading = verdict.text;

    QSizeF board{0, 0};
    for (const Moment& moment : moments) {
        board = board.expandedTo({moment.board.width, moment.board.block.height});
    }
    const double scale = scaleToFit(board, kRoom.size());
    const QPointF corner = kRoom.center() - QPointF{board.width(), board.height()} * scale / 2;

    Document document{kSlide, options.format == Format::Pdf ? kPointDensity : kPixelDensity};
    for (Moment& moment : moments) {
        const bool isQuestion = &moment == &moments.front();
        const bool isAnswer = &moment == &moments.back();
        Block& slide = document.pages.emplace_back();
        addHeading(slide, moment, isAnswer ? verdict.tone : Tone::Ink);
        slide.shapes.emplace_back(Plate{kCard, 20, Tone::Card, Plate::Outline::Thin});
        addBlock(slide, corner, std::move(moment.board.block), scale);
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
