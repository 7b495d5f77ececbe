#pragma once

#include <string_view>

namespace marblewise::open {

/// False for what is certainly text. It needs no library, so text is read without loading any.
inline bool mayBeImage(std::string_view bytes) {
    // Some signatures are as short as "BM", which a row of balls can start with.
    return bytes.find('\0') != bytes.npos || bytes.starts_with("\x89PNG");
}

} // namespace marblewise::open
