#pragma once

#include "picture/encode/frame_encoder.h"

#include <memory>

namespace marblewise::picture {

/// Lossless. It writes to the device, which must outlive it, at the finish.
std::unique_ptr<FrameEncoder> webpEncoder(QIODevice& device, QSize size);

} // namespace marblewise::picture
