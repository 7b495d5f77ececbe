#pragma once

#include <QString>

#include <string_view>

namespace marblewise::storage {

/// The one way from bytes to text: UTF-8, UTF-16, UTF-32 or Windows-1252, without a byte order
/// mark.
QString textOfBytes(std::string_view bytes);

} // namespace marblewise::storage
