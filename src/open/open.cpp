#include "open/open.h"

#include "base/failure.h"
#include "open/fence.h"
#include "open/images.h"
#include "paste/plain_text.h"
#include "storage/files.h"
#include "storage/saved_game.h"

namespace marblewise::open {
namespace {

Opened refusal(const Problem& problem) {
    return {paste::Entries{{.error = problem}}};
}

Opened fromSavedGame(std::string_view bytes) {
    auto level = storage::decodeGame(bytes);
    if (!level) {
        return refusal(level.error());
    }
    return {.entries = paste::Entries{{.puzzle = level->history.puzzle()}},
            .savedGame = std::move(*level),
            .lacksContext = storage::lacksContext(bytes)};
}

Opened fromImage(const QImage& image, const Source& marks, const paste::ReadOptions& options,
                 const std::stop_token& stop) {
    auto read = readScreenshot(image, marks.box, marks.rows, options, stop);
    if (!read) {
        return refusal(read.error());
    }
    return {.entries = paste::Entries{std::move(read->entry)},
            .screenshot = std::move(read->screenshot)};
}

Opened fromBytes(std::string_view bytes, const paste::ReadOptions& options,
                 const std::stop_token& stop) {
    if (looksLikeImage(bytes)) {
        const auto image = decodeImage(bytes);
        return image ? fromImage(*image, {}, options, stop) : refusal(image.error());
    }
    if (storage::looksLikeSavedGame(bytes)) {
        return fromSavedGame(savedGameOutOfFence(bytes));
    }
    auto text = paste::plainText(bytes.size() > paste::kMaxTextBytes ? "" : bytes);
    return {.entries = paste::read(bytes, options, stop), .text = text ? std::move(*text) : ""};
}

Opened fromFile(const QString& path, const paste::ReadOptions& options,
                const std::stop_token& stop) {
    const auto bytes = storage::readFile(path, mostBytesOf);
    if (!bytes) {
        return refusal(bytes.error());
    }
    return storage::hasSavedGameEnding(path) ? fromSavedGame(*bytes)
                                             : fromBytes(*bytes, options, stop);
}

} // namespace

std::size_t mostBytesOf(std::string_view start) {
    return looksLikeImage(start) ? kMaxImageBytes : paste::kMaxTextBytes;
}

Opened from(const Source& source, const paste::ReadOptions& options, const std::stop_token& stop) {
    Opened opened;
    const auto failure = failureOf([&] {
        opened = !source.path.isEmpty()   ? fromFile(source.path, options, stop)
                 : !source.image.isNull() ? fromImage(source.image, source, options, stop)
                                          : fromBytes(source.bytes, options, stop);
    });
    return failure ? refusal(*failure) : std::move(opened);
}

} // namespace marblewise::open
