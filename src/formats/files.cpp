#include "formats/files.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace marblewise::formats {
namespace {

using Code = Problem::Code;

Problem failure(Code code, const QString& path, const QFileDevice& file) {
    return {code, {nameOfFile(path), file.errorString().toStdString()}};
}

Problem tooLarge(const QString& path, qint64 limit) {
    constexpr qint64 kMebibyte = 1 << 20;
    const std::string amount = limit % kMebibyte == 0 ? std::to_string(limit / kMebibyte) + " MiB"
                                                      : std::to_string(limit) + " B";
    return {Code::FileTooLarge, {nameOfFile(path), amount}};
}

} // namespace

Result<QByteArray> readFile(const QString& path, qint64 limit) {
    const QFileInfo info{path};
    if (info.isDir()) {
        return Problem{Code::FileIsFolder, {nameOfFile(path)}};
    }
    if (!info.exists()) {
        return Problem{Code::NoSuchFile, {nameOfFile(path)}};
    }
    if (info.size() > limit) {
        return tooLarge(path, limit);
    }
    QFile file{path};
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return failure(Code::CannotReadFile, path, file);
    }
    // Pipes and devices have no size to go by.
    QByteArray bytes;
    QByteArray chunk{1 << 16, Qt::Uninitialized};
    while (bytes.size() <= limit) {
        const qint64 count = file.read(chunk.data(), chunk.size());
        if (count < 0) {
            return failure(Code::CannotReadFile, path, file);
        }
        if (count == 0) {
            return bytes;
        }
        bytes.append(chunk.constData(), count);
    }
    return tooLarge(path, limit);
}

std::optional<Problem> writeAtomically(const QString& path, QByteArrayView bytes) {
    // The rename would put a plain file in the place of a pipe or a device.
    if (const QFileInfo info{path}; info.exists() && !info.isFile()) {
        return Problem{info.isDir() ? Code::FileIsFolder : Code::NotAPlainFile, {nameOfFile(path)}};
    }
    // Unbuffered, since commit() in Qt 6.4 overlooks a failure of its own last flush.
    QSaveFile file{path};
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        file.write(bytes.data(), bytes.size()) != bytes.size() || !file.commit()) {
        return failure(Code::CannotWriteFile, path, file);
    }
    return std::nullopt;
}

std::string nameOfFile(const QString& path) {
    const QString name = QFileInfo{path}.fileName();
    return (name.isEmpty() ? path : name).toStdString();
}

QString textOfBytes(std::string_view bytes) {
    const QByteArrayView view{bytes};
    auto encoding = QStringConverter::encodingForData(view);
    // Without a mark, UTF-16 shows by the zero half of an ASCII character.
    if (!encoding && bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        encoding = bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    QStringDecoder decoder{encoding.value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless};
    const QString text = decoder(view);
    // The UTF-16 decoder lets lone surrogates through, and no pattern matches a text that has one.
    return text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
}

} // namespace marblewise::formats
