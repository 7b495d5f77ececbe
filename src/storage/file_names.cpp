#include "storage/file_names.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <span>

namespace marblewise::storage {
namespace {

constexpr char16_t kByteOffset = 0xDC00;

} // namespace

QString nameFromBytes(QByteArrayView bytes) {
    if (bytes.isValidUtf8()) {
        return QString::fromUtf8(bytes);
    }
    QString name;
    for (const uchar byte : bytes) {
        name += QChar{byte < 0x80 ? byte : kByteOffset + byte};
    }
    return name;
}

std::string bytesOfName(const QString& name) {
    std::string bytes;
    qsizetype begin = 0;
    for (qsizetype at = 0; at < name.size(); ++at) {
        if (name[at].isLowSurrogate() && (at == 0 || !name[at - 1].isHighSurrogate())) {
            bytes += name.sliced(begin, at - begin).toStdString();
            bytes += static_cast<char>(name[at].unicode() - kByteOffset);
            begin = at + 1;
        }
    }
    return bytes + name.sliced(begin).toStdString();
}

std::filesystem::path nativePath(const QString& name) {
#ifdef Q_OS_WIN
    return name.toStdWString();
#else
    return bytesOfName(name);
#endif
}

QString absolutePath(const QString& name) {
#ifdef Q_OS_WIN
    return QFileInfo{name}.absoluteFilePath();
#else
    std::error_code error;
    const auto path = absolute(nativePath(name), error);
    return error ? name : nameFromBytes(path.native());
#endif
}

std::filesystem::file_type typeOfFile(const QString& name) {
    std::error_code ignored;
    return status(nativePath(name), ignored).type();
}

bool exists(const QString& name) {
    return exists(std::filesystem::file_status{typeOfFile(name)});
}

QStringList argumentsOf(int argc, char** argv) {
#ifdef Q_OS_WIN
    const auto decoder = qApp ? nullptr : std::make_unique<QCoreApplication>(argc, argv);
    return QCoreApplication::arguments().mid(1);
#else
    QStringList arguments;
    for (const char* argument : std::span{argv, argv + argc}) {
        arguments += nameFromBytes(argument);
    }
    return arguments.mid(1);
#endif
}

std::string nameOfFile(const QString& path) {
    const QString name = QFileInfo{path}.fileName();
    return bytesOfName(name.isEmpty() ? path : name);
}

} // namespace marblewise::storage
