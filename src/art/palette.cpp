#include "art/palette.h"

#include "base/hues.h"

#include <QHash>

#include <cmath>

namespace marblewise::art {
namespace {

/// Invalid if the name, in lower case and without spaces, is not known.
QColor plainColour(const QString& name) {
    // Names that the web's colours make harsh, or lack.
    static const QHash<QString, QRgb> others{{"navy", 0x27408f},  {"mint", 0x8eecc0},
                                             {"peach", 0xffbf9b}, {"lilac", 0xc5a3e8},
                                             {"sky", 0x87ceeb},   {"amber", 0xffb81f}};
    if (const Hue* hue = hueSpelt(name.toStdString()); hue || others.contains(name)) {
        return QColor::fromRgb(hue ? hue->rgb : others[name]);
    }
    const QColor colour = QColor::fromString(name);
    return colour.alpha() == 255 ? colour : QColor{};
}

QColor colourNamed(const std::string& text) {
    const QString name =
        QString::fromStdString(text).toLower().remove(u' ').remove(u'_').remove(u'-');
    // Shades come first, since the web's "darkgray" is lighter than its "gray".
    for (const auto& [shade, towards] : {std::pair{QLatin1String{"light"}, Qt::white},
                                         std::pair{QLatin1String{"dark"}, Qt::black}}) {
        const QColor base =
            name.startsWith(shade) ? plainColour(name.sliced(shade.size())) : QColor{};
        if (base.isValid() && !hueSpelt(text)) {
            return mix(base, towards, towards == Qt::white ? 0.5F : 0.38F);
        }
    }
    return plainColour(name);
}

double luminanceOf(const QColor& colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

} // namespace

BallStyle styleOf(Colour colour, const puzzle::Looks& looks) {
    const puzzle::Look look = colour == Colour::Hidden ? puzzle::Look{} : lookOf(colour, looks);
    const QColor named = look.rgb || look.name.empty() ? QColor{} : colourNamed(look.name);
    return {named.isValid() ? named
                            : QColor::fromRgb(look.rgb.value_or(puzzle::usualRgbOf(colour))),
            QChar::fromLatin1(labelOf(colour, looks))};
}

QColor inkOn(const QColor& fill) {
    return luminanceOf(fill) > 0.27 ? QColor{0x1b, 0x1e, 0x26} : QColor{Qt::white};
}

QColor mix(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

} // namespace marblewise::art
