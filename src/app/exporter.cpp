#include "app/exporter.h"

#include "app/file_chooser.h"
#include "picture/export.h"

#include <QFileInfo>

namespace marblewise::app {

Exporter::Exporter(Notice& notice, Preferences& preferences)
    : m_notice{notice}, m_preferences{preferences} {
    connect(&m_job, &Job::runningChanged, this, &Exporter::busyChanged);
}

void Exporter::ask(Game* game) {
    chooseFile({FileQuestion::Purpose::Save, tr("Export the solution"), tr("PNG pictures (*.png)"),
                tr("solution") + QStringLiteral(".png")},
               *this, [this, game](const QString& path) { save(game, path); });
}

void Exporter::save(Game* game, const QString& path) {
    picture::Story story{.puzzle = game->history().puzzle()};
    if (const auto& finding = game->solver()->finding(); finding && finding->here.hasSolution()) {
        const puzzle::Moves& line = game->history().line();
        story.outcome = finding->here;
        story.outcome.moves.insert(story.outcome.moves.begin(), line.begin(),
                                   line.begin() + finding->from);
        story.playedFirst = finding->from;
    }
    const picture::Options options{.tubesPerRow = m_preferences.tubesPerRow};
    m_job.start([this, story, options, path](const Job::Ticket& ticket) mutable {
        if (!story.outcome.hasSolution()) {
            const search::Limits limits{std::chrono::seconds{10}, Job::kSharedLaneBytes};
            story.outcome = puzzle::solve(story.puzzle.opening, limits, ticket.stop());
        }
        return [this, path, error = picture::exportTo(path, story, options, ticket.stop())] {
            m_notice.show(error ? Notice::Kind::Error : Notice::Kind::Passing,
                          error.value_or(tr("Exported %1").arg(QFileInfo{path}.fileName())));
        };
    });
}

} // namespace marblewise::app
