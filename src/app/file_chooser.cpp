#include "app/file_chooser.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QSettings>
#include <QWindow>

namespace marblewise::app {

// Where the desktop has no dialog of its own, Qt Quick 6.4's stand-in cannot suggest a name and
// overwrites without asking. That of Qt Widgets does both properly.
void chooseFile(const FileQuestion& question, QObject& context,
                std::function<void(const QString&)> chosen) {
    static constexpr const char* kLastFolder = "lastFolder";
    const QString folder = QSettings{}.value(kLastFolder, QDir::homePath()).toString();
    auto* dialog = new QFileDialog{nullptr, question.title, folder, question.filter};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    switch (question.purpose) {
    case FileQuestion::Purpose::Open:
        dialog->setFileMode(QFileDialog::ExistingFile);
        break;
    case FileQuestion::Purpose::Save:
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo{question.suggestedName}.suffix());
        dialog->selectFile(question.suggestedName);
        break;
    case FileQuestion::Purpose::Folder:
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setOption(QFileDialog::ShowDirsOnly);
        break;
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, &context,
                     [chosen = std::move(chosen)](const QString& path) {
                         QSettings{}.setValue(kLastFolder, QFileInfo{path}.absolutePath());
                         chosen(path);
                     });
    dialog->winId(); // Makes the window, so that it can be tied to ours.
    dialog->windowHandle()->setTransientParent(QGuiApplication::focusWindow());
    dialog->show();
    dialog->activateWindow();
}

} // namespace marblewise::app
