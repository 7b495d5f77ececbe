#include "picture/animation/animated_board.h"

#include "art/typeface.h"
#include "picture/sheet/typeset.h"

namespace marblewise::picture {

void addTag(Block& block, QPointF centre, const QString& text) {
    constexpr double kHeight = 18;
    const QFont font = typeface(13, QFont::DemiBold);
    const QSizeF size{std::max(kHeight, widthOf(text, font) + 10), kHeight};
    block.shapes.emplace_back(
        Plate{{centre - QPointF{size.width(), kHeight} / 2, size}, kHeight / 2, Tone::Card});
    addCentredLabel(block, centre, text, font, Tone::Muted);
}

std::unique_ptr<AnimatedBoard> animatedBoardFor(const ExportContent& content,
                                                const Options& options) {
    return std::visit(
        [&](const auto& opening) { return animatedBoardOf(opening, content, options); },
        content.puzzle.opening);
}

} // namespace marblewise::picture
