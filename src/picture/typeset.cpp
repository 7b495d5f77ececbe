#include "picture/typeset.h"

#include "picture/typeface.h"

#include <QFontMetricsF>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace marblewise::picture {

double widthOf(const QString& text, const QFont& font) {
    return QFontMetricsF{font}.horizontalAdvance(text);
}

double addLabel(Block& block, QPointF left, const QString& text, const QFont& font, Tone tone) {
    const QPointF baseline = left + QPointF{0, QFontMetricsF{font}.capHeight() / 2};
    block.shapes.emplace_back(Label{baseline, text, font, tone});
    return left.x() + widthOf(text, font);
}

void addParagraph(Block& block, double left, double width, const QString& text, const QFont& font,
                  Tone tone) {
    const double leading = std::round(font.pixelSize() * 1.45);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout{text.simplified(), font};
    layout.setTextOption(wrapping);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        addLabel(block, {left, block.height + leading / 2},
                 layout.text().mid(line.textStart(), line.textLength()), font, tone);
        block.height += leading;
    }
    layout.endLayout();
}

void addBlock(Block& block, QPointF topLeft, Block inner) {
    block.height = std::max(block.height, topLeft.y() + inner.height);
    block.shapes.emplace_back(Inset{topLeft, std::make_shared<const Block>(std::move(inner))});
}

Sheet inColumns(std::vector<Block> cards, int columns, double cardWidth) {
    const double pitch = cardWidth + Sheet::kGap;
    Sheet sheet{.blockWidth = columns * pitch - Sheet::kGap};
    int column = 0;
    for (Block& card : cards) {
        if (column == 0) {
            sheet.blocks.emplace_back();
        }
        addBlock(sheet.blocks.back(), {column * pitch, 0}, std::move(card));
        column = (column + 1) % columns;
    }
    return sheet;
}

OpenCard openCard(const QString& number, const QString& heading, double width) {
    Block block{.height = kCardPadding + kHeadingHeight};
    const double middle = kCardPadding + kHeadingHeight / 2;
    double left = kCardPadding;
    if (!number.isEmpty()) {
        const QFont digits = typeface(15, QFont::Bold);
        const double textWidth = widthOf(number, digits);
        const QRectF badge{left, kCardPadding, std::max(kHeadingHeight, textWidth + 14),
                           kHeadingHeight};
        block.shapes.emplace_back(Plate{badge, kHeadingHeight / 2, Tone::Ink});
        addLabel(block, {badge.center().x() - textWidth / 2, middle}, number, digits, Tone::Card);
        left = badge.right() + 12;
    }
    const QFont font = typeface(18, QFont::DemiBold);
    // A colour's name is the user's, and of any length.
    const QString fitted = QFontMetricsF{font}.elidedText(heading.simplified(), Qt::ElideMiddle,
                                                          width - kCardPadding - left);
    const double right = addLabel(block, {left, middle}, fitted, font, Tone::Ink);
    return {std::move(block), right};
}

Block closeCard(OpenCard card, double width) {
    Block& block = card.block;
    block.height += kCardPadding;
    block.shapes.insert(block.shapes.begin(),
                        Plate{{0, 0, width, block.height}, 16, Tone::Card, Plate::Outline::Thin});
    return std::move(block);
}

} // namespace marblewise::picture
