#include "app/play/level_picture.h"

#include "picture/sheet/block_painter.h"
#include "picture/sheet/layout.h"

#include <QPainter>

namespace marblewise::app {

LevelPicture::LevelPicture(QQuickItem* parent) : QQuickPaintedItem{parent} {
    connect(this, &LevelPicture::changed, this, [this] { update(); });
}

void LevelPicture::paint(QPainter* painter) {
    if (m_levels != nullptr && m_row >= 0 && m_row < m_levels->rowCount()) {
        paintBlock(*painter, picture::thumbnailOf(m_levels->puzzleAt(m_row), size()),
                   m_isDark ? art::Ground::Dark : art::Ground::Light);
    }
}

} // namespace marblewise::app
