#pragma once

#include "base/result.h"

#include <QStringList>

#include <vector>

namespace marblewise::judge {

/// What the user has asked to have judged: a source file, or else a command.
struct Submission {
    QString file;
    QStringList command;
    QString folder; ///< The one that the user named, if the file was found in it.

    QString name() const { return command.isEmpty() ? file : command.join(u' '); }
};

/// The file, or all that is in the folder and its subfolders, in the order of the paths. An empty
/// subfolder counts, and what is hidden or a tool's cache does not.
Result<std::vector<Submission>, QString> submissionsAt(const QString& path);

} // namespace marblewise::judge
