#pragma once

#include "base/random.h"
#include "sort/rules.h"

#include <QColor>
#include <QImage>
#include <QPainter>
#include <QRectF>

#include <optional>
#include <vector>

/// Draws screenshots of games that do not exist.
namespace marblewise::testing {

struct Skin {
    enum class Pattern { None, Grid, Doodles };

    QSize size;
    bool isDark = false;
    QColor sky;
    QColor ground;
    Pattern pattern = Pattern::None;
    QColor wall;
    double wallWidth = 0; ///< In widths of a tube, like the next three.
    double roundness = 0;
    double gap = 0;
    double headroom = 0;
    double layerHeight = 0; ///< Of liquid. Balls are as high as they are wide.
    int glassOpacity = 0;   ///< Of white, up to 255.
    bool hasRim = false;
    bool isGlossy = false;
    bool hasCorks = false;
    bool hasShelves = false;
    bool hasNecks = false;
    bool isStaggered = false;
    bool hasRingedBalls = false;
    double emblemWidth = 0.48;   ///< In widths of a tube.
    bool showsEmblems = true;    ///< On curtains, of the colour that lifts them.
    std::vector<QColor> colours; ///< For A, B, C and so on.
};

Skin randomSkin(Random& random);

double between(Random& random, double least, double most);
void drawLabel(QPainter& painter, const QRectF& rect, const QString& text, const QColor& colour);
/// The background, with buttons and an advert.
QImage emptyScreen(const Skin& skin);

/// What the player is in the middle of.
struct Gesture {
    std::optional<int> liftedTube;
    std::optional<int> liftedBall; ///< The tube whose top ball hovers over it.
};

struct Painting {
    QImage image;
    std::vector<QRectF> tubes;
    int tubesPerRow = 0;
};

/// Balls for the rule `ball` and liquid for the others, between buttons and an advert.
/// Locked tubes show a padlock, and those that wait for a colour hang behind a curtain. Fixed ones
/// are strapped, and those for one colour wear a collar of it.
Painting paint(const sort::Position& level, const Skin& skin, const Gesture& gesture = {});

/// A shuffled level with two empty tubes, after up to `moves` random moves.
sort::Position randomLevel(Random& random, sort::Rule rule, int moves);

} // namespace marblewise::testing
