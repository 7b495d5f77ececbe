#pragma once

#include "picture/export_content.h"

#include <QByteArray>
#include <QHash>

namespace marblewise::picture {

/// What any messenger takes.
inline constexpr qsizetype kMostPageBytes = 300'000;

/// One HTML file that shows the moves one at a time. The moves must be legal.
QByteArray pageOf(const ExportContent& content, const Options& options);

/// A page of resources/phone with each {{name}} filled in, in one pass. The values are HTML.
QByteArray filledTemplate(const QString& name, const QHash<QString, QString>& values);

} // namespace marblewise::picture
