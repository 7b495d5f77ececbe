#include "art/typeface.h"
#include "picture/sheet/game_layouts.h"
#include "picture/sheet/typeset.h"
#include "picture/sheet/zuma_rows.h"
#include "picture/study/study_layouts.h"

#include <QCoreApplication>

#include <algorithm>

namespace marblewise::picture {
namespace {

using namespace Qt::StringLiterals;
using Grade = puzzle::Rating::Grade;

struct Notes {
    Q_DECLARE_TR_FUNCTIONS(Notes)
};

constexpr double kNarrowestMap = 560;

void addGrade(Block& block, QPointF centre, const puzzle::Rating& rating) {
    const auto add = [&](const QString& text, int pixels, Tone tone) {
        addCentredLabel(block, centre, text, typeface(pixels, QFont::DemiBold), tone);
    };
    switch (rating.grade) {
    case Grade::Best:
        add(u"★"_s, 24, Tone::Success);
        break;
    case Grade::Costly:
        add((rating.exact ? u"+%1"_s : u"≥%1"_s).arg(rating.extraMoves), 16, Tone::Ink);
        break;
    case Grade::Losing:
    case Grade::AlreadyLost:
        add(u"×"_s, 18, Tone::Warning);
        break;
    case Grade::Unknown:
        add(u"?"_s, 16, Tone::Muted);
    }
}

/// Under the row, a line for each colour of the hand, with a mark at each gap. A long row wraps.
Board mapOf(const zuma::Position& start, const ExportContent& content, const Options& /*options*/,
            double width) {
    constexpr double kLine = 34;
    constexpr double kLeft = 1.5 * kRowPitch;
    const puzzle::Looks looks = content.looks();
    std::vector<Tally> colours;
    addToTallies(colours, offeredHand(start));
    const int gaps = static_cast<int>(start.row.size()) + 1;
    const int columns = std::min(gaps, static_cast<int>((width - kLeft) / kRowPitch));
    const double bandHeight = kRowPitch + kLine * static_cast<double>(colours.size()) + 12;
    Board board{.width = kLeft + (columns == gaps ? columns - 0.5 : columns) * kRowPitch};
    Block& block = board.block;
    const Track lines{Track::Course::Lines, gaps, columns, kRowPitch, bandHeight / kRowPitch};
    addBalls(block, lines.at({kLeft + columns * kRowPitch / 2, (kRowPitch - bandHeight) / 2}),
             columns, {start.row}, looks);
    for (int first = 0; first < gaps; first += columns) {
        double middle = block.height + kRowPitch + kLine / 2;
        for (const Tally& tally : colours) {
            block.shapes.emplace_back(Plate{{0, middle - 15, board.width, 30}, 15, Tone::Groove});
            block.shapes.emplace_back(ballAt({15, middle}, 28, styleOf(tally.colour, looks)));
            middle += kLine;
        }
        block.height += bandHeight;
    }
    for (const auto& [move, rating] : lessonOf(content).moveMap) {
        const auto [colour, gap] = std::get<zuma::Move>(move);
        const auto line = std::ranges::find(colours, colour, &Tally::colour) - colours.begin();
        const int band = gap / columns;
        addGrade(block,
                 {kLeft + (gap % columns) * kRowPitch,
                  band * bandHeight + kRowPitch + kLine * (static_cast<double>(line) + 0.5)},
                 rating);
    }
    return board;
}

/// Under the tubes, each move with its mark.
Board mapOf(const sort::Position& start, const ExportContent& content, const Options& options,
            double width) {
    constexpr QSizeF kCell{128, 38};
    Board tubes = boardOf(start, content.looks(), options, {});
    Board board{.width = std::clamp(tubes.width, std::min(width, 6 * kCell.width()), width)};
    const double scale = std::min(1.0, board.width / tubes.width);
    addBlock(board.block, {(board.width - tubes.width * scale) / 2, 0}, std::move(tubes.block),
             scale);
    QPointF next{board.width, 0};
    for (const auto& [move, rating] : lessonOf(content).moveMap) {
        if (next.x() + kCell.width() > board.width) {
            next = {0, board.block.height + kCell.height() / 2};
            board.block.height += kCell.height();
        }
        const auto own = std::get<sort::Move>(move);
        board.block.shapes.emplace_back(
            Plate{{next.x(), next.y() - 16, kCell.width() - 6, 32}, 16, Tone::Groove});
        addLabel(board.block, next + QPointF{12, 0}, u"%1 → %2"_s.arg(own.from + 1).arg(own.to + 1),
                 typeface(16), Tone::Ink);
        addGrade(board.block, next + QPointF{kCell.width() - 28, 0}, rating);
        next.rx() += kCell.width();
    }
    return board;
}

} // namespace

Board moveMapOf(const ExportContent& content, const Options& options, double width) {
    Board board =
        std::visit([&](const auto& own) { return mapOf(startOf(own), content, options, width); },
                   content.puzzle.opening);
    board.width = std::max(board.width, kNarrowestMap);
    addParagraph(
        board.block, 0, board.width,
        Notes::tr("★ keeps to the shortest · +1 costs one move more · × loses · ? is not known"),
        typeface(14), Tone::Muted);
    return board;
}

QString moveMapHeading() {
    return Notes::tr("Every first move");
}

Board paragraphsOf(const Appendix& appendix, double width, int fontPixels) {
    constexpr int kMostLines = 8;
    Board board{.width = width};
    for (const QString& paragraph : appendix.paragraphs) {
        board.block.height += board.block.height > 0 ? fontPixels / 2.0 : 0;
        addParagraph(board.block, 0, width, paragraph, typeface(fontPixels), Tone::Ink, kMostLines);
    }
    return board;
}

} // namespace marblewise::picture
