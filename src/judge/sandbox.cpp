#include "judge/sandbox.h"

#include "judge/process.h"
#include "judge/text.h"

#include <QDir>
#include <QStandardPaths>

#include <map>

namespace marblewise::judge {
namespace {

using namespace Qt::StringLiterals;

constexpr qint64 kTemporaryBytes = 512 << 20;

bool isWithin(const QString& path, const QString& folder) {
    return path == folder || path.startsWith(folder.endsWith(u'/') ? folder : folder + u'/');
}

QStringList pathsIn(const QString& folder, const QStringList& patterns) {
    QStringList paths;
    for (const QString& name :
         QDir{folder}.entryList(patterns, QDir::AllEntries | QDir::NoDotAndDotDot)) {
        paths += QDir{folder}.filePath(name);
    }
    return paths;
}

/// Of /etc, only what compilers and runtimes need.
QStringList systemPaths() {
    return pathsIn(u"/"_s, {"usr", "bin", "sbin", "lib*"}) +
           pathsIn(u"/etc"_s, {"alternatives", "ld.so.*", "java*", "perl", "python*", "localtime"});
}

/// A version manager's or a distribution's folder is shown whole. From one that also holds the
/// user's own things, such as ~/.local or ~/.cargo, only the tool and its libraries are.
QStringList installationOf(const QString& tool) {
    constexpr int kMostLinks = 16;
    QStringList paths;
    QFileInfo file{tool};
    for (int links = 0; links < kMostLinks && file.exists();
         ++links, file.setFile(file.symLinkTarget())) {
        const QFileInfo folder{file.absolutePath()};
        const QDir prefix{folder.absolutePath()};
        const bool isInstalled = folder.fileName() == u"shims" ||
                                 (folder.fileName() == u"bin" && prefix.exists(u"lib"_s));
        const bool isShared = holdsHome(prefix.path()) || prefix.dirName() == u".local";
        paths += isInstalled && !isShared ? prefix.path() : file.absoluteFilePath();
        if (isInstalled && prefix.dirName() == u".local") {
            paths += prefix.filePath(u"lib"_s);
        }
        if (QFileInfo::exists(folder.filePath() + u"/rustup"_s)) {
            paths += qEnvironmentVariable("RUSTUP_HOME", QDir::home().filePath(u".rustup"_s));
        }
        if (folder.fileName() == u"shims") {
            paths += QDir::home().filePath(u".tool-versions"_s);
        }
    }
    return paths;
}

/// Wherever a program could find our solver.
QStringList ourFiles() {
    QStringList paths;
    const QStringList folders = qEnvironmentVariable("PATH").split(u':', Qt::SkipEmptyParts);
    for (const QString& folder :
         folders + QStringList{QFileInfo{QFileInfo{u"/proc/self/exe"_s}.canonicalFilePath()}.path(),
                               "/usr/bin", "/usr/local/bin"}) {
        paths += pathsIn(folder, {"marblewise", "marblewise-cli", "marblewise-*.so"});
        paths += QDir::cleanPath(folder + u"/../lib/marblewise"_s);
    }
    return paths;
}

/// The arguments that put each path into the sandbox.
std::map<QString, QStringList> mountsOf(const Sandbox& sandbox) {
    QStringList shown = systemPaths() + sandbox.readable;
    for (const QString& tool : sandbox.tools) {
        shown += installationOf(tool);
    }
    // What is hidden is covered after the folders that hold it, and before what it holds in turn.
    std::map<QString, QStringList> mounts;
    for (const QString& path : shown) {
        const QFileInfo file{path};
        const auto isShownAlready = [&](const QString& other) {
            return other != path && isWithin(path, other);
        };
        if (file.exists() && !(file.isSymLink() && std::ranges::any_of(shown, isShownAlready))) {
            // A link to a tool stays one, since the tool finds its libraries by its real place.
            const bool staysLink = file.isSymLink() && shown.contains(file.symLinkTarget());
            mounts[path] = staysLink ? QStringList{"--symlink", file.symLinkTarget(), path}
                                     : QStringList{"--ro-bind", path, path};
        }
    }
    for (const QString& secret : sandbox.hidden + ourFiles()) {
        const QFileInfo file{QFileInfo{secret}.canonicalFilePath()};
        for (const QString& folder : file.exists() ? shown : QStringList{}) {
            const QString real = QFileInfo{folder}.canonicalFilePath();
            const QString place = folder + file.filePath().mid(real.size());
            if (!real.isEmpty() && isWithin(file.filePath(), real) &&
                !shown.contains(file.filePath()) && !shown.contains(place)) {
                mounts[place] = file.isDir() ? QStringList{"--size", "4096", "--tmpfs", place}
                                             : QStringList{"--ro-bind", "/dev/null", place};
            }
        }
    }
    if (!sandbox.writable.isEmpty()) {
        mounts[sandbox.writable] = {"--bind", sandbox.writable, sandbox.writable};
    }
    if (!sandbox.workingFolder.isEmpty()) { // It is there, if only as an empty folder.
        mounts.emplace(sandbox.workingFolder, QStringList{"--dir", sandbox.workingFolder});
    }
    return mounts;
}

} // namespace

bool holdsHome(const QString& folder) {
    return isWithin(QDir::home().canonicalPath(), QFileInfo{folder}.canonicalFilePath());
}

QStringList commandWithin(const Sandbox& sandbox, const QStringList& command,
                          const QStringList& settings) {
    const QString size = QString::number(kTemporaryBytes);
    QStringList words{"bwrap",
                      "--unshare-all",
                      "--unshare-user",
                      "--disable-userns",
                      "--cap-drop",
                      "ALL",
                      "--die-with-parent",
                      "--new-session",
                      "--clearenv",
                      "--proc",
                      "/proc",
                      "--dev",
                      "/dev",
                      "--size",
                      size,
                      "--tmpfs",
                      "/dev/shm",
                      "--size",
                      size,
                      "--tmpfs",
                      "/tmp"};
    for (const auto& [path, mount] : mountsOf(sandbox)) {
        words += mount;
    }
    QStringList variables{"TMPDIR=/tmp", "LANG=C.UTF-8", "XDG_CACHE_HOME=/tmp",
                          "HOME=" + QDir::homePath()};
    for (const char* name : {"PATH", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "PYENV_VERSION"}) {
        variables += qEnvironmentVariableIsSet(name) ? name + u"="_s + qEnvironmentVariable(name)
                                                     : QString{};
    }
    variables.removeAll(QString{});
    for (const QString& variable : variables + settings) {
        words << u"--setenv"_s << variable.section(u'=', 0, 0) << variable.section(u'=', 1);
    }
    // The kernel counts threads too, and spares root. ProcessTree has the bound that holds for all.
    return words << "--remount-ro" << "/dev" << "--remount-ro" << "/" << "--chdir"
                 << (sandbox.workingFolder.isEmpty() ? u"/tmp"_s : sandbox.workingFolder) << "--"
                 << "/usr/bin/prlimit"
                 << "--nproc=1024" << "--fsize=" + size << "--" << command;
}

std::optional<QString> whyNoSandbox() {
    if (QStandardPaths::findExecutable(u"bwrap"_s).isEmpty()) {
        return Judge::tr(
            "No sandbox can be made: “bwrap”, of the Linux package bubblewrap, is not installed.");
    }
    const Ending ending = runProcess({.command = {"/bin/true"}, .sandbox = Sandbox{}}, {},
                                     {std::chrono::seconds{10}});
    if (ending.kind == Ending::Kind::Exited && ending.code == 0) {
        return std::nullopt;
    }
    return Judge::tr("No sandbox can be made: %1").arg(ending.errors);
}

} // namespace marblewise::judge
