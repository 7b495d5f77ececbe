#include "picture/encode/writers.h"
#include "picture/sheet/block_painter.h"

#include <QHash>
#include <QPainter>
#include <QPdfWriter>

#include <algorithm>
#include <cmath>

namespace marblewise::picture {
namespace {

/// Stores each kind of ball and tube once, as an image fit for print. As vectors, each ball would
/// bring four soft masks of its own, which makes a large file that viewers are slow to show.
class PdfPainter : public BlockPainter {
public:
    using BlockPainter::BlockPainter;

protected:
    void paintStamp(const Stamp& stamp) override {
        constexpr double kPixelsPerPoint = 600.0 / 72;
        constexpr double kBleed = Stamp::kBleed;
        const QRectF box = stamp.box.adjusted(-kBleed, -kBleed, kBleed, kBleed);
        QImage& image = m_images[stamp.key];
        const double wanted =
            std::clamp(box.width() * painter().transform().m11() * kPixelsPerPoint, 64.0, 512.0);
        if (image.width() < std::floor(wanted)) {
            image = QImage{(box.size() * wanted / box.width()).toSize(),
                           QImage::Format_ARGB32_Premultiplied};
            if (image.isNull()) {
                throw std::bad_alloc{};
            }
            image.fill(Qt::transparent);
            QPainter onImage{&image};
            onImage.setRenderHint(QPainter::Antialiasing);
            onImage.scale(image.width() / box.width(), image.height() / box.height());
            onImage.translate(kBleed, kBleed);
            stamp.paint(onImage);
        }
        painter().drawImage(box, image);
    }

private:
    QHash<QString, QImage> m_images;
};

} // namespace

bool writePdf(QIODevice& device, const RenderJob& job) {
    QPdfWriter writer{&device};
    writer.setTitle(job.title);
    writer.setCreator(QStringLiteral("Marblewise"));
    writer.setResolution(72);
    writer.setPageLayout({QPageSize{job.size()}, QPageLayout::Portrait, {}});
    return paintPages(writer, job);
}

bool paintPages(QPagedPaintDevice& device, const RenderJob& job) {
    const Document& document = job.document;
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.scale(job.scale, job.scale);
    PdfPainter pages{painter, job.ground, job.stop};
    double done = 0;
    for (const Block& page : document.pages) {
        if (job.stop.stop_requested() || (done > 0 && !device.newPage())) {
            return false;
        }
        pages.paintPage(page, document.size);
        job.progress(++done / static_cast<double>(document.pages.size()));
    }
    return painter.end();
}

} // namespace marblewise::picture
