#pragma once

#include "base/result.h"

#include <QJsonObject>

namespace marblewise::storage {

/// A kind of file that Marblewise writes, and how its faults are told.
struct JsonFormat {
    QLatin1StringView name;
    int version;            ///< The newest that can be read.
    Problem::Code notJson;  ///< line, column
    Problem::Code badField; ///< field
    Problem::Code newer;    ///< its version, ours
};

/// The file's object, if its "format" and "version" say that it can be read.
Result<QJsonObject> objectIn(std::string_view content, const JsonFormat& format);

} // namespace marblewise::storage
