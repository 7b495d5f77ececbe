#include "art/flight.h"
#include "art/rack.h"
#include "picture/animation/animated_board.h"
#include "picture/sheet/typeset.h"

#include <QEasingCurve>

namespace marblewise::picture {
namespace {

class AnimatedTubes : public AnimatedBoard {
public:
    AnimatedTubes(const sort::Position& level, const puzzle::Looks& looks, const QList<int>& rows)
        : m_rack{level, rows}, m_level{level}, m_looks{looks} {}

    double width() const override { return m_rack.size().width(); }
    double pieceSize() const override { return m_rack.ballSize(); }

    Block background() const override {
        Block tubes{.height = m_rack.size().height()};
        for (int tube = 0; tube < m_level.tubeCount(); ++tube) {
            tubes.shapes.emplace_back(Glass{m_rack.glass(tube)});
            addTag(tubes, m_rack.numberCentre(tube), QString::number(tube + 1));
        }
        Block block;
        addBlock(block, headroom(), std::move(tubes));
        return block;
    }

    Sprite resting(Colour colour, Place place) const override {
        const auto layer = place.slot == 0 ? Sprite::Form::BottomLayer : Sprite::Form::Layer;
        return {colour, art::isLiquid(m_level.rule) ? layer : Sprite::Form::Ball,
                m_rack.centreOf(place.holder, place.slot) + headroom()};
    }

    Sprite travelling(Colour colour, Place from, Place to, double time) const override {
        if (from.holder == to.holder) {
            Sprite sinking = resting(colour, to);
            sinking.centre += (resting(colour, from).centre - sinking.centre) *
                              (1 - m_ease.valueForProgress(std::min(1.0, 2 * time)));
            return sinking;
        }
        const art::Flight flight{
            resting(colour, from).centre, m_rack.exitOf(from.holder) + headroom(),
            m_rack.mouthOf(to.holder) + headroom(), resting(colour, to).centre};
        return {.colour = colour,
                .centre = flight.at(m_ease.valueForProgress(time)),
                .growth = art::isLiquid(m_level.rule) ? 0.9 : 1,
                .isInFront = true};
    }

    std::vector<MarksOnGlass> marksIn(const puzzle::Position& position) const override {
        std::vector<MarksOnGlass> all;
        for (int tube = 0; tube < m_level.tubeCount(); ++tube) {
            const TubeMarks marks =
                marksOf(tube, m_level, std::get<sort::Position>(position), m_looks);
            if (!marks.isEmpty()) {
                all.push_back({m_rack.glass(tube).translated(headroom()), marks});
            }
        }
        return all;
    }

private:
    /// For the highest arc, less the room that the rack has above its tubes.
    QPointF headroom() const { return {0, std::max(0.0, std::round(width() / 10) - 18)}; }

    art::Rack m_rack;
    sort::Position m_level;
    puzzle::Looks m_looks;
    QEasingCurve m_ease{QEasingCurve::InOutSine};
};

} // namespace

std::unique_ptr<AnimatedBoard> animatedBoardOf(const sort::Position& opening,
                                               const ExportContent& content,
                                               const Options& options) {
    return std::make_unique<AnimatedTubes>(
        opening, content.puzzle.looks,
        rowsOf(opening.tubeCount(), options.tubesPerRow, options.tubeRows));
}

} // namespace marblewise::picture
