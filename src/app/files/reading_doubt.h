#pragma once

#include "app/play/games.h"
#include "paste/entries.h"

#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// Why the puzzle on the board may not be the one that its text or picture means. It is shown
/// whenever that puzzle is, until the user accepts the reading.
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
    explicit ReadingDoubt(Games& games);

    /// Takes the place of any earlier reading of the same puzzle.
    void follow(const paste::Entry& entry);
    /// Also finishes the edit in which a picture's level is shown.
    Q_INVOKABLE void accept();

    QStringList reasons() const;
    int line() const;
    QString source() const;

Q_SIGNALS:
    void changed();

private:
    const paste::Entry* shown() const;
    void forget(const puzzle::Position& opening);

    Games& m_games;
    std::vector<paste::Entry> m_readings; ///< Undo can bring back an earlier one.
};

} // namespace marblewise::app
