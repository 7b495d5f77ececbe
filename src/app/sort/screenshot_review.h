#pragma once

#include "app/sort/marked_rows.h"
#include "app/sort/sort_game.h"
#include "open/open.h"
#include "puzzle/scene.h"

#include <QRectF>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// The screenshot beside the level that was read from it, until the player has checked that.
/// Places are fractions of the picture's width and height.
class ScreenshotReview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(bool foundLevel READ foundLevel NOTIFY changed)
    Q_PROPERTY(QVariant image READ image NOTIFY changed)
    /// The picture's width over its height.
    Q_PROPERTY(double aspect READ aspect NOTIFY changed)
    /// The part with the tubes; the whole picture where tubes may lie elsewhere.
    Q_PROPERTY(QRectF crop READ crop NOTIFY changed)
    Q_PROPERTY(marblewise::app::MarkedRows* rows READ rows CONSTANT)
    /// A rectangle for each slot of the rows that the player has marked.
    Q_PROPERTY(QVariantList grid READ grid NOTIFY changed)
    /// A rectangle for each tube or other thing that the reader was not sure of, and for each such
    /// cell that the player has not corrected.
    Q_PROPERTY(QVariantList doubts READ doubts NOTIFY doubtsChanged)
    /// The same cells, as pieces of the board.
    Q_PROPERTY(QList<int> doubtfulPieces READ doubtfulPieces NOTIFY doubtsChanged)

public:
    explicit ScreenshotReview(SortGame& game);

    /// Puts the level into the editor, with its picture beside it.
    void showBeside(const puzzle::Puzzle& level, const puzzle::Context& context,
                    open::Screenshot screenshot);
    /// A picture in which no level was found covers the board, and whatever picture stood beside
    /// that, until it is closed.
    void showAlone(open::Screenshot screenshot);
    Q_INVOKABLE void close();
    /// Whether the editor holds a level just as it was read.
    bool isUntouched() const { return m_asRead == m_editor.draftPuzzle(); }
    /// Gives the cell at this place its next likeliest colour.
    Q_INVOKABLE void correctAt(QPointF place);
    Q_INVOKABLE void emptyAt(QPointF place);
    Q_INVOKABLE void readAgain(QRectF box);
    Q_INVOKABLE void markRow(QRectF box);

    bool isActive() const { return !m_screenshot.image.isNull(); }
    bool foundLevel() const { return !tubes().empty(); }
    QVariant image() const { return m_screenshot.image; }
    double aspect() const;
    QRectF crop() const;
    MarkedRows* rows() { return &m_rows; }
    QVariantList grid() const;
    QVariantList doubts() const;
    QList<int> doubtfulPieces() const;

Q_SIGNALS:
    void changed();
    void doubtsChanged();
    void readingWanted(const marblewise::open::Source& source);

private:
    struct Slot {
        int tube;
        int index;
    };

    struct Doubt {
        QRect rect;
        Slot slot;
        std::optional<puzzle::Piece> asRead; ///< None if the slot was read as empty.
    };

    const std::vector<vision::SeenTube>& tubes() const { return m_screenshot.reading.tubes; }
    void countDoubtfulCells();
    bool stillStands(const Doubt& doubt) const;
    std::optional<Slot> slotAt(QPointF place) const;
    QRect pixelsOf(const QRectF& box) const;
    QRectF placeOf(const QRect& pixels) const;
    void readRows();

    void show(open::Screenshot screenshot, std::vector<Doubt> doubts);
    void forget();

    SortGame& m_game;
    SortEditor& m_editor = *m_game.editor();
    open::Screenshot m_screenshot;
    std::vector<Doubt> m_doubts;
    std::pair<open::Screenshot, std::vector<Doubt>> m_covered;
    std::optional<puzzle::Puzzle> m_asRead;
    bool m_isReadAgain = false; ///< With the editor's tools, which then stay.
    MarkedRows m_rows;
};

} // namespace marblewise::app
