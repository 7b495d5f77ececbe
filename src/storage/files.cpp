#include "storage/files.h"

#include "storage/scratch.h"

#include <QFile>
#include <QFileInfo>

#include <cerrno>
#include <cstdio>
#include <memory>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <sys/stat.h>
#include <unistd.h>
#endif

// Not QFile and QSaveFile: they cannot name every file, and QSaveFile commits after a short write,
// a failed flush or a failed sync.
namespace marblewise::storage {
namespace {

namespace fs = std::filesystem;
using Code = Problem::Code;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

#ifdef Q_OS_WIN
File openFile(const fs::path& path, const char* mode) {
    return File{_wfopen(path.c_str(), fs::path{mode}.c_str())};
}

bool syncToDisk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

bool keepOwner(std::FILE* /*file*/, const fs::path& /*old*/) {
    return false;
}
#else
File openFile(const fs::path& path, const char* mode) {
    return File{std::fopen(path.c_str(), mode)};
}

bool syncToDisk(std::FILE* file) {
    return fsync(fileno(file)) == 0 || errno == EINVAL; // Some file systems cannot.
}

/// Only root may give a file away, but its owner may choose among their own groups.
bool keepOwner(std::FILE* file, const fs::path& old) {
    struct stat facts{};
    return stat(old.c_str(), &facts) == 0 &&
           (fchown(fileno(file), facts.st_uid, facts.st_gid) == 0 ||
            fchown(fileno(file), static_cast<uid_t>(-1), facts.st_gid) == 0);
}
#endif

std::error_code lastError() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

/// Remembers its first failure, since encoders overlook theirs.
class CheckedOutput : public QIODevice {
public:
    explicit CheckedOutput(File file) : m_file{std::move(file)} { open(WriteOnly | Unbuffered); }

    std::error_code failure() const { return m_failure; }

    /// A disk may turn out to be full at any of these steps.
    std::error_code finish() {
        if (!m_failure && (std::fflush(m_file.get()) != 0 || !syncToDisk(m_file.get()) ||
                           std::fclose(m_file.release()) != 0)) {
            m_failure = lastError();
        }
        return m_failure;
    }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char* data, qint64 size) override {
        if (!m_failure && size > 0 && std::fwrite(data, size, 1, m_file.get()) != 1) {
            m_failure = lastError();
        }
        return m_failure ? -1 : size;
    }

private:
    File m_file;
    std::error_code m_failure;
};

/// A link stays, and the file that it leads to is written.
fs::path behindLinks(fs::path path, std::error_code& error) {
    constexpr int kMostLinks = 40;
    std::error_code isMissing;
    for (int links = 0; !error && is_symlink(path, isMissing); ++links) {
        path = path.parent_path() / read_symlink(path, error);
        if (links == kMostLinks) {
            error = make_error_code(std::errc::too_many_symbolic_link_levels);
        }
    }
    return path;
}

Problem tooLarge(const QString& path, std::size_t limit) {
    constexpr std::size_t kMebibyte = 1 << 20;
    const std::string amount = limit % kMebibyte == 0 ? std::to_string(limit / kMebibyte) + " MiB"
                                                      : std::to_string(limit) + " B";
    return {Code::FileTooLarge, {nameOfFile(path), amount}};
}

Problem cannotRead(const QString& path, std::error_code cause) {
    if (cause == std::errc::no_such_file_or_directory || cause == std::errc::not_a_directory) {
        return {Code::NoSuchFile, {nameOfFile(path)}};
    }
    return {Code::CannotReadFile, {nameOfFile(path), cause.message()}};
}

} // namespace

Result<std::string> readFile(const QString& path, const SizeLimit& limit) {
    if (typeOfFile(path) == fs::file_type::directory) {
        return Problem{Code::FileIsFolder, {nameOfFile(path)}};
    }
    const File file = openFile(nativePath(path), "rb");
    if (!file) {
        return cannotRead(path, lastError());
    }
    // Pipes and devices have no size to go by.
    std::string bytes;
    std::string chunk(1 << 16, '\0');
    for (std::size_t most = 0; std::feof(file.get()) == 0;) {
        bytes.append(chunk, 0, std::fread(chunk.data(), 1, chunk.size(), file.get()));
        if (std::ferror(file.get()) != 0) {
            return cannotRead(path, lastError());
        }
        if (bytes.size() > most) {
            most = limit(bytes);
        }
        if (bytes.size() > most) {
            return tooLarge(path, most);
        }
    }
    return bytes;
}

Result<std::string> readFile(const QString& path, std::size_t limit) {
    return readFile(path, [limit](std::string_view /*start*/) { return limit; });
}

std::optional<Problem> writeAtomically(const QString& path, const Content& content) {
    if (auto problem = whyNotReplaceable(path)) {
        return problem;
    }
    std::error_code error;
    std::error_code ignored;
    const fs::path target = behindLinks(nativePath(path), error);
    const fs::file_status old = status(target, ignored);
    // Opening the old file tests that it may be written: a rename would replace a read-only one.
    if (error || (exists(old) && !openFile(target, "ab"))) {
        return cannotWrite(path, error ? error : lastError());
    }
    const Scratch scratch{target.parent_path()};
    const fs::path& temporary = scratch.path();
    File file = openFile(temporary, "wbx");
    if (!file) {
        return cannotWrite(path, lastError());
    }
    if (exists(old)) {
        keepOwner(file.get(), target);
        permissions(temporary, old.permissions(), ignored);
    }
    CheckedOutput output{std::move(file)};
    if (!content(output) && !output.failure()) {
        return Problem{Code::OutOfMemory};
    }
    error = output.finish();
    if (!error) {
        rename(temporary, target, error);
        syncFolder(target.parent_path());
    }
    return error ? std::optional{cannotWrite(path, error)} : std::nullopt;
}

std::optional<Problem> writeAtomically(const QString& path, QByteArrayView bytes) {
    return writeAtomically(path, [bytes](QIODevice& device) {
        return device.write(bytes.data(), bytes.size()) == bytes.size();
    });
}

void syncFolder(const fs::path& folder) {
    if (const File entries = openFile(folder / ".", "r")) {
        syncToDisk(entries.get());
    }
}

std::optional<Problem> whyNotReplaceable(const QString& path) {
    switch (typeOfFile(path)) {
    case fs::file_type::regular:
    case fs::file_type::not_found:
    case fs::file_type::none:
        return std::nullopt;
    case fs::file_type::directory:
        return Problem{Code::FileIsFolder, {nameOfFile(path)}};
    default:
        return Problem{Code::NotAPlainFile, {nameOfFile(path)}};
    }
}

Problem cannotWrite(const QString& path, std::error_code cause) {
    if (const QString folder = QFileInfo{path}.path(); !exists(folder)) {
        return {Code::NoSuchFolder, {nameOfFile(folder), nameOfFile(path)}};
    }
    return {Code::CannotWriteFile, {nameOfFile(path), cause.message()}};
}

QString setAside(const QString& path) {
    QString kept = path + ".unread";
    for (int copy = 2; QFile::exists(kept); ++copy) {
        kept = path + ".unread-" + QString::number(copy);
    }
    return QFile::rename(path, kept) ? kept : path;
}

} // namespace marblewise::storage
