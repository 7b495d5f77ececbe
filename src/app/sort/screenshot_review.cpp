#include "app/sort/screenshot_review.h"

#include "words/problems.h"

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
}

void ScreenshotReview::receive(const paste::Entry& entry, open::Screenshot screenshot) {
    if (entry.puzzle && m_game.recognise(*entry.puzzle)) {
        m_game.followPhone(rowsIn(screenshot));
        return;
    }
    if (entry.puzzle) {
        m_game.mend(*entry.puzzle);
        m_game.followPhone(rowsIn(screenshot));
    } else {
        m_notice.show(Notice::Kind::Error, words::describe(*entry.error));
    }
    show(std::move(screenshot));
}

void ScreenshotReview::show(open::Screenshot screenshot) {
    m_screenshot = std::move(screenshot);
    m_doubts.clear();
    const puzzle::Scene& pieces = m_editor.pieces();
    for (std::size_t tube = 0; tube < std::min(m_screenshot.tubes.size(), pieces.size()); ++tube) {
        const auto& cells = m_screenshot.tubes[tube].cells;
        for (std::size_t slot = 0; slot < std::min(cells.size(), pieces[tube].size()); ++slot) {
            if (cells[slot].doubtful) {
                m_doubts.push_back({cells[slot].rect, pieces[tube][slot]});
            }
        }
    }
    Q_EMIT changed();
    Q_EMIT doubtsChanged();
}

void ScreenshotReview::close() {
    show({});
}

void ScreenshotReview::correctAt(QPointF place) {
    const QPoint pixel = toPixelsOf(m_screenshot.image).map(place).toPoint();
    for (int tube = 0; tube < std::ssize(m_screenshot.tubes); ++tube) {
        const auto& cells = m_screenshot.tubes[tube].cells;
        for (int slot = 0; slot < std::ssize(cells); ++slot) {
            if (cells[slot].rect.contains(pixel)) {
                m_editor.correct(tube, slot);
                return;
            }
        }
    }
}

void ScreenshotReview::readAgain(QRectF box) {
    const QImage image = m_screenshot.image;
    if (const QRect pixels = toPixelsOf(image).mapRect(box).toRect() & image.rect();
        !pixels.isEmpty()) {
        Q_EMIT boxDrawn(image, pixels);
    }
}

double ScreenshotReview::aspect() const {
    return isActive()
               ? static_cast<double>(m_screenshot.image.width()) / m_screenshot.image.height()
               : 1;
}

QVariantList ScreenshotReview::doubts() const {
    QVariantList places;
    for (const Doubt& doubt : m_doubts) {
        if (stillStands(doubt)) {
            places += toPixelsOf(m_screenshot.image).inverted().mapRect(QRectF{doubt.rect});
        }
    }
    return places;
}

QList<int> ScreenshotReview::doubtfulPieces() const {
    QList<int> pieces;
    for (const Doubt& doubt : m_doubts) {
        if (stillStands(doubt)) {
            pieces += doubt.asRead.id;
        }
    }
    return pieces;
}

bool ScreenshotReview::stillStands(const Doubt& doubt) const {
    return std::ranges::any_of(m_editor.pieces(), [&](const auto& tube) {
        return std::ranges::find(tube, doubt.asRead) != tube.end();
    });
}

} // namespace marblewise::app
