#pragma once

#include <QString>

namespace marblewise::app {

class Notice;

/// A file in the folder where the program keeps the user's data, which is made if need be.
QString dataFile(const QString& name);

/// Moves a file that cannot be read out of harm's way, and says so.
void setAside(const QString& path, const QString& reason, Notice& notice);

} // namespace marblewise::app
