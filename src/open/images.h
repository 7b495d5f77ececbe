#pragma once

#include "base/result.h"

#include <QImage>

#include <string_view>

namespace marblewise::open {

inline constexpr int kMaxMegapixels = 50;
/// Room for the largest picture, uncompressed.
inline constexpr std::size_t kMaxImageBytes = std::size_t{256} << 20;

/// Whether the bytes start as a picture does, in any format that is not text.
bool looksLikeImage(std::string_view bytes);

/// Upright. The bytes must look like an image.
Result<QImage> decodeImage(std::string_view bytes);

/// In sRGB, on black, and no larger than a phone's screen.
Result<QImage> preparedForReading(const QImage& image);

/// Qt tells of a lack of memory by giving a null image. This throws std::bad_alloc for one.
QImage allocated(QImage image);

} // namespace marblewise::open
