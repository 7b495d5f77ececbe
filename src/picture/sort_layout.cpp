#include "picture/sort_layout.h"

#include "picture/rack.h"
#include "picture/typeface.h"
#include "picture/typeset.h"
#include "words/verdicts.h"

#include <QCoreApplication>

#include <algorithm>

namespace marblewise::picture {
namespace {

constexpr double kNarrowestCard = 300; ///< Room for a heading.
constexpr double kNarrowestSheet = 612;
constexpr double kWidestSheet = 1500; ///< Unless one card is wider.

/// A move, and how many balls it carried.
struct Transfer {
    sort::Move move;
    int count;
};

class SortLayout {
    Q_DECLARE_TR_FUNCTIONS(SortLayout)

public:
    SortLayout(const sort::Position& opening, const Story& story, const Options& options)
        : m_opening{opening}, m_story{story}, m_rack{opening, options.tubesPerRow} {
        const double needed = std::max(kNarrowestCard, m_rack.size().width() + 2 * kCardPadding);
        const int cards = story.outcome.length() + 1;
        const int most = std::max(1, static_cast<int>(kWidestSheet / (needed + Sheet::kGap)));
        const int rows = (cards + most - 1) / most;
        m_columns = (cards + rows - 1) / rows;
        m_cardWidth = m_columns == 1 ? std::max(needed, kNarrowestSheet) : needed;
    }

    Sheet layOut() const {
        std::vector<Block> cards{card({}, tr("Start"), m_opening, std::nullopt)};
        sort::Position position = m_opening;
        int number = 0;
        for (const puzzle::Move& move : m_story.outcome.moves) {
            const QString what = words::describe(position, move, m_story.puzzle.looks);
            const bool isPlayers = ++number <= m_story.playedFirst && !m_story.ownMoves;
            sort::Step step = sort::play(position, std::get<sort::Move>(move));
            position = std::move(step.after);
            cards.push_back(card(QString::number(number),
                                 isPlayers ? tr("Player: %1").arg(what) : what, position,
                                 Transfer{std::get<sort::Move>(move), step.count}));
        }
        Sheet sheet = inColumns(std::move(cards), m_columns, m_cardWidth);
        if (number > 0) {
            sheet.blocks.push_back(key());
        }
        return sheet;
    }

private:
    Block card(const QString& number, const QString& heading, const sort::Position& position,
               const std::optional<Transfer>& last) const {
        Block tubes{.height = m_rack.size().height()};
        for (int tube = 0; tube < position.tubeCount(); ++tube) {
            addTube(tubes, position, tube,
                    last && (tube == last->move.from || tube == last->move.to));
        }
        if (last) {
            addMarks(tubes, position, *last);
        }
        OpenCard card = openCard(number, heading, m_cardWidth);
        addBlock(card.block, {(m_cardWidth - m_rack.size().width()) / 2, card.block.height},
                 std::move(tubes));
        return closeCard(std::move(card), m_cardWidth);
    }

    void addTube(Block& block, const sort::Position& position, int tube, bool isUsed) const {
        const bool isLiquid = position.rule == sort::Rule::Pour;
        // Among liquids, a lit tube would look like a full one.
        block.shapes.emplace_back(Glass{m_rack.glass(tube), isUsed && !isLiquid});
        int slot = 0;
        for (const Colour colour : position.tubes[tube].balls) {
            const Stretch place = m_rack.stretch(tube, slot++, 1);
            const BallStyle style = styleOf(colour, m_story.puzzle.looks);
            if (isLiquid) {
                block.shapes.emplace_back(Layer{place, style});
            } else {
                block.shapes.emplace_back(Ball{place.box, style});
            }
        }
        const QString number = QString::number(tube + 1);
        const QFont font = isUsed ? typeface(16, QFont::Bold) : typeface(13);
        addLabel(block, m_rack.numberCentre(tube) - QPointF{widthOf(number, font) / 2, 0}, number,
                 font, isUsed ? Tone::Ink : Tone::Muted);
    }

    void addMarks(Block& block, const sort::Position& after, const Transfer& last) const {
        const auto [from, to] = last.move;
        const bool isRound = after.rule != sort::Rule::Pour;
        block.shapes.emplace_back(Frame{m_rack.stretch(from, after.tubes[from].size(), last.count),
                                        Frame::Kind::Left, isRound});
        block.shapes.emplace_back(
            Frame{m_rack.stretch(to, after.tubes[to].size() - last.count, last.count),
                  Frame::Kind::Arrived, isRound});
        block.shapes.emplace_back(Arrow{m_rack.route(last.move)});
    }

    Block key() const {
        constexpr double middle = 18;
        constexpr double side = 18;
        Block block{.height = 28};
        double left = kCardPadding;
        const auto explain = [&](Frame::Kind kind, const QString& text) {
            block.shapes.emplace_back(Frame{
                {{left, middle - side / 2, side, side}}, kind, m_opening.rule != sort::Rule::Pour});
            left =
                28 + addLabel(block, {left + side + 10, middle}, text, typeface(14), Tone::Muted);
        };
        explain(Frame::Kind::Left, tr("taken from here"));
        explain(Frame::Kind::Arrived, tr("put here"));
        addLabel(block, {left, middle}, tr("The tubes are shown after each move."), typeface(14),
                 Tone::Muted);
        return block;
    }

    const sort::Position& m_opening;
    const Story& m_story;
    Rack m_rack;
    int m_columns;
    double m_cardWidth;
};

} // namespace

Sheet layOutSteps(const sort::Position& opening, const Story& story, const Options& options) {
    return SortLayout{opening, story, options}.layOut();
}

} // namespace marblewise::picture
