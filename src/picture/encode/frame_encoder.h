#pragma once

#include "picture/encode/colour_table.h"

#include <QIODevice>
#include <QImage>

#include <chrono>
#include <memory>

namespace marblewise::picture {

/// Takes the frames of an endless loop one by one, and keeps none of them uncompressed.
class FrameEncoder {
public:
    virtual ~FrameEncoder() = default;

    /// The frame is premultiplied ARGB, and differs from the one before only within `changed`,
    /// which for the first is all of it. False on failure.
    virtual bool add(const QImage& frame, QRect changed, std::chrono::milliseconds duration) = 0;

    /// Writes what is left to write, after at least one frame. False on failure.
    virtual bool finish() = 0;
};

/// The device, and the table, must outlive the encoder. A GIF is written as its frames come, and a
/// WebP, which is lossless, at the finish.
std::unique_ptr<FrameEncoder> gifEncoder(QIODevice& device, QSize size, ColourTable& table);
std::unique_ptr<FrameEncoder> webpEncoder(QIODevice& device, QSize size);

inline const QRgb* pixelsOf(const QImage& image, int y) {
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

} // namespace marblewise::picture
