#include "app/files/reading_doubt.h"

#include "words/problems.h"

namespace marblewise::app {
namespace {

/// Another move rule settles no doubt about the tubes.
bool isReadingOf(const puzzle::Position& position, const paste::Entry& entry) {
    const auto* level = std::get_if<sort::Position>(&position);
    const auto* read = std::get_if<sort::Position>(&entry.puzzle->opening);
    if (level == nullptr || read == nullptr) {
        return position == entry.puzzle->opening;
    }
    return level->tubes == read->tubes;
}

} // namespace

ReadingDoubt::ReadingDoubt(Games& games) : m_games{games} {
    connect(&games, &Games::switched, this, &ReadingDoubt::changed);
    for (Game* game : games.all()) {
        connect(game->timeline(), &Timeline::loaded, this, &ReadingDoubt::changed);
        connect(game->editor(), &Editor::changed, this, &ReadingDoubt::changed);
        connect(game->editor(), &Editor::activeChanged, this, &ReadingDoubt::changed);
        connect(game, &Game::retranslated, this, &ReadingDoubt::changed);
    }
}

void ReadingDoubt::follow(const paste::Entry& entry) {
    constexpr std::size_t kMostKept = 64;
    if (!entry.puzzle) {
        return;
    }
    forget(entry.puzzle->opening);
    if (m_readings.size() == kMostKept) {
        m_readings.erase(m_readings.begin());
    }
    if (!entry.doubts.empty()) {
        m_readings.push_back(entry);
    }
    Q_EMIT changed();
}

void ReadingDoubt::accept() {
    if (Game& game = m_games.shown(); game.editor()->finish()) {
        forget(game.history().puzzle().opening);
        Q_EMIT changed();
    }
}

QStringList ReadingDoubt::reasons() const {
    QStringList sentences;
    if (const paste::Entry* entry = shown()) {
        for (const Problem& doubt : entry->doubts) {
            sentences += words::describe(doubt, entry->puzzle->looks);
        }
    }
    return sentences;
}

int ReadingDoubt::line() const {
    const paste::Entry* entry = shown();
    return entry != nullptr ? entry->doubtLine : 0;
}

QString ReadingDoubt::source() const {
    const paste::Entry* entry = shown();
    return entry != nullptr ? QString::fromStdString(entry->doubtSource) : QString{};
}

const paste::Entry* ReadingDoubt::shown() const {
    Game& game = m_games.shown();
    const puzzle::Position opening = game.editor()->isActive()
                                         ? game.editor()->draftPuzzle().opening
                                         : game.history().puzzle().opening;
    const auto found = std::ranges::find_if(
        m_readings, [&](const paste::Entry& entry) { return isReadingOf(opening, entry); });
    return found == m_readings.end() ? nullptr : &*found;
}

void ReadingDoubt::forget(const puzzle::Position& opening) {
    std::erase_if(m_readings,
                  [&](const paste::Entry& entry) { return isReadingOf(opening, entry); });
}

} // namespace marblewise::app
