#include "art/palette.h"

#include <QSet>

#include <algorithm>
#include <array>
#include <cmath>

namespace marblewise::art {
namespace {

QRgb fillOf(char symbol) {
    return puzzle::usualRgbOf(Colour{symbol});
}

struct Hue {
    const char* name;
    QRgb fill;
};

// Names that the web's colours make harsh, or lack.
const auto kHues = std::to_array<Hue>({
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

/// What could stand on the balls of a colour, the best first.
QStringList labelsFor(Colour colour, const puzzle::Look& look) {
    static const QHash<QString, QString> usual{
        {"black", "Bk"}, {"pink", "Pk"}, {"grey", "Gy"}, {"gray", "Gy"}};
    const QString symbol = QChar::fromLatin1(symbolOf(colour));
    const QString name = QString::fromStdString(look.name).toLower();
    const QStringList words =
        QString{name}.replace(u'_', u' ').replace(u'-', u' ').split(u' ', Qt::SkipEmptyParts);
    const auto isLatin = [](QChar each) { return each >= u'a' && each <= u'z'; };
    const QString letters = words.join(QString{});
    if (letters.size() < 3 || !std::ranges::all_of(letters, isLatin) ||
        (words.size() == 1 && name.startsWith(symbol, Qt::CaseInsensitive))) {
        return {symbol};
    }
    QStringList labels;
    if (words.size() > 1 || usual.contains(name)) {
        labels += usual.value(name, QString{words.first()[0]}.append(words.last()[0]).toUpper());
    }
    for (const QChar second : letters.sliced(1)) {
        labels += QString{letters[0].toUpper()} + second;
    }
    return labels << symbol;
}

/// No two colours of a puzzle get the same.
QString labelOf(Colour colour, const puzzle::Looks& looks) {
    QSet<QString> taken;
    for (const auto& [other, look] : looks) {
        const QStringList labels = labelsFor(other, look);
        QString label = *std::ranges::find_if(
            labels, [&](const QString& each) { return !taken.contains(each); });
        if (other == colour) {
            return label;
        }
        taken += label;
    }
    return {};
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
    style.symbol = labelOf(colour, looks);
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
