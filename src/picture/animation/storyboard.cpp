#include "picture/animation/storyboard.h"

#include "art/pace.h"
#include "words/verdicts.h"

#include <QCoreApplication>

#include <algorithm>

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
    Seat seat;
};

/// By piece id.
using Seating = std::vector<std::optional<Placed>>;

Seating seatingOf(const Scene& scene, std::size_t pieces) {
    Seating seating(pieces);
    for (int holder = 0; holder < std::ssize(scene); ++holder) {
        const int size = static_cast<int>(scene[holder].size());
        for (int slot = 0; slot < size; ++slot) {
            seating[scene[holder][slot].id] = {scene[holder][slot], {holder, slot, size}};
        }
    }
    return seating;
}

class Film {
    Q_DECLARE_TR_FUNCTIONS(Film)

public:
    Film(const Story& story, const Stage& stage, const Viewer& viewer)
        : m_story{story}, m_stage{stage}, m_viewer{viewer} {}

    bool play() {
        std::vector<Scene> scenes = puzzle::scenesOfOpening(m_story.puzzle.opening);
        const bool settles = scenes.size() > 1;
        const Scene opening = settles ? puzzle::sceneOf(m_story.puzzle.opening) : scenes.front();
        for (const auto& holder : opening) {
            m_shot.actors.resize(m_shot.actors.size() + holder.size());
        }
        m_shot.heading = settles ? tr("Start: groups vanish before move 1") : tr("Start");
        if (!rest(seatingOf(opening, m_shot.actors.size()), kOpeningRest) ||
            (settles && !playScenes(scenes))) {
            return false;
        }
        puzzle::Position position = puzzle::startOf(m_story.puzzle.opening);
        for (const puzzle::Move& move : m_story.outcome.moves) {
            ++m_shot.move;
            m_shot.heading = headingOf(position, move);
            scenes = puzzle::scenesOfMove(scenes.back(), position, move);
            position = puzzle::after(position, move);
            if (!playScenes(scenes)) {
                return false;
            }
        }
        return true;
    }

private:
    QString headingOf(const puzzle::Position& position, const puzzle::Move& move) const {
        const bool isPlayers = !m_story.ownMoves && m_shot.move <= m_story.playedFirst;
        return (isPlayers ? tr("%1 / %2, by the player: %3") : tr("%1 / %2: %3"))
            .arg(QString::number(m_shot.move), QString::number(m_story.outcome.length()),
                 words::describe(position, move, m_story.puzzle.looks));
    }

    bool playScenes(const std::vector<Scene>& scenes) {
        const auto lastRest = m_shot.move == m_story.outcome.length() ? kClosingRest : pace::kRest;
        return std::ranges::all_of(scenes, [&](const Scene& scene) {
            Seating next = seatingOf(scene, m_shot.actors.size());
            return travel(next) &&
                   rest(std::move(next), &scene == &scenes.back() ? lastRest : pace::kFlash);
        });
    }

    bool rest(Seating seating, std::chrono::milliseconds duration) {
        m_seating = std::move(seating);
        std::ranges::transform(m_seating, m_shot.actors.begin(), [&](const auto& placed) {
            return placed ? atRest(*placed) : Actor{.opacity = 0};
        });
        return show(duration);
    }

    bool travel(const Seating& next) {
        int moving = 0;
        for (std::size_t id = 0; id < next.size(); ++id) {
            const Actor& actor = m_shot.actors[id];
            moving += m_seating[id] && (!next[id] || atRest(*next[id]).centre != actor.centre);
        }
        const auto frameTime = moving > kCrowd ? kCrowdedFrame : kSmoothFrame;
        const auto frames = moving > 0 ? pace::kTravel / frameTime : 0;
        for (int frame = 1; frame <= frames; ++frame) {
            const double time = (frame - 0.5) / static_cast<double>(frames);
            for (std::size_t id = 0; id < next.size(); ++id) {
                if (const auto& from = m_seating[id]) {
                    m_shot.actors[id] = next[id]
                                            ? m_stage.travelling(from->piece.colour, from->seat,
                                                                 next[id]->seat, time)
                                            : popping(*from, time);
                }
            }
            if (!show(frameTime)) {
                return false;
            }
        }
        return true;
    }

    Actor atRest(const Placed& placed) const {
        Actor actor = m_stage.seated(placed.piece.colour, placed.seat);
        if (placed.piece.mark == Piece::Mark::Vanishing) {
            actor.form = Actor::Form::RingedBall;
        }
        return actor;
    }

    /// It swells and fades in the first half of the time.
    Actor popping(const Placed& placed, double time) const {
        const double left = 1 - 2 * time;
        if (left <= 0) {
            return {.opacity = 0};
        }
        Actor actor = atRest(placed);
        actor.growth = 1.5 - 0.5 * left * left;
        actor.opacity = left;
        return actor;
    }

    bool show(std::chrono::milliseconds duration) {
        m_shot.duration = duration;
        return m_viewer(m_shot);
    }

    const Story& m_story;
    const Stage& m_stage;
    const Viewer& m_viewer;
    Seating m_seating;
    Shot m_shot;
};

} // namespace

bool playFilm(const Story& story, const Stage& stage, const Viewer& viewer) {
    return Film{story, stage, viewer}.play();
}

} // namespace marblewise::picture
