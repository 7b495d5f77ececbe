#include "app/files/reading_doubt.h"

#include "app/files/data_folder.h"
#include "words/problems.h"

#include <QFile>

namespace marblewise::app {
namespace {

QString doubtsFile() {
    return dataFile(QStringLiteral("doubts.json"));
}

/// Another move rule or goal settles no doubt about the tubes.
QString keyOf(puzzle::Position opening) {
    if (auto* level = std::get_if<sort::Position>(&opening)) {
        level->rule = {};
        level->goal = {};
    }
    return QString::fromStdString(puzzle::notationOf(opening));
}

} // namespace

ReadingDoubt::ReadingDoubt(Games& games, Notice& notice) : m_games{games}, m_notice{notice} {
    load();
    connect(&games, &Games::switched, this, &ReadingDoubt::changed);
    for (Game* game : games.all()) {
        connect(game->timeline(), &Timeline::loaded, this, &ReadingDoubt::changed);
        connect(game->editor(), &Editor::changed, this, &ReadingDoubt::changed);
        connect(game->editor(), &Editor::activeChanged, this, &ReadingDoubt::changed);
    }
}

void ReadingDoubt::follow(const paste::Entry& entry) {
    if (!entry.puzzle) {
        return;
    }
    storage::Doubt doubt{.puzzle = keyOf(entry.puzzle->opening),
                         .line = entry.doubtLine,
                         .source = QString::fromStdString(entry.doubtSource)};
    for (const Problem& reason : entry.doubts) {
        doubt.reasons += words::describe(reason, entry.puzzle->looks);
    }
    replace(doubt);
}

void ReadingDoubt::accept() {
    if (Game& game = m_games.shown(); game.editor()->finish()) {
        replace({.puzzle = keyOf(game.history().puzzle().opening)});
    }
}

storage::Doubt ReadingDoubt::shown() const {
    Game& game = m_games.shown();
    const QString key = keyOf(game.editor()->isActive() ? game.editor()->draftPuzzle().opening
                                                        : game.history().puzzle().opening);
    const auto found = std::ranges::find(m_doubts, key, &storage::Doubt::puzzle);
    return found == m_doubts.end() ? storage::Doubt{} : *found;
}

void ReadingDoubt::load() {
    if (!QFile::exists(doubtsFile())) {
        return;
    }
    if (const auto doubts = storage::loadDoubts(doubtsFile())) {
        m_doubts = *doubts;
    } else {
        setAside(doubtsFile(), words::describe(doubts.error()), m_notice);
    }
}

void ReadingDoubt::replace(const storage::Doubt& doubt) {
    constexpr qsizetype kMostKept = 64;
    load(); // Another window may have added to the file.
    const QList<storage::Doubt> before = m_doubts;
    m_doubts.removeIf([&](const storage::Doubt& each) { return each.puzzle == doubt.puzzle; });
    if (!doubt.reasons.isEmpty()) {
        m_doubts = m_doubts.last(std::min(m_doubts.size(), kMostKept - 1)) << doubt;
    }
    if (m_doubts != before) {
        // If this folder takes no files, the autosave says so.
        std::ignore = storage::saveDoubts(doubtsFile(), m_doubts);
    }
    Q_EMIT changed();
}

} // namespace marblewise::app
