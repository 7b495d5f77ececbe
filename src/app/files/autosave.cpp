#include "app/files/autosave.h"

#include "app/play/game.h"
#include "base/failure.h"
#include "open/open.h"
#include "puzzle/game_info.h"
#include "storage/earlier_releases.h"
#include "storage/saved_game.h"
#include "storage/settings.h"

#include <QFile>

namespace marblewise::app {

using storage::dataFile;

Autosave::Autosave(Game& game, DataErrors& errors, WindowSlot& slot)
    : m_game{game}, m_errors{errors}, m_slot{slot} {
    const QString name = QString::fromUtf8(infoOf(game.kind()).id);
    m_gamePath = dataFile(slot.nameFor(name) + ".marblewise");
    m_draftPath = dataFile(slot.nameFor(name) + ".draft.json");
    // A further window that has no game of its own yet starts with that of the first.
    restoreGame(QFile::exists(m_gamePath) ? m_gamePath : dataFile(name + ".marblewise"));
    if (slot.number() == WindowSlot::kFirst) {
        migrateDraft("drafts/" + name);
    }
    restoreDraft();
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds{200});
    // Not restarted by each change, or quick playback would put the save off for ever.
    const auto schedule = [this] {
        if (!m_delay.isActive()) {
            m_delay.start();
        }
    };
    connect(game.timeline(), &Timeline::historyChanged, this, schedule);
    connect(game.timeline(), &Timeline::contextChanged, this, schedule);
    connect(game.editor(), &Editor::changed, this, schedule);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::store);
}

Autosave::~Autosave() {
    m_writer.waitForDone();
    QCoreApplication::sendPostedEvents(this);
    if (m_delay.isActive() || m_errors.isFailing(m_gamePath)) {
        store();
        m_writer.waitForDone();
        QCoreApplication::sendPostedEvents(this);
    }
}

void Autosave::restoreGame(const QString& path) {
    if (!QFile::exists(path)) {
        return;
    }
    open::Opened opened = open::from({path});
    if (const auto error = opened.entries.front().error) {
        m_errors.setAside(path, *error);
    } else if (auto& level = opened.savedGame;
               level && puzzle::gameOf(level->history.position()) == m_game.kind()) {
        if (opened.lacksContext) {
            level->context = storage::earlierContextOf(level->history.puzzle().opening, true);
        }
        m_game.timeline()->load(std::move(*level));
    }
}

void Autosave::migrateDraft(const QString& setting) {
    const auto draft = storage::draftFrom(storage::loadSettings().value(setting).toStringList());
    if (draft && (QFile::exists(m_draftPath) || !storage::saveDraft(m_draftPath, {*draft}))) {
        storage::saveSettings({{setting, {}}});
    }
}

void Autosave::restoreDraft() {
    if (!QFile::exists(m_draftPath)) {
        return;
    }
    if (const auto edit = storage::loadDraft(m_draftPath); !edit) {
        m_errors.setAside(m_draftPath, edit.error());
    } else if (puzzle::gameOf(edit->draft.opening) == m_game.kind()) {
        m_game.editor()->resume(*edit);
    }
}

void Autosave::store() {
    const Editor& editor = *m_game.editor();
    const auto edit = editor.isActive() ? std::optional{editor.unfinished()} : std::nullopt;
    m_slot.noteChange();
    m_writer.clear();
    m_writer.start([this, edit, level = m_game.level()] {
        std::optional<Problem> problem;
        if (const auto failure = failureOf([&] { problem = write(level, edit); })) {
            problem = failure;
        }
        QMetaObject::invokeMethod(this, [this, problem] {
            m_errors.noteWrite(m_gamePath, problem, [this] { store(); });
        });
    });
}

std::optional<Problem> Autosave::write(const puzzle::Level& level,
                                       const std::optional<UnfinishedEdit>& edit) const {
    const auto draftProblem = edit ? storage::saveDraft(m_draftPath, *edit) : std::nullopt;
    const auto gameProblem = storage::saveGame(m_gamePath, level);
    // A finished edit goes only once the game that it became is safe.
    if (!edit && !gameProblem) {
        QFile::remove(m_draftPath);
    }
    return gameProblem ? gameProblem : draftProblem;
}

} // namespace marblewise::app
