#include "app/autosave.h"

#include "app/game.h"
#include "formats/saved_game.h"
#include "open/open.h"
#include "sort/notation.h"
#include "words/problems.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace marblewise::app {
namespace {

using namespace Qt::StringLiterals;

struct Keeping {
    Q_DECLARE_TR_FUNCTIONS(Keeping)
};

/// The notation, then the symbol, hue and name of each look. A draft need not be a valid puzzle,
/// so it cannot be a saved game.
QStringList fieldsOf(const puzzle::Puzzle& draft) {
    QStringList fields{QString::fromStdString(puzzle::notationOf(draft.opening))};
    for (const auto& [colour, look] : draft.looks) {
        fields << symbolText(colour) << (look.rgb ? QString::number(*look.rgb) : QString{})
               << QString::fromStdString(look.name);
    }
    return fields;
}

std::optional<puzzle::Puzzle> draftFrom(const QStringList& fields) {
    const std::string notation = fields.value(0).toStdString();
    puzzle::Puzzle draft;
    if (const auto valid = puzzle::parsePosition(notation)) {
        draft.opening = *valid;
    } else if (const auto level = sort::parseDraft(notation.substr(notation.find(':') + 1))) {
        draft.opening = *level;
    } else {
        return std::nullopt;
    }
    for (qsizetype at = 1; at + 2 < fields.size(); at += 3) {
        if (const auto colour = colourNamed(fields[at])) {
            const QString& rgb = fields[at + 1];
            draft.looks[*colour] = {fields[at + 2].toStdString(),
                                    rgb.isEmpty() ? std::nullopt : std::optional{rgb.toUInt()}};
        }
    }
    return draft;
}

} // namespace

QString dataFile(const QString& name) {
    const QDir folder{QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)};
    folder.mkpath(u"."_s);
    return folder.filePath(name);
}

void setAside(const QString& path, const QString& reason, Notice& notice) {
    QString kept = path + u".unread"_s;
    for (int copy = 2; QFile::exists(kept); ++copy) {
        kept = path + u".unread-%1"_s.arg(copy);
    }
    notice.show(
        Notice::Kind::Error,
        Keeping::tr("What was kept from last time could not be read: %1 The file is now %2.")
            .arg(reason, QDir::toNativeSeparators(QFile::rename(path, kept) ? kept : path)));
}

Autosave::Autosave(Game& game, Notice& notice, const QString& name)
    : m_game{game}, m_notice{notice}, m_name{name}, m_path{dataFile(name + u".marblewise"_s)} {
    restoreGame();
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
    connect(game.editor(), &Editor::changed, this, schedule);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::store);
}

Autosave::~Autosave() {
    if (m_delay.isActive()) {
        store();
    }
    m_writer.waitForDone();
}

void Autosave::restoreGame() {
    if (!QFile::exists(m_path)) {
        return;
    }
    open::Opened opened = open::fromFile(m_path);
    if (const auto& error = opened.entries.front().error) {
        setAside(m_path, words::describe(*error), m_notice);
    } else if (opened.savedGame && m_game.plays(opened.savedGame->position())) {
        m_game.timeline()->load(std::move(*opened.savedGame));
    }
}

void Autosave::restoreDraft() {
    const auto draft = draftFrom(QSettings{}.value(u"drafts/"_s + m_name).toStringList());
    if (draft && m_game.plays(draft->opening)) {
        m_game.editor()->resume(*draft);
    }
}

void Autosave::store() {
    const Editor& editor = *m_game.editor();
    QSettings{}.setValue(u"drafts/"_s + m_name, editor.isActive() ? fieldsOf(editor.draftPuzzle())
                                                                  : QStringList{QString{}});
    m_writer.clear();
    m_writer.start([this, history = m_game.history()] {
        if (const auto problem = formats::saveGame(m_path, history)) {
            QMetaObject::invokeMethod(this, [this, problem] {
                if (!std::exchange(m_hasComplained, true)) {
                    m_notice.show(Notice::Kind::Error,
                                  Keeping::tr("This game cannot be kept for next time: %1")
                                      .arg(words::describe(*problem)));
                }
            });
        }
    });
}

} // namespace marblewise::app
