#include "app/picture_view.h"

#include <QPainter>

namespace marblewise::app {

PictureView::PictureView(QQuickItem* parent) : QQuickPaintedItem{parent} {
    connect(this, &PictureView::imageChanged, this, &PictureView::frameChanged);
    connect(this, &QQuickItem::widthChanged, this, &PictureView::frameChanged);
    connect(this, &QQuickItem::heightChanged, this, &PictureView::frameChanged);
}

void PictureView::setImage(const QVariant& image) {
    if (const auto next = image.value<QImage>(); next.cacheKey() != m_image.cacheKey()) {
        m_image = next;
        update();
        Q_EMIT imageChanged();
    }
}

QRectF PictureView::frame() const {
    if (m_image.isNull()) {
        return {};
    }
    QRectF frame{{}, QSizeF{m_image.size()}.scaled(size(), Qt::KeepAspectRatio)};
    frame.moveCenter(boundingRect().center());
    return frame;
}

void PictureView::paint(QPainter* painter) {
    // The painter's own filter skips pixels when it shrinks an image by more than half.
    const QSize pixels = painter->deviceTransform().mapRect(frame()).size().toSize();
    if (!pixels.isEmpty()) {
        painter->drawImage(frame(),
                           m_image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
}

} // namespace marblewise::app
