#include "open/screenshot.h"

#include "open/images.h"
#include "vision/reader.h"

#include <QTransform>

namespace marblewise::open {
namespace {

using Code = Problem::Code;
using TubeDoubt = vision::SeenTube::Doubt;

/// `origin` is where the part that was read lies in the whole picture.
vision::Reading shifted(vision::Reading reading, QPoint origin) {
    const auto shift = [origin](vision::Box& box) {
        box.x += origin.x();
        box.y += origin.y();
    };
    for (vision::SeenTube& tube : reading.tubes) {
        shift(tube.box);
        std::ranges::for_each(tube.cells, shift, &vision::SeenCell::box);
    }
    std::ranges::for_each(reading.unexplained, shift);
    return reading;
}

/// Such as "2, 5".
std::string numbersOfTubes(const vision::Reading& reading, auto isMeant) {
    std::string numbers;
    for (std::size_t tube = 0; tube < reading.tubes.size(); ++tube) {
        if (isMeant(reading.tubes[tube], reading.position.tubes[tube])) {
            numbers += (numbers.empty() ? "" : ", ") + std::to_string(tube + 1);
        }
    }
    return numbers;
}

int doubtfulCellsIn(const vision::SeenTube& tube) {
    return static_cast<int>(std::ranges::count_if(tube.cells, &vision::SeenCell::doubtful));
}

std::vector<Problem> doubtsAbout(const vision::Reading& reading) {
    std::vector<Problem> doubts;
    if (reading.isFragment || reading.mayLackEmptyTubes) {
        doubts.push_back({reading.isFragment ? Code::LevelIsFragment : Code::TubesMayBeMissed});
    }
    for (const auto& [doubt, code] : {std::pair{TubeDoubt::Curtained, Code::TubesLookCurtained},
                                      {TubeDoubt::PerhapsLocked, Code::TubesMayBeLocked},
                                      {TubeDoubt::PerhapsSpecial, Code::TubesMayBeSpecial},
                                      {TubeDoubt::OddSize, Code::OddTubeSizes}}) {
        const auto hasIt = [wanted = doubt](const vision::SeenTube& seen, const sort::Tube&) {
            return seen.doubt == wanted;
        };
        if (const std::string tubes = numbersOfTubes(reading, hasIt); !tubes.empty()) {
            doubts.push_back({code, {tubes}});
        }
    }
    int cells = 0;
    const std::string tubes =
        numbersOfTubes(reading, [&](const vision::SeenTube& seen, const sort::Tube&) {
            cells += doubtfulCellsIn(seen);
            return doubtfulCellsIn(seen) > 0;
        });
    if (cells > 0) {
        doubts.push_back({Code::DoubtfulCells, {cells, tubes}});
    }
    return doubts;
}

std::vector<Problem> notesAbout(const vision::Reading& reading) {
    const std::string locked =
        numbersOfTubes(reading, [](const vision::SeenTube& seen, const sort::Tube& tube) {
            return seen.doubt == TubeDoubt::None && has(tube.marks, sort::Mark::Kind::Locked);
        });
    if (locked.empty()) {
        return {};
    }
    return {{Code::TubesLookLocked, {locked}}};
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
            .notes = notesAbout(reading),
            .doubts = doubtsAbout(reading),
            .assumed = {.rule = !options.rule}};
}

QImage rgbOf(const QImage& image) {
    return allocated(image.convertToFormat(QImage::Format_RGB888));
}

vision::Pixels pixelsOf(const QImage& rgb) {
    return {.bytes = {rgb.constBits(), static_cast<std::size_t>(rgb.sizeInBytes())},
            .width = rgb.width(),
            .height = rgb.height(),
            .bytesPerRow = static_cast<std::size_t>(rgb.bytesPerLine())};
}

/// With a margin, since a box drawn by hand may graze a wall.
QRect partFor(const QRect& box, const QImage& image) {
    constexpr double kMargin = 0.03;
    const QRect inside = box & image.rect();
    const int margin = qRound(kMargin * std::max(inside.width(), inside.height()));
    return inside.isEmpty() ? QRect{}
                            : inside.adjusted(-margin, -margin, margin, margin) & image.rect();
}

std::optional<vision::Reading> readRows(const QImage& image, std::vector<MarkedRow>& rows) {
    std::vector<vision::MarkedRow> marked;
    marked.reserve(rows.size());
    for (const auto& [box, tubes, capacity] : rows) {
        marked.push_back({{box.x(), box.y(), box.width(), box.height()}, tubes, capacity});
    }
    auto reading = vision::readMarkedRows(pixelsOf(rgbOf(image)), marked);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row].tubes = marked[row].tubes;
    }
    return reading;
}

} // namespace

// Tubes are in reading order, so a row ends where the next tube is not further right.
std::vector<int> rowsIn(const vision::Reading& reading) {
    std::vector<int> rows;
    int last = std::numeric_limits<int>::max();
    for (const vision::SeenTube& tube : reading.tubes) {
        if (std::exchange(last, rectOf(tube.box).center().x()) >= tube.box.x) {
            rows.push_back(0);
        }
        ++rows.back();
    }
    return rows;
}

Result<ScreenshotEntry> readScreenshot(const QImage& image, std::optional<QRect> box,
                                       const std::vector<MarkedRow>& rows,
                                       const paste::ReadOptions& options,
                                       const std::stop_token& stop) {
    const auto prepared = preparedForReading(image);
    if (!prepared) {
        return prepared.error();
    }
    const double scale = static_cast<double>(prepared->width()) / image.width();
    const auto scaled = [&](const QRect& rect) {
        return QTransform::fromScale(scale, scale).mapRect(rect.normalized());
    };
    ScreenshotEntry read{.entry = {.error = Problem{Code::NoLevelInImage}},
                         .screenshot = {.image = *prepared, .rows = rows}};
    std::optional<vision::Reading> reading;
    QRect part = prepared->rect();
    if (!rows.empty()) {
        for (MarkedRow& row : read.screenshot.rows) {
            row.box = scaled(row.box);
        }
        reading = readRows(*prepared, read.screenshot.rows);
    } else if (part = box ? partFor(scaled(*box), *prepared) : part; !part.isEmpty()) {
        reading = vision::readLevel(pixelsOf(rgbOf(prepared->copy(part))), options.capacity, stop);
    }
    if (reading) {
        read.entry = entryOf(*reading, options);
        read.screenshot.reading = shifted(std::move(*reading), part.topLeft());
    }
    return read;
}

} // namespace marblewise::open
