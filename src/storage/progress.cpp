#include "storage/progress.h"

#include "storage/files.h"
#include "storage/versioned_json.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>

namespace marblewise::storage {
namespace {

using namespace Qt::StringLiterals;
using Code = Problem::Code;

constexpr std::size_t kMaxBytes = 1 << 20;
constexpr JsonFormat kProgressFormat{.name = "marblewise-progress"_L1,
                                     .version = kProgressVersion,
                                     .notJson = Code::ProgressIsNotJson,
                                     .badField = Code::ProgressFieldIsBad,
                                     .newer = Code::ProgressIsNewer};

Result<Progress> decode(std::string_view bytes) {
    const auto file = objectIn(bytes, kProgressFormat);
    if (!file) {
        return file.error();
    }
    if (!(*file)["levels"_L1].isObject()) {
        return Problem{kProgressFormat.badField, {"levels"}};
    }
    const QJsonObject levels = (*file)["levels"_L1].toObject();
    Progress progress;
    for (auto level = levels.begin(); level != levels.end(); ++level) {
        const int moves = level->toInt();
        if (moves < 1) {
            return Problem{kProgressFormat.badField, {"levels." + level.key().toStdString()}};
        }
        progress[level.key()] = moves;
    }
    return progress;
}

QByteArray encode(const Progress& progress) {
    QJsonObject levels;
    for (const auto& [id, moves] : progress) {
        levels[id] = moves;
    }
    const QJsonObject file{{u"format"_s, kProgressFormat.name},
                           {u"version"_s, kProgressFormat.version},
                           {u"levels"_s, levels}};
    return QJsonDocument{file}.toJson();
}

Result<Progress> progressIn(std::string_view bytes, const QString& path) {
    auto progress = decode(bytes);
    if (progress) {
        return progress;
    }
    // The user never chose this file, so its folder is named too.
    Problem problem = progress.error();
    problem.arguments.emplace_back(nameOfFile(path));
    problem.arguments.emplace_back(QFileInfo{path}.absolutePath().toStdString());
    return problem;
}

} // namespace

Result<Progress> loadProgress(const QString& path) {
    if (!QFileInfo::exists(path)) {
        return Progress{};
    }
    const auto bytes = readFile(path, kMaxBytes);
    if (!bytes) {
        return bytes.error();
    }
    // An empty file has nothing to lose.
    return bytes->empty() ? Progress{} : progressIn(*bytes, path);
}

std::optional<Problem> saveProgress(const QString& path, const Progress& progress) {
    if (QFileInfo{path}.isFile()) {
        if (const auto saved = loadProgress(path); !saved) {
            return saved.error();
        }
    }
    // What could not be read back would block every later save.
    const std::string bytes = encode(progress).toStdString();
    if (const auto readBack = progressIn(bytes, path); !readBack) {
        return readBack.error();
    }
    QDir{}.mkpath(QFileInfo{path}.absolutePath()); // If this fails, so does the write.
    return writeAtomically(path, bytes);
}

} // namespace marblewise::storage
