#include "picture/sheet/typeset.h"

#include "art/typeface.h"

#include <QFontMetricsF>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace marblewise::picture {

QString printable(const QString& text) {
    constexpr qsizetype kLongest = 2000;
    std::u32string letters;
    for (const char32_t letter : text.left(kLongest).toUcs4()) {
        const bool isFit =
            QChar::category(letter) != QChar::Other_Control && !QChar::isNonCharacter(letter);
        letters += isFit ? letter : U' ';
    }
    return QString::fromStdU32String(letters).simplified();
}

double widthOf(const QString& text, const QFont& font) {
    return QFontMetricsF{font}.horizontalAdvance(text);
}

double addLabel(Block& block, QPointF left, const QString& text, const QFont& font, Tone tone) {
    const QPointF baseline = left + QPointF{0, QFontMetricsF{font}.capHeight() / 2};
    block.shapes.emplace_back(Label{baseline, text, font, tone});
    return left.x() + widthOf(text, font);
}

double addFittedLabel(Block& block, QPointF left, double width, const QString& text,
                      const QFont& font, Tone tone) {
    return addLabel(block, left,
                    QFontMetricsF{font}.elidedText(printable(text), Qt::ElideMiddle, width), font,
                    tone);
}

void addShrunkLabel(Block& block, QPointF left, double width, const QString& text,
                    const QFont& font, Tone tone) {
    Block line;
    const double natural = addLabel(line, {}, text, font, tone);
    addBlock(block, left, std::move(line), std::min(1.0, width / natural));
}

void addCentredLabel(Block& block, QPointF centre, const QString& text, const QFont& font,
                     Tone tone) {
    addLabel(block, centre - QPointF{widthOf(text, font) / 2, 0}, text, font, tone);
}

void addRightLabel(Block& block, QPointF right, const QString& text, const QFont& font, Tone tone) {
    addLabel(block, right - QPointF{widthOf(text, font), 0}, text, font, tone);
}

void addLines(Block& block, const QList<QPointF>& corners, Tone tone, double width, bool isDashed) {
    QPainterPath path;
    path.addPolygon(corners);
    block.shapes.emplace_back(Stroke{path, tone, width, isDashed});
}

void addParagraph(Block& block, double left, double width, const QString& text, const QFont& font,
                  Tone tone, int mostLines) {
    const double leading = std::round(font.pixelSize() * 1.45);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout{printable(text), font};
    layout.setTextOption(wrapping);
    layout.beginLayout();
    for (int number = 1; number <= mostLines; ++number) {
        QTextLine line = layout.createLine();
        if (!line.isValid()) {
            break;
        }
        line.setLineWidth(width);
        const QString rest = layout.text().mid(line.textStart());
        const QString shown = number < mostLines
                                  ? rest.left(line.textLength()).trimmed()
                                  : QFontMetricsF{font}.elidedText(rest, Qt::ElideRight, width);
        addLabel(block, {left, block.height + leading / 2}, shown, font, tone);
        block.height += leading;
    }
    layout.endLayout();
}

double addBadge(Block& block, QPointF left, double height, const QString& number) {
    const QFont digits = typeface(qRound(height / 2), QFont::Bold);
    const QRectF badge{left.x(), left.y() - height / 2,
                       std::max(height, widthOf(number, digits) + height * 0.4), height};
    block.shapes.emplace_back(Plate{badge, height / 2, Tone::Ink});
    addCentredLabel(block, badge.center(), number, digits, Tone::Card);
    return badge.right();
}

void addBlock(Block& block, QPointF topLeft, Block inner, double scale) {
    block.height = std::max(block.height, topLeft.y() + inner.height * scale);
    block.shapes.emplace_back(
        Inset{topLeft, std::make_shared<const Block>(std::move(inner)), scale});
}

double scaleToFit(QSizeF size, QSizeF room) {
    return std::min(room.width() / size.width(), room.height() / size.height());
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
        left = addBadge(block, {left, middle}, kHeadingHeight, number) + 12;
    }
    // A colour's name is the user's, and of any length.
    const double right = addFittedLabel(block, {left, middle}, width - kCardPadding - left, heading,
                                        typeface(18, QFont::DemiBold), Tone::Ink);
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
