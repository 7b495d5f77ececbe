#include "picture/animation/animated_board.h"

#include "art/flight.h"
#include "art/rack.h"
#include "art/typeface.h"
#include "picture/sheet/typeset.h"

#include <QCoreApplication>
#include <QEasingCurve>

namespace marblewise::picture {
namespace {

/// On a plate of its own, so that it can be read over a transparent ground.
void addTag(Block& block, QPointF centre, const QString& text) {
    constexpr double kHeight = 18;
    const QFont font = typeface(13, QFont::DemiBold);
    const QSizeF size{std::max(kHeight, widthOf(text, font) + 10), kHeight};
    block.shapes.emplace_back(
        Plate{{centre - QPointF{size.width(), kHeight} / 2, size}, kHeight / 2, Tone::Card});
    addCentredLabel(block, centre, text, font, Tone::Muted);
}

/// A groove that holds balls side by side: centred if it has one line, or else wrapped like text.
class Lane {
public:
    Lane(int room, int mostPerLine, double ball, QPointF topMiddle)
        : m_lines{std::max(1, (room + mostPerLine - 1) / mostPerLine)},
          m_perLine{std::max(1, (room + m_lines - 1) / m_lines)}, m_ball{ball},
          m_topMiddle{topMiddle} {}

    double width() const { return (m_perLine + kSpare) * m_ball; }
    double bottom() const { return m_topMiddle.y() + m_lines * pitch(); }

    QPointF centreOf(Place place) const {
        const int across = m_lines > 1 ? m_perLine : place.holderSize;
        const auto [line, column] = std::div(place.slot, m_perLine);
        return m_topMiddle +
               QPointF{(column - (across - 1) / 2.0) * m_ball, (line + 0.5) * pitch()};
    }

    void addGrooves(Block& block) const {
        for (int line = 0; line < m_lines; ++line) {
            QRectF groove{0, 0, width(), (1 + kSpare) * m_ball};
            groove.moveCenter(m_topMiddle + QPointF{0, (line + 0.5) * pitch()});
            block.shapes.emplace_back(
                Plate{groove, groove.height() / 2, Tone::Groove, Plate::Outline::Thin});
        }
    }

private:
    static constexpr double kSpare = 0.24; ///< Of a ball, around the balls.

    double pitch() const { return m_ball * 1.5; }

    int m_lines;
    int m_perLine;
    double m_ball;
    QPointF m_topMiddle;
};

class AnimatedRow : public AnimatedBoard {
    Q_DECLARE_TR_FUNCTIONS(AnimatedRow)

public:
    AnimatedRow(int longestRow, int hand)
        : m_ball{ballFor(std::max(longestRow, hand))},
          m_perLine{static_cast<int>(kWidest / m_ball)},
          m_width{std::max(Lane{longestRow, m_perLine, m_ball, {}}.width(),
                           Lane{hand, m_perLine, m_ball, {}}.width())},
          m_row{longestRow, m_perLine, m_ball, {m_width / 2, 0}},
          m_hand{hand, m_perLine, m_ball, {m_width / 2, m_row.bottom() + kTagRoom}} {}

    double width() const override { return m_width; }
    double pieceSize() const override { return m_ball; }

    Block background() const override {
        Block block{.height = m_hand.bottom()};
        m_row.addGrooves(block);
        addTag(block, {m_width / 2, m_row.bottom() + kTagRoom - 10}, tr("Hand"));
        m_hand.addGrooves(block);
        return block;
    }

    Sprite resting(Colour colour, Place place) const override {
        return {.colour = colour,
                .centre = (place.holder == puzzle::kRowHolder ? m_row : m_hand).centreOf(place)};
    }

    Sprite travelling(Colour colour, Place from, Place to, double time) const override {
        Sprite sprite = resting(colour, from);
        sprite.centre += (resting(colour, to).centre - sprite.centre) * m_ease.valueForProgress(time);
        sprite.isInFront = from.holder != to.holder;
        return sprite;
    }

private:
    static constexpr double kWidest = 720;
    static constexpr double kTagRoom = 36;

    /// The file grows with the area that moves, so many balls are drawn smaller.
    static double ballFor(int balls) { return balls <= 16 ? 42 : balls <= 48 ? 30 : 24; }

    double m_ball;
    int m_perLine;
    double m_width;
    Lane m_row;
    Lane m_hand;
    QEasingCurve m_ease{QEasingCurve::InOutCubic};
};

class AnimatedTubes : public AnimatedBoard {
public:
    AnimatedTubes(const sort::Position& level, int tubesPerRow)
        : m_rack{level, tubesPerRow}, m_tubes{level.tubeCount()},
          m_isLiquid{level.rule == sort::Rule::Pour} {}

    double width() const override { return m_rack.size().width(); }
    double pieceSize() const override { return m_rack.stretch(0, 0, 1).box.width(); }

    Block background() const override {
        Block tubes{.height = m_rack.size().height()};
        for (int tube = 0; tube < m_tubes; ++tube) {
            tubes.shapes.emplace_back(Glass{m_rack.glass(tube)});
            addTag(tubes, m_rack.numberCentre(tube), QString::number(tube + 1));
        }
        Block block;
        addBlock(block, headroom(), std::move(tubes));
        return block;
    }

    Sprite resting(Colour colour, Place place) const override {
        const Stretch place = m_rack.stretch(place.holder, place.slot, 1);
        const auto layer = place.isFoot ? Sprite::Form::BottomLayer : Sprite::Form::Layer;
        return {colour, m_isLiquid ? layer : Sprite::Form::Ball, place.box.center() + headroom()};
    }

    Sprite travelling(Colour colour, Place from, Place to, double time) const override {
        if (from.holder == to.holder) {
            return resting(colour, to);
        }
        const Flight flight{resting(colour, from).centre, mouthOf(from.holder), mouthOf(to.holder),
                            resting(colour, to).centre};
        return {.colour = colour,
                .centre = flight.at(m_ease.valueForProgress(time)),
                .growth = m_isLiquid ? 0.9 : 1,
                .isInFront = true};
    }

private:
    /// For the highest arc, less the room that the rack has above its tubes.
    QPointF headroom() const { return {0, std::max(0.0, std::round(width() / 10) - 18)}; }

    QPointF mouthOf(int tube) const {
        const QRectF glass = m_rack.glass(tube);
        return QPointF{glass.center().x(), glass.top() - 0.6 * pieceSize()} + headroom();
    }

    Rack m_rack;
    int m_tubes;
    bool m_isLiquid;
    QEasingCurve m_ease{QEasingCurve::InOutSine};
};

std::unique_ptr<AnimatedBoard> animatedBoardOf(const zuma::Position& opening, const ExportContent& content,
                               const Options& /*options*/) {
    std::size_t longest = opening.row.size();
    zuma::Position position = zuma::startOf(opening);
    for (const puzzle::Move& move : content.outcome.moves) {
        longest = std::max(longest, position.row.size() + 1);
        position = zuma::play(position, std::get<zuma::Move>(move)).after;
    }
    return std::make_unique<AnimatedRow>(static_cast<int>(longest),
                                       static_cast<int>(opening.hand.size()));
}

std::unique_ptr<AnimatedBoard> animatedBoardOf(const sort::Position& opening, const ExportContent& /*content*/,
                               const Options& options) {
    return std::make_unique<AnimatedTubes>(opening, options.tubesPerRow);
}

} // namespace

std::unique_ptr<AnimatedBoard> animatedBoardFor(const ExportContent& content, const Options& options) {
    return std::visit([&](const auto& opening) { return animatedBoardOf(opening, content, options); },
                      content.puzzle.opening);
}

} // namespace marblewise::picture
