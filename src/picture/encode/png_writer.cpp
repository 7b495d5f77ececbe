#include "picture/encode/writers.h"
#include "picture/sheet/block_painter.h"

#include <QIODevice>
#include <QPainter>
#include <QScopeGuard>

#include <png.h>

namespace marblewise::picture {
namespace {

constexpr int kBandHeight = 512;

/// Runs calls to libpng, which leaves by longjmp on an error: they must own nothing.
template <class Calls>
bool guarded(png_structp png, Calls calls) {
    if (setjmp(png_jmpbuf(png)) != 0) { // NOLINT(cert-err52-cpp)
        return false;
    }
    calls();
    return true;
}

/// The device remembers a failure by itself: see storage::Content.
void writeBytes(png_structp png, png_bytep bytes, std::size_t size) {
    static_cast<QIODevice*>(png_get_io_ptr(png))
        ->write(QByteArrayView{bytes, static_cast<qsizetype>(size)}.data(),
                static_cast<qint64>(size));
}

} // namespace

QImage rasterise(const RenderJob& job, int page, int top, int height) {
    QImage image{job.size().width(), height,
                 job.ground == Ground::Transparent ? QImage::Format_ARGB32_Premultiplied
                                                   : QImage::Format_RGB32};
    if (!image.isNull()) {
        image.fill(Qt::transparent);
        QPainter painter{&image};
        painter.translate(0, -top);
        painter.scale(job.scale, job.scale);
        BlockPainter{painter, job.ground, job.stop}.paintPage(job.document.pages[page],
                                                              job.document.size);
    }
    return image;
}

// Band by band, which QImageWriter cannot do: memory stays small, and a stop is heard at once.
bool writePng(QIODevice& device, const RenderJob& job, int page) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto release = qScopeGuard([&] { png_destroy_write_struct(&png, &info); });
    const QSize size = job.size();
    const bool hasAlpha = job.ground == Ground::Transparent;
    const QByteArray text = QByteArray{"Software"} + '\0' + job.signature;
    bool isWell =
        info != nullptr && guarded(png, [&] {
            png_set_write_fn(png, &device, writeBytes, [](png_structp) {});
            png_set_IHDR(png, info, size.width(), size.height(), 8,
                         hasAlpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                         PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
            png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
            png_write_info(png, info);
            if (!job.signature.isEmpty()) {
                png_write_chunk(png, reinterpret_cast<png_const_bytep>("tEXt"),
                                reinterpret_cast<png_const_bytep>(text.constData()), text.size());
            }
        });
    for (int top = 0; isWell && top < size.height(); top += kBandHeight) {
        const int height = std::min(kBandHeight, size.height() - top);
        const QImage band =
            rasterise(job, page, top, height)
                .convertToFormat(hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
        const auto writeBand = [&] {
            for (int row = 0; row < height; ++row) {
                png_write_row(png, band.constScanLine(row));
            }
        };
        isWell = !band.isNull() && !job.stop.stop_requested() && guarded(png, writeBand);
        job.progress(static_cast<double>(top + height) / size.height());
    }
    return isWell && guarded(png, [&] { png_write_end(png, nullptr); });
}

} // namespace marblewise::picture
