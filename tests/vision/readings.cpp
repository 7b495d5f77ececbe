#include "vision/readings.h"

#include "sort/notation.h"

#include <QBuffer>

namespace marblewise::testing {

std::string encoded(const QImage& image, const char* format, int quality) {
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data().toStdString();
}

sort::Position levelOf(std::string_view notation) {
    return *sort::parseDraft(notation);
}

QString shapeOf(sort::Position level) {
    std::map<Colour, Colour> letters;
    for (sort::Tube& tube : level.tubes) {
        for (Colour& ball : tube.balls) {
            if (ball != Colour::Hidden) {
                ball = letters.try_emplace(ball, static_cast<Colour>('A' + letters.size()))
                           .first->second;
            }
        }
    }
    for (sort::Tube& tube : level.tubes) {
        for (sort::Mark& mark : tube.marks) {
            if (mark.kind == sort::Mark::Kind::Until) {
                mark = sort::Mark::of(
                    mark.kind,
                    letters.try_emplace(mark.colour(), static_cast<Colour>('A' + letters.size()))
                        .first->second);
            }
        }
    }
    return QString::fromStdString(sort::notationOf(level));
}

QString shapeOf(const open::Opened& opened) {
    const auto& puzzle = opened.entries.front().puzzle;
    return puzzle ? shapeOf(std::get<sort::Position>(puzzle->opening)) : QString{};
}

bool failsWith(const open::Opened& opened, Problem::Code code) {
    const auto& error = opened.entries.front().error;
    return error && error->code == code;
}

Skin skinOf(int seed) {
    Random random{static_cast<std::uint64_t>(seed)};
    return randomSkin(random);
}

} // namespace marblewise::testing
