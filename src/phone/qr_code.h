#pragma once

#include <QImage>

namespace marblewise::phone {

/// Black on white, with its quiet margin.
QImage qrCodeOf(const QString& text);

} // namespace marblewise::phone
