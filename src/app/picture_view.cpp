#include "app/picture_view.h"

#include <QPainter>

namespace marblewise::app {

PictureView::PictureView(QQuickItem* parent) : QQuickPaintedItem{parent} {
    connect(this, &PictureView::imageChanged, this, &PictureView::frameChanged);
    connect(this, &PictureView::cropChanged, this, &PictureView::frameChanged);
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

void PictureView::setCrop(const QRectF& crop) {
    if (crop != m_crop) {
        m_crop = crop;
        update();
        Q_EMIT cropChanged();
    }
}

QRectF PictureView::frame() const {
    const QRect pixels = shownPixels();
    if (pixels.isEmpty()) {
        return {};
    }
    const QRectF shown = shownFrame();
    const double scale = shown.width() / pixels.width();
    return {shown.topLeft() - (QPointF{pixels.topLeft()} * scale), QSizeF{m_image.size()} * scale};
}

void PictureView::paint(QPainter* painter) {
    // The painter's own filter skips pixels when it shrinks an image by more than half.
    const QSize pixels = painter->deviceTransform().mapRect(shownFrame()).size().toSize();
    if (!pixels.isEmpty() && !shownPixels().isEmpty()) {
        painter->drawImage(shownFrame(),
                           m_image.copy(shownPixels())
                               .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
}

QRect PictureView::shownPixels() const {
    return QTransform::fromScale(m_image.width(), m_image.height()).mapRect(m_crop).toRect() &
           m_image.rect();
}

QRectF PictureView::shownFrame() const {
    QRectF frame{{}, QSizeF{shownPixels().size()}.scaled(size(), Qt::KeepAspectRatio)};
    frame.moveCenter(boundingRect().center());
    return frame;
}

} // namespace marblewise::app
