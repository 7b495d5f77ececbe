#include "storage/saved_doubts.h"

#include "storage/files.h"
#include "storage/saved_game.h"
#include "storage/versioned_json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace marblewise::storage {
namespace {

using namespace Qt::StringLiterals;
using Code = Problem::Code;

constexpr JsonFormat kDoubtsFormat{.name = "marblewise-doubts"_L1,
                                   .version = 1,
                                   .notJson = Code::SavedGameIsNotJson,
                                   .badField = Code::SavedFieldIsBad,
                                   .newer = Code::SavedGameIsNewer};

} // namespace

Result<QList<Doubt>> loadDoubts(const QString& path) {
    const auto bytes = readFile(path, kMaxSavedGameBytes);
    const auto file = bytes ? objectIn(*bytes, kDoubtsFormat) : bytes.error();
    if (!file) {
        return file.error();
    }
    QList<Doubt> doubts;
    const QJsonArray listed = (*file)["doubts"_L1].toArray();
    for (const QJsonValue each : listed) {
        doubts += {.puzzle = each["puzzle"_L1].toString(),
                   .reasons = each["reasons"_L1].toVariant().toStringList(),
                   .line = each["line"_L1].toInt(),
                   .source = each["source"_L1].toString()};
    }
    return doubts;
}

std::optional<Problem> saveDoubts(const QString& path, const QList<Doubt>& doubts) {
    QJsonArray listed;
    for (const Doubt& doubt : doubts) {
        listed += QJsonObject{{u"puzzle"_s, doubt.puzzle},
                              {u"reasons"_s, QJsonArray::fromStringList(doubt.reasons)},
                              {u"line"_s, doubt.line},
                              {u"source"_s, doubt.source}};
    }
    const QJsonObject file{{u"format"_s, kDoubtsFormat.name},
                           {u"version"_s, kDoubtsFormat.version},
                           {u"doubts"_s, listed}};
    return writeAtomically(path, QJsonDocument{file}.toJson());
}

} // namespace marblewise::storage
