#pragma once

#include <QFont>

namespace marblewise::picture {

/// The pictures' font. It is unhinted, so that text measures the same at every scale.
inline QFont typeface(int pixels, QFont::Weight weight = QFont::Normal) {
    QFont font{QStringList{QStringLiteral("Inter"), QStringLiteral("DejaVu Sans")}};
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

} // namespace marblewise::picture
