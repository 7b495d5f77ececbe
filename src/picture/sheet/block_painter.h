#pragma once

#include "picture/sheet/shapes.h"

#include <functional>
#include <stop_token>

class QPainter;

namespace marblewise::picture {

/// Art that recurs, which a format may store once.
struct Stamp {
    static constexpr double kBleed = 3;

    QString key;                          ///< The same for the same art at the same size.
    QRectF box;                           ///< Strokes may reach kBleed beyond it.
    std::function<void(QPainter&)> paint; ///< As if the box were at the origin.
};

/// The one painter of blocks, on any paint device. It skips what lies above or below the device,
/// and all that is left after a stop.
class BlockPainter {
public:
    BlockPainter(QPainter& painter, Ground ground, std::stop_token stop = {})
        : m_painter{painter}, m_ground{ground}, m_stop{std::move(stop)} {}
    virtual ~BlockPainter() = default;
    Q_DISABLE_COPY_MOVE(BlockPainter)

    void paintPage(const Block& page, QSizeF size);
    void paintBlock(const Block& block);

protected:
    QPainter& painter() const { return m_painter; }
    virtual void paintStamp(const Stamp& stamp);
    virtual void paintLabel(const Label& label, const QColor& ink);

private:
    bool shows(double top, double height) const;
    void paintShape(const Ball& ball);
    void paintShape(const Layer& layer);
    void paintShape(const Glass& glass);
    void paintShape(const MarksOnGlass& marked);
    void paintShape(const Label& label);
    void paintShape(const Inset& inset);
    template <class Mark>
    void paintShape(const Mark& mark);

    QPainter& m_painter;
    Ground m_ground;
    std::stop_token m_stop;
};

/// Paints the block's shapes from the origin, over whatever is there.
void paintBlock(QPainter& painter, const Block& block, Ground ground);

} // namespace marblewise::picture
