#include "art/typeface.h"
#include "picture/sheet/caption.h"
#include "picture/sheet/pages.h"
#include "picture/sheet/typeset.h"
#include "picture/sheet/zuma_rows.h"
#include "picture/study/study_layouts.h"
#include "words/lessons.h"

#include <QCoreApplication>

#include <algorithm>

namespace marblewise::picture {
namespace {

using namespace Qt::StringLiterals;

struct SearchTree {
    Q_DECLARE_TR_FUNCTIONS(SearchTree)
};

constexpr double kBall = 16;
constexpr double kHandBall = 12;
constexpr double kPadding = 6;
constexpr double kTextHeight = 16;
constexpr double kColumnGap = 30;
constexpr double kRowGap = 8;
constexpr int kLeavesAbreast = 3;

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

QString costsOf(const study::Run& run, int node) {
    const auto& own = run.trace.nodes[node];
    return study::makesEstimates(run.method)
               ? u"g %1 + h %2 = f %3"_s.arg(own.g).arg(own.h).arg(own.g + own.h)
               : u"g %1"_s.arg(own.g);
}

int stepsOf(const study::Run& run) {
    return static_cast<int>(run.trace.visits.size());
}

class TreeLayout {
public:
    TreeLayout(const study::Run& run, const puzzle::Puzzle& puzzle, int step)
        : m_run{run}, m_step{step}, m_nodes(run.trace.nodes.size()), m_boxes(m_nodes.size()) {
        const study::Trace& trace = run.trace;
        for (int visit = 0; visit < step; ++visit) {
            m_nodes[trace.visits[visit]].visit = visit + 1;
        }
        for (int node = step == stepsOf(run) && run.length ? trace.win.value_or(-1) : -1; node >= 0;
             node = trace.nodes[node].parent) {
            m_nodes[node].isOnAnswer = true;
        }
        for (int node = 0; node < std::ssize(m_nodes) && trace.nodes[node].born <= step; ++node) {
            const int parent = trace.nodes[node].parent;
            Node& own = m_nodes[node];
            own.position = parent < 0
                               ? puzzle::startOf(puzzle.opening)
                               : puzzle::after(m_nodes[parent].position, trace.nodes[node].move);
            own.board = std::visit(
                [&](const auto& position) { return miniatureOf(position, puzzle.looks); },
                own.position);
            m_size = m_size.expandedTo({own.board.width + 2 * kPadding,
                                        own.board.block.height + kTextHeight + 2 * kPadding});
            if (parent >= 0) {
                m_nodes[parent].children.push_back(node);
            }
        }
        m_board.block.height = addSubtree(0, {}) - kRowGap;
    }

    Board takeBoard() { return std::move(m_board); }
    const std::vector<QRectF>& boxes() const { return m_boxes; }

private:
    struct Node {
        puzzle::Position position;
        Board board;
        std::vector<int> children;
        int visit = 0; ///< From 1. 0 while it waits.
        bool isOnAnswer = false;
    };

    /// Gives the top of the next row.
    double addSubtree(int node, QPointF corner) {
        addNode(node, corner);
        const QPointF exit = corner + QPointF{m_size.width(), m_size.height() / 2};
        QPointF next{exit.x() + kColumnGap, corner.y()};
        const auto connect = [&](bool isOnAnswer) {
            const double turn = exit.x() + kColumnGap / 2;
            const double middle = next.y() + m_size.height() / 2;
            // Later lines branch off the first, and do not paint over it.
            const QPointF from = next.y() > corner.y() ? QPointF{turn, exit.y() + 2} : exit;
            addLines(m_board.block, {from, {turn, from.y()}, {turn, middle}, {next.x(), middle}},
                     isOnAnswer ? Tone::Success : Tone::Glass, isOnAnswer ? 3.5 : 1.5);
        };
        // The answer's line comes first, so that it runs straight.
        std::vector<int> children = m_nodes[node].children;
        std::ranges::stable_partition(children,
                                      [&](int child) { return m_nodes[child].isOnAnswer; });
        std::vector<int> leaves;
        for (const int child : children) {
            if (m_nodes[child].children.empty() && !m_nodes[child].isOnAnswer) {
                leaves.push_back(child);
            } else {
                connect(m_nodes[child].isOnAnswer);
                next.ry() = addSubtree(child, next);
            }
        }
        if (!leaves.empty()) {
            connect(false);
            next.ry() = addLeaves(leaves, next);
        }
        return std::max(next.y(), corner.y() + m_size.height() + kRowGap);
    }

    /// Most nodes are leaves. Those of one parent share a frame, which keeps the picture short.
    double addLeaves(const std::vector<int>& leaves, QPointF corner) {
        constexpr double kGap = 4;
        const int count = static_cast<int>(leaves.size());
        const QSizeF pitch = m_size + QSizeF{kGap, kGap};
        const int rows = (count + kLeavesAbreast - 1) / kLeavesAbreast;
        const QRectF frame{corner, QSizeF{pitch.width() * std::min(count, kLeavesAbreast) - kGap,
                                          pitch.height() * rows - kGap}};
        if (count > 1) {
            m_board.block.shapes.emplace_back(Plate{frame.adjusted(-3, -3, 3, 3), 10, Tone::Edge});
        }
        for (int at = 0; at < count; ++at) {
            const int row = at / kLeavesAbreast;
            const int column = at % kLeavesAbreast;
            addNode(leaves[at], corner + QPointF{pitch.width() * column, pitch.height() * row});
        }
        return frame.bottom() + kRowGap + 2;
    }

    void addNode(int node, QPointF corner) {
        Node& own = m_nodes[node];
        const QRectF box{{}, m_size};
        Block block{.height = box.height()};
        const bool isCurrent = own.visit == m_step;
        block.shapes.emplace_back(
            Plate{box, 8, isCurrent ? Tone::Highlight : Tone::Card, Plate::Outline::Thin});
        if (own.visit > 0) {
            QPainterPath outline;
            outline.addRoundedRect(box, 8, 8);
            block.shapes.emplace_back(Stroke{outline, own.isOnAnswer ? Tone::Success : Tone::Ink,
                                             own.isOnAnswer ? 2.5 : 1.2});
        }
        QPointF text{kPadding, kPadding + kTextHeight / 2 - 2};
        if (own.visit > 0) {
            text.rx() = 5 + addLabel(block, text, u"#%1"_s.arg(own.visit),
                                     typeface(12, QFont::Bold), Tone::Ink);
        }
        if (node > 0) {
            addLabel(block, text,
                     QString::fromStdString(puzzle::notationOf(m_run.trace.nodes[node].move)),
                     typeface(12), Tone::Muted);
        }
        addRightLabel(block, {box.right() - kPadding, text.y()}, costsOf(m_run, node), typeface(12),
                      Tone::Ink);
        addBlock(block, {kPadding, kPadding + kTextHeight}, std::move(own.board.block));
        addBlock(m_board.block, corner, std::move(block));
        m_boxes[node] = box.translated(corner);
        m_board.width = std::max(m_board.width, m_boxes[node].right());
    }

    const study::Run& m_run;
    int m_step;
    std::vector<Node> m_nodes;
    std::vector<QRectF> m_boxes;
    QSizeF m_size{study::makesEstimates(m_run.method) ? 200.0 : 120.0, 0};
    Board m_board;
};

} // namespace

QString describeStep(const study::Run& run, int step) {
    QString visit = SearchTree::tr("Step %1 of %2 takes up the position with %3.")
                        .arg(step)
                        .arg(stepsOf(run))
                        .arg(costsOf(run, run.trace.visits[step - 1]));
    if (step < stepsOf(run)) {
        return visit;
    }
    return visit + u' ' +
           (run.length
                ? SearchTree::tr("The answer: %1.").arg(words::answerOf(run))
                : SearchTree::tr("The search goes on, but only its first %1 states are drawn.")
                      .arg(study::kMostDrawnStates));
}

Document searchTreeOf(const ExportContent& content, const Options& options) {
    constexpr double kNarrowest = 760;
    const study::Run& run = lessonOf(content).tree;
    const int step = std::clamp(options.treeStep.value_or(stepsOf(run)), 1, stepsOf(run));
    TreeLayout layout{run, content.puzzle, step};
    Board board = layout.takeBoard();
    const double width = std::max(kNarrowest, board.width);
    const QString title = printable(options.title);
    const QString method = words::nameOf(run.method);
    Block caption = captionOf(title.isEmpty() ? method : u"%1 · %2"_s.arg(title, method),
                              {describeStep(run, step), Tone::Ink}, content.puzzle.opening, width,
                              options.format);
    addParagraph(
        caption, 0, width,
        SearchTree::tr("# is the order in which the search takes positions up; those without one "
                       "wait. g counts the moves made, and h is the estimate of those left."),
        typeface(14), Tone::Muted);
    const QPointF corner{Sheet::kMargin, Sheet::kMargin + caption.height + Sheet::kGap};
    Document document = onOnePage({width, {std::move(caption), std::move(board.block)}});
    for (const QRectF& box : layout.boxes()) {
        document.nodes.push_back(box.translated(corner));
    }
    return document;
}

} // namespace marblewise::picture
