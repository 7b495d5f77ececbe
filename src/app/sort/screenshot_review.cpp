#include "app/sort/screenshot_review.h"

#include "words/problems.h"

#include <QScopedValueRollback>
#include <QTransform>

namespace marblewise::app {
namespace {

/// Tubes are in reading order, so a row ends where the next tube is not further right.
QList<int> rowsIn(const open::Screenshot& screenshot) {
    QList<int> rows;
    int last = std::numeric_limits<int>::max();
    for (const auto& tube : screenshot.tubes) {
        if (std::exchange(last, tube.rect.center().x()) >= tube.rect.left()) {
            rows += 0;
        }
        ++rows.last();
    }
    return rows;
}

QTransform toPixelsOf(const QImage& image) {
    return QTransform::fromScale(image.width(), image.height());
}

} // namespace

ScreenshotReview::ScreenshotReview(SortGame& game, Notice& notice)
    : m_game{game}, m_notice{notice} {
    connect(&m_editor, &Editor::changed, this, &ScreenshotReview::doubtsChanged);
    connect(&m_editor, &Editor::draftReplaced, this, &ScreenshotReview::close);
    connect(&m_editor, &Editor::activeChanged, this, &ScreenshotReview::close);
    connect(&m_rows, &MarkedRows::edited, this, &ScreenshotReview::readRows);
}

void ScreenshotReview::receive(const paste::Entry& entry, open::Screenshot screenshot) {
    const bool isMarked = !screenshot.rows.empty();
    if (isMarked && m_rows.isEmpty()) {
        return; // The picture was closed meanwhile.
    }
    if (entry.puzzle && m_game.recognise(*entry.puzzle)) {
        m_game.followPhone(rowsIn(screenshot));
        for (const Problem& doubt : entry.doubts) {
            m_notice.add(words::describe(doubt, entry.puzzle->looks));
        }
        close();
        return;
    }
    if (entry.puzzle) {
        const QScopedValueRollback loading{m_isLoading, true};
        if (isMarked && !m_screenshot.rows.empty() && m_editor.isActive()) {
            m_editor.mend(*entry.puzzle); // With no offer to go back to fewer rows.
        } else {
            m_game.mend(*entry.puzzle);
        }
        m_game.followPhone(rowsIn(screenshot));
    } else {
        m_notice.show(Notice::Kind::Error, words::describe(*entry.error));
    }
    for (const Problem& note : entry.notes) {
        m_notice.add(words::describe(note));
    }
    show(std::move(screenshot));
}

void ScreenshotReview::show(open::Screenshot screenshot) {
    m_screenshot = std::move(screenshot);
    m_rows.reset(m_screenshot.rows, foundLevel() ? m_editor.capacity() : sort::Position{}.capacity);
    m_doubts.clear();
    const puzzle::Scene& pieces = m_editor.pieces();
    for (std::size_t tube = 0; tube < std::min(m_screenshot.tubes.size(), pieces.size()); ++tube) {
        const auto& cells = m_screenshot.tubes[tube].cells;
        for (std::size_t slot = 0; slot < cells.size(); ++slot) {
            if (cells[slot].doubtful) {
                m_doubts.push_back({.rect = cells[slot].rect,
                                    .slot = {static_cast<int>(tube), static_cast<int>(slot)},
                                    .asRead = slot < pieces[tube].size()
                                                  ? std::optional{pieces[tube][slot]}
                                                  : std::nullopt});
            }
        }
    }
    Q_EMIT changed();
    Q_EMIT doubtsChanged();
}

void ScreenshotReview::close() {
    if (!m_isLoading) {
        show({});
    }
}

void ScreenshotReview::correctAt(QPointF place) {
    if (const auto slot = slotAt(place)) {
        m_editor.correct(slot->tube, slot->index);
    }
}

void ScreenshotReview::emptyAt(QPointF place) {
    const puzzle::Scene& pieces = m_editor.pieces();
    if (const auto slot = slotAt(place);
        slot && slot->tube < std::ssize(pieces) && slot->index < std::ssize(pieces[slot->tube])) {
        m_editor.remove(pieces[slot->tube][slot->index].id);
    }
}

void ScreenshotReview::readAgain(QRectF box) {
    if (const QRect pixels = pixelsOf(box); !pixels.isEmpty()) {
        Q_EMIT readingWanted({.image = m_screenshot.image, .box = pixels});
    }
}

void ScreenshotReview::markRow(QRectF box) {
    if (const QRect pixels = pixelsOf(box); !pixels.isEmpty()) {
        m_rows.add(pixels);
    }
}

void ScreenshotReview::readRows() {
    Q_EMIT readingWanted({.image = m_screenshot.image, .rows = m_rows.all()});
}

double ScreenshotReview::aspect() const {
    return isActive()
               ? static_cast<double>(m_screenshot.image.width()) / m_screenshot.image.height()
               : 1;
}

QRectF ScreenshotReview::crop() const {
    const bool mayLieElsewhere = m_screenshot.mayLackTubes && m_screenshot.unexplained.empty();
    if (!foundLevel() || mayLieElsewhere) {
        return {0, 0, 1, 1};
    }
    QRect all;
    for (const auto& tube : m_screenshot.tubes) {
        all |= tube.rect | tube.cells.back().rect;
    }
    for (const QRect& thing : m_screenshot.unexplained) {
        all |= thing;
    }
    const int margin = m_screenshot.tubes.front().rect.width() / 3;
    // A lifted ball hovers over its tube.
    return placeOf(all.adjusted(-margin, -3 * margin, margin, margin) & m_screenshot.image.rect());
}

QVariantList ScreenshotReview::grid() const {
    QVariantList places;
    for (const auto& tube : m_screenshot.tubes) {
        for (std::size_t slot = 0; slot < tube.cells.size() && !m_screenshot.rows.empty(); ++slot) {
            places += placeOf(tube.cells[slot].rect);
        }
    }
    return places;
}

QVariantList ScreenshotReview::doubts() const {
    QVariantList places;
    for (const Doubt& doubt : m_doubts) {
        if (stillStands(doubt)) {
            places += placeOf(doubt.rect);
        }
    }
    for (const auto& tube : m_screenshot.tubes) {
        if (tube.doubtful) {
            places += placeOf(tube.rect);
        }
    }
    for (const QRect& thing : m_screenshot.unexplained) {
        places += placeOf(thing);
    }
    return places;
}

QList<int> ScreenshotReview::doubtfulPieces() const {
    QList<int> pieces;
    for (const Doubt& doubt : m_doubts) {
        if (doubt.asRead && stillStands(doubt)) {
            pieces += doubt.asRead->id;
        }
    }
    return pieces;
}

bool ScreenshotReview::stillStands(const Doubt& doubt) const {
    const puzzle::Scene& pieces = m_editor.pieces();
    if (!doubt.asRead) {
        return doubt.slot.tube < std::ssize(pieces) &&
               std::ssize(pieces[doubt.slot.tube]) <= doubt.slot.index;
    }
    return std::ranges::any_of(pieces, [&](const auto& tube) {
        return std::ranges::find(tube, *doubt.asRead) != tube.end();
    });
}

std::optional<ScreenshotReview::Slot> ScreenshotReview::slotAt(QPointF place) const {
    const QPoint pixel = toPixelsOf(m_screenshot.image).map(place).toPoint();
    for (int tube = 0; tube < std::ssize(m_screenshot.tubes); ++tube) {
        const auto& cells = m_screenshot.tubes[tube].cells;
        for (int slot = 0; slot < std::ssize(cells); ++slot) {
            if (cells[slot].rect.contains(pixel)) {
                return Slot{tube, slot};
            }
        }
    }
    return std::nullopt;
}

QRect ScreenshotReview::pixelsOf(const QRectF& box) const {
    return toPixelsOf(m_screenshot.image).mapRect(box).toRect() & m_screenshot.image.rect();
}

QRectF ScreenshotReview::placeOf(const QRect& pixels) const {
    return toPixelsOf(m_screenshot.image).inverted().mapRect(QRectF{pixels});
}

} // namespace marblewise::app
