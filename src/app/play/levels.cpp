#include "app/play/levels.h"

namespace marblewise::app {

Levels::Levels(Games& games, Notice& notice)
    : m_games{games}, m_record{notice}, m_series{games, notice} {
    connect(&m_series, &SeriesPlayer::busyChanged, this, &Levels::changed);
    for (Game* game : games.all()) {
        connect(game->timeline(), &Timeline::historyChanged, this, &Levels::follow);
    }
    connect(&games, &Games::switched, this, &Levels::reload);
    reload();
}

void Levels::play(int row) {
    if (row >= 0 && row < rowCount()) {
        m_games.open(puzzle::History{m_levels[row].puzzle});
    }
}

void Levels::playSeries(Series series) {
    m_series.play(static_cast<puzzle::Series>(series), nextIn(series));
}

void Levels::playNext() {
    const auto inSeries = m_series.onBoardOf(m_games.shown());
    if (m_current >= 0 && m_current + 1 < rowCount()) {
        play(m_current + 1);
    } else if (inSeries && inSeries->series != puzzle::Series::Daily) {
        m_series.play(inSeries->series, inSeries->number + 1);
    } else {
        playSeries(Series::Endless);
    }
}

int Levels::nextIn(Series series) const {
    return series == Series::Daily
               ? static_cast<int>(QDate::currentDate().toJulianDay())
               : m_record.nextIn(m_games.shown().kind(), static_cast<puzzle::Series>(series));
}

int Levels::starsToday() const {
    return m_record.starsOf(
        Record::idOf(m_games.shown().kind(), puzzle::Series::Daily, nextIn(Series::Daily)));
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

int Levels::starsEarned() const {
    const puzzle::History& history = m_games.shown().history();
    const bool earned = m_onBoard && !history.path() && puzzle::isWon(history.position());
    return earned ? storage::starsFor(history.cursor(), currentPar()) : 0;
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
    default:
        return {};
    }
}

QHash<int, QByteArray> Levels::roleNames() const {
    return {{Name, "name"}, {Par, "par"}, {Stars, "stars"}};
}

void Levels::follow() {
    const puzzle::History& history = m_games.shown().history();
    const auto level = std::ranges::find_if(m_levels, [&](const storage::Level& each) {
        return each.puzzle.opening == history.puzzle().opening;
    });
    m_current = level == m_levels.end() ? -1 : static_cast<int>(level - m_levels.begin());
    const auto inSeries = m_series.onBoardOf(m_games.shown());
    m_onBoard = m_current >= 0 ? std::optional{*level}
                : inSeries     ? std::optional{inSeries->level}
                               : std::nullopt;
    if (starsEarned() > 0 && m_record.add(*m_onBoard, history.cursor())) {
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
    }
    Q_EMIT changed();
}

} // namespace marblewise::app
