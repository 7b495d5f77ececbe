#pragma once

#include <string>
#include <string_view>

namespace marblewise::open {

/// The saved game that a chat or a Markdown page holds in a code fence, on the lines where it
/// stood. Other text comes back as it is.
std::string savedGameOutOfFence(std::string_view bytes);

} // namespace marblewise::open
