#include "app/play/move_list.h"

#include "words/verdicts.h"

namespace marblewise::app {

MoveList::MoveList(const Timeline& timeline, const Review& review)
    : m_timeline{timeline}, m_review{review} {
    connect(&review, &Review::changed, this, [this] {
        if (rowCount() > 0) {
            Q_EMIT dataChanged(index(0), index(rowCount() - 1), {Cost, Remark, Slip});
        }
    });
    connect(&timeline, &Timeline::retranslated, this, &MoveList::reload);
    connect(&timeline, &Timeline::loaded, this, &MoveList::reload);
    connect(&timeline, &Timeline::historyChanged, this, &MoveList::follow);
}

void MoveList::reload() {
    beginResetModel();
    m_rows.clear();
    endResetModel();
    follow();
}

void MoveList::follow() {
    const puzzle::History& history = m_timeline.history();
    const puzzle::Looks& looks = history.puzzle().looks;
    const int solverFrom = history.solvedFrom().value_or(history.length());

    int kept = 0;
    while (kept < std::min(rowCount(), history.length()) &&
           m_rows[kept].move == history.line()[kept] &&
           m_rows[kept].fromSolver == (kept >= solverFrom)) {
        ++kept;
    }
    if (kept < rowCount()) {
        beginRemoveRows({}, kept, rowCount() - 1);
        m_rows.erase(m_rows.begin() + kept, m_rows.end());
        endRemoveRows();
    }
    if (kept < history.length()) {
        beginInsertRows({}, kept, history.length() - 1);
        for (int at = kept; at < history.length(); ++at) {
            const puzzle::Move& move = history.line()[at];
            m_rows.push_back({move, at >= solverFrom,
                              MoveHighlight::of(history.positionAfter(at), move, looks),
                              words::labelOf(history.positionAfter(at), move)});
        }
        endInsertRows();
    }
}

int MoveList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant MoveList::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const Row& row = m_rows[index.row()];
    switch (role) {
    case Description:
        return row.highlight.description;
    case Cost:
        return m_review.costOf(index.row());
    case Art:
        return row.highlight.art;
    case FromSolver:
        return row.fromSolver;
    case Label:
        return row.label;
    case Remark:
        return m_review.remarkOn(index.row());
    case Slip:
        return m_review.isSlip(index.row());
    default:
        return {};
    }
}

QHash<int, QByteArray> MoveList::roleNames() const {
    return {{Description, "description"},
            {Cost, "cost"},
            {Art, "art"},
            {FromSolver, "fromSolver"},
            {Label, "label"},
            {Remark, "remark"},
            {Slip, "slip"}};
}

} // namespace marblewise::app
