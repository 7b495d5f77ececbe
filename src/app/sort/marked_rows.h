#pragma once

#include "open/source.h"
#include "sort/rules.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// The rows of tubes that the player has drawn on a screenshot. The properties are of the last.
class MarkedRows : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The screenshot review has one")
    Q_PROPERTY(int count READ count NOTIFY changed)
    /// 0 until they have been counted.
    Q_PROPERTY(int tubes READ tubes WRITE setTubes NOTIFY changed)
    Q_PROPERTY(int capacity READ capacity WRITE setCapacity NOTIFY changed)
    Q_PROPERTY(int mostTubes READ mostTubes NOTIFY changed)
    Q_PROPERTY(int mostSlots READ mostSlots CONSTANT)

public:
    /// Takes the place of the rows that it mostly covers.
    void add(const QRect& box);
    Q_INVOKABLE void removeLast();
    /// To the rows as they were read, which is no edit. A first row gets `usualCapacity`.
    void reset(std::vector<open::MarkedRow> rows, int usualCapacity);

    const std::vector<open::MarkedRow>& all() const { return m_rows; }
    bool isEmpty() const { return m_rows.empty(); }
    int count() const { return static_cast<int>(m_rows.size()); }
    int tubes() const { return isEmpty() ? 0 : m_rows.back().tubes; }
    void setTubes(int tubes);
    int capacity() const { return isEmpty() ? m_usualCapacity : m_rows.back().capacity; }
    void setCapacity(int capacity);
    int mostTubes() const;
    static int mostSlots() { return sort::kMaxCapacity; }

Q_SIGNALS:
    void changed();
    void edited();

private:
    void announceEdit();

    std::vector<open::MarkedRow> m_rows;
    int m_usualCapacity = 0;
};

} // namespace marblewise::app
