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
    /// Where in the item the image lies.
    Q_PROPERTY(QRectF frame READ frame NOTIFY frameChanged)

public:
    explicit PictureView(QQuickItem* parent = nullptr);

    QVariant image() const { return m_image; }
    void setImage(const QVariant& image);
    QRectF frame() const;
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void imageChanged();
    void frameChanged();

private:
    QImage m_image;
};

} // namespace marblewise::app
