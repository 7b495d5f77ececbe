#include "art/flight.h"
#include "art/pour.h"
#include "art/rack.h"
#include "picture/animation/animated_board.h"
#include "picture/sheet/typeset.h"

#include <QEasingCurve>
#include <QPainter>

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
                .centre =
                    flight.at(isLiquid(m_level.rule) ? std::min(time, Flight::kLanding) : time),
                .growth = art::isLiquid(m_level.rule) ? 0.9 : 1,
                .isInFront = true};
    }

    std::chrono::milliseconds travelTime() const override {
        return tilts() ? pace::kPour : pace::kFlight;
    }

    std::function<Effect(double)> effectOf(const puzzle::Position& before,
                                           const puzzle::Move& move) const override {
        if (!tilts()) {
            return {};
        }
        const int from = std::get<sort::Move>(move).from;
        const auto pour = std::make_shared<const Pour>(m_rack, std::get<sort::Position>(before),
                                                       std::get<sort::Move>(move), m_looks);
        return [=, this](double time) {
            const auto paint = [=, offset = headroom()](QPainter& painter, Ground ground) {
                painter.translate(offset);
                pour->paint(painter, time, colourOf(Tone::Glass, ground));
            };
            return Effect{pour->boundsAt(time).translated(headroom()), paint, from,
                          m_rack.glass(from).adjusted(-4, -3, 4, 2).translated(headroom())};
        };
    }

    std::vector<MarksOnGlass> marksIn(const puzzle::Position& position) const override {
        std::vector<MarksOnGlass> all;
        for (int tube = 0; tube < m_level.tubeCount(); ++tube) {
            const auto& now = std::get<sort::Position>(position);
            TubeMarks marks = marksOf(tube, m_level, now, m_looks);
            marks.capped = now.tubes[tube].isFinished() ? 1 : 0;
            all.push_back({m_rack.glass(tube).translated(headroom()), marks});
        }
        return all;
    }

private:
    bool tilts() const { return m_level.rule == sort::Rule::Pour; }
    /// For the highest arc or a tilted tube, less the room that the rack has above its tubes.
    QPointF headroom() const {
        return {0, tilts() ? 14 : std::max(0.0, std::round(width() / 10) - 18)};
    }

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
        opening, content.looks(),
        rowsOf(opening.tubeCount(), options.tubesPerRow, options.tubeRows));
}

} // namespace marblewise::picture
