#pragma once

#include "picture/sheet/shapes.h"

#include <QImage>

#include <functional>
#include <stop_token>

class QPagedPaintDevice;

namespace marblewise::picture {

/// How a document is put into a file.
struct RenderJob {
    const Document& document;
    double scale; ///< Pixels or points to a unit.
    Ground ground;
    QString title;
    std::stop_token stop;
    std::function<void(double)> progress = [](double) {};
    QByteArray signature; ///< If any, a PNG or SVG holds it as text among its first bytes.

    QSize size() const { return (document.size * scale).toSize().expandedTo({1, 1}); }
};

/// Some rows of a page's pixels. Null if memory is short.
QImage rasterise(const RenderJob& job, int page, int top, int height);

/// These give false if they fail for a reason other than the device's. They end early on a stop.
bool writePng(QIODevice& device, const RenderJob& job, int page);
bool writeSvg(QIODevice& device, const RenderJob& job, int page);
bool writePdf(QIODevice& device, const RenderJob& job);
/// For a PDF or a printer.
bool paintPages(QPagedPaintDevice& device, const RenderJob& job);

/// For the attribute `d` of an SVG path.
QString svgDataOf(const QPainterPath& path);

} // namespace marblewise::picture
