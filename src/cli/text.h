#pragma once

#include <QCoreApplication>

namespace marblewise::cli {

/// The translation context of the command line.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

} // namespace marblewise::cli
