#include "storage/earlier_releases.h"

#include "puzzle/game_info.h"
#include "storage/files.h"
#include "storage/saved_game.h"
#include "storage/settings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace marblewise::storage {
namespace {

using namespace Qt::StringLiterals;

/// The fields are its series, number, par and notation.
std::optional<puzzle::SeriesLevel> seriesLevelFrom(const QStringList& fields,
                                                   const puzzle::Position& opening) {
    const auto dealt = puzzle::parsePosition(fields.value(3).toStdString());
    if (!dealt) {
        return std::nullopt;
    }
    const puzzle::SeriesLevel level{
        static_cast<puzzle::Series>(std::clamp(fields[0].toInt(), 0, 2)),
        std::max(1, fields[1].toInt()), std::max(1, fields[2].toInt()), *dealt};
    return level.opensAs(opening) ? std::optional{level} : std::nullopt;
}

std::vector<int> rowsFrom(const QVariantMap& settings, int tubes) {
    std::vector<int> rows;
    for (const QString& length :
         settings[u"tubeRows"_s].toString().split(u',', Qt::SkipEmptyParts)) {
        rows.push_back(std::clamp(length.toInt(), 1, sort::kMaxTubes));
    }
    if (const int perRow = settings[u"tubesPerRow"_s].toInt(); rows.empty() && perRow > 0) {
        for (; tubes > 0; tubes -= perRow) {
            rows.push_back(std::min(perRow, tubes));
        }
    }
    return rows;
}

/// They were listed by the notation of the opening, with no rule or goal of its own.
puzzle::Doubts doubtsAbout(puzzle::Position opening) {
    if (auto* level = std::get_if<sort::Position>(&opening)) {
        level->rule = {};
        level->goal = {};
    }
    const auto bytes = readFile(dataFile(u"doubts.json"_s), kMaxSavedGameBytes);
    const QJsonArray listed =
        QJsonDocument::fromJson(bytes ? QByteArray::fromStdString(*bytes) : "")["doubts"_L1]
            .toArray();
    puzzle::Doubts doubts;
    for (const QJsonValue each : listed) {
        if (each["puzzle"_L1].toString().toStdString() == puzzle::notationOf(opening)) {
            doubts = {{}, each["line"_L1].toInt(), each["source"_L1].toString().toStdString()};
            for (const QString& sentence : each["reasons"_L1].toVariant().toStringList()) {
                doubts.reasons.push_back({Problem::Code::AlreadyWorded, {sentence.toStdString()}});
            }
        }
    }
    return doubts;
}

} // namespace

puzzle::Context earlierContextOf(const puzzle::Position& opening, bool wasOnBoard) {
    const QVariantMap settings = loadSettings();
    const QString game = QString::fromUtf8(infoOf(puzzle::gameOf(opening)).id);
    puzzle::Context context{.series =
                                seriesLevelFrom(settings[game + "Series"].toStringList(), opening),
                            .doubts = doubtsAbout(opening)};
    if (const auto* level = std::get_if<sort::Position>(&opening); level != nullptr && wasOnBoard) {
        context.rows = rowsFrom(settings, level->tubeCount());
        context.isOnPhone = settings[u"followsPhone"_s].toBool();
    }
    return context;
}

} // namespace marblewise::storage
