#include "picture/animation/storyboard.h"

#include "art/burst.h"
#include "art/pace.h"
#include "words/verdicts.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace marblewise::picture {
namespace {

using namespace std::chrono_literals;
using puzzle::Piece;
using puzzle::Scene;

// A GIF counts in hundredths of a second, and browsers slow down frames shorter than two of them.
constexpr auto kSmoothFrame = 20ms;
constexpr auto kCrowdedFrame = 40ms; ///< Halves the file where many balls move a short way.
constexpr auto kPourFrame = 30ms;
constexpr int kMostSmoothPours = 20; ///< A tilting tube changes many pixels in each frame.
constexpr int kCrowd = 16;

struct Placed {
    Piece piece;
    Place place;
};

/// By piece id.
using Placement = std::vector<std::optional<Placed>>;

/// For so many pieces, or more if the scene has new ones.
Placement placementOf(const Scene& scene, std::size_t pieces) {
    Placement placement(pieces);
    for (int holder = 0; holder < std::ssize(scene); ++holder) {
        const int size = static_cast<int>(scene[holder].size());
        for (int slot = 0; slot < size; ++slot) {
            const Piece& piece = scene[holder][slot];
            placement.resize(std::max<std::size_t>(placement.size(), piece.id + 1));
            placement[piece.id] = {piece, {holder, slot, size}};
        }
    }
    return placement;
}

class Storyboard {
    Q_DECLARE_TR_FUNCTIONS(Storyboard)

public:
    Storyboard(const ExportContent& content, const AnimatedBoard& board, const FrameSink& sink,
               std::chrono::milliseconds move)
        : m_content{content}, m_board{board}, m_sink{sink}, m_rest{move - pace::kTravel} {}

    bool play() {
        std::vector<Scene> scenes = puzzle::scenesOfOpening(m_content.puzzle.opening);
        const bool settles = scenes.size() > 1;
        const Scene opening = settles ? puzzle::sceneOf(m_content.puzzle.opening) : scenes.front();
        puzzle::Position position = puzzle::startOf(m_content.puzzle.opening);
        m_frame.marks = m_board.marksIn(position);
        m_frame.heading = settles ? tr("Start: groups vanish before move 1") : tr("Start");
        place(placementOf(opening, 0));
        if (!show(kOpeningRest) || (settles && !playScenes(scenes, position))) {
            return false;
        }
        for (const puzzle::Move& move : m_content.outcome.moves) {
            ++m_frame.move;
            m_frame.heading = headingOf(position, move);
            m_effect = m_board.effectOf(position, move);
            scenes = puzzle::scenesOfMove(scenes.back(), position, move);
            position = puzzle::after(position, move);
            if (!playScenes(scenes, position)) {
                return false;
            }
        }
        return true;
    }

private:
    QString headingOf(const puzzle::Position& position, const puzzle::Move& move) const {
        const bool isPlayers = !m_content.ownMoves && m_frame.move <= m_content.playedFirst;
        return (isPlayers ? tr("%1 / %2, by the player: %3") : tr("%1 / %2: %3"))
            .arg(QString::number(m_frame.move), QString::number(m_content.outcome.length()),
                 words::describe(position, move, m_content.puzzle.looks));
    }

    bool playScenes(const std::vector<Scene>& scenes, const puzzle::Position& reached) {
        const auto lastRest =
            m_frame.move == m_content.outcome.length() ? std::max(kClosingRest, m_rest) : m_rest;
        return std::ranges::all_of(scenes, [&](const Scene& scene) {
            Placement next = placementOf(scene, m_frame.sprites.size());
            // The first scene of a move is where it lands, and each further one follows a wave.
            const bool hasTravelled = travel(next, static_cast<int>(&scene - scenes.data()));
            m_frame.effects.clear();
            place(std::move(next));
            return hasTravelled && changeMarks(reached) &&
                   show(&scene == &scenes.back() ? lastRest : pace::kFlash);
        });
    }

    /// Curtains lift, and caps go on or come off.
    bool changeMarks(const puzzle::Position& reached) {
        const std::vector<MarksOnGlass> before = m_frame.marks;
        const std::vector<MarksOnGlass> after = m_board.marksIn(reached);
        const auto stateOf = [](const MarksOnGlass& each) {
            return std::pair{each.marks.lifted, each.marks.capped};
        };
        const auto frames = std::ranges::equal(before, after, {}, stateOf, stateOf)
                                ? 0
                                : pace::kLift / kCrowdedFrame;
        m_frame.marks = after;
        for (int number = 1; number <= frames; ++number) {
            for (std::size_t each = 0; each < after.size(); ++each) {
                const double time = number / static_cast<double>(frames);
                for (const auto share : {&TubeMarks::lifted, &TubeMarks::capped}) {
                    m_frame.marks[each].marks.*share =
                        std::lerp(before[each].marks.*share, after[each].marks.*share, time);
                }
            }
            if (!show(kCrowdedFrame)) {
                return false;
            }
        }
        return true;
    }

    void place(Placement placement) {
        m_placement = std::move(placement);
        m_frame.sprites.resize(m_placement.size());
        std::ranges::transform(m_placement, m_frame.sprites.begin(), [&](const auto& placed) {
            return placed ? atRest(*placed) : Sprite{.opacity = 0};
        });
    }

    bool travel(const Placement& next, int wave) {
        int moving = 0;
        for (std::size_t id = 0; id < m_placement.size(); ++id) {
            const Sprite& sprite = m_frame.sprites[id];
            moving += m_placement[id] && (!next[id] || atRest(*next[id]).centre != sprite.centre);
        }
        const auto pourFrame =
            m_content.outcome.length() > kMostSmoothPours ? 2 * kPourFrame : kPourFrame;
        const auto frameTime = m_effect          ? pourFrame
                               : moving > kCrowd ? kCrowdedFrame
                                                 : kSmoothFrame;
        const auto frames = moving > 0 ? m_board.travelTime() / frameTime : 0;
        for (int number = 1; number <= frames; ++number) {
            const double time = (number - 0.5) / static_cast<double>(frames);
            m_frame.effects = m_effect ? std::vector{m_effect(time)} : std::vector<Effect>{};
            for (std::size_t id = 0; id < m_placement.size(); ++id) {
                if (const auto& from = m_placement[id]; from && next[id]) {
                    m_frame.sprites[id] =
                        m_effect && from->place.holder == m_frame.effects[0].liftedTube
                            ? Sprite{.opacity = 0}
                            : m_board.travelling(from->piece.colour, from->place, next[id]->place,
                                                 time);
                } else if (from) {
                    m_frame.sprites[id] = popping(*from, time);
                    addBurst(*from, wave, time);
                }
            }
            if (!show(frameTime)) {
                return false;
            }
        }
        return true;
    }

    Sprite atRest(const Placed& placed) const {
        Sprite sprite = m_board.resting(placed.piece.colour, placed.place);
        if (placed.piece.mark == Piece::Mark::Vanishing) {
            sprite.form = Sprite::Form::RingedBall;
        }
        return sprite;
    }

    /// It swells and fades in the first half of the time.
    Sprite popping(const Placed& placed, double time) const {
        const double left = 1 - 2 * time;
        if (left <= 0) {
            return {.opacity = 0};
        }
        Sprite sprite = atRest(placed);
        sprite.growth = 1.5 - 0.5 * left * left;
        sprite.opacity = left;
        return sprite;
    }

    void addBurst(const Placed& placed, int wave, double time) {
        if (std::ssize(m_frame.effects) < kCrowd) {
            const QPointF centre = atRest(placed).centre;
            const double ball = m_board.pieceSize();
            const QColor fill = styleOf(placed.piece.colour, m_content.puzzle.looks).fill;
            m_frame.effects.push_back(
                {boundsOfBurst(centre, ball, wave), [=](QPainter& painter, Ground) {
                     paintBurst(painter, centre, ball, fill, wave, time);
                 }});
        }
    }

    bool show(std::chrono::milliseconds duration) {
        m_frame.duration = duration;
        return m_sink(m_frame);
    }

    const ExportContent& m_content;
    const AnimatedBoard& m_board;
    const FrameSink& m_sink;
    std::chrono::milliseconds m_rest;
    std::function<Effect(double)> m_effect; ///< Of the move that is being shown, if it has one.
    Placement m_placement;
    Frame m_frame;
};

} // namespace

bool playStoryboard(const ExportContent& content, const AnimatedBoard& board, const FrameSink& sink,
                    std::chrono::milliseconds move) {
    return Storyboard{content, board, sink, move}.play();
}

} // namespace marblewise::picture
