#include "open/open.h"

#include "base/failure.h"
#include "open/fence.h"
#include "open/images.h"
#include "storage/files.h"
#include "storage/saved_game.h"
#include "vision/reader.h"

namespace marblewise::open {
namespace {

Opened refusal(const Problem& problem) {
    return {paste::Entries{{.error = problem}}};
}

Opened fromSavedGame(std::string_view bytes) {
    auto history = storage::decodeGame(bytes);
    if (!history) {
        return refusal(history.error());
    }
    return {.entries = paste::Entries{{.puzzle = history->puzzle()}},
            .savedGame = std::move(*history)};
}

QRect rectOf(const vision::Box& box, QPoint origin) {
    return {origin.x() + box.x, origin.y() + box.y, box.width, box.height};
}

/// `origin` is where the part that was read lies in the whole picture.
std::vector<Screenshot::Tube> tubesOf(const vision::Reading& reading, QPoint origin) {
    std::vector<Screenshot::Tube> tubes;
    for (const vision::SeenTube& seen : reading.tubes) {
        tubes.push_back({.rect = rectOf(seen.box, origin)});
        for (const vision::SeenCell& cell : seen.cells) {
            tubes.back().cells.push_back(
                {.rect = rectOf(cell.box, origin), .doubtful = cell.doubtful});
        }
    }
    return tubes;
}

std::vector<Problem> doubtsAbout(const vision::Reading& reading) {
    int cells = 0;
    std::string tubes;
    for (std::size_t tube = 0; tube < reading.tubes.size(); ++tube) {
        if (const auto count =
                std::ranges::count_if(reading.tubes[tube].cells, &vision::SeenCell::doubtful)) {
            cells += static_cast<int>(count);
            tubes += (tubes.empty() ? "" : ", ") + std::to_string(tube + 1);
        }
    }
    if (cells == 0) {
        return {};
    }
    return {{Problem::Code::DoubtfulCells, {cells, tubes}}};
}

paste::Entry entryOf(const vision::Reading& reading, const paste::ReadOptions& options) {
    sort::Position position = reading.position;
    position.rule = options.rule.value_or(position.rule);
    puzzle::Looks looks;
    for (const auto& [colour, seen] : reading.colours) {
        looks[colour] = {.name = seen.name, .rgb = seen.rgb};
    }
    return {.puzzle = puzzle::Puzzle{.opening = position, .looks = looks},
            .error = sort::whyInvalid(position),
            .doubts = doubtsAbout(reading)};
}

std::optional<vision::Reading> readPart(const QImage& image, const QRect& part,
                                        std::optional<int> capacity, const std::stop_token& stop) {
    if (part.isEmpty()) {
        return std::nullopt;
    }
    const QImage rgb = allocated(image.copy(part).convertToFormat(QImage::Format_RGB888));
    return vision::readLevel(
        {.bytes = {rgb.constBits(), static_cast<std::size_t>(rgb.sizeInBytes())},
         .width = rgb.width(),
         .height = rgb.height(),
         .bytesPerRow = static_cast<std::size_t>(rgb.bytesPerLine())},
        capacity, stop);
}

/// With a margin, since a box drawn by hand may graze a wall.
QRect partFor(const QRect& box, const QImage& original, const QImage& shown) {
    constexpr double kMargin = 0.03;
    const double scale = static_cast<double>(shown.width()) / original.width();
    const QRectF inside = box.normalized() & original.rect();
    const double margin = kMargin * std::max(inside.width(), inside.height());
    const QRectF wider = inside.adjusted(-margin, -margin, margin, margin);
    return QRectF{wider.topLeft() * scale, wider.size() * scale}.toRect() & shown.rect();
}

Opened fromImage(const QImage& image, std::optional<QRect> box, const paste::ReadOptions& options,
                 const std::stop_token& stop) {
    const auto prepared = preparedForReading(image);
    if (!prepared) {
        return refusal(prepared.error());
    }
    Opened opened = refusal({Problem::Code::NoLevelInImage});
    Screenshot& screenshot = opened.screenshot.emplace();
    screenshot.image = *prepared;
    const QRect part = box ? partFor(*box, image, screenshot.image) : screenshot.image.rect();
    if (const auto reading = readPart(screenshot.image, part, options.capacity, stop)) {
        opened.entries.replaceLast(entryOf(*reading, options));
        screenshot.tubes = tubesOf(*reading, part.topLeft());
        screenshot.tubesPerRow = reading->tubesPerRow;
    }
    return opened;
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
    return {.entries = paste::read(bytes, options, stop)};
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
                 : !source.image.isNull() ? fromImage(source.image, source.box, options, stop)
                                          : fromBytes(source.bytes, options, stop);
    });
    return failure ? refusal(*failure) : std::move(opened);
}

} // namespace marblewise::open
