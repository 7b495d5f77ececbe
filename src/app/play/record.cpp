#include "app/play/record.h"

#include "app/files/data_folder.h"
#include "words/problems.h"

#include <set>

namespace marblewise::app {
namespace {

using namespace Qt::StringLiterals;

/// A level that is in no pack has its par in the file, under its id with this ending.
const QString kPar = u":par"_s;

} // namespace

Record::Record(Notice& notice) : m_notice{notice}, m_path{dataFile(u"progress.json"_s)} {
    if (auto progress = storage::loadProgress(m_path)) {
        m_progress = std::move(*progress);
    } else {
        setAside(m_path, words::describe(progress.error()), notice);
    }
    for (const puzzle::GameInfo& info : puzzle::kGames) {
        for (const storage::Level& level : storage::levelsOf(info.game)) {
            m_packPars[level.id] = level.par;
        }
    }
}

QString Record::idOf(puzzle::Game game, puzzle::Series series, int number) {
    constexpr std::array kNames{"endless", "daily", "mystery"};
    return u"%1-%2-%3"_s.arg(QString::fromUtf8(infoOf(game).id),
                             QString::fromUtf8(kNames.at(static_cast<std::size_t>(series))),
                             series == puzzle::Series::Daily
                                 ? QDate::fromJulianDay(number).toString(Qt::ISODate)
                                 : QString::number(number));
}

bool Record::add(const storage::Level& level, int moves) {
    const auto [best, isFirst] = m_progress.try_emplace(level.id, moves);
    if (!isFirst && best->second <= moves) {
        return false;
    }
    best->second = moves;
    if (!m_packPars.contains(level.id)) {
        m_progress[level.id + kPar] = level.par;
    }
    // Another window may have earned stars since this one read the file.
    if (const auto onDisk = storage::loadProgress(m_path)) {
        for (const auto& [id, theirs] : *onDisk) {
            int& ours = m_progress.try_emplace(id, theirs).first->second;
            ours = std::min(ours, theirs);
        }
    }
    if (const auto problem = storage::saveProgress(m_path, m_progress)) {
        m_notice.show(Notice::Kind::Error, words::describe(*problem));
    }
    return true;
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
    while (m_progress.contains(idOf(game, series, number))) {
        ++number;
    }
    return number;
}

Statistics Record::statistics(QDate today) const {
    Statistics all;
    std::set<QDate> days;
    for (const auto& [id, moves] : m_progress) {
        const int stars = starsOf(id);
        all.solved += stars > 0 ? 1 : 0;
        all.atPar += stars == storage::starsFor(1, 1) ? 1 : 0;
        all.stars += stars;
        if (const QDate day = QDate::fromString(id.section(u"-daily-"_s, 1), Qt::ISODate);
            stars > 0 && day.isValid()) {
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
