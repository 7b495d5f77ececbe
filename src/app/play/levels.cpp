#include "app/play/levels.h"

#include "app/files/data_folder.h"
#include "words/problems.h"

namespace marblewise::app {

Levels::Levels(Games& games, Notice& notice)
    : m_games{games}, m_notice{notice}, m_path{dataFile(QStringLiteral("progress.json"))} {
    if (auto progress = storage::loadProgress(m_path)) {
        m_progress = std::move(*progress);
    } else {
        setAside(m_path, words::describe(progress.error()), notice);
    }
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

void Levels::reload() {
    beginResetModel();
    m_levels = storage::levelsOf(m_games.shown().kind());
    endResetModel();
    follow();
}

int Levels::starsEarned() const {
    const puzzle::History& history = m_games.shown().history();
    const bool earned = m_current >= 0 && !history.path() && puzzle::isWon(history.position());
    return earned ? storage::starsFor(history.cursor(), currentPar()) : 0;
}

int Levels::totalStars() const {
    int total = 0;
    for (int row = 0; row < rowCount(); ++row) {
        total += starsOf(row);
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
        return starsOf(index.row());
    default:
        return {};
    }
}

QHash<int, QByteArray> Levels::roleNames() const {
    return {{Name, "name"}, {Par, "par"}, {Stars, "stars"}};
}

int Levels::starsOf(int row) const {
    const auto best = m_progress.find(m_levels[row].id);
    return best == m_progress.end() ? 0 : storage::starsFor(best->second, m_levels[row].par);
}

void Levels::follow() {
    const puzzle::History& history = m_games.shown().history();
    const auto level = std::ranges::find_if(m_levels, [&](const storage::Level& each) {
        return each.puzzle.opening == history.puzzle().opening;
    });
    m_current = level == m_levels.end() ? -1 : static_cast<int>(level - m_levels.begin());
    if (starsEarned() > 0) {
        record(history.cursor());
    }
    Q_EMIT changed();
}

void Levels::record(int moves) {
    const auto [best, isFirst] = m_progress.try_emplace(m_levels[m_current].id, moves);
    if (!isFirst && best->second <= moves) {
        return;
    }
    best->second = moves;
    // Another window may have earned stars since this one read the file.
    if (const auto onDisk = storage::loadProgress(m_path)) {
        for (const auto& [id, theirs] : *onDisk) {
            int& ours = m_progress.try_emplace(id, theirs).first->second;
            ours = std::min(ours, theirs);
        }
    }
    Q_EMIT dataChanged(index(0), index(rowCount() - 1));
    if (const auto problem = storage::saveProgress(m_path, m_progress)) {
        m_notice.show(Notice::Kind::Error, words::describe(*problem));
    }
}

} // namespace marblewise::app
