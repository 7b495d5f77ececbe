#pragma once

#include "paste/entries.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// The lines of a text: which of them the reader took, and which the player has selected.
class TextLines : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A text's review has one")
    Q_PROPERTY(bool hasSelection READ hasSelection NOTIFY selectionChanged)

public:
    enum Role { Source = Qt::UserRole, Taken, Questioned, Selected };

    void show(std::string text);
    /// Marks the lines of entries that were read from selectedText().
    void mark(const paste::Entries& entries);

    /// With `adds`, the rest of the selection stays, and one line that is in it is taken out.
    Q_INVOKABLE void select(int from, int to, bool adds);
    Q_INVOKABLE void clearSelection() { select(-1, -1, false); }
    bool hasSelection() const { return !m_selected.empty(); }
    /// All of it, if nothing is selected.
    std::string selectedText() const;
    /// The row of a line of that, counted from 1.
    int rowOf(int line) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

Q_SIGNALS:
    void selectionChanged();

private:
    enum class Mark : char { None, Taken, Questioned };

    void refresh();

    std::string m_text;
    std::vector<std::string_view> m_lines;
    std::vector<Mark> m_marks;
    std::vector<int> m_selected; ///< In order.
};

} // namespace marblewise::app
