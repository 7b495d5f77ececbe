#pragma once

#include <QColor>

namespace marblewise::art {

/// What a colour is for. The ground decides the hue.
enum class Tone { Ground, Card, Edge, Groove, Ink, Muted, Success, Warning, Highlight, Glass };

/// A transparent ground has the light one's other tones, so as to read on a white slide.
enum class Ground { Light, Dark, Transparent };

QColor colourOf(Tone tone, Ground ground);

} // namespace marblewise::art
