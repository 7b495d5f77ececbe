#pragma once

#include "app/play/timeline.h"

namespace marblewise::app {

/// "My line 2", "Solution from move 4".
QString nameOfLine(const puzzle::History& history, int index);

/// The lines of a timeline in words, to choose from.
class LineList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game has one")
    /// For each its name and length, and on a second line the move with which it parts from those
    /// above it.
    Q_PROPERTY(QList<QString> labels READ labels NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(int shown READ shown NOTIFY changed)
    Q_PROPERTY(bool hasOwnMoves READ hasOwnMoves NOTIFY changed)

public:
    explicit LineList(const Timeline& timeline);

    QStringList labels() const { return m_labels; }
    int count() const { return m_history.lineCount(); }
    int shown() const { return m_history.shownIndex(); }
    bool hasOwnMoves() const { return !m_history.ownMoves().empty(); }

Q_SIGNALS:
    void changed();

private:
    void follow();
    void reload();
    QString labelOf(int index) const;

    const puzzle::History& m_history;
    std::vector<puzzle::Line> m_labelled;
    QStringList m_labels;
};

} // namespace marblewise::app
