#include "picture/study/tree_node.h"

#include "art/typeface.h"
#include "picture/sheet/typeset.h"
#include "picture/sheet/zuma_rows.h"
#include "words/lessons.h"

#include <QCoreApplication>

#include <algorithm>

namespace marblewise::picture {
namespace {

using namespace Qt::StringLiterals;

struct TreeNode {
    Q_DECLARE_TR_FUNCTIONS(TreeNode)
};

constexpr double kBall = 16;
constexpr double kHandBall = 12;
constexpr double kPadding = 7;
constexpr double kTextHeight = 18;
constexpr int kTextPixels = 13;

Board miniatureOf(const zuma::Position& position, const puzzle::Looks& looks) {
    Board board{{.height = kBall}};
    const auto add = [&](const Balls& balls, double size) {
        for (const Colour colour : balls) {
            board.block.shapes.emplace_back(
                ballAt({board.width + size / 2, kBall / 2}, size, styleOf(colour, looks)));
            board.width += size;
        }
    };
    add(position.row, kBall);
    board.width = 4 + addLabel(board.block, {board.width + 4, kBall / 2},
                               position.hasAnyBall ? u"/ ∞"_s : u"/"_s, typeface(13), Tone::Muted);
    add(position.hand, kHandBall);
    return board;
}

Board miniatureOf(const sort::Position& position, const puzzle::Looks& looks) {
    Board board;
    board.block.height =
        2 + kBall * std::ranges::max(position.tubes, {}, &sort::Tube::capacity).capacity;
    for (const sort::Tube& tube : position.tubes) {
        const double height = 2 + kBall * tube.capacity;
        const QRectF glass{board.width, board.block.height - height, kBall + 2, height};
        board.block.shapes.emplace_back(
            Plate{glass, 6, Tone::Groove,
                  tube.marks.empty() ? Plate::Outline::Thin : Plate::Outline::Dashed});
        for (int slot = 0; slot < tube.size(); ++slot) {
            board.block.shapes.emplace_back(
                ballAt({glass.center().x(), glass.bottom() - 1 - kBall * (slot + 0.5)}, kBall,
                       styleOf(tube.balls[slot], looks)));
        }
        board.width = glass.right() + 4;
    }
    return board;
}

Board miniatureAfter(const puzzle::Moves& moves, const puzzle::Puzzle& puzzle) {
    return std::visit([&](const auto& own) { return miniatureOf(own, puzzle.looks); },
                      puzzle::replay(puzzle.opening, moves).reached);
}

} // namespace

NodePainter::NodePainter(const study::SearchTree& tree, const study::Moment& moment,
                         const puzzle::Puzzle& puzzle)
    : m_tree{tree}, m_moment{moment}, m_puzzle{puzzle} {
    constexpr double kNameWidth = 78;
    const double costsWidth = study::makesEstimates(tree.run.method) ? 112 : 30;
    const Board start = miniatureAfter({}, puzzle);
    const QSizeF natural{start.width, start.block.height};
    // A row goes under the text, and tubes beside it.
    if (natural.height() <= kBall) {
        const double width = std::clamp(natural.width(), kNameWidth + costsWidth, 260.0);
        m_board = {kPadding, kPadding + kTextHeight, width, kBall};
        m_costs = {m_board.right() - costsWidth, kPadding + 6};
    } else {
        const QSizeF size = natural * std::min(1.0, scaleToFit(natural, {170, 54}));
        m_board = {kPadding + std::max(kNameWidth, costsWidth), kPadding, size.width(),
                   std::max(size.height(), 2 * kTextHeight)};
        m_costs = {kPadding, kPadding + 6 + kTextHeight};
    }
    m_size = {m_board.right() + kPadding, m_board.bottom() + kPadding};
}

Block NodePainter::faceOf(int node) const {
    const QFont font = typeface(kTextPixels);
    const int step = m_moment.order[node];
    const bool isWin =
        m_moment.hasAnswer &&
        (node == m_tree.run.trace.win || (!m_tree.missed.empty() && node == m_tree.missed.back()));
    Block block{.height = m_size.height()};
    QPointF text{kPadding, kPadding + 6};
    if (step > 0 || isWin) {
        text.rx() = 5 + addLabel(block, text, step > 0 ? u"#%1"_s.arg(step) : TreeNode::tr("won"),
                                 typeface(kTextPixels, QFont::Bold), Tone::Ink);
    }
    if (node > 0) {
        addLabel(block, text, QString::fromStdString(puzzle::notationOf(m_tree[node].move)), font,
                 Tone::Muted);
    }
    const QString costs = words::costsOf(m_tree, node);
    if (m_costs.x() > kPadding) {
        addRightLabel(block, {m_board.right(), m_costs.y()}, costs, font, Tone::Ink);
    } else {
        addShrunkLabel(block, m_costs, m_board.left() - kPadding - 4, costs, font, Tone::Ink);
    }
    Board board = miniatureAfter(m_tree.run.trace.movesTo(node), m_puzzle);
    const double scale =
        std::min(1.0, scaleToFit({board.width, board.block.height}, m_board.size()));
    addBlock(block, m_board.topLeft(), std::move(board.block), scale);
    return block;
}

} // namespace marblewise::picture
