#include "app/files/text_lines.h"

#include "base/text.h"

#include <set>

namespace marblewise::app {

void TextLines::show(std::string text) {
    beginResetModel();
    m_text = std::move(text);
    m_lines = split(m_text, '\n');
    m_marks.assign(m_lines.size(), Mark::None);
    m_selected.clear();
    endResetModel();
    Q_EMIT selectionChanged();
}

void TextLines::mark(const paste::Entries& entries) {
    std::ranges::fill(m_marks, Mark::None);
    const auto put = [this](int first, int last, Mark mark) {
        for (int line = std::max(first, 1); line <= last; ++line) {
            m_marks[rowOf(line)] = std::max(m_marks[rowOf(line)], mark);
        }
    };
    for (const paste::Entry& entry : entries.all()) {
        put(entry.line, std::max(entry.line, entry.lastLine),
            entry.error ? Mark::Questioned : Mark::Taken);
        if (entry.doubtLine < entry.line || entry.doubtLine > entry.lastLine) {
            put(entry.doubtLine, entry.doubtLine, Mark::Questioned);
        }
    }
    refresh();
}

void TextLines::select(int from, int to, bool adds) {
    std::set<int> rows{adds ? m_selected.begin() : m_selected.end(), m_selected.end()};
    if (from != to || rows.erase(from) == 0) {
        for (int row = std::max(0, std::min(from, to));
             row <= std::max(from, to) && row < rowCount(); ++row) {
            rows.insert(rows.end(), row);
        }
    }
    if (!std::ranges::equal(rows, m_selected)) {
        m_selected.assign(rows.begin(), rows.end());
        refresh();
        Q_EMIT selectionChanged();
    }
}

std::string TextLines::selectedText() const {
    std::string text = hasSelection() ? "" : m_text;
    for (const int row : m_selected) {
        text.append(m_lines[row]) += '\n';
    }
    return text;
}

int TextLines::rowOf(int line) const {
    const int last = (hasSelection() ? static_cast<int>(m_selected.size()) : rowCount()) - 1;
    const int place = std::clamp(line - 1, 0, last);
    return hasSelection() ? m_selected[place] : place;
}

int TextLines::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

QVariant TextLines::data(const QModelIndex& index, int role) const {
    constexpr std::size_t kLongestShown = 600;
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const int row = index.row();
    switch (role) {
    case Source:
        return QString::fromUtf8(m_lines[row].substr(0, kLongestShown))
            .replace(u'\t', QStringLiteral("  "));
    case Taken:
        return m_marks[row] == Mark::Taken;
    case Questioned:
        return m_marks[row] == Mark::Questioned;
    case Selected:
        return std::ranges::binary_search(m_selected, row);
    default:
        return {};
    }
}

QHash<int, QByteArray> TextLines::roleNames() const {
    return {
        {Source, "source"}, {Taken, "taken"}, {Questioned, "questioned"}, {Selected, "selected"}};
}

void TextLines::refresh() {
    if (rowCount() > 0) {
        Q_EMIT dataChanged(index(0), index(rowCount() - 1), {Taken, Questioned, Selected});
    }
}

} // namespace marblewise::app
