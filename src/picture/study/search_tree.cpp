#include "art/typeface.h"
#include "picture/sheet/typeset.h"
#include "picture/study/study_layouts.h"
#include "picture/study/tree_node.h"
#include "study/tree_outline.h"
#include "words/lessons.h"
#include "words/verdicts.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace marblewise::picture {
namespace {

struct SearchTree {
    Q_DECLARE_TR_FUNCTIONS(SearchTree)
};

constexpr double kFoldWidth = 92;
constexpr double kAbreastGap = 10;
constexpr double kLevelGap = 26;
constexpr double kQueueHeading = 28;
constexpr int kFewestLevels = 4;

Tone toneOfAnswer(const study::SearchTree& tree) {
    return !tree.isRight ? Tone::Ink : *tree.isRight ? Tone::Success : Tone::Warning;
}

/// One search at one step, on a card: what it does, its tree and its queue.
class TreeCard {
public:
    TreeCard(const study::SearchTree& tree, int step, const puzzle::Puzzle& puzzle, QRectF card)
        : m_tree{tree}, m_moment{tree, step}, m_painter{tree, m_moment, puzzle} {
        m_drawn.block.shapes.emplace_back(Plate{card, 20, Tone::Card, Plate::Outline::Thin});
        m_drawn.block.height = card.bottom();
        const bool isWide = card.width() > 1.5 * card.height();
        QRectF room = card.adjusted(kCardPadding, kCardPadding, -kCardPadding, -kCardPadding);
        addWords(room, isWide ? 50 : 66);
        chooseTones();

        // All that sets the scale is the same at every step.
        const QSizeF node = m_painter.size();
        const double level = node.height() + kLevelGap;
        const int levels = 1 + std::ranges::max(tree.run.trace.nodes, {}, [](const auto& each) {
                                   return each.g;
                               }).g;
        const bool isQueueUpright = isWide && (levels + 1) * level > room.height();
        const QSizeF least{2 * (node.width() + kFoldWidth + 2 * kAbreastGap),
                           (kFewestLevels + 1) * level};
        const double height = room.height() - (isQueueUpright ? 0 : kQueueHeading);
        m_scale =
            std::min(std::clamp(height / (level * (levels + (isQueueUpright ? 0 : 1))), 0.8, 1.1),
                     scaleToFit(least, room.size()));
        QRectF queue = room;
        if (isQueueUpright) {
            queue.setLeft(room.right() - std::max(260.0, node.width() * m_scale));
            room.setRight(queue.left() - 2 * kCardPadding);
            addLines(m_drawn.block,
                     {queue.topLeft() - QPointF{kCardPadding, 0},
                      queue.bottomLeft() - QPointF{kCardPadding, 0}},
                     Tone::Edge);
        } else {
            queue.setTop(room.bottom() - kQueueHeading - node.height() * m_scale);
            room.setBottom(queue.top() - 12);
            addLines(m_drawn.block,
                     {queue.topLeft() - QPointF{0, 3}, queue.topRight() - QPointF{0, 3}},
                     Tone::Edge);
        }
        addTree(room, levels);
        addQueue(queue, isQueueUpright);
    }

    DrawnTrees take() { return std::move(m_drawn); }

private:
    /// Takes their room off the top.
    void addWords(QRectF& room, double sentenceHeight) {
        Block words{.height = 28};
        const QFont bold = typeface(21, QFont::DemiBold);
        QString answer = m_moment.hasAnswer ? words::answerOf(m_tree.run) : QString{};
        if (m_moment.hasAnswer && m_tree.isRight) {
            answer += QStringLiteral(" · ") + words::gradeOf(m_tree.isRight);
        }
        addRightLabel(words, {room.width(), 10}, answer, bold, toneOfAnswer(m_tree));
        addShrunkLabel(words, {0, 10}, room.width() - widthOf(answer, bold) - 16,
                       words::nameOf(m_tree.run.method), bold, Tone::Ink);
        Block sentence;
        for (int pixels = 17;
             pixels > 10 && (sentence.height == 0 || sentence.height > sentenceHeight); --pixels) {
            sentence = {};
            addParagraph(sentence, 0, room.width(), words::describe(m_tree, m_moment),
                         typeface(pixels), Tone::Ink, 4);
        }
        addBlock(words, {0, words.height}, std::move(sentence));
        addBlock(m_drawn.block, room.topLeft(), std::move(words));
        room.setTop(room.top() + 36 + sentenceHeight);
    }

    void chooseTones() {
        if (!m_moment.hasAnswer) {
            return;
        }
        for (const int node : m_tree.wayUpFrom(m_tree.run.trace.win.value_or(-1))) {
            m_tones[node] = toneOfAnswer(m_tree);
        }
        // Where the answer still follows the better line, it has not yet gone wrong.
        for (const int node : m_tree.missed) {
            m_tones[node] = Tone::Success;
            if (m_moment.order[node] == 0) {
                m_dashed.insert(node);
            }
        }
    }

    /// Each node's children stand under it, as far as their neighbours and the edges allow.
    std::vector<QRectF> boxesOf(const std::vector<study::OutlineItem>& row, QRectF band,
                                const std::map<int, QRectF>& placed) const {
        const QSizeF node = m_painter.size() * m_scale;
        const double gap = kAbreastGap * m_scale;
        std::vector<QRectF> boxes;
        double left = band.left();
        for (const study::OutlineItem& item : row) {
            const double width = item.node < 0 ? kFoldWidth * m_scale : node.width();
            const auto siblings = static_cast<double>(std::ranges::count_if(
                row, [&](const auto& each) { return each.above == item.above && each.node >= 0; }));
            const double middle = (item.above < 0 ? band : placed.at(item.above)).center().x();
            left =
                std::max(left, middle - std::max(width, siblings * (node.width() + gap) - gap) / 2);
            boxes.emplace_back(left, band.top(), width, node.height());
            left += width + gap;
        }
        double right = band.right();
        for (QRectF& box : boxes | std::views::reverse) {
            box.moveRight(std::min(box.right(), right));
            right = box.left() - gap;
        }
        return boxes;
    }

    void addTree(QRectF room, int allLevels) {
        const QSizeF node = m_painter.size();
        const double abreast = node.width() + kAbreastGap;
        const int levels =
            std::max(kFewestLevels, static_cast<int>((room.height() / m_scale + kLevelGap) /
                                                     (node.height() + kLevelGap)));
        const study::Outline outline =
            outlineOf(m_tree, m_moment,
                      {levels, (room.width() / m_scale + kAbreastGap) / abreast,
                       (kFoldWidth + kAbreastGap) / abreast});
        const double pitch = std::min((node.height() + 2.5 * kLevelGap) * m_scale,
                                      (room.height() - node.height() * m_scale) /
                                          std::max(1.0, std::min(levels, allLevels) - 1.0));
        std::map<int, QRectF> placed;
        Block tags{.height = room.bottom()};
        for (const auto& row : outline) {
            const std::vector<QRectF> boxes = boxesOf(row, room, placed);
            for (std::size_t at = 0; at < row.size(); ++at) {
                if (row[at].above >= 0) {
                    addEdge(row[at], placed.at(row[at].above), boxes[at], tags);
                }
                if (row[at].node < 0) {
                    addFold(row[at], boxes[at]);
                } else {
                    addNode(row[at].node, boxes[at], m_tones);
                    placed[row[at].node] = boxes[at];
                }
            }
            room.translate(0, pitch);
        }
        addBlock(m_drawn.block, {}, std::move(tags));
    }

    void addEdge(const study::OutlineItem& item, QRectF above, QRectF box, Block& tags) {
        const QPointF from{std::clamp(box.center().x(), above.center().x() - above.width() / 3,
                                      above.center().x() + above.width() / 3),
                           above.bottom()};
        const QPointF to{box.center().x(), box.top()};
        const bool isMarked = m_tones.contains(item.node);
        const Tone tone = isMarked ? m_tones.at(item.node) : Tone::Glass;
        addLines(m_drawn.block, {from, to}, tone, isMarked ? 2.5 : 1.3,
                 m_dashed.contains(item.node));
        const int moves = item.node < 0 ? 1 : m_tree[item.node].g - m_tree[item.above].g;
        const bool isPassed = isMarked && item.node == m_tree.passedOver();
        if (moves > 1 || isPassed) {
            const QString text = isPassed ? SearchTree::tr("passed over") : words::moveCount(moves);
            const QFont font = typeface(12, QFont::DemiBold);
            QRectF plate{0, 0, widthOf(text, font) + 14, 16};
            plate.moveCenter((from + to) / 2);
            tags.shapes.emplace_back(Plate{plate, 8, isMarked ? tone : Tone::Muted});
            addCentredLabel(tags, plate.center(), text, font, Tone::Card);
        }
    }

    void addFold(const study::OutlineItem& fold, QRectF box) {
        QStringList lines;
        if (fold.takenUp > 0) {
            lines += SearchTree::tr("%1 taken up").arg(fold.takenUp);
        }
        if (fold.waiting > 0) {
            lines += SearchTree::tr("%1 waiting").arg(fold.waiting);
        }
        Block block{.height = 8};
        for (const QString& line : lines) {
            addCentredLabel(block, {kFoldWidth / 2, block.height + 5}, line, typeface(13),
                            Tone::Ink);
            block.height += 17;
        }
        block.shapes.insert(block.shapes.begin(),
                            Plate{{0, 0, kFoldWidth, block.height + 1}, 12, Tone::Groove});
        addBlock(m_drawn.block, box.topLeft(), std::move(block), m_scale);
    }

    void addNode(int node, QRectF box, const std::map<int, Tone>& tones) {
        const bool isMarked = tones.contains(node);
        const bool isTakenUp = m_moment.order[node] > 0;
        QPainterPath outline;
        outline.addRoundedRect(box, 8, 8);
        m_drawn.block.shapes.emplace_back(
            Plate{box, 8, node == m_moment.current ? Tone::Highlight : Tone::Card});
        m_drawn.block.shapes.emplace_back(Stroke{outline,
                                                 isMarked    ? tones.at(node)
                                                 : isTakenUp ? Tone::Ink
                                                             : Tone::Glass,
                                                 isMarked ? 2.5 : 1.2,
                                                 isMarked && m_dashed.contains(node)});
        addBlock(m_drawn.block, box.topLeft(), m_painter.faceOf(node), m_scale);
        m_drawn.nodes.push_back({node, box});
    }

    void addQueue(QRectF room, bool isUpright) {
        const bool isStack = m_tree.run.method == study::Method::DepthFirst;
        const std::vector<int> nodes =
            isStack ? m_tree.wayUpFrom(m_moment.current) : m_moment.queue;
        addShrunkLabel(m_drawn.block, room.topLeft() + QPointF{0, 11}, room.width(),
                       isStack ? SearchTree::tr("Stack: %1, the top first").arg(nodes.size())
                               : words::describeQueue(m_tree, m_moment),
                       typeface(15, QFont::DemiBold), Tone::Ink);
        QRectF box{room.topLeft() + QPointF{0, kQueueHeading}, m_painter.size() * m_scale};
        const QPointF next = isUpright ? QPointF{0, box.height() + 6} : QPointF{box.width() + 6, 0};
        room.adjust(0, 0, isUpright ? 1 : -40, isUpright ? -20 : 1); // For the count of the rest.
        std::size_t shown = 0;
        for (; shown < nodes.size() && room.contains(box); box.translate(next)) {
            addNode(nodes[shown++], box, {});
        }
        if (shown < nodes.size()) {
            addLabel(m_drawn.block, {box.left() + 2, isUpright ? box.top() + 10 : box.center().y()},
                     QStringLiteral("+%1").arg(nodes.size() - shown), typeface(15), Tone::Muted);
        }
    }

    const study::SearchTree& m_tree;
    study::Moment m_moment;
    NodePainter m_painter;
    std::map<int, Tone> m_tones; ///< Of the answer's nodes, and the better line's.
    std::set<int> m_dashed;
    double m_scale = 1;
    DrawnTrees m_drawn;
};

} // namespace

DrawnTrees treesIn(QRectF room, const ExportContent& content, int step) {
    const std::vector<study::SearchTree>& trees = lessonOf(content).trees;
    const double pitch = (room.width() + Sheet::kGap) / static_cast<double>(trees.size());
    room.setWidth(pitch - Sheet::kGap);
    DrawnTrees all;
    int first = 0;
    for (const study::SearchTree& tree : trees) {
        DrawnTrees one = TreeCard{tree, step, content.puzzle, room}.take();
        addBlock(all.block, {}, std::move(one.block));
        for (const auto& [node, box] : one.nodes) {
            all.nodes.push_back({first + node, box});
        }
        first += tree.size();
        room.translate(pitch, 0);
    }
    return all;
}

} // namespace marblewise::picture
