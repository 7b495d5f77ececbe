#pragma once

#include <QStringList>

#include <functional>

class QDialog;
class QObject;

namespace marblewise::app {

struct FileQuestion {
    enum class Purpose { Open, Save, Folder };

    Purpose purpose;
    QString title;
    QString filter;
    QString suggestedName; ///< Without its ending.
    QStringList endings;   ///< Without the dot. A name that has none of them gets the first.
};

/// Opens the system's file dialog without blocking; it asks before overwriting. `chosen` runs only
/// if the user chooses, and while `context` lives.
void chooseFile(const FileQuestion& question, QObject& context,
                const std::function<void(const QString& path)>& chosen);

/// Shows a dialog of Qt Widgets without blocking, and deletes it when it closes.
void showOverOurWindow(QDialog& dialog);

} // namespace marblewise::app
