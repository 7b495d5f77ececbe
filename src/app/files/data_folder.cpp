#include "app/files/data_folder.h"

#include "app/notice.h"
#include "storage/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace marblewise::app {
namespace {

struct DataFolder {
    Q_DECLARE_TR_FUNCTIONS(DataFolder)
};

} // namespace

QString dataFile(const QString& name) {
    const QDir folder{QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)};
    folder.mkpath(QStringLiteral("."));
    return folder.filePath(name);
}

void setAside(const QString& path, const QString& reason, Notice& notice) {
    notice.show(
        Notice::Kind::Error,
        DataFolder::tr("What was kept from last time could not be read: %1 The file is now %2.")
            .arg(reason, QDir::toNativeSeparators(storage::setAside(path))));
}

} // namespace marblewise::app
