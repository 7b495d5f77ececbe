#pragma once

#include <QStringList>

#include <optional>

/// What a judged program can see and do, by way of bubblewrap: see docs/judge.md.
namespace marblewise::judge {

/// What is shown besides the system's own programs and libraries. All paths are absolute.
struct Sandbox {
    QStringList tools;     ///< Programs, each with what it needs of its installation.
    QStringList readable;  ///< Files and folders.
    QString writable;      ///< A folder, or nothing.
    QStringList hidden;    ///< Even if it lies within what is shown, unless that is the very path.
    QString workingFolder; ///< Empty for the private temporary folder.
};

/// The command that runs this one inside.
QStringList commandWithin(const Sandbox& sandbox, const QStringList& command,
                          const QStringList& settings);

/// Tries to make one, and gives the cause if that fails.
std::optional<QString> whyNoSandbox();

/// Whether showing this folder would show the whole home folder.
bool holdsHome(const QString& folder);

} // namespace marblewise::judge
