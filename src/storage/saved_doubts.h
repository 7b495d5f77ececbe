#pragma once

#include "base/result.h"

#include <QStringList>

/// The readings that the user has not accepted yet, on disk.
namespace marblewise::storage {

struct Doubt {
    QString puzzle;      ///< As it was read.
    QStringList reasons; ///< In the language of the time.
    int line = 0;        ///< Of the text that it was read from, or 0.
    QString source;      ///< The start of that line.

    bool operator==(const Doubt&) const = default;
};

Result<QList<Doubt>> loadDoubts(const QString& path);
std::optional<Problem> saveDoubts(const QString& path, const QList<Doubt>& doubts);

} // namespace marblewise::storage
