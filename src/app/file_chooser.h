#pragma once

#include <QString>

#include <functional>

class QObject;

namespace marblewise::app {

struct FileQuestion {
    enum class Purpose { Open, Save, Folder };

    Purpose purpose;
    QString title;
    QString filter;
    QString suggestedName; ///< Its ending is added to a name that has none.
};

/// Opens the system's file dialog without blocking; it asks before overwriting. `chosen` runs only
/// if the user chooses, and while `context` lives.
void chooseFile(const FileQuestion& question, QObject& context,
                std::function<void(const QString& path)> chosen);

} // namespace marblewise::app
