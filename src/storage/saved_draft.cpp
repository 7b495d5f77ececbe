#include "storage/saved_draft.h"

#include "sort/notation.h"
#include "storage/earlier_releases.h"
#include "storage/files.h"
#include "storage/saved_context.h"
#include "storage/saved_game.h"
#include "storage/versioned_json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace marblewise::storage {
namespace {

using namespace Qt::StringLiterals;
using Code = Problem::Code;

constexpr JsonFormat kDraftFormat{.name = "marblewise-draft"_L1,
                                  .version = 2,
                                  .notJson = Code::SavedGameIsNotJson,
                                  .badField = Code::SavedFieldIsBad,
                                  .newer = Code::SavedGameIsNewer};

/// The notation, then the symbol, hue and name of each look.
QStringList fieldsOf(const puzzle::Puzzle& draft) {
    QStringList fields{QString::fromStdString(puzzle::notationOf(draft.opening))};
    for (const auto& [colour, look] : draft.looks) {
        fields << QChar::fromLatin1(symbolOf(colour))
               << (look.rgb ? QString::number(*look.rgb) : QString{})
               << QString::fromStdString(look.name);
    }
    return fields;
}

} // namespace

std::optional<puzzle::Puzzle> draftFrom(const QStringList& fields) {
    const std::string notation = fields.value(0).toStdString();
    puzzle::Puzzle draft;
    if (const auto valid = puzzle::parsePosition(notation)) {
        draft.opening = *valid;
    } else if (const auto level = sort::parseDraft(notation.substr(notation.find(':') + 1))) {
        draft.opening = *level;
    } else {
        return std::nullopt;
    }
    for (qsizetype at = 1; at + 2 < fields.size(); at += 3) {
        if (const auto colour = colourFrom(fields[at].toStdString()[0])) {
            const QString& rgb = fields[at + 1];
            draft.looks[*colour] = {fields[at + 2].toStdString(),
                                    rgb.isEmpty() ? std::nullopt : std::optional{rgb.toUInt()}};
        }
    }
    return draft;
}

Result<UnfinishedEdit> loadDraft(const QString& path) {
    const auto bytes = readFile(path, kMaxSavedGameBytes);
    const auto file = bytes ? objectIn(*bytes, kDraftFormat) : bytes.error();
    if (!file) {
        return file.error();
    }
    const auto draft = draftFrom((*file)["draft"_L1].toVariant().toStringList());
    if (!draft) {
        return Problem{kDraftFormat.badField, {"draft"}};
    }
    const auto context = file->contains("context"_L1) ? contextIn((*file)["context"_L1])
                                                      : earlierContextOf(draft->opening, true);
    if (!context) {
        return context.error();
    }
    return UnfinishedEdit{*draft, (*file)["typing"_L1].toObject().toVariantMap(), *context};
}

std::optional<Problem> saveDraft(const QString& path, const UnfinishedEdit& edit) {
    const QJsonObject file{{u"format"_s, kDraftFormat.name},
                           {u"version"_s, kDraftFormat.version},
                           {u"draft"_s, QJsonArray::fromStringList(fieldsOf(edit.draft))},
                           {u"typing"_s, QJsonObject::fromVariantMap(edit.typing)},
                           {u"context"_s, jsonOf(edit.context)}};
    return writeAtomically(path, QJsonDocument{file}.toJson());
}

} // namespace marblewise::storage
