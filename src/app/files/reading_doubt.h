#pragma once

#include "app/play/games.h"
#include "paste/entries.h"
#include "storage/saved_doubts.h"

#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// Why the puzzle on the board may not be the one that its text or picture means. It is shown
/// whenever that puzzle is, also after a restart, until the user accepts the reading.
class ReadingDoubt : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    /// Empty if there is no doubt.
    Q_PROPERTY(QStringList reasons READ reasons NOTIFY changed)
    /// The line of the text that it is about, or 0.
    Q_PROPERTY(int line READ line NOTIFY changed)
    Q_PROPERTY(QString source READ source NOTIFY changed)

public:
    ReadingDoubt(Games& games, Notice& notice);

    /// Takes the place of any earlier reading of the same puzzle.
    void follow(const paste::Entry& entry);
    /// Also finishes the edit in which a picture's level is shown.
    Q_INVOKABLE void accept();

    QStringList reasons() const { return shown().reasons; }
    int line() const { return shown().line; }
    QString source() const { return shown().source; }

Q_SIGNALS:
    void changed();

private:
    storage::Doubt shown() const;
    void load();
    /// One without reasons only takes the earlier one away.
    void replace(const storage::Doubt& doubt);

    Games& m_games;
    Notice& m_notice;
    QList<storage::Doubt> m_doubts; ///< Undo can bring back an earlier one.
};

} // namespace marblewise::app
