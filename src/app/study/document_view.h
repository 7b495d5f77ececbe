#pragma once

#include <QQuickPaintedItem>

#include <memory>

namespace marblewise::picture {
struct Document;
}

namespace marblewise::app {

using SharedDocument = std::shared_ptr<const picture::Document>;

/// Shows the pages of a picture one under the other. It paints only the part in view, so that a
/// picture of any size can be scrolled.
class DocumentView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    /// A SharedDocument, or nothing.
    Q_PROPERTY(QVariant document MEMBER m_variant WRITE setDocument NOTIFY arranged)
    /// A picture that would be smaller than this is scrolled sideways too.
    Q_PROPERTY(double leastZoom MEMBER m_leastZoom NOTIFY arranged)
    Q_PROPERTY(QSizeF contentSize READ contentSize NOTIFY arranged)
    /// The point of the content that is at the item's top left.
    Q_PROPERTY(QPointF scroll MEMBER m_scroll NOTIFY scrolled)

public:
    explicit DocumentView(QQuickItem* parent = nullptr);

    /// The node of a search tree at a point of the content, or -1.
    Q_INVOKABLE int nodeAt(QPointF point) const;
    Q_INVOKABLE QRectF boxOf(int node) const;
    /// The first of the pages that show most.
    Q_INVOKABLE int pageInView() const;

    void setDocument(const QVariant& document);
    QSizeF contentSize() const;
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void arranged();
    void scrolled();

private:
    double zoom() const;
    QRectF inContent(QRectF onFirstPage) const;
    QRectF frameOf(int page) const;

    QVariant m_variant;
    SharedDocument m_document;
    double m_leastZoom = 0;
    QPointF m_scroll;
};

} // namespace marblewise::app
