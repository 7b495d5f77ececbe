#pragma once

#include "puzzle/level.h"

#include <QJsonObject>

/// The field "context" of saved games and drafts.
namespace marblewise::storage {

QJsonObject jsonOf(const puzzle::Context& context);
/// A field that is absent gives an empty context.
Result<puzzle::Context> contextIn(const QJsonValue& value);

} // namespace marblewise::storage
