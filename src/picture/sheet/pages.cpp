#include "picture/sheet/pages.h"

#include "art/typeface.h"
#include "picture/sheet/typeset.h"

#include <QPageSize>

#include <algorithm>

namespace marblewise::picture {
namespace {

/// Up to this many, a picture is drawn at twice the size.
constexpr double kMostSharpPixels = 16e6;
constexpr double kLongestSharpSide = 16'000;

/// A page in the units of its sheet.
struct Page {
    Page(double blockWidth, Paper paper) {
        constexpr double kMarginPoints = 36;
        const QSizeF points =
            QPageSize::sizePoints(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
        density = (points.width() - 2 * kMarginPoints) / blockWidth;
        size = points / density;
        margin = kMarginPoints / density;
        bottom = size.height() - margin * 1.25;
    }

    QSizeF size;
    double density;
    double margin;
    double bottom;
};

} // namespace

Document onOnePage(Sheet sheet) {
    const QSizeF sharp = sheet.size() * 2;
    const bool isSmall = sharp.width() * sharp.height() <= kMostSharpPixels &&
                         std::max(sharp.width(), sharp.height()) <= kLongestSharpSide;
    Document document{sheet.size(), isSmall ? 2.0 : 1.0, {Block{}}};
    double top = Sheet::kMargin;
    for (Block& block : sheet.blocks) {
        addBlock(document.pages[0], {Sheet::kMargin, top}, std::move(block));
        top = document.pages[0].height + Sheet::kGap;
    }
    return document;
}

Document onPaper(Sheet sheet, Paper paper) {
    const auto [size, density, margin, bottom] = Page{sheet.blockWidth, paper};
    Document document{size, density, {Block{}}};
    double top = margin;
    for (Block& block : sheet.blocks) {
        // The first step shrinks rather than leave the caption alone on its page.
        if (block.startsPage ||
            (top + block.height > bottom && top > margin && &block != &sheet.blocks[1])) {
            document.pages.emplace_back();
            top = margin;
        }
        const double scale = std::min(1.0, (bottom - top) / block.height);
        addBlock(document.pages.back(), {margin + sheet.blockWidth * (1 - scale) / 2, top},
                 std::move(block), scale);
        top = document.pages.back().height + Sheet::kGap;
    }
    const auto count = std::ssize(document.pages);
    for (int page = 0; count > 1 && page < count; ++page) {
        addCentredLabel(document.pages[page], {document.size.width() / 2, bottom + margin / 2},
                        QStringLiteral("%1 / %2").arg(page + 1).arg(count),
                        typeface(qRound(9 / density)), Tone::Muted);
    }
    return document;
}

double heightOnPaper(double blockWidth, Paper paper) {
    const Page page{blockWidth, paper};
    return page.bottom - page.margin;
}

} // namespace marblewise::picture
