#pragma once

#include "picture/sheet/shapes.h"
#include "study/search_tree.h"

namespace marblewise::picture {

/// Draws the nodes of a search tree, all of one size.
class NodePainter {
public:
    NodePainter(const study::SearchTree& tree, const study::Moment& moment,
                const puzzle::Puzzle& puzzle);

    QSizeF size() const { return m_size; }
    /// The position in miniature, with its step, move and costs. It has no outline.
    Block faceOf(int node) const;

private:
    const study::SearchTree& m_tree;
    const study::Moment& m_moment;
    const puzzle::Puzzle& m_puzzle;
    QSizeF m_size;
    QRectF m_board; ///< The room of the miniature.
    QPointF m_costs;
};

} // namespace marblewise::picture
