#pragma once

#include <QString>

#include <string_view>

namespace marblewise::storage {

/// The one way from bytes to text: UTF-8, or what a byte order mark names. A byte that is not
/// UTF-8 becomes U+FFFD.
QString textOfBytes(std::string_view bytes);

} // namespace marblewise::storage
