#include "picture/sheet/game_layouts.h"

#include "art/rack.h"
#include "art/typeface.h"
#include "picture/sheet/typeset.h"
#include "words/verdicts.h"

#include <QCoreApplication>

#include <algorithm>

namespace marblewise::picture {
namespace {

constexpr double kNarrowestCard = 300; ///< Room for a heading.
constexpr double kNarrowestSheet = 612;

/// A move, and how many balls it carried.
struct Transfer {
    sort::Move move;
    int count;
};

void addTube(Block& block, const Rack& rack, const sort::Position& position,
             const puzzle::Looks& looks, int tube, bool isUsed) {
    const bool isLiquid = art::isLiquid(position.rule);
    // Among liquids, a lit tube would look like a full one.
    block.shapes.emplace_back(Glass{rack.glass(tube), isUsed && !isLiquid});
    int slot = 0;
    for (const Colour colour : position.tubes[tube].balls) {
        const Stretch place = rack.stretch(tube, slot++, 1);
        const BallStyle style = styleOf(colour, looks);
        if (isLiquid) {
            block.shapes.emplace_back(Layer{place, style});
        } else {
            block.shapes.emplace_back(Ball{place.box, style});
        }
    }
    if (const TubeMarks marks = marksOf(tube, position, position, looks); !marks.isEmpty()) {
        block.shapes.emplace_back(MarksOnGlass{rack.glass(tube), marks});
    }
    addCentredLabel(block, rack.numberCentre(tube), QString::number(tube + 1),
                    isUsed ? typeface(16, QFont::Bold) : typeface(13),
                    isUsed ? Tone::Ink : Tone::Muted);
}

void addTransfer(Block& block, const Rack& rack, const sort::Position& after,
                 const Transfer& last) {
    const auto [from, to, most] = last.move;
    const bool isRound = !isLiquid(after.rule);
    // After a drain the other balls sink, so there is no emptied slot to outline.
    if (after.rule != sort::Rule::Drain) {
        block.shapes.emplace_back(
            SlotOutline{rack.stretch(from, after.tubes[from].size(), last.count),
                        SlotOutline::Kind::Left, isRound});
    }
    block.shapes.emplace_back(
        SlotOutline{rack.stretch(to, after.tubes[to].size() - last.count, last.count),
                    SlotOutline::Kind::Arrived, isRound});
    block.shapes.emplace_back(Arrow{rack.route(last.move)});
}

Board tubesOf(const Rack& rack, const sort::Position& position, const puzzle::Looks& looks,
              const std::optional<Transfer>& last = {}) {
    Block block{.height = rack.size().height()};
    for (int tube = 0; tube < position.tubeCount(); ++tube) {
        addTube(block, rack, position, looks, tube,
                last && (tube == last->move.from || tube == last->move.to));
    }
    if (last) {
        addTransfer(block, rack, position, *last);
    }
    return {std::move(block), rack.size().width()};
}

Rack rackFor(const sort::Position& level, const Options& options) {
    return {level, rowsOf(level.tubeCount(), options.tubesPerRow, options.tubeRows)};
}

int bestTubesPerRow(const sort::Position& level, QSizeF room) {
    const auto scaleWith = [&](int perRow) { return scaleToFit(Rack{level, perRow}.size(), room); };
    int best = level.tubeCount();
    for (int rows = 2; rows <= level.tubeCount(); ++rows) {
        const int perRow = (level.tubeCount() + rows - 1) / rows;
        best = scaleWith(perRow) > scaleWith(best) ? perRow : best;
    }
    return best;
}

class SortLayout {
    Q_DECLARE_TR_FUNCTIONS(SortLayout)

public:
    SortLayout(const sort::Position& opening, const ExportContent& content, Rack rack)
        : m_opening{startOf(opening)}, m_content{content}, m_rack{std::move(rack)} {}

    std::vector<StepView> views() const {
        const puzzle::Looks looks = m_content.looks();
        std::vector<StepView> views{{0, tr("Start"), {}, tubesOf(m_rack, m_opening, looks)}};
        sort::Position position = m_opening;
        int number = 0;
        for (const puzzle::Move& move : m_content.outcome.moves) {
            const QString what = words::describe(position, move, looks);
            const bool isPlayers = ++number <= m_content.playedFirst && !m_content.ownMoves;
            sort::Step step = sort::play(position, std::get<sort::Move>(move));
            position = std::move(step.after);
            views.push_back({number,
                             isPlayers ? tr("Player: %1").arg(what) : what,
                             {},
                             tubesOf(m_rack, position, looks,
                                     Transfer{std::get<sort::Move>(move), step.count})});
        }
        return views;
    }

    Sheet layOut(double widest) const {
        const double needed = std::max(kNarrowestCard, m_rack.size().width() + 2 * kCardPadding);
        const int count = m_content.outcome.length() + 1;
        const int most = std::max(1, static_cast<int>(widest / (needed + Sheet::kGap)));
        const int rows = (count + most - 1) / most;
        const int columns = (count + rows - 1) / rows;
        const double width = columns == 1 ? std::max(needed, kNarrowestSheet) : needed;

        std::vector<Block> cards;
        for (StepView& view : views()) {
            OpenCard card = openCard(view.move > 0 ? QString::number(view.move) : QString{},
                                     view.heading, width);
            addBlock(card.block, {(width - view.board.width) / 2, card.block.height},
                     std::move(view.board.block));
            cards.push_back(closeCard(std::move(card), width));
        }
        Sheet sheet = inColumns(std::move(cards), columns, width);
        if (count > 1) {
            sheet.blocks.push_back(key());
        }
        return sheet;
    }

private:
    Block key() const {
        constexpr double middle = 18;
        constexpr double side = 18;
        Block block{.height = 28};
        double left = kCardPadding;
        const auto explain = [&](SlotOutline::Kind kind, const QString& text) {
            block.shapes.emplace_back(SlotOutline{
                {{left, middle - side / 2, side, side}}, kind, !isLiquid(m_opening.rule)});
            left =
                28 + addLabel(block, {left + side + 10, middle}, text, typeface(14), Tone::Muted);
        };
        if (m_opening.rule != sort::Rule::Drain) {
            explain(SlotOutline::Kind::Left, tr("taken from here"));
        }
        explain(SlotOutline::Kind::Arrived, tr("put here"));
        addLabel(block, {left, middle}, tr("The tubes are shown after each move."), typeface(14),
                 Tone::Muted);
        return block;
    }

    sort::Position m_opening;
    const ExportContent& m_content;
    Rack m_rack;
};

} // namespace

Sheet layOutSteps(const sort::Position& opening, const ExportContent& content,
                  const Options& options, QSizeF room) {
    return SortLayout{opening, content, rackFor(opening, options)}.layOut(room.width());
}

Board boardOf(const sort::Position& position, const puzzle::Looks& looks, const Options& options,
              QSizeF /*room*/) {
    return tubesOf(rackFor(position, options), position, looks);
}

std::vector<StepView> stepViewsOf(const sort::Position& opening, const ExportContent& content,
                                  const Options& options, QSizeF room) {
    const Rack rack = options.tubesPerRow > 0 ? rackFor(opening, options)
                                              : Rack{opening, bestTubesPerRow(opening, room)};
    std::vector<StepView> views = SortLayout{opening, content, rack}.views();
    const puzzle::Position end = puzzle::replay(opening, content.outcome.moves).reached;
    views.push_back({.board = tubesOf(rack, std::get<sort::Position>(end), content.looks())});
    return views;
}

} // namespace marblewise::picture
