#include "art/palette.h"

#include <array>
#include <cmath>

namespace marblewise::art {
namespace {

// In the order of kColourSymbols. Spread out in Oklab, most of all within the sets that puzzles
// use, and those also for colour-blind eyes; tests/picture holds the distances to keep.
constexpr std::array<QRgb, kColourCount> kFills{
    0xc43662, 0x2d6cfc, 0x6acfff, 0x7f3901, 0x28ffdd, 0xff97c8, 0x01bf82, 0xffd5a5, // A-H
    0x5f7100, 0xb98bff, 0x383b45, 0xc2fa36, 0xe31bcb, 0x006f96, 0xfc8311, 0x8c05b5, // I-P
    0xc8738f, 0xe11515, 0xa2cb8d, 0x0c9fad, 0x90005c, 0xaf8012, 0xf7f7f5, 0x513f92, // Q-X
    0xffd100, 0x7a6fbb,                                                             // Y-Z
    0x0fdac9, 0x0f6300, 0xb05a3a, 0xafd200, 0x8a63f9, 0x1e876d, 0x7baaff, 0x1bae1f, // a-h
    0xa5a278, 0xf7ab97, 0x0040bc, 0xffd0f8, 0x67485f, 0xb31388, 0xc2f3ab, 0xf45fbd, // i-p
    0x36e168, 0xff83ff, 0x098b0d, 0xa5e4ee, 0x70b2bf, 0xa1b01d, 0xc29db8, 0x654cd9, // q-x
    0xf35802, 0x885c7b,                                                             // y-z
    0x00625b, 0x758f00, 0x46ff96, 0xff637b, 0xa2020f, 0xc3befd, 0x1294fa, 0xb153b5, // 0-7
    0x6218b3, 0xfea90f,                                                             // 8-9
};
constexpr QRgb kHiddenFill = 0x858a94;

constexpr QRgb fillOf(char symbol) {
    const auto index = kColourSymbols.find(symbol);
    return index < kFills.size() ? kFills[index] : kHiddenFill;
}

struct Hue {
    const char* name;
    QRgb fill;
};

// Names that the web's colours make harsh, or lack.
constexpr auto kHues = std::to_array<Hue>({
    {"red", fillOf('R')},     {"yellow", fillOf('Y')}, {"blue", fillOf('B')},
    {"green", fillOf('G')},   {"white", fillOf('W')},  {"orange", fillOf('O')},
    {"purple", fillOf('P')},  {"black", fillOf('K')},  {"cyan", 0x2fd6e6},
    {"magenta", fillOf('M')}, {"lime", fillOf('L')},   {"brown", 0x8a5530},
    {"pink", 0xff8fbf},       {"navy", 0x27408f},      {"grey", 0x9a9a9a},
    {"gray", 0x9a9a9a},       {"mint", 0x8eecc0},      {"peach", 0xffbf9b},
    {"lilac", 0xc5a3e8},      {"sky", 0x87ceeb},       {"amber", 0xffb81f},
});

/// Invalid if the name, in lower case and without spaces, is not known.
QColor plainColour(const QString& name) {
    for (const Hue& hue : kHues) {
        if (name == QLatin1String{hue.name}) {
            return QColor::fromRgb(hue.fill);
        }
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
        if (base.isValid()) {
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
    BallStyle style{QColor::fromRgb(fillOf(symbolOf(colour))), QChar::fromLatin1(symbolOf(colour))};
    const auto look = looks.find(colour);
    if (look == looks.end() || colour == Colour::Hidden) {
        return style;
    }
    if (look->second.rgb) {
        style.fill = QColor::fromRgb(*look->second.rgb);
    } else if (const QColor named = colourNamed(look->second.name); named.isValid()) {
        style.fill = named;
    }
    return style;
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
