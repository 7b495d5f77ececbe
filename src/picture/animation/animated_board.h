#pragma once

#include "art/pace.h"
#include "picture/export_content.h"
#include "picture/sheet/shapes.h"
#include "puzzle/scene.h"

#include <functional>

namespace marblewise::picture {

/// A piece as it is seen at one moment.
struct Sprite {
    enum class Form { Ball, RingedBall, Layer, BottomLayer };

    Colour colour{};
    Form form = Form::Ball;
    QPointF centre;
    double growth = 1;
    double opacity = 1;
    int degrees = 0;        ///< How far it has rolled.
    bool isInFront = false; ///< It passes in front of the others.

    bool operator==(const Sprite&) const = default;
};

/// What is drawn afresh in each frame, in front of all else.
struct Effect {
    QRectF bounds;
    std::function<void(QPainter&, Ground)> paint;
    /// A tube that it draws itself, and what that tube covers at rest.
    int liftedTube = -1;
    QRectF vacated;
};

/// A place in a scene.
struct Place {
    int holder;
    int slot;
    int holderSize;
};

/// A game's board in an animation: what stands still, and where the pieces are on it.
class AnimatedBoard {
public:
    virtual ~AnimatedBoard() = default;

    virtual double width() const = 0;
    virtual double pieceSize() const = 0;
    virtual Block background() const = 0;
    virtual Sprite resting(Colour colour, Place place) const = 0;
    /// When `time`, from 0 to 1, of its way from place to place has passed.
    virtual Sprite travelling(Colour colour, Place from, Place to, double time) const = 0;
    virtual std::chrono::milliseconds travelTime() const { return pace::kTravel; }
    /// For a move that is shown as a whole and not piece by piece: its effect at each time.
    virtual std::function<Effect(double)> effectOf(const puzzle::Position& /*before*/,
                                                   const puzzle::Move& /*move*/) const {
        return {};
    }
    /// For each tube, what is drawn in front of the pieces that rest.
    virtual std::vector<MarksOnGlass> marksIn(const puzzle::Position& /*position*/) const {
        return {};
    }
};

/// A text on a plate of its own, so that it can be read over a transparent ground.
void addTag(Block& block, QPointF centre, const QString& text);

std::unique_ptr<AnimatedBoard> animatedBoardOf(const zuma::Position& opening,
                                               const ExportContent& content,
                                               const Options& options);
std::unique_ptr<AnimatedBoard> animatedBoardOf(const sort::Position& opening,
                                               const ExportContent& content,
                                               const Options& options);

/// The moves must be legal.
std::unique_ptr<AnimatedBoard> animatedBoardFor(const ExportContent& content,
                                                const Options& options);

} // namespace marblewise::picture
