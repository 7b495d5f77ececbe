#include "open/image_formats.h"

#include "open/image_signature.h"

#include <QImageReader>
#include <QMimeDatabase>
#include <QtEndian>

#include <libexif/exif-data.h>

#include <array>
#include <memory>

namespace marblewise::open {
namespace {

using namespace std::string_view_literals;

std::optional<std::string_view> chunkOfPng(std::string_view bytes, std::string_view type) {
    constexpr std::size_t kFrame = 12;
    for (std::uint64_t at = 8; at + kFrame <= bytes.size();) {
        const std::uint64_t size = qFromBigEndian<quint32>(&bytes[at]);
        if (bytes.substr(at + 4, 4) == type) {
            return bytes.substr(at + 8, size);
        }
        at += kFrame + size;
    }
    return std::nullopt;
}

std::optional<std::string_view> chunkOfWebp(std::string_view bytes, std::string_view type) {
    constexpr std::size_t kHeader = 8;
    for (std::uint64_t at = 12; at + kHeader <= bytes.size();) {
        const std::uint64_t size = qFromLittleEndian<quint32>(&bytes[at + 4]);
        if (bytes.substr(at, 4) == type) {
            return bytes.substr(at + kHeader, size);
        }
        at += kHeader + size + size % 2;
    }
    return std::nullopt;
}

/// Segments are skipped whole, as a thumbnail has an end too.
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

/// Whether the size that the file states for itself, plus `header`, is more than it has.
bool statesMore(std::string_view bytes, std::size_t at, std::uint64_t header) {
    return bytes.size() < at + 4 || header + qFromLittleEndian<quint32>(&bytes[at]) > bytes.size();
}

} // namespace

std::optional<ImageFormat> imageFormatOf(std::string_view bytes) {
    if (!mayBeImage(bytes)) {
        return std::nullopt;
    }
    constexpr std::size_t kEnough = 4096;
    const QMimeType type = QMimeDatabase{}.mimeTypeForData(
        QByteArray::fromStdString(std::string{bytes.substr(0, kEnough)}));
    if (!type.name().startsWith(u"image/") || type.inherits(QStringLiteral("text/plain"))) {
        return std::nullopt;
    }
    const QString name = type.name().section(u'/', 1).section(u'-', -1).section(u'.', -1).toUpper();
    return ImageFormat{name == u"WEBP"   ? "WebP"
                       : name == u"HEIF" ? "HEIC"
                                         : name.toStdString(),
                       QImageReader::imageFormatsForMimeType(type.name().toLatin1()).value(0)};
}

bool isCutShort(std::string_view bytes, const ImageFormat& format) {
    return (format.name == "PNG" && !chunkOfPng(bytes, "IEND")) ||
           (format.name == "JPEG" && !isWholeJpeg(bytes)) ||
           (format.name == "WebP" && statesMore(bytes, 4, 8)) ||
           (format.name == "BMP" && statesMore(bytes, 2, 0)) ||
           (format.name == "GIF" && bytes[bytes.find_last_not_of("\0\r\n"sv)] != ';');
}

QImageIOHandler::Transformations orientationOf(std::string_view bytes, const ImageFormat& format) {
    using enum QImageIOHandler::Transformation;
    const auto chunk = format.name == "PNG"    ? chunkOfPng(bytes, "eXIf")
                       : format.name == "WebP" ? chunkOfWebp(bytes, "EXIF")
                                               : std::nullopt;
    if (!chunk) {
        return TransformationNone;
    }
    // libexif wants the heading that the data has in a JPEG. Some writers keep it here too.
    constexpr std::string_view kHeading = "Exif\0\0"sv;
    const std::string block = std::string{chunk->starts_with(kHeading) ? "" : kHeading} += *chunk;
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif{
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()),
                                static_cast<unsigned>(block.size())),
        exif_data_unref};
    const ExifEntry* entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    const std::size_t value = entry != nullptr && entry->size >= 2
                                  ? exif_get_short(entry->data, exif_data_get_byte_order(&*exif))
                                  : 0;
    constexpr std::array kByValue{TransformationNone,     TransformationNone,
                                  TransformationMirror,   TransformationRotate180,
                                  TransformationFlip,     TransformationFlipAndRotate90,
                                  TransformationRotate90, TransformationMirrorAndRotate90,
                                  TransformationRotate270};
    return value < kByValue.size() ? kByValue[value] : TransformationNone;
}

} // namespace marblewise::open
