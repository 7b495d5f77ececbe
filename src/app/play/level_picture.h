#pragma once

#include "app/play/levels.h"

#include <QQuickPaintedItem>

namespace marblewise::app {

/// The opening of a pack's level, small and without any writing.
class LevelPicture : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(marblewise::app::Levels* levels MEMBER m_levels NOTIFY changed)
    Q_PROPERTY(int row MEMBER m_row NOTIFY changed)
    Q_PROPERTY(bool dark MEMBER m_isDark NOTIFY changed)

public:
    explicit LevelPicture(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    Levels* m_levels = nullptr;
    int m_row = -1;
    bool m_isDark = false;
};

} // namespace marblewise::app
