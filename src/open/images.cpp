#include "open/images.h"

#include "open/image_formats.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QPainter>

#include <cmath>
#include <mutex>

namespace marblewise::open {
namespace {

using Code = Problem::Code;

constexpr qint64 kMegapixel = 1'000'000;

qint64 areaOf(QSize size) {
    return qint64{size.width()} * size.height();
}

std::optional<Problem> whyTooLarge(QSize size) {
    if (areaOf(size) > kMaxMegapixels * kMegapixel) {
        return Problem{Code::ImageTooLarge, {size.width(), size.height(), kMaxMegapixels}};
    }
    return std::nullopt;
}

QImage turned(QImage image, QImageIOHandler::Transformations turn) {
    if (turn.testAnyFlags(QImageIOHandler::TransformationRotate180)) {
        const auto factor = [&](auto flip) { return turn.testFlag(flip) ? -1 : 1; };
        image = allocated(
            image.transformed(QTransform::fromScale(factor(QImageIOHandler::TransformationMirror),
                                                    factor(QImageIOHandler::TransformationFlip))));
    }
    return turn.testFlag(QImageIOHandler::TransformationRotate90)
               ? allocated(image.transformed(QTransform{}.rotate(90)))
               : image;
}

} // namespace

QImage allocated(QImage image) {
    if (image.isNull()) {
        throw std::bad_alloc{};
    }
    return image;
}

bool looksLikeImage(std::string_view bytes) {
    return imageFormatOf(bytes).has_value();
}

Result<QImage> decodeImage(std::string_view bytes) {
    const ImageFormat format = imageFormatOf(bytes).value();
    if (bytes.size() > kMaxImageBytes) {
        return Problem{Code::FileTooLarge,
                       {format.name, std::to_string(kMaxImageBytes >> 20) + " MiB"}};
    }
    if (format.plugIn.isEmpty()) {
        return Problem{Code::ImageFormatMissing, {format.name}};
    }
    const Problem damaged{Code::ImageIsDamaged, {format.name}};
    if (isCutShort(bytes, format)) {
        return damaged;
    }
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size is given.
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer{&data};
    QImageReader reader{&buffer, format.plugIn};
    const QSize size = reader.size();
    if (auto problem = whyTooLarge(size)) {
        return *problem;
    }
    // Qt's own limit is lower than ours, at up to eight bytes a pixel.
    static std::once_flag raised;
    std::call_once(raised, QImageReader::setAllocationLimit, 8 * kMaxMegapixels);
    reader.setAutoTransform(false);
    const auto turn = reader.transformation();
    QImage image = reader.read();
    if (image.isNull()) {
        // Qt reports a lack of memory as damage, and the user would give up on a sound file.
        // Decoding takes up to twice the picture's room.
        const bool isShortOfMemory =
            !size.isEmpty() && QImage{size, QImage::Format_RGBA64}.isNull();
        return isShortOfMemory ? Problem{Code::OutOfMemory} : damaged;
    }
    return turned(std::move(image), turn ? turn : orientationOf(bytes, format));
}

Result<QImage> preparedForReading(const QImage& image) {
    constexpr double kLargestArea = 4.0 * kMegapixel;
    if (auto problem = whyTooLarge(image.size())) {
        return *problem;
    }
    QImage small = image;
    if (const double scale = std::sqrt(kLargestArea / static_cast<double>(areaOf(image.size())));
        scale < 1) {
        small = allocated(image.scaled((image.size() * scale).expandedTo({1, 1}),
                                       Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    small.setDevicePixelRatio(1);
    QImage opaque = allocated({small.size(), QImage::Format_RGB32});
    opaque.fill(Qt::black);
    QPainter{&opaque}.drawImage(0, 0, small);
    opaque.setColorSpace(image.colorSpace());
    opaque.convertToColorSpace(QColorSpace::SRgb); // Does nothing to a picture with no profile.
    return opaque;
}

} // namespace marblewise::open
