#pragma once

#include <QCoreApplication>

namespace marblewise::judge {

/// The translation context of the judge.
struct Judge {
    Q_DECLARE_TR_FUNCTIONS(Judge)
};

} // namespace marblewise::judge
