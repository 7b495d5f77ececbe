#include "app/files/saver.h"

#include "app/files/file_chooser.h"
#include "app/workspace.h"
#include "paste/moves_text.h"
#include "storage/saved_game.h"
#include "storage/settings.h"
#include "words/problems.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace marblewise::app {

namespace {
constexpr const char* kRecentFiles = "recentFiles";
} // namespace

Saver::Saver(Workspace& workspace) : m_workspace{workspace} {}

void Saver::save() {
    const QString file = m_workspace.game()->file();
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
    Game& game = *m_workspace.game();
    if (!game.editor()->finish()) {
        m_workspace.notice()->show(Notice::Kind::Error, tr("Not saved: mend the puzzle first."));
    } else if (const auto problem = storage::saveGame(path, game.history())) {
        m_workspace.notice()->show(Notice::Kind::Error, words::describe(*problem),
                                   {{tr("Save as…"), [this] { saveAs(); }}});
    } else {
        game.setFile(path);
        remember(path);
        m_workspace.notice()->show(Notice::Kind::Passing,
                                   tr("Saved %1").arg(QFileInfo{path}.fileName()));
    }
}

void Saver::copyPuzzle() {
    QGuiApplication::clipboard()->setText(
        paste::puzzleText(m_workspace.game()->history().puzzle()));
    m_workspace.notice()->show(Notice::Kind::Passing, tr("The puzzle is on the clipboard."));
}

void Saver::copySolution() {
    Game& game = *m_workspace.game();
    const puzzle::History& history = game.history();
    const bool showsFinding =
        history.path() && game.solver()->finding() && game.solver()->offeredLength() == 0;
    QGuiApplication::clipboard()->setText(paste::solutionText(
        history.puzzle(), history.line(), showsFinding ? game.solver()->headline() : QString{}));
    m_workspace.notice()->show(Notice::Kind::Passing, tr("The moves are on the clipboard."));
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
