#include "storage/settings.h"

#include "storage/files.h"
#include "storage/text.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QSize>
#include <QStandardPaths>

namespace marblewise::storage {
namespace {

using namespace Qt::StringLiterals;

/// QSettings only reads: on a full disk, its writes leave an empty file.
QVariantMap settingsOfFirstRelease() {
    QSettings old;
    old.setFallbacksEnabled(false);
    QVariantMap settings;
    for (const QString& key : old.allKeys()) {
        settings[key] = old.value(key);
    }
    if (const QSize size = settings.take(u"windowSize"_s).toSize(); size.isValid()) {
        settings[u"windowWidth"_s] = size.width();
        settings[u"windowHeight"_s] = size.height();
    }
    settings[u"shownGame"_s] = settings.take(u"showsSort"_s).toBool() ? 1 : 0;
    return settings;
}

std::optional<QVariantMap> readSettings() {
    constexpr std::size_t kMaxBytes = 1 << 20;
    const auto bytes = readFile(settingsFile(), kMaxBytes);
    if (!bytes && bytes.error().code == Problem::Code::NoSuchFile) {
        return settingsOfFirstRelease();
    }
    const auto json = QJsonDocument::fromJson(bytes ? textOfBytes(*bytes).toUtf8() : QByteArray{});
    return json.isObject() ? std::optional{json.object().toVariantMap()} : std::nullopt;
}

} // namespace

QString settingsFile() {
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) +
           "/preferences.json";
}

QString dataFile(const QString& name) {
    const QDir folder{QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)};
    folder.mkpath(u"."_s);
    return folder.filePath(name);
}

QVariantMap loadSettings() {
    return readSettings().value_or(QVariantMap{});
}

std::optional<Problem> saveSettings(const QVariantMap& changes) {
    const auto before = readSettings();
    if (!before && setAside(settingsFile()) == settingsFile()) {
        return cannotWrite(settingsFile(), make_error_code(std::errc::permission_denied));
    }
    QVariantMap settings = before.value_or(QVariantMap{});
    settings.insert(changes);
    settings.removeIf([](QVariantMap::iterator setting) { return !setting->isValid(); });
    if (settings == before) {
        return std::nullopt;
    }
    QDir{}.mkpath(QFileInfo{settingsFile()}.path()); // If this fails, so does the write.
    return writeAtomically(settingsFile(),
                           QJsonDocument{QJsonObject::fromVariantMap(settings)}.toJson());
}

} // namespace marblewise::storage
