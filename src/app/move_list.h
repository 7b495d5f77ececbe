#pragma once

#include "app/timeline.h"

namespace marblewise::app {

/// The line of a timeline, a row for each move.
class MoveList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game has one")

public:
    enum Role { Description = Qt::UserRole, Notation, Art, FromSolver };

    explicit MoveList(const Timeline& timeline);

    /// Puts every row into words afresh.
    void reload();

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    struct Row {
        puzzle::Move move;
        bool fromSolver;
        Cue cue;
    };

    void follow();

    const Timeline& m_timeline;
    std::vector<Row> m_rows;
};

} // namespace marblewise::app
