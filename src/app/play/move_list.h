#pragma once

#include "app/advice/review.h"

namespace marblewise::app {

/// The line of a timeline, a row for each move.
class MoveList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game has one")

public:
    enum Role { Description = Qt::UserRole, Cost, Art, FromSolver, Label, Remark, Slip };

    MoveList(const Timeline& timeline, const Review& review);

    /// Puts every row into words afresh.
    void reload();

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    struct Row {
        puzzle::Move move;
        bool fromSolver;
        MoveHighlight highlight;
        QString label;
    };

    void follow();

    const Timeline& m_timeline;
    const Review& m_review;
    std::vector<Row> m_rows;
};

} // namespace marblewise::app
