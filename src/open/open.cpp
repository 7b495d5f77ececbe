#include "open/open.h"

#include "formats/files.h"
#include "formats/saved_game.h"

namespace marblewise::open {
namespace {

Opened refusal(const Problem& problem) {
    return {.entries = {{.error = problem}}};
}

Opened fromSavedGame(std::string_view bytes) {
    auto history = formats::decodeGame(bytes);
    if (!history) {
        return refusal(history.error());
    }
    return {.entries = {{.puzzle = history->puzzle()}}, .savedGame = std::move(*history)};
}

} // namespace

Opened fromBytes(std::string_view bytes, const formats::ReadOptions& options,
                 const std::stop_token& stop) {
    if (formats::looksLikeSavedGame(bytes)) {
        return fromSavedGame(bytes);
    }
    return {.entries = formats::read(bytes, options, stop)};
}

Opened fromFile(const QString& path, const formats::ReadOptions& options,
                const std::stop_token& stop) {
    const auto file = formats::readFile(path, formats::kMaxTextBytes);
    if (!file) {
        return refusal(file.error());
    }
    const std::string_view bytes{file->begin(), file->end()};
    return formats::hasSavedGameEnding(path) ? fromSavedGame(bytes)
                                             : fromBytes(bytes, options, stop);
}

} // namespace marblewise::open
