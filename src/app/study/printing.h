#pragma once

#include "picture/export_content.h"

#include <functional>

class QObject;
class QPagedPaintDevice;

namespace marblewise::app {

struct PrintQuestion {
    picture::Paper paper;
    bool isWide;
};

/// Opens the system's print dialog without blocking. One of the two functions runs if the user
/// prints, and while `context` lives. "Print to file" gives the PDF's name, since a printer would
/// not write it safely.
void choosePrinter(PrintQuestion question, QObject& context,
                   const std::function<void(const std::shared_ptr<QPagedPaintDevice>&)>& toPrinter,
                   const std::function<void(const QString& path)>& toFile);

} // namespace marblewise::app
