#include "app/play/record.h"

#include "puzzle/game_info.h"
#include "storage/settings.h"

#include <set>

namespace marblewise::app {
namespace {

using namespace Qt::StringLiterals;

/// A level that is in no pack has its par in the file, under its id with this ending.
const QString kPar = u":par"_s;
/// So has a win with help.
const QString kHelped = u":helped"_s;

/// Holds the wins while the usual file is of a newer version.
QString ownVersionFile() {
    return storage::dataFile(u"progress-v%1.json"_s.arg(storage::kProgressVersion));
}

} // namespace

Record::Record(DataErrors& errors)
    : m_errors{errors}, m_path{storage::dataFile(u"progress.json"_s)} {
    if (const auto beside = storage::loadProgress(ownVersionFile())) {
        takeIn(*beside);
    }
    exchangeWithDisk();
    m_watcher.addPath(storage::dataFile({}));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        // A write that fails changes the folder too.
        if (!m_errors.isFailing(m_path)) {
            exchangeWithDisk();
        }
    });
    for (const puzzle::GameInfo& info : puzzle::kGames) {
        for (const storage::NamedLevel& level : storage::levelsOf(info.game)) {
            m_packPars[level.id] = level.par;
        }
    }
}

QString Record::idOf(puzzle::Game game, puzzle::Series series, int number) {
    return u"%1-%2-%3"_s.arg(
        QString::fromUtf8(infoOf(game).id),
        QString::fromUtf8(puzzle::kSeriesIds.at(static_cast<std::size_t>(series))),
        series == puzzle::Series::Daily ? QDate::fromJulianDay(number).toString(Qt::ISODate)
                                        : QString::number(number));
}

void Record::add(const storage::NamedLevel& level, int moves, bool isHelped) {
    if (!m_packPars.contains(level.id)) {
        m_progress[level.id + kPar] = level.par;
    }
    const QString id = isHelped ? level.id + kHelped : level.id;
    if (!m_progress.contains(id) || moves < m_progress[id]) {
        takeIn({{id, moves}});
        exchangeWithDisk();
    }
}

bool Record::hasEarned(const QString& id, int moves) const {
    return m_progress.contains(id) && m_progress.at(id) <= moves;
}

bool Record::isSolved(const QString& id) const {
    return m_progress.contains(id) || m_progress.contains(id + kHelped);
}

void Record::takeIn(const storage::Progress& theirs) {
    const storage::Progress before = m_progress;
    for (const auto& [id, moves] : theirs) {
        int& fewest = m_progress.try_emplace(id, moves).first->second;
        fewest = std::min(fewest, moves);
    }
    if (m_progress != before) {
        Q_EMIT changed();
    }
}

void Record::exchangeWithDisk() {
    auto onDisk = storage::loadProgress(m_path);
    if (!onDisk && onDisk.error().code == Problem::Code::ProgressIsNewer &&
        m_path != ownVersionFile()) {
        m_errors.noteWrite(m_path, {}, {});
        m_errors.add(m_path, onDisk.error());
        m_path = ownVersionFile();
        onDisk = storage::loadProgress(m_path);
    }
    if (!onDisk) {
        m_errors.setAside(m_path, onDisk.error());
        onDisk = storage::Progress{};
    }
    takeIn(*onDisk);
    m_errors.noteWrite(
        m_path, m_progress == *onDisk ? std::nullopt : storage::saveProgress(m_path, m_progress),
        [this] { exchangeWithDisk(); });
}

int Record::starsOf(const QString& id) const {
    const bool isInPack = m_packPars.contains(id);
    if (!m_progress.contains(id) || (!isInPack && !m_progress.contains(id + kPar))) {
        return 0;
    }
    return storage::starsFor(m_progress.at(id),
                             isInPack ? m_packPars.at(id) : m_progress.at(id + kPar));
}

int Record::nextIn(puzzle::Game game, puzzle::Series series) const {
    int number = 1;
    while (isSolved(idOf(game, series, number))) {
        ++number;
    }
    return number;
}

Statistics Record::statistics(QDate today) const {
    Statistics all;
    std::set<QDate> days;
    for (const auto& [key, moves] : m_progress) {
        const QString id = key.section(u':', 0, 0);
        const int stars = starsOf(key);
        const bool counts = stars > 0 || (key == id + kHelped && starsOf(id) == 0);
        all.solved += counts ? 1 : 0;
        all.atPar += stars == storage::starsFor(1, 1) ? 1 : 0;
        all.stars += stars;
        if (const QDate day = QDate::fromString(id.section(u"-daily-"_s, 1), Qt::ISODate);
            counts && day.isValid()) {
            days.insert(day);
        }
    }
    int run = 0;
    for (const QDate day : days) {
        run = days.contains(day.addDays(-1)) ? run + 1 : 1;
        all.longestStreak = std::max(all.longestStreak, run);
        all.streak = day == today || day == today.addDays(-1) ? run : all.streak;
    }
    return all;
}

} // namespace marblewise::app
