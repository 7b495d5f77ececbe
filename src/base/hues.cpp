#include "base/hues.h"

#include <algorithm>
#include <string>

namespace marblewise {

const Hue* hueNamed(std::string_view name) {
    const auto hue = std::ranges::find(kHues, name, &Hue::name);
    return hue == kHues.end() ? nullptr : &*hue;
}

const Hue* hueSpelt(std::string_view text) {
    std::string name;
    for (const char byte : text) {
        if (byte != ' ' && byte != '_' && byte != '-') {
            name += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
            name += name == "light" || name == "dark" ? " " : "";
        }
    }
    return hueNamed(name == "gray" ? "grey" : name);
}

} // namespace marblewise
