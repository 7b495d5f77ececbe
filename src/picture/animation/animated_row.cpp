#include "art/groove.h"
#include "art/row_motion.h"
#include "picture/animation/animated_board.h"
#include "picture/sheet/zuma_rows.h"

#include <QCoreApplication>
#include <QEasingCurve>

namespace marblewise::picture {
namespace {

class AnimatedRow : public AnimatedBoard {
    Q_DECLARE_TR_FUNCTIONS(AnimatedRow)

public:
    AnimatedRow(int longestRow, int hand, QString handName)
        : m_handName{std::move(handName)}, m_ball{ballFor(std::max(longestRow, hand))},
          m_width{std::max(grooveFor(longestRow, {}).outlineOf(0).width(),
                           grooveFor(hand, {}).outlineOf(0).width())},
          m_row{grooveFor(longestRow, {m_width / 2, 0})},
          m_hand{grooveFor(hand, {m_width / 2, m_row.bottom() + kTagRoom})} {}

    double width() const override { return m_width; }
    double pieceSize() const override { return m_ball; }

    Block background() const override {
        Block block{.height = m_hand.bottom()};
        for (const art::Groove& groove : {m_row, m_hand}) {
            for (int line = 0; line < groove.lines(); ++line) {
                const QRectF outline = groove.outlineOf(line);
                block.shapes.emplace_back(
                    Plate{outline, outline.height() / 2, Tone::Groove, Plate::Outline::Thin});
            }
        }
        addTag(block, {m_width / 2, m_row.bottom() + kTagRoom - 10}, m_handName);
        return block;
    }

    Sprite resting(Colour colour, Place place) const override {
        const art::Groove& groove = place.holder == puzzle::kRowHolder ? m_row : m_hand;
        return {.colour = colour, .centre = groove.centreOf(place.slot, place.holderSize)};
    }

    Sprite travelling(Colour colour, Place from, Place to, double time) const override {
        constexpr int kMostThatRoll = 24; // Rolling balls make a large file.
        constexpr int kTurnStep = 15;
        const double gone = m_ease.valueForProgress(time);
        const QPointF start = resting(colour, from).centre;
        Sprite sprite = resting(colour, to);
        sprite.isInFront = from.holder != to.holder;
        const Roll roll =
            sprite.isInFront ? Roll{start} : Roll::between(start, sprite.centre, m_ball);
        sprite.centre = roll.from + (sprite.centre - roll.from) * gone;
        sprite.opacity = roll.fadesIn ? gone : 1;
        sprite.degrees = to.holderSize > kMostThatRoll
                             ? 0
                             : qRound(roll.degrees * gone / kTurnStep) * kTurnStep % 360;
        return sprite;
    }

private:
    static constexpr double kWidest = 720;
    static constexpr double kTagRoom = 36;

    /// The file grows with the area that moves, so many balls are drawn smaller.
    static double ballFor(int balls) { return balls <= 16 ? 42 : balls <= 48 ? 30 : 24; }
    art::Groove grooveFor(int room, QPointF topMiddle) const {
        return {room, static_cast<int>(kWidest / m_ball), m_ball, 1.5, topMiddle};
    }

    QString m_handName;
    double m_ball;
    double m_width;
    art::Groove m_row;
    art::Groove m_hand;
    QEasingCurve m_ease{QEasingCurve::InOutCubic};
};

} // namespace

std::unique_ptr<AnimatedBoard> animatedBoardOf(const zuma::Position& opening,
                                               const ExportContent& content,
                                               const Options& /*options*/) {
    // The hand * gains a colour when a move needs one that was not on offer.
    Balls hand = offeredHand(opening);
    for (const puzzle::Move& move : content.outcome.moves) {
        if (const Colour colour = std::get<zuma::Move>(move).colour;
            std::ranges::count(hand, colour) == 0) {
            hand.push_back(colour);
        }
    }
    return std::make_unique<AnimatedRow>(
        longestRow(opening, content.outcome.moves), static_cast<int>(hand.size()),
        opening.hasAnyBall ? handViewOf(opening).name : AnimatedRow::tr("Hand"));
}

} // namespace marblewise::picture
