#include "cli/opening.h"

#include "base/failure.h"
#include "cli/pictures.h"
#include "open/image_signature.h"
#include "storage/files.h"
#include "storage/saved_game.h"

namespace marblewise::cli {
namespace {

paste::Entries refusal(const Problem& problem) {
    return paste::Entries{{.error = problem}};
}

template <class Read>
paste::Entries entriesOrFailure(Read read) {
    paste::Entries entries;
    const auto failure = failureOf([&] { entries = read(); });
    return failure ? refusal(*failure) : std::move(entries);
}

} // namespace

paste::Entries entriesInFile(const QString& path, const paste::ReadOptions& options,
                             const std::stop_token& stop) {
    return entriesOrFailure([&] {
        if (storage::hasSavedGameEnding(path)) {
            return pictures().entriesIn(path, {}, options, stop);
        }
        auto bytes = storage::readFile(path, mostBytesOf);
        return bytes ? entriesInBytes(std::move(*bytes), options, stop) : refusal(bytes.error());
    });
}

paste::Entries entriesInBytes(std::string bytes, const paste::ReadOptions& options,
                              const std::stop_token& stop) {
    return entriesOrFailure([&] {
        return open::mayBeImage(bytes) || storage::looksLikeSavedGame(bytes)
                   ? pictures().entriesIn({}, std::move(bytes), options, stop)
                   : paste::read(bytes, options, stop);
    });
}

std::size_t mostBytesOf(std::string_view start) {
    return open::mayBeImage(start) ? pictures().mostBytesOf(start) : paste::kMaxTextBytes;
}

} // namespace marblewise::cli
