#include "app/files/file_chooser.h"

#include "storage/settings.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QWindow>

namespace marblewise::app {
namespace {

using Chosen = std::function<void(const QString&)>;

struct FileChooser {
    Q_DECLARE_TR_FUNCTIONS(FileChooser)
};

constexpr const char* kLastFolder = "lastFolder";

/// The dialog has asked only about the name as it was typed, so this asks about the whole name.
void completeName(const QString& typed, const FileQuestion& question, QObject& context,
                  const Chosen& chosen) {
    if (question.endings.isEmpty() ||
        question.endings.contains(QFileInfo{typed}.suffix(), Qt::CaseInsensitive)) {
        chosen(typed);
        return;
    }
    const QFileInfo file{typed + (typed.endsWith(u'.') ? "" : ".") + question.endings.first()};
    if (!file.exists()) {
        chosen(file.filePath());
        return;
    }
    auto* box = new QMessageBox{QMessageBox::Warning, question.title,
                                FileChooser::tr("“%1” exists. Replace it?").arg(file.fileName()),
                                QMessageBox::Yes | QMessageBox::No};
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::No);
    QObject::connect(box, &QDialog::finished, &context, [=, &context](int answer) {
        answer == QMessageBox::Yes ? chosen(file.filePath())
                                   : chooseFile(question, context, chosen);
    });
    showOverOurWindow(*box);
}

} // namespace

void showOverOurWindow(QDialog& dialog) {
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.winId(); // Makes the window, so that it can be tied to ours.
    for (QWindow* window : QGuiApplication::topLevelWindows()) {
        if (window->inherits("QQuickWindow")) {
            dialog.windowHandle()->setTransientParent(window);
        }
    }
    dialog.show();
    dialog.activateWindow();
}

// Where the desktop has no dialog of its own, Qt Quick 6.4's stand-in cannot suggest a name and
// overwrites without asking. That of Qt Widgets does both properly.
void chooseFile(const FileQuestion& question, QObject& context, const Chosen& chosen) {
    const QString folder = storage::loadSettings().value(kLastFolder, QDir::homePath()).toString();
    auto* dialog = new QFileDialog{nullptr, question.title, folder, question.filter};
    switch (question.purpose) {
    case FileQuestion::Purpose::Open:
        dialog->setFileMode(QFileDialog::ExistingFile);
        break;
    case FileQuestion::Purpose::Save:
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->selectFile(question.suggestedName + u'.' + question.endings.first());
        break;
    case FileQuestion::Purpose::Folder:
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setOption(QFileDialog::ShowDirsOnly);
        break;
    }
    // Queued, so that the dialog is gone before any further question.
    QObject::connect(
        dialog, &QFileDialog::fileSelected, &context,
        [=, &context](const QString& path) {
            storage::saveSettings({{kLastFolder, QFileInfo{path}.absolutePath()}});
            completeName(path, question, context, chosen);
        },
        Qt::QueuedConnection);
    showOverOurWindow(*dialog);
}

} // namespace marblewise::app
