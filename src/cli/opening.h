#pragma once

#include "paste/reader.h"

#include <QString>

/// What open/open.h does, but text is read without loading the module for pictures.
namespace marblewise::cli {

paste::Entries entriesInFile(const QString& path, const paste::ReadOptions& options,
                             const std::stop_token& stop = {});
paste::Entries entriesInBytes(std::string bytes, const paste::ReadOptions& options,
                              const std::stop_token& stop = {});
std::size_t mostBytesOf(std::string_view start);

} // namespace marblewise::cli
