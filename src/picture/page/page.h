#pragma once

#include "picture/export_content.h"

#include <QByteArray>
#include <QHash>
#include <QJsonObject>

namespace marblewise::picture {

/// What any messenger takes.
inline constexpr qsizetype kMostPageBytes = 300'000;

/// One HTML file that shows the moves one at a time. The moves must be legal.
QByteArray pageOf(const ExportContent& content, const Options& options);

/// The board after each of those moves, in the terms of resources/phone/board.js.
QJsonObject stepsOf(const ExportContent& content, const Options& options);

/// As JSON that can stand in a script element.
QString scriptDataOf(const QJsonObject& data);

/// A page of resources/phone with each {{name}} filled in, in one pass: by a value, which is HTML,
/// or else by the file of that name.
QByteArray filledTemplate(const QString& name, const QHash<QString, QString>& values);

} // namespace marblewise::picture
