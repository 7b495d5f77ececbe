#pragma once

#include "base/result.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace marblewise::formats {

/// The whole of a file, a pipe or a device. Never reads far past `limit` bytes.
Result<QByteArray> readFile(const QString& path, qint64 limit);

/// After a failure or a crash the path holds what it held before.
std::optional<Problem> writeAtomically(const QString& path, QByteArrayView bytes);

/// The name by which a Problem speaks of a file.
std::string nameOfFile(const QString& path);

/// UTF-8, UTF-16 or UTF-32 text, without its byte order mark. Bad bytes are replaced.
QString textOfBytes(std::string_view bytes);

} // namespace marblewise::formats
