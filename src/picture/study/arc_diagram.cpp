#include "art/typeface.h"
#include "base/mapped.h"
#include "picture/sheet/caption.h"
#include "picture/sheet/pages.h"
#include "picture/sheet/typeset.h"
#include "picture/sheet/zuma_rows.h"
#include "picture/study/study_layouts.h"
#include "zuma/explain/arcs.h"

#include <QCoreApplication>

#include <algorithm>

namespace marblewise::picture {
namespace {

struct ArcDiagram {
    Q_DECLARE_TR_FUNCTIONS(ArcDiagram)
};

constexpr double kLevelHeight = 38;
constexpr double kPillHeight = 24;
constexpr double kNarrowest = 680;

double middleOf(int ball) {
    return (ball + 0.5) * kRowPitch;
}

void addArc(Block& block, const zuma::Arcs::Arc& arc, double rowTop) {
    const double left = middleOf(arc.balls.front());
    const double right = middleOf(arc.balls.back());
    const double top = rowTop - arc.level * kLevelHeight;
    constexpr double kBend = 26;
    QPainterPath path{{left, rowTop}};
    path.lineTo(left, top + kBend);
    path.quadTo(left, top, left + kBend, top);
    path.lineTo(right - kBend, top);
    path.quadTo(right, top, right, top + kBend);
    path.lineTo(right, rowTop);
    for (const int ball : std::span{arc.balls}.subspan(1, arc.balls.size() - 2)) {
        path.moveTo(middleOf(ball), top);
        path.lineTo(middleOf(ball), rowTop);
    }
    block.shapes.emplace_back(Stroke{path, Tone::Ink, 2});
    const QRectF pill{(left + right) / 2 - 17, top - kPillHeight / 2, 34, kPillHeight};
    block.shapes.emplace_back(
        Plate{pill, kPillHeight / 2, arc.cost > 0 ? Tone::Ink : Tone::Success});
    addCentredLabel(block, pill.center(), QStringLiteral("+%1").arg(arc.cost),
                    typeface(14, QFont::Bold), Tone::Card);
}

Board boardOf(const zuma::Arcs& arcs, const puzzle::Looks& looks) {
    const int levels =
        arcs.arcs.empty() ? 0 : std::ranges::max(arcs.arcs, {}, &zuma::Arcs::Arc::level).level;
    const double rowTop = levels * kLevelHeight + kPillHeight / 2;
    Board board{{.height = rowTop + kRowPitch + 24},
                kRowPitch * static_cast<double>(arcs.balls.size())};
    Block& block = board.block;
    block.shapes.emplace_back(
        Plate{{0, rowTop, board.width, kRowPitch}, kRowPitch / 2, Tone::Groove});
    for (const zuma::Arcs::Arc& arc : arcs.arcs) {
        addArc(block, arc, rowTop);
    }
    for (int at = 0; at < std::ssize(arcs.balls); ++at) {
        const auto [colour, move] = arcs.balls[at];
        if (move > 0) {
            block.shapes.emplace_back(
                vanishingMark({at * kRowPitch, rowTop, kRowPitch, kRowPitch}));
            addCentredLabel(block, {middleOf(at), rowTop + kRowPitch + 14}, QString::number(move),
                            typeface(16, QFont::Bold), Tone::Ink);
        }
        block.shapes.emplace_back(ballAt({middleOf(at), rowTop + kRowPitch / 2},
                                         move > 0 ? kRowBall - 8 : kRowBall,
                                         styleOf(colour, looks)));
    }
    return board;
}

} // namespace

Document arcDiagramOf(const ExportContent& content, const Options& options) {
    const auto moves = mapped(content.outcome.moves,
                              [](const puzzle::Move& move) { return std::get<zuma::Move>(move); });
    Board board =
        boardOf(arcsOf(std::get<zuma::Position>(content.puzzle.opening), moves), content.looks());
    const double width = std::max(kNarrowest, board.width + 2 * kCardPadding);
    OpenCard card;
    addBlock(card.block, {(width - board.width) / 2, kCardPadding}, std::move(board.block));
    Block key;
    addParagraph(
        key, 0, width,
        ArcDiagram::tr("An arc joins the balls that vanish together, and shows how many of them "
                       "came from the hand. Those are ringed, with the number of their move."),
        typeface(14), Tone::Muted);
    return onOnePage(
        {width,
         {captionOf(content, options, width), closeCard(std::move(card), width), std::move(key)}});
}

} // namespace marblewise::picture
