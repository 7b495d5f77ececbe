#pragma once

#include <QImage>
#include <QQuickPaintedItem>

namespace marblewise::app {

/// Shows an image that C++ has made, as large as fits.
class PictureView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    /// A QImage, which is a type that qmllint does not know.
    Q_PROPERTY(QVariant image READ image WRITE setImage NOTIFY imageChanged)
    /// The part to show, in fractions of the image.
    Q_PROPERTY(QRectF crop READ crop WRITE setCrop NOTIFY cropChanged)
    /// Where in the item the whole image would lie.
    Q_PROPERTY(QRectF frame READ frame NOTIFY frameChanged)

public:
    explicit PictureView(QQuickItem* parent = nullptr);

    QVariant image() const { return m_image; }
    void setImage(const QVariant& image);
    QRectF crop() const { return m_crop; }
    void setCrop(const QRectF& crop);
    QRectF frame() const;
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void imageChanged();
    void cropChanged();
    void frameChanged();

private:
    QRect shownPixels() const;
    QRectF shownFrame() const;

    QImage m_image;
    QRectF m_crop{0, 0, 1, 1};
};

} // namespace marblewise::app
