#include "art/typeface.h"
#include "picture/animation/animated_board.h"
#include "picture/sheet/typeset.h"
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
          m_row{Track::within(kWidest, Track::Course::Winding, longestRow, m_ball)},
          m_hand{Track::within(kWidest, Track::Course::Tray, hand, m_ball, kHandSpacing)},
          m_width{std::max(m_row.bounds().width(), m_hand.bounds().width())} {
        m_row = m_row.at({m_width / 2, 0});
        m_hand = m_hand.at({m_width / 2, m_row.bounds().bottom() + kTagRoom});
    }

    double width() const override { return m_width; }
    double pieceSize() const override { return m_ball; }

    Block background() const override {
        Block block{.height = m_hand.bounds().bottom()};
        addBed(block, m_row);
        addBed(block, m_hand);
        const int stride = m_ball < kSmallestNumbered ? 5 : 1;
        for (int number = stride; number <= m_row.room(); number += stride) {
            addCentredLabel(block, m_row.numberAt(number - 1, m_row.room()),
                            QString::number(number), typeface(qRound(6 + m_ball / 7)), Tone::Muted);
        }
        addTag(block, {m_width / 2, m_hand.bounds().top() - 10}, m_handName);
        return block;
    }

    /// The row starts at the front and is not centred, since its numbers stand still.
    Sprite resting(Colour colour, Place place) const override {
        return {.colour = colour,
                .centre = place.holder == puzzle::kRowHolder
                              ? m_row.centreOf(place.slot, m_row.room())
                              : m_hand.centreOf(place.slot, place.holderSize)};
    }

    Sprite travelling(Colour colour, Place from, Place to, double time) const override {
        constexpr int kMostThatRoll = 24; // Rolling balls make a large file.
        constexpr int kTurnStep = 15;
        const double gone = m_ease.valueForProgress(time);
        Sprite sprite = resting(colour, to);
        if (from.holder != puzzle::kRowHolder) {
            const QPointF start = resting(colour, from).centre;
            sprite.centre = start + (sprite.centre - start) * gone;
            sprite.isInFront = from.holder != to.holder;
            return sprite;
        }
        sprite.centre = m_row.centreOf(std::lerp(from.slot, to.slot, gone), m_row.room());
        if (to.holderSize <= kMostThatRoll) {
            const double degrees = m_row.degreesRolled(from.slot, to.slot) * gone;
            sprite.degrees = qRound(degrees / kTurnStep) * kTurnStep % 360;
        }
        return sprite;
    }

private:
    static constexpr double kWidest = 720;
    static constexpr double kTagRoom = 30;
    static constexpr double kHandSpacing = 1.4;
    static constexpr double kSmallestNumbered = 30;

    /// The file grows with the area that moves, so many balls are drawn smaller.
    static double ballFor(int balls) {
        return balls <= 16 ? 42 : balls <= 48 ? 30 : balls <= 200 ? 24 : 20;
    }

    QString m_handName;
    double m_ball;
    Track m_row;
    Track m_hand;
    double m_width;
    QEasingCurve m_ease{QEasingCurve::InOutCubic};
};

} // namespace

std::unique_ptr<AnimatedBoard> animatedBoardOf(const zuma::Position& opening,
                                               const ExportContent& content,
                                               const Options& /*options*/) {
    const Balls hand = puzzle::handThroughout(opening, content.outcome.moves);
    return std::make_unique<AnimatedRow>(
        longestRow(opening, content.outcome.moves), static_cast<int>(hand.size()),
        opening.hasAnyBall ? handViewOf(opening).name : AnimatedRow::tr("Hand"));
}

} // namespace marblewise::picture
