#pragma once

#include "base/result.h"

#include <QImage>

#include <string_view>

namespace marblewise::open {

inline constexpr int kMaxMegapixels = 50;
/// Room for the largest picture, uncompressed.
inline constexpr std::size_t kMaxImageBytes = std::size_t{256} << 20;

/// Whether the bytes start as a PNG, JPEG or WebP does.
bool looksLikeImage(std::string_view bytes);
/// False for a pipe, whose start cannot be read twice.
bool isImageFile(const QString& path);

/// Upright. The bytes must look like an image.
Result<QImage> decodeImage(std::string_view bytes);

/// On black, and no larger than a phone's screen.
QImage opaqueAndHandy(const QImage& image);

} // namespace marblewise::open
