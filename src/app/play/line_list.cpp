#include "app/play/line_list.h"

#include "words/verdicts.h"

namespace marblewise::app {

QString nameOfLine(const puzzle::History& history, int index) {
    const std::span lines{history.lines()};
    if (const auto from = lines[index].solvedFrom) {
        return from == 0 ? LineList::tr("Solution")
                         : LineList::tr("Solution after move %1").arg(*from);
    }
    return std::ranges::count_if(lines, &puzzle::Line::isOwn) == 1
               ? LineList::tr("My line")
               : LineList::tr("My line %1")
                     .arg(std::ranges::count_if(lines.first(index + 1), &puzzle::Line::isOwn));
}

LineList::LineList(const Timeline& timeline) : m_history{timeline.history()} {
    connect(&timeline, &Timeline::historyChanged, this, &LineList::follow);
    connect(&timeline, &Timeline::loaded, this, &LineList::reload);
    connect(&timeline, &Timeline::retranslated, this, &LineList::reload);
    reload();
}

void LineList::reload() {
    m_labelled.clear();
    follow();
}

// A label takes a replay, and most moves change only the last line.
void LineList::follow() {
    const auto& lines = m_history.lines();
    const auto kept = lines.size() == m_labelled.size()
                          ? std::ranges::mismatch(lines, m_labelled).in1 - lines.begin()
                          : 0;
    m_labels.resize(kept);
    while (m_labels.size() < count()) {
        m_labels += labelOf(static_cast<int>(m_labels.size()));
    }
    m_labelled = lines;
    Q_EMIT changed();
}

QString LineList::labelOf(int index) const {
    const puzzle::Line& line = m_history.lines()[index];
    const int length = static_cast<int>(line.moves.size());
    int shared = 0;
    for (const puzzle::Line& above : std::span{m_history.lines()}.first(index)) {
        shared = std::max(shared, puzzle::commonLength(above.moves, line.moves));
    }
    const auto& [opening, looks] = m_history.puzzle();
    const puzzle::Position fork =
        puzzle::replay(opening, std::span{line.moves}.first(shared)).reached;
    const bool wins = puzzle::isWon(puzzle::replay(opening, line.moves).reached);
    QString label = (wins ? tr("%1: won in %2") : tr("%1: %2"))
                        .arg(nameOfLine(m_history, index), words::moveCount(length));
    if (index == 0 || shared == length || !line.isOwn()) {
        return label;
    }
    return label + u'\n' +
           tr("Move %1: %2")
               .arg(QString::number(shared + 1), words::describe(fork, line.moves[shared], looks));
}

} // namespace marblewise::app
