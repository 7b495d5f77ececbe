#pragma once

#include "art/mark_art.h"
#include "art/tones.h"
#include "art/tube_art.h"

#include <QFont>
#include <QList>
#include <QPainterPath>
#include <QRectF>

#include <memory>
#include <variant>
#include <vector>

/// A picture as plain data, which knows no game and no file format. Lengths are in pixels at a
/// scale of 1.
namespace marblewise::picture {

using namespace art;

struct Ball {
    QRectF square;
    BallStyle style;
};

/// One line of plain text.
struct Label {
    QPointF baseline; ///< Its left end.
    QString text;
    QFont font;
    Tone tone;
};

/// A rounded rectangle.
struct Plate {
    enum class Outline { None, Thin, Dashed };

    QRectF box;
    double radius;
    Tone fill;
    Outline outline = Outline::None;
};

/// An area of any outline.
struct Patch {
    QPainterPath outline;
    Tone fill;
};

/// A triangle that points down at what has just moved.
struct Pointer {
    QPointF tip;
};

/// An empty tube.
struct Glass {
    QRectF box;
    bool isLit = false;
};

/// What makes a tube special. It goes in front of the balls.
struct MarksOnGlass {
    QRectF glass;
    TubeMarks marks;

    bool operator==(const MarksOnGlass&) const = default;
};

/// One measure of liquid.
struct Layer {
    Stretch place;
    BallStyle style;
};

/// A line around the slots that a move has emptied or filled.
struct SlotOutline {
    enum class Kind { Left, Arrived };

    Stretch place;
    Kind kind;
    bool isRound; ///< To fit balls, and not layers.
};

/// A line with rounded corners, whose head points down at the last of them.
struct Arrow {
    QList<QPointF> corners;
};

struct Stroke {
    QPainterPath path;
    Tone tone;
    double width = 1;
    bool isDashed = false;
};

struct Block;

/// A block within a block.
struct Inset {
    QPointF topLeft;
    std::shared_ptr<const Block> block;
    double scale = 1;
};

using Shape = std::variant<Ball, Label, Plate, Patch, Pointer, Glass, MarksOnGlass, Layer,
                           SlotOutline, Arrow, Stroke, Inset>;

/// What no page break may cut. Its shapes are painted in order, from the block's own top left.
struct Block {
    std::vector<Shape> shapes;
    double height = 0;
    bool startsPage = false;
};

/// A position, drawn with nothing around it.
struct Board {
    Block block;
    double width = 0;
};

/// What one slide shows.
struct StepView {
    int move = 0; ///< From 1; 0 before the first.
    QString heading;
    QString detail;
    Board board;
};

/// Blocks from top to bottom.
struct Sheet {
    static constexpr double kMargin = 36;
    static constexpr double kGap = 12;

    double blockWidth = 0;
    std::vector<Block> blocks;

    QSizeF size() const {
        double height = 2 * kMargin - kGap;
        for (const Block& block : blocks) {
            height += block.height + kGap;
        }
        return {blockWidth + 2 * kMargin, height};
    }
};

/// Where a node of a search tree is drawn. Those of a second tree are numbered on from the first's.
struct NodeBox {
    int node;
    QRectF box;
};

/// What is written: pages of one size, each painted from its top left corner.
struct Document {
    QSizeF size;
    double density = 1; ///< Pixels to a unit at a scale of 1, or points in a PDF.
    std::vector<Block> pages;
    std::vector<NodeBox> nodes;
};

} // namespace marblewise::picture
