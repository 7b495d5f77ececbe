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

/// The data of the first chunk of that type, in a PNG or else a WebP.
std::optional<std::string_view> chunkOf(std::string_view bytes, bool isPng, std::string_view type) {
    constexpr std::size_t kHeader = 8;
    const std::size_t checksum = isPng ? 4 : 0;
    for (std::uint64_t at = isPng ? 8 : 12; at + kHeader + checksum <= bytes.size();) {
        const std::uint64_t size = isPng ? qFromBigEndian<quint32>(&bytes[at])
                                         : qFromLittleEndian<quint32>(&bytes[at + 4]);
        if (bytes.substr(isPng ? at + 4 : at, 4) == type) {
            return bytes.substr(at + kHeader, size);
        }
        at += kHeader + size + (isPng ? checksum : size % 2);
    }
    return std::nullopt;
}

/// Segments are skipped whole, since an embedded thumbnail has an end marker of its own.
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
    return (format.name == "PNG" && !chunkOf(bytes, true, "IEND")) ||
           (format.name == "JPEG" && !isWholeJpeg(bytes)) ||
           (format.name == "BMP" &&
            (bytes.size() < 6 || qFromLittleEndian<quint32>(&bytes[2]) > bytes.size())) ||
           (format.name == "GIF" && bytes[bytes.find_last_not_of("\0\r\n"sv)] != ';');
}

QImageIOHandler::Transformations orientationOf(std::string_view bytes, const ImageFormat& format) {
    using enum QImageIOHandler::Transformation;
    const auto chunk = format.name == "PNG"    ? chunkOf(bytes, true, "eXIf")
                       : format.name == "WebP" ? chunkOf(bytes, false, "EXIF")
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
