#pragma once

#include "base/result.h"

#include <string>
#include <string_view>

namespace marblewise::paste {

/// UTF-8 with \n, and with plain ASCII for typographic, full-width and escaped characters.
Result<std::string> plainText(std::string_view bytes);

} // namespace marblewise::paste
