#include "app/files/puzzle_list.h"

#include "words/problems.h"
#include "words/verdicts.h"

#include <QElapsedTimer>

#include <set>

namespace marblewise::app {

paste::Entries PuzzleList::distinct(paste::Entries entries) {
    const auto keyOf = [](const paste::Entry& entry) {
        return entry.error ? std::string{} : puzzle::notationOf(entry.puzzle->opening);
    };
    std::set<std::string> answered;
    for (const paste::Entry& entry : entries.all()) {
        if (entry.expected) {
            answered.insert(keyOf(entry));
        }
    }
    std::set<std::tuple<std::string, std::optional<int>, std::optional<int>>> listed;
    paste::Entries kept;
    while (!entries.empty()) {
        paste::Entry entry = entries.takeFirst();
        const std::string key = keyOf(entry);
        if (entry.error || ((entry.expected || !answered.contains(key)) &&
                            listed.emplace(key, entry.expected, entry.output).second)) {
            kept.add(std::move(entry));
        }
    }
    return kept;
}

void PuzzleList::show(paste::Entries entries) {
    beginResetModel();
    m_entries = std::make_shared<const paste::Entries>(std::move(entries));
    m_failure.clear();
    m_outcomes.clear();
    m_flagged = 0;
    m_current = -1;
    endResetModel();
    Q_EMIT changed();

    m_job.start([this, entries = m_entries](const Job::Ticket& ticket) -> Job::Reply {
        constexpr int kMillisecondsBetweenReplies = 50;
        const search::Limits limits{std::chrono::seconds{5}, Job::kBytesPerSearch};
        std::vector<puzzle::Outcome> fresh;
        QElapsedTimer sinceReply;
        for (const paste::Entry& entry : entries->all()) {
            if (ticket.stop().stop_requested()) {
                break;
            }
            fresh.push_back(entry.error
                                ? puzzle::Outcome{}
                                : puzzle::solve(entry.puzzle->opening, limits, ticket.stop()));
            if (!sinceReply.isValid() || sinceReply.hasExpired(kMillisecondsBetweenReplies)) {
                ticket.send([this, batch = std::exchange(fresh, {})] { receive(batch); });
                sinceReply.start();
            }
        }
        return [this, fresh] { receive(fresh); };
    });
}

void PuzzleList::choose(int row) {
    if (row >= 0 && row < rowCount()) {
        m_current = row;
        Q_EMIT changed();
        Q_EMIT chosen(entry(row));
    }
}

void PuzzleList::chooseNextFlagged() {
    for (int step = 1; step <= rowCount(); ++step) {
        if (const int row = (m_current + step) % rowCount(); isFlagged(row)) {
            choose(row);
            return;
        }
    }
}

void PuzzleList::retranslate() {
    if (rowCount() > 0) {
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
    }
    Q_EMIT changed();
}

QString PuzzleList::summary() const {
    if (!m_failure.isEmpty()) {
        return m_failure;
    }
    const int solved = static_cast<int>(m_outcomes.size());
    const QString total = solved < rowCount() ? tr("Solved %1 of %2").arg(solved).arg(rowCount())
                                              : tr("%n puzzle(s)", nullptr, rowCount());
    return m_flagged == 0 ? total : tr("%1, %2 flagged").arg(total).arg(m_flagged);
}

int PuzzleList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !m_entries ? 0 : static_cast<int>(m_entries->size());
}

QVariant PuzzleList::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const int row = index.row();
    switch (role) {
    case Notation:
        return QString::fromStdString(entry(row).id.empty() ? "" : entry(row).id + ": ") +
               (entry(row).puzzle
                    ? QString::fromStdString(puzzle::notationOf(entry(row).puzzle->opening))
                    : tr("Line %1").arg(entry(row).line));
    case Answer:
        return answer(row);
    case Claims:
        return claims(row);
    case Flagged:
        return isFlagged(row);
    default:
        return {};
    }
}

QHash<int, QByteArray> PuzzleList::roleNames() const {
    return {{Notation, "notation"}, {Answer, "answer"}, {Claims, "claims"}, {Flagged, "flagged"}};
}

bool PuzzleList::isFlagged(int row) const {
    const auto isWrong = [&](std::optional<int> claim) {
        return claim && m_outcomes[row].refutes(*claim);
    };
    const paste::Entry own = entry(row);
    return isSolved(row) &&
           (own.error || !own.doubts.empty() || isWrong(own.expected) || isWrong(own.output));
}

QString PuzzleList::answer(int row) const {
    if (const paste::Entry& own = entry(row); own.error) {
        return words::describe(*own.error, own.puzzle ? own.puzzle->looks : puzzle::Looks{});
    }
    const QString verdict = isSolved(row) ? words::verdictOn(m_outcomes[row]) : tr("Waiting…");
    return entry(row).doubts.empty() ? verdict : tr("May be misread. %1").arg(verdict);
}

QString PuzzleList::claims(int row) const {
    QStringList parts;
    for (const auto& [claim, label] : {std::pair{entry(row).expected, tr("Expected %1")},
                                       std::pair{entry(row).output, tr("Your output %1")}}) {
        if (!claim) {
            continue;
        }
        parts += label.arg(*claim);
        if (isSolved(row) && m_outcomes[row].refutes(*claim)) {
            parts.last() = tr("%1: wrong").arg(parts.last());
        } else if (isSolved(row) && m_outcomes[row].isProved()) {
            parts.last() = tr("%1: right").arg(parts.last());
        }
    }
    return parts.join(u" · ");
}

void PuzzleList::receive(const std::vector<puzzle::Outcome>& outcomes) {
    const int first = static_cast<int>(m_outcomes.size());
    m_outcomes.insert(m_outcomes.end(), outcomes.begin(), outcomes.end());
    const int end = static_cast<int>(m_outcomes.size());
    for (int row = first; row < end; ++row) {
        m_flagged += isFlagged(row) ? 1 : 0;
    }
    if (first < end) {
        Q_EMIT dataChanged(index(first), index(end - 1));
        Q_EMIT changed();
    }
}

} // namespace marblewise::app
