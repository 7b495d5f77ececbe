#include "picture/animation/storyboard.h"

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
            const bool hasTravelled = travel(next);
            place(std::move(next));
            return hasTravelled && liftCurtains(reached) &&
                   show(&scene == &scenes.back() ? lastRest : pace::kFlash);
        });
    }

    bool liftCurtains(const puzzle::Position& reached) {
        const std::vector<MarksOnGlass> before = m_frame.marks;
        const std::vector<MarksOnGlass> after = m_board.marksIn(reached);
        const auto liftOf = [](const MarksOnGlass& each) { return each.marks.lifted; };
        const auto frames =
            std::ranges::equal(before, after, {}, liftOf, liftOf) ? 0 : pace::kLift / kCrowdedFrame;
        m_frame.marks = after;
        for (int number = 1; number <= frames; ++number) {
            for (std::size_t each = 0; each < after.size(); ++each) {
                m_frame.marks[each].marks.lifted =
                    std::lerp(liftOf(before[each]), liftOf(after[each]),
                              number / static_cast<double>(frames));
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

    bool travel(const Placement& next) {
        int moving = 0;
        for (std::size_t id = 0; id < m_placement.size(); ++id) {
            const Sprite& sprite = m_frame.sprites[id];
            moving += m_placement[id] && (!next[id] || atRest(*next[id]).centre != sprite.centre);
        }
        const auto frameTime = moving > kCrowd ? kCrowdedFrame : kSmoothFrame;
        const auto frames = moving > 0 ? pace::kTravel / frameTime : 0;
        for (int number = 1; number <= frames; ++number) {
            const double time = (number - 0.5) / static_cast<double>(frames);
            for (std::size_t id = 0; id < m_placement.size(); ++id) {
                if (const auto& from = m_placement[id]) {
                    m_frame.sprites[id] = next[id]
                                              ? m_board.travelling(from->piece.colour, from->place,
                                                                   next[id]->place, time)
                                              : popping(*from, time);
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

    bool show(std::chrono::milliseconds duration) {
        m_frame.duration = duration;
        return m_sink(m_frame);
    }

    const ExportContent& m_content;
    const AnimatedBoard& m_board;
    const FrameSink& m_sink;
    std::chrono::milliseconds m_rest;
    Placement m_placement;
    Frame m_frame;
};

} // namespace

bool playStoryboard(const ExportContent& content, const AnimatedBoard& board, const FrameSink& sink,
                    std::chrono::milliseconds move) {
    return Storyboard{content, board, sink, move}.play();
}

} // namespace marblewise::picture
