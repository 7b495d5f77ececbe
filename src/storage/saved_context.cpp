#include "storage/saved_context.h"

#include "words/problems.h"

#include <QJsonArray>

namespace marblewise::storage {
namespace {

using namespace Qt::StringLiterals;
using Code = Problem::Code;

/// The names under which doubts are stored. Their arguments are numbers and texts.
const std::map<Code, QString>& doubtNames() {
    static const std::map<Code, QString> names{{Code::AlreadyWorded, u"sentence"_s},
                                               {Code::AnyHandAssumed, u"any_hand"_s},
                                               {Code::DoubtfulCells, u"cells"_s},
                                               {Code::KeyNotApplied, u"key_not_applied"_s},
                                               {Code::KeyReadAsMark, u"key_as_mark"_s},
                                               {Code::LeftUnexplained, u"unexplained"_s},
                                               {Code::LevelIsFragment, u"fragment"_s},
                                               {Code::MayBeLevelInHand, u"may_be_in_hand"_s},
                                               {Code::MayBeTubes, u"may_be_tubes"_s},
                                               {Code::NoRoomListed, u"no_room"_s},
                                               {Code::NotNamedAsPuzzle, u"not_named"_s},
                                               {Code::NotUtf8, u"not_utf8"_s},
                                               {Code::OddTubeSizes, u"odd_sizes"_s},
                                               {Code::OtherReading, u"other_reading"_s},
                                               {Code::TubesLookCurtained, u"curtains"_s},
                                               {Code::TubesMayBeLocked, u"may_be_locked"_s},
                                               {Code::TubesMayBeMissed, u"tubes_missed"_s},
                                               {Code::TubesMayBeSpecial, u"may_be_special"_s}};
    return names;
}

/// Its name, and then its arguments.
QJsonArray jsonOfDoubt(const Problem& doubt) {
    if (!doubtNames().contains(doubt.code)) {
        return {doubtNames().at(Code::AlreadyWorded), words::describe(doubt)};
    }
    QJsonArray json{doubtNames().at(doubt.code)};
    for (const Problem::Argument& argument : doubt.arguments) {
        const int* number = std::get_if<int>(&argument);
        json += number != nullptr ? QJsonValue{*number}
                                  : QString::fromStdString(std::get<std::string>(argument));
    }
    return json;
}

/// One that this version does not know is still a doubt, and is shown by its name.
Problem doubtIn(const QJsonArray& json) {
    const QString name = json.first().toString();
    const auto known =
        std::ranges::find(doubtNames(), name, [](auto& each) { return each.second; });
    if (known == doubtNames().end()) {
        return {Code::LeftUnexplained, {name.toStdString()}};
    }
    Problem doubt{known->first};
    for (qsizetype at = 1; at < json.size(); ++at) {
        doubt.arguments.push_back(json[at].isDouble()
                                      ? Problem::Argument{json[at].toInt()}
                                      : Problem::Argument{json[at].toString().toStdString()});
    }
    return doubt;
}

std::optional<puzzle::SeriesLevel> seriesLevelIn(const QJsonValue& json) {
    const auto named = std::ranges::find(puzzle::kSeriesIds, json["name"_L1].toString());
    const auto dealt = puzzle::parsePosition(json["dealt"_L1].toString().toStdString());
    const int number = json["number"_L1].toInt();
    const int par = json["par"_L1].toInt();
    if (named == puzzle::kSeriesIds.end() || !dealt || number < 1 || par < 1) {
        return std::nullopt;
    }
    return {{static_cast<puzzle::Series>(named - puzzle::kSeriesIds.begin()), number, par, *dealt}};
}

} // namespace

QJsonObject jsonOf(const puzzle::Context& context) {
    QJsonObject json;
    const auto addIf = [&](bool isSet, QLatin1StringView name, const QJsonValue& value) {
        json.insert(name, isSet ? value : QJsonValue{QJsonValue::Undefined});
    };
    if (const auto& level = context.series) {
        json["series"_L1] =
            QJsonObject{{u"name"_s, puzzle::kSeriesIds.at(static_cast<std::size_t>(level->series))},
                        {u"number"_s, level->number},
                        {u"par"_s, level->par},
                        {u"dealt"_s, QString::fromStdString(puzzle::notationOf(level->dealt))}};
    }
    QJsonArray rows;
    std::ranges::copy(context.rows, std::back_inserter(rows));
    QJsonArray reasons;
    std::ranges::transform(context.doubts.reasons, std::back_inserter(reasons), jsonOfDoubt);
    QJsonArray hidden;
    for (const auto [tube, slot] : context.hiddenAtFirst) {
        hidden += QJsonArray{tube + 1, slot + 1};
    }
    addIf(!hidden.isEmpty(), "hidden_at_first"_L1, hidden);
    addIf(!rows.isEmpty(), "rows"_L1, rows);
    addIf(context.isOnPhone, "on_phone"_L1, true);
    addIf(context.isInPlay, "in_play"_L1, true);
    addIf(context.isHelped, "helped"_L1, true);
    addIf(!reasons.isEmpty(), "doubts"_L1,
          QJsonObject{{u"reasons"_s, reasons},
                      {u"line"_s, context.doubts.line},
                      {u"source"_s, QString::fromStdString(context.doubts.source)}});
    return json;
}

Result<puzzle::Context> contextIn(const QJsonValue& value) {
    const auto bad = [](const char* field) { return Problem{Code::SavedFieldIsBad, {field}}; };
    if (!value.isObject() && !value.isUndefined() && !value.isNull()) {
        return bad("context");
    }
    const QJsonValue doubts = value["doubts"_L1];
    puzzle::Context context{.series = seriesLevelIn(value["series"_L1]),
                            .isOnPhone = value["on_phone"_L1].toBool(),
                            .isInPlay = value["in_play"_L1].toBool(),
                            .isHelped = value["helped"_L1].toBool()};
    if (!context.series && !value["series"_L1].isUndefined()) {
        return bad("context.series");
    }
    for (const QJsonArray rows = value["rows"_L1].toArray(); const QJsonValue row : rows) {
        if (row.toInt() < 1 || row.toInt() > sort::kMaxTubes || rows.size() > sort::kMaxTubes) {
            return bad("context.rows");
        }
        context.rows.push_back(row.toInt());
    }
    for (const QJsonArray hidden = value["hidden_at_first"_L1].toArray();
         const QJsonValue place : hidden) {
        if (place[0].toInt() < 1 || place[1].toInt() < 1) {
            return bad("context.hidden_at_first");
        }
        context.hiddenAtFirst.insert({place[0].toInt() - 1, place[1].toInt() - 1});
    }
    for (const QJsonArray reasons = doubts["reasons"_L1].toArray();
         const QJsonValue reason : reasons) {
        if (!reason[0].isString()) {
            return bad("context.doubts");
        }
        context.doubts.reasons.push_back(doubtIn(reason.toArray()));
        context.doubts.line = doubts["line"_L1].toInt();
        context.doubts.source = doubts["source"_L1].toString().toStdString();
    }
    return context;
}

} // namespace marblewise::storage
