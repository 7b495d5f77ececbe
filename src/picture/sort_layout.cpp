#include "picture/sort_layout.h"

#include "picture/tube_rows.h"
#include "picture/typeset.h"
#include "words/verdicts.h"

namespace marblewise::picture {

Sheet layOutSteps(const sort::Position& opening, const Story& story, const Options& options) {
    constexpr double ball = 30;
    constexpr double pitch = 44;
    const int perRow = tubesPerRow(opening.tubeCount(), options.tubesPerRow);
    const int tallest = std::ranges::max(opening.tubes, {}, &sort::Tube::capacity).capacity;
    Sheet sheet{.blockWidth = 2 * kCardPadding + std::max(perRow, 10) * pitch};
    const auto addCard = [&](const QString& number, const QString& heading,
                             const sort::Position& position) {
        OpenCard card = openCard(number, heading, sheet.blockWidth);
        Block& block = card.block;
        for (int index = 0; index < position.tubeCount(); ++index) {
            const sort::Tube& tube = position.tubes[index];
            block.height += index % perRow == 0 ? (tallest + 1) * ball : 0;
            QRectF slot{kCardPadding + index % perRow * pitch, block.height, ball, ball};
            block.shapes.emplace_back(
                Plate{slot.adjusted(-3, -tube.capacity * ball, 3, 3 - ball), 12, Tone::Groove});
            for (const Colour colour : tube.balls) {
                slot.translate(0, -ball);
                block.shapes.emplace_back(Ball{slot, styleOf(colour, story.puzzle.looks)});
            }
        }
        sheet.blocks.push_back(closeCard(std::move(card), sheet.blockWidth));
    };
    sort::Position position = opening;
    addCard({}, {}, position);
    for (const puzzle::Move& move : story.outcome.moves) {
        const QString heading = words::describe(position, move, story.puzzle.looks);
        position = sort::play(position, std::get<sort::Move>(move)).after;
        addCard(QString::number(sheet.blocks.size()), heading, position);
    }
    return sheet;
}

} // namespace marblewise::picture
