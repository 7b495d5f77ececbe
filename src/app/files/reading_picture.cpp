#include "app/files/reading_picture.h"

#include "picture/sheet/block_painter.h"
#include "picture/sheet/layout.h"

#include <QPainter>

namespace marblewise::app {

ReadingPicture::ReadingPicture(QQuickItem* parent) : QQuickPaintedItem{parent} {
    connect(this, &ReadingPicture::changed, this, [this] { update(); });
}

void ReadingPicture::setReview(TextReview* review) {
    m_review = review;
    connect(review, &TextReview::changed, this, &ReadingPicture::changed);
    Q_EMIT changed();
}

void ReadingPicture::paint(QPainter* painter) {
    if (const auto puzzle = m_review != nullptr ? m_review->drawing(m_isTopFirst) : std::nullopt) {
        paintBlock(*painter, picture::openingIn(*puzzle, size()),
                   m_isDark ? art::Ground::Dark : art::Ground::Light);
    }
}

} // namespace marblewise::app
