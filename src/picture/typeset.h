#pragma once

#include "picture/sheet.h"

/// The parts that the sheets of all games are made of.
namespace marblewise::picture {

inline constexpr double kCardPadding = 18;
inline constexpr double kHeadingHeight = 30;

double widthOf(const QString& text, const QFont& font);

/// Adds one line that starts at `left` and is vertically centred on it. Gives its right end.
double addLabel(Block& block, QPointF left, const QString& text, const QFont& font, Tone tone);

/// Adds wrapped text below what the block holds.
void addParagraph(Block& block, double left, double width, const QString& text, const QFont& font,
                  Tone tone);

/// Adds a block as a whole, and grows to hold it.
void addBlock(Block& block, QPointF topLeft, Block inner);

/// Cards of one width, side by side: a block for each row of them.
Sheet inColumns(std::vector<Block> cards, int columns, double cardWidth);

/// A block that starts with a heading, after the move's number in a badge if there is one.
struct OpenCard {
    Block block;
    double headingRight = 0;
};
OpenCard openCard(const QString& number, const QString& heading, double width);

/// Puts the card's ground under what it holds.
Block closeCard(OpenCard card, double width);

} // namespace marblewise::picture
