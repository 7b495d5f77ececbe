#include "app/files/saver.h"

#include "app/files/file_chooser.h"
#include "storage/saved_game.h"
#include "storage/settings.h"
#include "words/problems.h"
#include "words/solution_text.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace marblewise::app {

namespace {
constexpr const char* kRecentFiles = "recentFiles";
} // namespace

void Saver::save() {
    const QString file = m_games.shown().file();
    file.isEmpty() ? saveAs() : saveTo(file);
}

void Saver::saveAs() {
    chooseFile({FileQuestion::Purpose::Save,
                tr("Save the game"),
                tr("Marblewise games (*.marblewise)"),
                tr("game"),
                {QStringLiteral("marblewise")}},
               *this, [this](const QString& path) { saveTo(path); });
}

void Saver::saveTo(const QString& path) {
    Game& game = m_games.shown();
    if (!game.editor()->finish()) {
        m_notice.show(Notice::Kind::Error, tr("Not saved: mend the puzzle first."));
    } else if (const auto problem = storage::saveGame(path, game.level())) {
        m_notice.show(Notice::Kind::Error, words::describe(*problem),
                      {{tr("Save as…"), [this] { saveAs(); }}});
    } else {
        game.setFile(path);
        remember(path);
        m_notice.show(Notice::Kind::Passing, tr("Saved %1").arg(QFileInfo{path}.fileName()));
    }
}

void Saver::copyPuzzle() {
    // The notation has no room for colours. A saved game has.
    const puzzle::Puzzle& puzzle = m_games.shown().history().puzzle();
    QGuiApplication::clipboard()->setText(
        puzzle.looks.empty() ? QString::fromStdString(puzzle::notationOf(puzzle.opening))
                             : QString::fromUtf8(storage::encodeGame(puzzle::History{puzzle})));
    m_notice.show(Notice::Kind::Passing, tr("The puzzle is on the clipboard."));
}

void Saver::copySolution() {
    Game& game = m_games.shown();
    const puzzle::History& history = game.history();
    const bool showsFinding =
        history.solvedFrom() && game.solver()->finding() && game.solver()->offeredLength() == 0;
    QGuiApplication::clipboard()->setText(words::solutionText(
        history.puzzle(), history.line(), showsFinding ? game.solver()->headline() : QString{}));
    m_notice.show(Notice::Kind::Passing, tr("The moves are on the clipboard."));
}

QStringList Saver::recentFiles() {
    return storage::loadSettings().value(kRecentFiles).toStringList();
}

void Saver::remember(const QString& path) {
    constexpr qsizetype kKept = 10;
    QStringList files = QStringList{path} + recentFiles();
    files.removeDuplicates();
    storage::saveSettings({{kRecentFiles, files.mid(0, kKept)}});
    Q_EMIT recentFilesChanged();
}

} // namespace marblewise::app
