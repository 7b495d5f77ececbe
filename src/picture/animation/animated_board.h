#pragma once

#include "picture/export_content.h"
#include "picture/sheet/shapes.h"
#include "puzzle/scene.h"

namespace marblewise::picture {

/// A piece as it is seen at one moment.
struct Actor {
    enum class Form { Ball, RingedBall, Layer, BottomLayer };

    Colour colour{};
    Form form = Form::Ball;
    QPointF centre;
    double growth = 1;
    double opacity = 1;
    bool isAloft = false; ///< It passes in front of the others.

    bool operator==(const Actor&) const = default;
};

/// A place in a scene.
struct Seat {
    int holder;
    int slot;
    int holderSize;
};

/// A game's board in an animation: what stands still, and where the pieces are on it.
class Stage {
public:
    virtual ~Stage() = default;

    virtual double width() const = 0;
    virtual double pieceSize() const = 0;
    virtual Block scenery() const = 0;
    virtual Actor seated(Colour colour, Seat seat) const = 0;
    /// When `time`, from 0 to 1, of its way from seat to seat has passed.
    virtual Actor travelling(Colour colour, Seat from, Seat to, double time) const = 0;
};

/// The story's moves must be legal.
std::unique_ptr<Stage> stageFor(const Story& story, const Options& options);

} // namespace marblewise::picture
