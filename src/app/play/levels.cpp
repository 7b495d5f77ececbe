#include "app/play/levels.h"

#include "words/problems.h"
#include "words/verdicts.h"

#include <QClipboard>
#include <QGuiApplication>

namespace marblewise::app {
namespace {

/// In the window's language, which need not be the system's.
QString textOf(QDate day) {
    return QLocale{Levels::tr("en", "the code of this language")}.toString(
        day, Levels::tr("d MMMM yyyy", "how a date is written"));
}

} // namespace

Levels::Levels(Games& games, Notice& notice, DataErrors& errors)
    : m_games{games}, m_notice{notice}, m_record{errors} {
    connect(&m_making, &Job::runningChanged, this, &Levels::changed);
    connect(&m_record, &Record::changed, this, [this] {
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
        Q_EMIT changed();
    });
    for (Game* game : games.all()) {
        connect(game->timeline(), &Timeline::historyChanged, this, &Levels::follow);
        // The player has gone on to something else.
        connect(game->timeline(), &Timeline::loaded, &m_making, &Job::cancel);
        connect(game, &Game::amended, this, [this, game] {
            if (!m_onBoard && !m_nameBefore.isEmpty()) {
                game->offerUndo(
                    tr("This is no longer “%1”, and earns no stars.").arg(m_nameBefore));
            }
        });
    }
    connect(&games, &Games::switched, this, &Levels::reload);
    reload();
}

void Levels::play(int row) {
    if (row >= 0 && row < rowCount()) {
        m_games.open({puzzle::History{m_levels[row].puzzle}, {.isInPlay = true}});
    }
}

void Levels::playSeries(Series series) {
    playInSeries(static_cast<puzzle::Series>(series), nextIn(series));
}

void Levels::playInSeries(puzzle::Series series, int number) {
    m_making.start([=, this, game = m_games.shown().kind()](const Job::Ticket& ticket) {
        return [=, this, made = generateInSeries(game, series, number, ticket.stop())] {
            if (!made) {
                m_notice.show(Notice::Kind::Error, words::describe(made.error()));
                return;
            }
            const puzzle::Position shown =
                series == puzzle::Series::Mystery
                    ? puzzle::concealed(std::get<sort::Position>(made->opening))
                    : made->opening;
            m_games.open({puzzle::History{{shown}},
                          {.series = puzzle::SeriesLevel{series, number, made->par, made->opening},
                           .isInPlay = true}});
        };
    });
}

void Levels::playNext() {
    const puzzle::SeriesLevel* inSeries = m_games.shown().level().seriesLevel();
    if (m_current >= 0 && m_current + 1 < rowCount()) {
        play(m_current + 1);
    } else if (inSeries != nullptr && inSeries->series != puzzle::Series::Daily) {
        playInSeries(inSeries->series, inSeries->number + 1);
    } else {
        playSeries(Series::Endless);
    }
}

storage::NamedLevel Levels::named(const puzzle::SeriesLevel& level) const {
    storage::NamedLevel named{.id =
                                  Record::idOf(m_games.shown().kind(), level.series, level.number),
                              .name = tr("Endless run, level %1").arg(level.number),
                              .par = level.par};
    if (level.series == puzzle::Series::Daily) {
        named.name = tr("Daily puzzle, %1").arg(textOf(QDate::fromJulianDay(level.number)));
    } else if (level.series == puzzle::Series::Mystery) {
        named.name = tr("Mystery %1").arg(level.number);
        named.lesson =
            tr("A ball shows when it comes to the top, and is still known after a restart.");
    }
    return named;
}

int Levels::nextIn(Series series) const {
    return series == Series::Daily
               ? static_cast<int>(QDate::currentDate().toJulianDay())
               : m_record.nextIn(m_games.shown().kind(), static_cast<puzzle::Series>(series));
}

QString Levels::idToday() const {
    return Record::idOf(m_games.shown().kind(), puzzle::Series::Daily, nextIn(Series::Daily));
}

QString Levels::today() {
    return textOf(QDate::currentDate());
}

QString Levels::dailyResult() const {
    const puzzle::SeriesLevel* level = m_games.shown().level().seriesLevel();
    if (!isWonByPlayer() || level == nullptr || level->series != puzzle::Series::Daily) {
        return {};
    }
    return tr("Marblewise, %1, %2: %3, %4 (par %5), streak %6")
        .arg(m_games.shown().gameWords().name, textOf(QDate::fromJulianDay(level->number)),
             isWonWithHelp() ? tr("with help") : QString{starsEarned(), u'★'},
             words::moveCount(m_games.shown().history().cursor()), QString::number(currentPar()),
             QString::number(streak()));
}

void Levels::copyDailyResult() {
    QGuiApplication::clipboard()->setText(dailyResult());
    m_notice.show(Notice::Kind::Passing, tr("Copied: %1").arg(dailyResult()));
}

QString Levels::currentName() const {
    if (!m_onBoard) {
        return {};
    }
    return m_current < 0
               ? m_onBoard->name
               : QStringLiteral("%1. %2").arg(QString::number(m_current + 1), m_onBoard->name);
}

void Levels::reload() {
    beginResetModel();
    m_levels = storage::levelsOf(m_games.shown().kind());
    endResetModel();
    follow();
}

bool Levels::isWonByPlayer() const {
    const puzzle::History& history = m_games.shown().history();
    // A solution that the player has followed by hand is their own line too.
    return m_onBoard && puzzle::isWon(history.position()) &&
           (!history.solvedFrom() || history.ownMoves() == history.line());
}

bool Levels::isWonWithHelp() const {
    return isWonByPlayer() && m_games.shown().level().context.isHelped &&
           !m_record.hasEarned(m_onBoard->id, m_games.shown().history().cursor());
}

int Levels::starsEarned() const {
    return isWonByPlayer() && !isWonWithHelp()
               ? storage::starsFor(m_games.shown().history().cursor(), currentPar())
               : 0;
}

int Levels::totalStars() const {
    int total = 0;
    for (int row = 0; row < rowCount(); ++row) {
        total += m_record.starsOf(m_levels[row].id);
    }
    return total;
}

QStringList Levels::packNames() const {
    QStringList names;
    for (int row = 0; row < rowCount(); row += packSize()) {
        names += m_levels[row].pack;
    }
    return names;
}

int Levels::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_levels.size());
}

QVariant Levels::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    switch (role) {
    case Name:
        return m_levels[index.row()].name;
    case Par:
        return m_levels[index.row()].par;
    case Stars:
        return m_record.starsOf(m_levels[index.row()].id);
    case Solved:
        return m_record.isSolved(m_levels[index.row()].id);
    default:
        return {};
    }
}

QHash<int, QByteArray> Levels::roleNames() const {
    return {{Name, "name"}, {Par, "par"}, {Stars, "stars"}, {Solved, "solved"}};
}

void Levels::follow() {
    m_nameBefore = currentName();
    const puzzle::History& history = m_games.shown().history();
    const auto level = std::ranges::find_if(m_levels, [&](const storage::NamedLevel& each) {
        return each.puzzle.opening == history.puzzle().opening;
    });
    m_current = level == m_levels.end() ? -1 : static_cast<int>(level - m_levels.begin());
    const puzzle::SeriesLevel* inSeries = m_games.shown().level().seriesLevel();
    m_onBoard = m_current >= 0        ? std::optional{*level}
                : inSeries != nullptr ? std::optional{named(*inSeries)}
                                      : std::nullopt;
    if (isWonByPlayer()) {
        m_record.add(*m_onBoard, history.cursor(), isWonWithHelp());
    }
    Q_EMIT changed();
}

} // namespace marblewise::app
