#include "app/study/document_view.h"

#include "picture/sheet/block_painter.h"

#include <QPainter>

#include <algorithm>
#include <ranges>

namespace marblewise::app {
namespace {

constexpr double kGap = 8;

} // namespace

DocumentView::DocumentView(QQuickItem* parent) : QQuickPaintedItem{parent} {
    connect(this, &QQuickItem::widthChanged, this, &DocumentView::arranged);
    connect(this, &QQuickItem::heightChanged, this, &DocumentView::arranged);
    connect(this, &DocumentView::arranged, this, &QQuickItem::update);
    connect(this, &DocumentView::scrolled, this, &QQuickItem::update);
}

void DocumentView::setDocument(const QVariant& document) {
    if (auto next = document.value<SharedDocument>(); next != m_document) {
        m_variant = document;
        m_document = std::move(next);
        Q_EMIT arranged();
    }
}

int DocumentView::nodeAt(QPointF point) const {
    for (std::size_t at = 0; m_document && at < m_document->nodes.size(); ++at) {
        if (inContent(m_document->nodes[at].box).contains(point)) {
            return m_document->nodes[at].node;
        }
    }
    return -1;
}

QRectF DocumentView::boxOf(int node) const {
    if (!m_document) {
        return {};
    }
    const auto found = std::ranges::find(m_document->nodes, node, &picture::NodeBox::node);
    return found == m_document->nodes.end() ? QRectF{} : inContent(found->box);
}

int DocumentView::pageInView() const {
    const auto shownOf = [&](int page) {
        return qRound(frameOf(page).intersected({m_scroll, size()}).height());
    };
    const int pages = m_document ? static_cast<int>(m_document->pages.size()) : 0;
    return pages == 0 ? 0 : std::ranges::max(std::views::iota(0, pages), {}, shownOf);
}

QSizeF DocumentView::contentSize() const {
    if (!m_document) {
        return {0, 0};
    }
    const QRectF last = frameOf(static_cast<int>(m_document->pages.size()) - 1);
    return {std::max(width(), last.right()), last.bottom()};
}

void DocumentView::paint(QPainter* painter) {
    for (int page = 0; m_document && page < std::ssize(m_document->pages); ++page) {
        const QRectF frame = frameOf(page).translated(-m_scroll);
        if (frame.intersects(boundingRect())) {
            painter->save();
            painter->fillRect(frame, Qt::white);
            painter->translate(frame.topLeft());
            painter->scale(zoom(), zoom());
            picture::paintBlock(*painter, m_document->pages[page], art::Ground::Light);
            painter->restore();
        }
    }
}

/// A whole page if that can be read, or else a page's width.
double DocumentView::zoom() const {
    constexpr double kReadable = 0.6;
    const QSizeF size = m_document->size;
    return std::max(m_leastZoom, std::min({1.0, width() / size.width(),
                                           std::max(kReadable, height() / size.height())}));
}

QRectF DocumentView::inContent(QRectF onFirstPage) const {
    return {frameOf(0).topLeft() + onFirstPage.topLeft() * zoom(), onFirstPage.size() * zoom()};
}

QRectF DocumentView::frameOf(int page) const {
    const QSizeF size = m_document->size * zoom();
    return {{std::max(0.0, (width() - size.width()) / 2), page * (size.height() + kGap)}, size};
}

} // namespace marblewise::app
