#pragma once

#include "vision/painter.h"

namespace marblewise::testing {

/// Screens of a game that show no level to play.
enum class Screen { Title, Menu, LevelList, Dialog };

QImage paintScreen(Screen screen, const Skin& skin, Random& random);

} // namespace marblewise::testing
