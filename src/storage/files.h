#pragma once

#include "base/result.h"
#include "storage/file_names.h"

#include <QIODevice>

#include <functional>
#include <optional>

namespace marblewise::storage {

/// The most bytes that a file may have, given those that have been read.
using SizeLimit = std::function<std::size_t(std::string_view start)>;

/// The whole of a file, a pipe or a device. Never reads far past the limit.
Result<std::string> readFile(const QString& path, const SizeLimit& limit);
Result<std::string> readFile(const QString& path, std::size_t limit);

/// Writes a file's bytes, and need not check the device. False if it gives up; the cause is then
/// taken for a lack of memory, unless the device has failed.
using Content = std::function<bool(QIODevice&)>;

/// The one way that files are written. The path gets the content once all of it is on the disk.
/// After a failure or a crash it holds what it held before. An old file's permissions are kept,
/// and its owner and group where the system allows.
std::optional<Problem> writeAtomically(const QString& path, const Content& content);
std::optional<Problem> writeAtomically(const QString& path, QByteArrayView bytes);

/// Makes the renamings in a folder outlast a power cut, where the system can.
void syncFolder(const std::filesystem::path& folder);

/// Only a plain file is replaced: no folder, pipe or device.
std::optional<Problem> whyNotReplaceable(const QString& path);
Problem cannotWrite(const QString& path, std::error_code cause);

/// Renames a file of ours that cannot be read, so that it is not overwritten. Gives its path now.
QString setAside(const QString& path);

} // namespace marblewise::storage
