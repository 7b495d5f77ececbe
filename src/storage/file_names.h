#pragma once

#include <QStringList>

#include <filesystem>
#include <string>

/// On Unix a file's name is any bytes, while Qt replaces those that are not UTF-8. Here each such
/// byte is kept in a QString as a lone surrogate, so names go to the system through nativePath.
namespace marblewise::storage {

QString nameFromBytes(QByteArrayView bytes);
std::string bytesOfName(const QString& name);

std::filesystem::path nativePath(const QString& name);
QString absolutePath(const QString& name);
/// Of what a link leads to. `not_found` or `none` if there is no telling.
std::filesystem::file_type typeOfFile(const QString& name);

bool exists(const QString& name);

/// The command line, after the program's name.
QStringList argumentsOf(int argc, char** argv);

/// The name by which a Problem speaks of a file.
std::string nameOfFile(const QString& path);

} // namespace marblewise::storage
