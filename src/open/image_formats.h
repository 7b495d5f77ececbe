#pragma once

#include <QByteArray>
#include <QImageIOHandler>

#include <optional>
#include <string>
#include <string_view>

/// What Qt's plug-ins do not say about the bytes of a picture.
namespace marblewise::open {

struct ImageFormat {
    std::string name;  ///< For people: "PNG", "WebP".
    QByteArray plugIn; ///< Empty if none is installed.
};

std::optional<ImageFormat> imageFormatOf(std::string_view bytes);

/// Qt fills in the missing part of a JPEG, BMP or GIF and reports no error, so a level would be
/// read without some of its tubes. For a PNG, libpng would print its own error beside ours.
bool isCutShort(std::string_view bytes, const ImageFormat& format);

/// The EXIF orientation of a PNG or WebP. Qt ignores it, and tubes on their sides are not found.
QImageIOHandler::Transformations orientationOf(std::string_view bytes, const ImageFormat& format);

} // namespace marblewise::open
