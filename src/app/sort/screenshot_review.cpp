#include "app/sort/screenshot_review.h"

#include <QTransform>

namespace marblewise::app {
namespace {

using open::rectOf;

QTransform toPixelsOf(const QImage& image) {
    return QTransform::fromScale(image.width(), image.height());
}

} // namespace

ScreenshotReview::ScreenshotReview(SortGame& game) : m_game{game} {
    connect(&m_editor, &Editor::changed, this, &ScreenshotReview::doubtsChanged);
    connect(&m_editor, &Editor::changed, this, &ScreenshotReview::countDoubtfulCells);
    connect(&m_editor, &Editor::draftReplaced, this, &ScreenshotReview::forget);
    connect(&m_editor, &Editor::activeChanged, this, &ScreenshotReview::forget);
    connect(game.timeline(), &Timeline::loaded, this, &ScreenshotReview::forget);
    connect(this, &ScreenshotReview::readingWanted, this, [this] { m_isReadAgain = true; });
    connect(&m_rows, &MarkedRows::edited, this, &ScreenshotReview::readRows);
}

void ScreenshotReview::showBeside(const puzzle::Puzzle& level, const puzzle::Context& context,
                                  open::Screenshot screenshot) {
    {
        // The picture must not seem to close between two readings of it.
        const QSignalBlocker own{this};
        const QSignalBlocker ofRows{m_rows};
        if (!screenshot.rows.empty() && !m_screenshot.rows.empty() && m_editor.isActive()) {
            m_editor.mend(level, context); // With no offer to go back to fewer rows.
        } else {
            m_game.mend(level, context);
        }
    }
    if (!m_isReadAgain) {
        m_editor.check();
    }
    m_asRead = m_editor.draftPuzzle();
    std::vector<Doubt> doubts;
    const puzzle::Scene& pieces = m_editor.pieces();
    for (int tube = 0; tube < std::ssize(pieces); ++tube) {
        const auto& cells = screenshot.reading.tubes[tube].cells;
        for (int slot = 0; slot < std::ssize(cells); ++slot) {
            if (cells[slot].doubtful) {
                const bool isFilled = slot < std::ssize(pieces[tube]);
                doubts.push_back({rectOf(cells[slot].box),
                                  {tube, slot},
                                  isFilled ? std::optional{pieces[tube][slot]} : std::nullopt});
            }
        }
    }
    show(std::move(screenshot), std::move(doubts));
}

void ScreenshotReview::showAlone(open::Screenshot screenshot) {
    if (foundLevel()) {
        m_covered = {m_screenshot, m_doubts};
    }
    show(std::move(screenshot), {});
}

void ScreenshotReview::show(open::Screenshot screenshot, std::vector<Doubt> doubts) {
    m_isReadAgain &= signalsBlocked();
    m_screenshot = std::move(screenshot);
    m_doubts = std::move(doubts);
    m_rows.reset(m_screenshot.rows, foundLevel() ? m_editor.capacity() : sort::Position{}.capacity);
    Q_EMIT changed();
    Q_EMIT doubtsChanged();
}

void ScreenshotReview::close() {
    auto [screenshot, doubts] = std::exchange(m_covered, {});
    show(std::move(screenshot), std::move(doubts));
}

void ScreenshotReview::forget() {
    m_covered = {};
    close();
}

void ScreenshotReview::countDoubtfulCells() {
    puzzle::Context context = m_editor.context();
    auto& reasons = context.doubts.reasons;
    const auto aboutCells =
        std::ranges::find(reasons, Problem::Code::DoubtfulCells, &Problem::code);
    if (m_doubts.empty() || signalsBlocked() || aboutCells == reasons.end()) {
        return;
    }
    QStringList tubes;
    for (const Doubt& doubt : m_doubts) {
        if (stillStands(doubt)) {
            tubes += QString::number(doubt.slot.tube + 1);
        }
    }
    const int cells = static_cast<int>(tubes.size());
    tubes.removeDuplicates();
    aboutCells->arguments = {cells, tubes.join(u", ").toStdString()};
    if (cells == 0) {
        reasons.erase(aboutCells);
    }
    if (context != m_editor.context()) {
        m_editor.setContext(context);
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
    const vision::Reading& reading = m_screenshot.reading;
    const bool mayLieElsewhere =
        (reading.isFragment || reading.mayLackEmptyTubes) && reading.unexplained.empty();
    if (!foundLevel() || mayLieElsewhere) {
        return {0, 0, 1, 1};
    }
    QRect all;
    for (const auto& tube : tubes()) {
        all |= rectOf(tube.box) | rectOf(tube.cells.back().box);
    }
    for (const vision::Box& thing : m_screenshot.reading.unexplained) {
        all |= rectOf(thing);
    }
    const int margin = tubes().front().box.width / 3;
    // A lifted ball hovers over its tube.
    return placeOf(all.adjusted(-margin, -3 * margin, margin, margin) & m_screenshot.image.rect());
}

QVariantList ScreenshotReview::grid() const {
    QVariantList places;
    for (const auto& tube : tubes()) {
        for (std::size_t slot = 0; slot < tube.cells.size() && !m_screenshot.rows.empty(); ++slot) {
            places += placeOf(rectOf(tube.cells[slot].box));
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
    for (const auto& tube : tubes()) {
        if (tube.doubt != vision::SeenTube::Doubt::None) {
            places += placeOf(rectOf(tube.box));
        }
    }
    for (const vision::Box& thing : m_screenshot.reading.unexplained) {
        places += placeOf(rectOf(thing));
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
    for (int tube = 0; tube < std::ssize(tubes()); ++tube) {
        const auto& cells = tubes()[tube].cells;
        for (int slot = 0; slot < std::ssize(cells); ++slot) {
            if (rectOf(cells[slot].box).contains(pixel)) {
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
