#include "picture/palette.h"

namespace marblewise::picture {

BallStyle styleOf(Colour colour, const puzzle::Looks& looks) {
    const QChar symbol = QChar::fromLatin1(symbolOf(colour));
    if (const auto look = looks.find(colour); look != looks.end() && look->second.rgb) {
        return {QColor::fromRgb(*look->second.rgb), symbol};
    }
    return {QColor::fromHsv(symbolOf(colour) * 137 % 360, 190, 220), symbol};
}

QColor inkOn(const QColor& fill) {
    return qGray(fill.rgb()) > 150 ? QColor{0x1b, 0x1e, 0x26} : QColor{Qt::white};
}

} // namespace marblewise::picture
