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

/// Several plug-ins would make up the missing part of a picture.
bool isCutShort(std::string_view bytes, const ImageFormat& format);

/// The EXIF orientation of a PNG or WebP.
QImageIOHandler::Transformations orientationOf(std::string_view bytes, const ImageFormat& format);

} // namespace marblewise::open
