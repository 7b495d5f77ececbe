#include "app/play/new_puzzle_model.h"

#include "words/problems.h"

#include <QRandomGenerator>

namespace marblewise::app {

NewPuzzleModel::NewPuzzleModel(Games& games, Notice& notice, const Preferences& preferences)
    : m_games{games}, m_notice{notice}, m_preferences{preferences} {
    connect(&m_job, &Job::runningChanged, this, &NewPuzzleModel::changed);
    connect(&games, &Games::switched, this, [this] { setDifficulty(difficulty()); });
    setDifficulty(difficulty());
}

void NewPuzzleModel::resize(int size, int colours, int spare) {
    puzzle::Recipe recipe = preset();
    const auto& ranges = infoOf(recipe.game).ranges;
    m_size = Bounded::within(ranges.size, size);
    recipe.size = m_size.value;
    // A small hand may leave too few balls for any number of colours.
    recipe.spare = ranges.spare.least;
    while (puzzle::coloursFor(recipe).most < puzzle::coloursFor(recipe).least) {
        ++recipe.spare;
    }
    m_spare = Bounded::within({recipe.spare, ranges.spare.most}, spare);
    recipe.spare = m_spare.value;
    m_colours = Bounded::within(puzzle::coloursFor(recipe), colours);
    cancel();
}

void NewPuzzleModel::setMarks(int kind, int count) {
    m_marks.at(kind) = Bounded::within(puzzle::kMarkedTubes, count).value;
    cancel();
}

void NewPuzzleModel::make() {
    puzzle::Recipe recipe = preset();
    recipe.size = m_size.value;
    recipe.colours = m_colours.value;
    recipe.spare = m_spare.value;
    recipe.needsSplit = m_needsSplit;
    recipe.rule = m_preferences.rule();
    recipe.marks = m_isSpecial ? m_marks : sort::MarkCounts{};
    if (const auto* level = std::get_if<sort::Position>(&m_games.shown().history().position())) {
        recipe.goal = level->goal;
    }
    recipe.seed = QRandomGenerator::global()->generate64();
    m_problem.clear();
    m_job.start([this, recipe](const Job::Ticket& ticket) {
        return [this, generated = puzzle::generate(recipe, ticket.stop())] {
            if (!generated) {
                m_problem = words::describe(generated.error());
                return;
            }
            m_games.open(puzzle::History{{generated->opening}});
            if (m_preferences.showsSpoilers()) {
                m_notice.add(tr("Par: %n move(s).", nullptr, generated->par));
            }
            Q_EMIT made();
        };
    });
}

void NewPuzzleModel::cancel() {
    m_problem.clear();
    m_job.cancel();
    Q_EMIT changed();
}

void NewPuzzleModel::setDifficulty(int difficulty) {
    m_difficulty = static_cast<puzzle::Difficulty>(
        std::clamp(difficulty, 0, static_cast<int>(puzzle::Difficulty::Hard)));
    const puzzle::Recipe recipe = preset();
    m_needsSplit = recipe.needsSplit;
    resize(recipe.size, recipe.colours, recipe.spare);
}

puzzle::Recipe NewPuzzleModel::preset() const {
    return puzzle::presetFor(m_games.shown().kind(), m_difficulty);
}

} // namespace marblewise::app
