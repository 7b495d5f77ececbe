#include "app/study/printing.h"

#include "app/files/file_chooser.h"

#include <QPrintDialog>
#include <QPrinter>

namespace marblewise::app {

void choosePrinter(PrintQuestion question, QObject& context,
                   const std::function<void(const std::shared_ptr<QPagedPaintDevice>&)>& toPrinter,
                   const std::function<void(const QString& path)>& toFile) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(QStringLiteral("Marblewise"));
    printer->setPageSize(question.paper == picture::Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
    printer->setPageOrientation(question.isWide ? QPageLayout::Landscape : QPageLayout::Portrait);
    auto* dialog = new QPrintDialog{printer.get()};
    dialog->setOption(QPrintDialog::PrintPageRange, false);
    // The dialog only borrows the printer, which this connection keeps for as long as it lives.
    QObject::connect(dialog, &QObject::destroyed, [printer] {});
    QObject::connect(
        dialog, &QDialog::accepted, &context,
        [=] {
            const QString file = printer->outputFileName();
            if (file.isEmpty()) {
                toPrinter(printer);
            } else {
                toFile(file);
            }
        },
        Qt::QueuedConnection);
    showOverOurWindow(*dialog);
}

} // namespace marblewise::app
