#pragma once

#include "base/problem.h"

#include <QVariantMap>

#include <optional>

/// The user's preferences, as one JSON object. docs/saved-games.md describes the file.
namespace marblewise::storage {

QString settingsFile();
/// A file in the folder where the program keeps the user's data, which is made if need be.
QString dataFile(const QString& name);

/// Until that file exists, those of the first release, which QSettings kept.
QVariantMap loadSettings();

/// Changes only the given settings, so that two windows do not undo each other's. An invalid value
/// removes one. A file that cannot be read is set aside first.
std::optional<Problem> saveSettings(const QVariantMap& changes);

} // namespace marblewise::storage
