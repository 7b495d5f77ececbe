#include "app/play/series_player.h"

#include "puzzle/learning.h"
#include "sort/hidden/hidden.h"
#include "storage/settings.h"
#include "words/problems.h"

namespace marblewise::app {
namespace {

using puzzle::Series;

QString settingFor(puzzle::Game game) {
    return QString::fromUtf8(infoOf(game).id) + "Series";
}

} // namespace

SeriesPlayer::SeriesPlayer(Games& games, Notice& notice) : m_games{games}, m_notice{notice} {
    connect(&m_job, &Job::runningChanged, this, &SeriesPlayer::busyChanged);
    const QVariantMap settings = storage::loadSettings();
    for (Game* game : games.all()) {
        m_last[static_cast<std::size_t>(game->kind())] =
            settings.value(settingFor(game->kind())).toStringList();
        connect(game->timeline(), &Timeline::historyChanged, this,
                [this, game] { uncover(*game); });
        // The player has gone on to something else.
        connect(game->timeline(), &Timeline::loaded, &m_job, &Job::cancel);
    }
}

void SeriesPlayer::play(Series series, int number) {
    const puzzle::Game game = m_games.shown().kind();
    m_job.start([=, this](const Job::Ticket& ticket) {
        return [=, this, made = generateInSeries(game, series, number, ticket.stop())] {
            if (!made) {
                m_notice.show(Notice::Kind::Error, words::describe(made.error()));
                return;
            }
            QStringList& last = m_last[static_cast<std::size_t>(game)];
            last = {QString::number(static_cast<int>(series)), QString::number(number),
                    QString::number(made->par),
                    QString::fromStdString(puzzle::notationOf(made->opening))};
            m_games.open(
                puzzle::History{{series == Series::Mystery
                                     ? puzzle::concealed(std::get<sort::Position>(made->opening))
                                     : made->opening}});
            if (const auto problem = storage::saveSettings({{settingFor(game), last}})) {
                m_notice.show(Notice::Kind::Error, words::describe(*problem));
            }
        };
    });
}

std::optional<SeriesPlayer::Current> SeriesPlayer::onBoardOf(const Game& game) const {
    const QStringList& last = rowOf(game.kind(), m_last);
    const auto made = puzzle::parsePosition(last.value(3).toStdString());
    const auto series = static_cast<Series>(
        std::clamp(last.value(0).toInt(), 0, static_cast<int>(Series::Mystery)));
    const puzzle::Position& opening = game.history().puzzle().opening;
    if (!made || made->index() != opening.index()) {
        return std::nullopt;
    }
    const auto* shown = std::get_if<sort::Position>(&opening);
    if (*made != opening && (series != Series::Mystery || shown == nullptr ||
                             !puzzle::conceals(*shown, std::get<sort::Position>(*made)))) {
        return std::nullopt;
    }
    const int number = last[1].toInt();
    const QString name =
        series == Series::Daily
            ? tr("Daily puzzle, %1")
                  .arg(QLocale{}.toString(QDate::fromJulianDay(number), QLocale::ShortFormat))
            : (series == Series::Mystery ? tr("Mystery %1") : tr("Endless run, level %1"))
                  .arg(number);
    const QString lesson =
        series == Series::Mystery
            ? tr("A ball shows when it comes to the top, and is still known after a restart.")
            : QString{};
    return Current{series,
                   number,
                   {Record::idOf(game.kind(), series, number),
                    {},
                    name,
                    lesson,
                    {*made},
                    std::max(1, last[2].toInt())}};
}

void SeriesPlayer::uncover(Game& game) const {
    const auto* now = std::get_if<sort::Position>(&game.history().position());
    const std::vector<int> tubes = now == nullptr ? std::vector<int>{} : uncoveredTubes(*now);
    const auto current = tubes.empty() ? std::nullopt : onBoardOf(game);
    if (!current) {
        return;
    }
    const Colour truth = std::get<sort::Position>(current->level.puzzle.opening)
                             .tubes[tubes[0]]
                             .balls[now->tubes[tubes[0]].size() - 1];
    if (auto learnt = learntFrom(game.history(), tubes[0], truth)) {
        const bool wasGuided = game.solver()->verdict() == Solver::Verdict::Reveal;
        game.timeline()->reveal(std::move(*learnt));
        if (wasGuided && !game.timeline()->isWon()) {
            // Not from within the timeline's own step.
            QMetaObject::invokeMethod(&game, &Game::solve, Qt::QueuedConnection);
        }
    }
}

} // namespace marblewise::app
