#pragma once

#include <QFont>
#include <QStringList>

namespace marblewise::art {

/// The pictures' font. It is unhinted, so that text measures the same at every scale.
/// Shaping would swap in Inter's alternate colons, dashes and arrows, which cannot be copied from a
/// PDF. Scripts that need shaping still get it.
inline QFont typeface(int pixels, QFont::Weight weight = QFont::Normal) {
    QFont font{QStringList{QStringLiteral("Inter"), QStringLiteral("DejaVu Sans")}};
    font.setStyleHint(QFont::SansSerif,
                      QFont::StyleStrategy(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

} // namespace marblewise::art
