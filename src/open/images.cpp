#include "open/images.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QtEndian>

#include <cmath>
#include <mutex>

namespace marblewise::open {
namespace {

using namespace std::string_view_literals;
using Code = Problem::Code;

constexpr qint64 kMegapixel = 1'000'000;
constexpr std::size_t kSignatureBytes = 12;

bool isWholePng(std::string_view bytes) {
    constexpr std::size_t kChunkFrame = 12;
    for (std::uint64_t at = 8; at + kChunkFrame <= bytes.size();
         at += kChunkFrame + std::uint64_t{qFromBigEndian<quint32>(&bytes[at])}) {
        if (bytes.substr(at + 4, 4) == "IEND") {
            return true;
        }
    }
    return false;
}

/// Qt would paint the missing part grey. Segments are skipped whole, as a thumbnail has an end too.
bool isWholeJpeg(std::string_view bytes) {
    constexpr unsigned char kEnd = 0xD9;
    for (std::size_t at = bytes.find('\xFF'); at < bytes.size() - 1; at = bytes.find('\xFF', at)) {
        const auto marker = static_cast<unsigned char>(bytes[++at]);
        if (marker == kEnd) {
            return true;
        }
        const bool hasLength = marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > kEnd);
        if (hasLength && at + 2 < bytes.size()) {
            at += 1 + qFromBigEndian<quint16>(&bytes[at + 1]);
        }
    }
    return false;
}

bool isWholeWebp(std::string_view bytes) {
    return qFromLittleEndian<quint32>(&bytes[4]) <= bytes.size() - 8;
}

struct Format {
    std::string name;
    bool (*isWhole)(std::string_view bytes);
};

std::optional<Format> formatOf(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG\r\n\x1A\n"sv)) {
        return Format{.name = "PNG", .isWhole = isWholePng};
    }
    if (bytes.starts_with("\xFF\xD8\xFF"sv)) {
        return Format{.name = "JPEG", .isWhole = isWholeJpeg};
    }
    if (bytes.size() >= kSignatureBytes && bytes.starts_with("RIFF") &&
        bytes.substr(8, 4) == "WEBP") {
        return Format{.name = "WebP", .isWhole = isWholeWebp};
    }
    return std::nullopt;
}

qint64 areaOf(QSize size) {
    return qint64{size.width()} * size.height();
}

} // namespace

bool looksLikeImage(std::string_view bytes) {
    return formatOf(bytes).has_value();
}

bool isImageFile(const QString& path) {
    QFile file{path};
    return QFileInfo{path}.isFile() && file.open(QIODevice::ReadOnly) &&
           looksLikeImage(file.read(kSignatureBytes).toStdString());
}

Result<QImage> decodeImage(std::string_view bytes) {
    const auto format = formatOf(bytes);
    if (!format) {
        return Problem{Code::NoLevelInImage};
    }
    const QByteArray plugIn = QByteArray::fromStdString(format->name).toLower();
    if (!QImageReader::supportedImageFormats().contains(plugIn)) {
        return Problem{Code::ImageFormatMissing, {format->name}};
    }
    const Problem damaged{Code::ImageIsDamaged, {format->name}};
    if (!format->isWhole(bytes)) {
        return damaged;
    }
    QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QBuffer buffer{&data};
    QImageReader reader{&buffer, plugIn};
    if (const QSize size = reader.size(); areaOf(size) > kMaxMegapixels * kMegapixel) {
        return Problem{Code::ImageTooLarge, {size.width(), size.height(), kMaxMegapixels}};
    }
    // Qt's own limit is lower than ours, at up to eight bytes a pixel.
    static std::once_flag raised;
    std::call_once(raised, QImageReader::setAllocationLimit, 8 * kMaxMegapixels);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull()) {
        return damaged;
    }
    return image;
}

QImage opaqueAndHandy(const QImage& image) {
    constexpr double kLargestArea = 4.0 * kMegapixel;
    QImage handy = image;
    if (const double scale = std::sqrt(kLargestArea / static_cast<double>(areaOf(image.size())));
        scale < 1) {
        handy = image.scaled((image.size() * scale).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    }
    handy.setDevicePixelRatio(1);
    if (handy.hasAlphaChannel()) {
        QImage black{handy.size(), QImage::Format_RGB32};
        black.fill(Qt::black);
        QPainter{&black}.drawImage(0, 0, handy);
        return black;
    }
    return handy.convertToFormat(QImage::Format_RGB32);
}

} // namespace marblewise::open
