#pragma once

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
    Q_PROPERTY(double aspect READ aspect NOTIFY changed)
    /// A rectangle for each cell that the reader was not sure of, and the player has not corrected.
    Q_PROPERTY(QVariantList doubts READ doubts NOTIFY doubtsChanged)
    /// The same cells, as pieces of the board.
    Q_PROPERTY(QList<int> doubtfulPieces READ doubtfulPieces NOTIFY doubtsChanged)

public:
    ScreenshotReview(SortGame& game, Notice& notice);

    /// Puts the level into the editor, or teaches the game on the board its hidden colours.
    void receive(const paste::Entry& entry, open::Screenshot screenshot);
    Q_INVOKABLE void close();
    /// Gives the cell at this place its next likeliest colour.
    Q_INVOKABLE void correctAt(QPointF place);
    Q_INVOKABLE void readAgain(QRectF box);

    bool isActive() const { return !m_screenshot.image.isNull(); }
    bool foundLevel() const { return !m_screenshot.tubes.empty(); }
    QVariant image() const { return m_screenshot.image; }
    double aspect() const;
    QVariantList doubts() const;
    QList<int> doubtfulPieces() const;

Q_SIGNALS:
    void changed();
    void doubtsChanged();
    void boxDrawn(const QImage& image, QRect box);

private:
    struct Doubt {
        QRect rect;
        puzzle::Piece asRead;
    };

    bool stillStands(const Doubt& doubt) const;

    void show(open::Screenshot screenshot);

    SortGame& m_game;
    SortEditor& m_editor = *m_game.editor();
    Notice& m_notice;
    open::Screenshot m_screenshot;
    std::vector<Doubt> m_doubts;
};

} // namespace marblewise::app
