#include "art/tones.h"

namespace marblewise::art {

QColor colourOf(Tone tone, Ground ground) {
    const auto either = [&](QRgb light, QRgb dark) {
        return QColor::fromRgb(ground == Ground::Dark ? dark : light);
    };
    switch (tone) {
    case Tone::Ground:
        return ground == Ground::Transparent ? Qt::transparent : either(0xf4f1ea, 0x15181f);
    case Tone::Card:
        return either(0xffffff, 0x232833);
    case Tone::Edge:
        return either(0xe0dbcf, 0x373e4d);
    case Tone::Groove:
        return either(0xeeebe3, 0x171a22);
    case Tone::Muted:
        return either(0x646a76, 0xa3abba);
    case Tone::Success:
        return either(0x17694a, 0x6fdcaa);
    case Tone::Warning:
        return either(0x9c3a22, 0xffa085);
    case Tone::Highlight:
        return either(0xffe6a3, 0x6b5720);
    case Tone::Glass:
        return either(0x9aa7b5, 0x74819a);
    case Tone::Ink:
        break;
    }
    return either(0x1f2430, 0xf0f2f6);
}

} // namespace marblewise::art
