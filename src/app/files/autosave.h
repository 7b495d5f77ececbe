#pragma once

#include "app/files/data_errors.h"
#include "app/files/window_slot.h"
#include "storage/saved_draft.h"

#include <QThreadPool>
#include <QTimer>

namespace marblewise::app {

class Game;

/// Keeps one game, and any unfinished edit of it, on disk a moment after each change, and brings
/// both back at the next start.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Game& game, DataErrors& errors, WindowSlot& slot);
    ~Autosave() override;

private:
    void restoreGame(const QString& path);
    void migrateDraft(const QString& setting);
    void restoreDraft();
    void store();
    std::optional<Problem> write(const puzzle::Level& level,
                                 const std::optional<storage::UnfinishedEdit>& edit) const;

    Game& m_game;
    DataErrors& m_errors;
    WindowSlot& m_slot;
    QString m_gamePath;
    QString m_draftPath;
    QTimer m_delay;
    QThreadPool m_writer; ///< One thread: writes wait for the disk, and must stay in order.
};

} // namespace marblewise::app
