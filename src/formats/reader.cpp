#include "formats/reader.h"

namespace marblewise::formats {

std::vector<Entry> read(std::string_view bytes, const ReadOptions& /*options*/,
                        const std::stop_token& /*stop*/) {
    Entry entry;
    if (const auto position = puzzle::parsePosition(bytes)) {
        entry.puzzle = puzzle::Puzzle{*position, {}};
    } else {
        entry.error = position.error();
    }
    return {entry};
}

} // namespace marblewise::formats
