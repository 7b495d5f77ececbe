#include "app/sort/marked_rows.h"

#include <algorithm>

namespace marblewise::app {

void MarkedRows::add(const QRect& box) {
    const auto areaOf = [](const QRect& rect) { return qint64{rect.width()} * rect.height(); };
    const open::MarkedRow row{.box = box, .capacity = capacity()};
    std::erase_if(m_rows, [&](const open::MarkedRow& old) {
        return 2 * areaOf(old.box & box) > std::min(areaOf(old.box), areaOf(box));
    });
    m_rows.push_back(row);
    announceEdit();
}

void MarkedRows::removeLast() {
    if (!isEmpty()) {
        m_rows.pop_back();
        announceEdit();
    }
}

void MarkedRows::reset(std::vector<open::MarkedRow> rows, int usualCapacity) {
    m_rows = std::move(rows);
    m_usualCapacity = usualCapacity;
    Q_EMIT changed();
}

void MarkedRows::setTubes(int tubes) {
    if (!isEmpty()) {
        m_rows.back().tubes = std::clamp(tubes, 1, mostTubes());
        announceEdit();
    }
}

void MarkedRows::setCapacity(int capacity) {
    if (!isEmpty()) {
        m_rows.back().capacity = std::clamp(capacity, 1, sort::kMaxCapacity);
        announceEdit();
    }
}

int MarkedRows::mostTubes() const {
    int most = sort::kMaxTubes + tubes();
    for (const open::MarkedRow& row : m_rows) {
        most -= row.tubes;
    }
    return std::max(most, 1);
}

void MarkedRows::announceEdit() {
    Q_EMIT changed();
    Q_EMIT edited();
}

} // namespace marblewise::app
