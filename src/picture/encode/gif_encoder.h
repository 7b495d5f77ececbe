#pragma once

#include "picture/encode/colour_table.h"
#include "picture/encode/frame_encoder.h"

#include <memory>

namespace marblewise::picture {

/// Writes to the device as the frames come. The device and the table must outlive the encoder.
std::unique_ptr<FrameEncoder> gifEncoder(QIODevice& device, QSize size, ColourTable& table);

} // namespace marblewise::picture
