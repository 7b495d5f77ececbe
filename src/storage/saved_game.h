#pragma once

#include "puzzle/level.h"

#include <QByteArray>
#include <QString>

/// The .marblewise file, which docs/saved-games.md describes.
namespace marblewise::storage {

inline constexpr QStringView kSavedGameEnding = u".marblewise";
inline constexpr int kSavedGameVersion = 3;
inline constexpr int kMaxSavedGameBytes = 4 << 20;
/// In each line. A History keeps a position for every move of the one on show.
inline constexpr int kMaxSavedMoves = 20'000;
inline constexpr int kMaxSavedLines = 1'000;

QByteArray encodeGame(const puzzle::Level& level);
Result<puzzle::Level> decodeGame(std::string_view bytes);
/// Whether it is of a version that has none: see earlier_releases.h.
bool lacksContext(std::string_view bytes);

/// Whether the bytes claim to be a saved game, be it whole, damaged or newer.
bool looksLikeSavedGame(std::string_view bytes);
bool hasSavedGameEnding(const QString& path);

/// Atomic. Writes only what can be read back, and never over a damaged or newer saved game.
std::optional<Problem> saveGame(const QString& path, const puzzle::Level& level);

} // namespace marblewise::storage
