#pragma once

#include "picture/sheet/shapes.h"

/// The parts that the sheets of all games are made of.
namespace marblewise::picture {

inline constexpr double kCardPadding = 18;
inline constexpr double kHeadingHeight = 30;

/// The user's text on one line, of a sane length, and without what XML and fonts cannot take.
QString printable(const QString& text);

double widthOf(const QString& text, const QFont& font);

/// Adds one line that starts at `left` and is vertically centred on it. Gives its right end.
double addLabel(Block& block, QPointF left, const QString& text, const QFont& font, Tone tone);

/// As addLabel, with the middle left out of a text that is wider than `width`.
double addFittedLabel(Block& block, QPointF left, double width, const QString& text,
                      const QFont& font, Tone tone);

/// As addLabel, in as much smaller a size as `width` asks for. It can be copied whole.
void addShrunkLabel(Block& block, QPointF left, double width, const QString& text,
                    const QFont& font, Tone tone);
void addCentredLabel(Block& block, QPointF centre, const QString& text, const QFont& font,
                     Tone tone);

/// As addLabel, with the text ending at `right`.
void addRightLabel(Block& block, QPointF right, const QString& text, const QFont& font, Tone tone);

/// Adds straight lines from corner to corner.
void addLines(Block& block, const QList<QPointF>& corners, Tone tone, double width = 1,
              bool isDashed = false);

/// Adds wrapped text below what the block holds. What `mostLines` cannot hold becomes an ellipsis.
void addParagraph(Block& block, double left, double width, const QString& text, const QFont& font,
                  Tone tone, int mostLines = 3);

/// Adds a move's number on a dark pill, placed as by addLabel. Gives its right end.
double addBadge(Block& block, QPointF left, double height, const QString& number);

/// Adds a block as a whole, and grows to hold it.
void addBlock(Block& block, QPointF topLeft, Block inner, double scale = 1);

/// The largest scale at which something of that size fits the room.
double scaleToFit(QSizeF size, QSizeF room);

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
