#pragma once

#include "app/files/text_review.h"

#include <QQuickPaintedItem>

namespace marblewise::app {

/// The puzzle of a text under review, with its tubes read in one order.
class ReadingPicture : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(marblewise::app::TextReview* review READ review WRITE setReview NOTIFY changed)
    Q_PROPERTY(bool topFirst MEMBER m_isTopFirst NOTIFY changed)
    Q_PROPERTY(bool dark MEMBER m_isDark NOTIFY changed)

public:
    explicit ReadingPicture(QQuickItem* parent = nullptr);

    TextReview* review() const { return m_review; }
    void setReview(TextReview* review);
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    TextReview* m_review = nullptr;
    bool m_isTopFirst = false;
    bool m_isDark = false;
};

} // namespace marblewise::app
