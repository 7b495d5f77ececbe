#include "storage/saved_game.h"

#include "storage/files.h"
#include "storage/saved_context.h"
#include "storage/text.h"
#include "storage/versioned_json.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace marblewise::storage {
namespace {

using namespace Qt::StringLiterals;
using Code = Problem::Code;
using puzzle::History;
using puzzle::Moves;

constexpr JsonFormat kGameFormat{.name = "marblewise"_L1,
                                 .version = kSavedGameVersion,
                                 .notJson = Code::SavedGameIsNotJson,
                                 .badField = Code::SavedFieldIsBad,
                                 .newer = Code::SavedGameIsNewer};

QByteArray compact(const QJsonValue& value) {
    const QByteArray array = QJsonDocument{QJsonArray{value}}.toJson(QJsonDocument::Compact);
    // Unless it is escaped, Qt's parser drops a U+FEFF that starts a string.
    return array.sliced(1).chopped(1).replace("\xEF\xBB\xBF", "\\ufeff");
}

QJsonArray jsonOfMoves(const Moves& moves) {
    QJsonArray array;
    for (const puzzle::Move& move : moves) {
        array.append(QString::fromStdString(puzzle::notationOf(move)));
    }
    return array;
}

QJsonObject jsonOfLooks(const puzzle::Looks& looks) {
    QJsonObject colours;
    for (const auto& [colour, look] : looks) {
        QJsonObject fields;
        if (!look.name.empty()) {
            // The blank keeps a first U+FEFF from being dropped as a byte order mark.
            fields["name"_L1] = QString::fromStdString(' ' + look.name).sliced(1);
        }
        if (look.rgb) {
            fields["rgb"_L1] = QString::asprintf("#%06x", *look.rgb);
        }
        colours[QString{QLatin1Char{symbolOf(colour)}}] = fields;
    }
    return colours;
}

Problem badField(const QString& field) {
    return {Code::SavedFieldIsBad, {field.toStdString()}};
}

Problem tooManyMoves(qsizetype moves) {
    return {Code::TooManyMovesToSave, {static_cast<int>(moves), kMaxSavedMoves}};
}

bool isAbsent(const QJsonValue& value) {
    return value.isUndefined() || value.isNull();
}

Result<QJsonObject> fileIn(std::string_view bytes) {
    if (bytes.size() > kMaxSavedGameBytes) {
        return Problem{Code::SavedGameTooLarge, {kMaxSavedGameBytes >> 20}};
    }
    if (textOfBytes(bytes).trimmed().isEmpty()) {
        return Problem{Code::SavedGameIsEmpty};
    }
    return objectIn(bytes, kGameFormat);
}

Result<puzzle::Look> lookIn(const QJsonValue& value, const QString& field) {
    static const QRegularExpression hex{uR"(\A#[0-9a-fA-F]{6}\z)"_s};
    const QJsonValue name = value["name"_L1];
    const QJsonValue rgb = value["rgb"_L1];
    if (!isAbsent(name) && !name.isString()) {
        return badField(field + u".name"_s);
    }
    puzzle::Look look{name.toString().toStdString()};
    if (!isAbsent(rgb)) {
        if (!hex.match(rgb.toString()).hasMatch()) {
            return badField(field + u".rgb"_s);
        }
        look.rgb = rgb.toString().sliced(1).toUInt(nullptr, 16);
    }
    return look;
}

Result<puzzle::Puzzle> puzzleIn(const QJsonObject& file) {
    const QJsonValue notation = file["puzzle"_L1];
    if (!notation.isString()) {
        return badField(u"puzzle"_s);
    }
    auto opening = puzzle::parsePosition(notation.toString().toStdString());
    if (!opening) {
        return Problem{Code::SavedPuzzleIsBad, {notation.toString().toStdString()}};
    }
    if (!isAbsent(file["colours"_L1]) && !file["colours"_L1].isObject()) {
        return badField(u"colours"_s);
    }
    puzzle::Puzzle puzzle{std::move(*opening)};
    const QJsonObject colours = file["colours"_L1].toObject();
    for (auto entry = colours.begin(); entry != colours.end(); ++entry) {
        const QString symbol = entry.key();
        const QString field = u"colours."_s + symbol;
        const auto colour = symbol.size() == 1 ? colourFrom(symbol[0].toLatin1()) : std::nullopt;
        if (!colour || !entry->isObject()) {
            return badField(field);
        }
        auto look = lookIn(*entry, field);
        if (!look) {
            return look.error();
        }
        puzzle.looks[*colour] = std::move(*look);
    }
    return puzzle;
}

/// Moves that are legal at the end of the first `from` moves of the history's line.
Result<Moves> movesIn(const QJsonValue& value, const QString& field, const History& history,
                      int from) {
    if (!value.isArray()) {
        return badField(field);
    }
    const QJsonArray array = value.toArray();
    if (from + array.size() > kMaxSavedMoves) {
        return tooManyMoves(from + array.size());
    }
    puzzle::Position position = history.positionAfter(from);
    Moves moves;
    for (const QJsonValue item : array) {
        const auto move =
            puzzle::parseMove(puzzle::gameOf(position), item.toString().toStdString());
        if (!move || puzzle::whyIllegal(position, *move)) {
            return Problem{Code::SavedMoveIsBad,
                           {static_cast<int>(moves.size()) + 1, field.toStdString(),
                            compact(item).toStdString()}};
        }
        position = puzzle::after(position, *move);
        moves.push_back(*move);
    }
    return moves;
}

Result<int> placeOnLine(const QJsonValue& value, const QString& field, const History& history) {
    const int place = value.toInt(-1);
    if (place < 0 || place > history.length()) {
        return Problem{Code::SavedPlaceIsBad, {field.toStdString(), history.length()}};
    }
    return place;
}

std::optional<Problem> layPath(const QJsonValue& path, History& history) {
    if (!path.isObject()) {
        return badField(u"path"_s);
    }
    const auto from = placeOnLine(path["from"_L1], u"path.from"_s, history);
    if (!from) {
        return from.error();
    }
    auto moves = movesIn(path["moves"_L1], u"path.moves"_s, history, *from);
    if (!moves) {
        return moves.error();
    }
    history.lay({*from, std::move(*moves)});
    return std::nullopt;
}

Result<History> historyIn(const QJsonObject& file, puzzle::Puzzle puzzle) {
    History history{std::move(puzzle)};
    auto moves = movesIn(file["moves"_L1], u"moves"_s, history, 0);
    if (!moves) {
        return moves.error();
    }
    history = History{history.puzzle(), std::move(*moves)};
    if (const QJsonValue path = file["path"_L1]; !isAbsent(path)) {
        if (auto problem = layPath(path, history)) {
            return *problem;
        }
    }
    const auto cursor = placeOnLine(file["cursor"_L1], u"cursor"_s, history);
    if (!cursor) {
        return cursor.error();
    }
    history.seek(*cursor);
    return history;
}

std::optional<Problem> whyKept(const QString& path) {
    if (typeOfFile(path) != std::filesystem::file_type::regular) {
        return std::nullopt;
    }
    // Of a file that is too large, the start shows whether it claims to be a game.
    std::string start;
    const auto file = readFile(path, [&](std::string_view soFar) {
        start = soFar;
        return kMaxSavedGameBytes;
    });
    if (!file && file.error().code != Code::FileTooLarge) {
        return file.error();
    }
    const std::string& bytes = file ? *file : start;
    // An empty file has nothing to lose, and some file choosers make one.
    if (bytes.empty() || (!hasSavedGameEnding(path) && !looksLikeSavedGame(bytes))) {
        return std::nullopt;
    }
    const auto game = decodeGame(bytes);
    if (game) {
        return std::nullopt;
    }
    const bool newer = game.error().code == Code::SavedGameIsNewer;
    return Problem{newer ? Code::NewerGameIsKept : Code::DamagedGameIsKept, {nameOfFile(path)}};
}

} // namespace

QByteArray encodeGame(const puzzle::Level& level) {
    const History& history = level.history;
    // QJsonObject would sort the names. "format" comes first so that a file cut short shows it.
    QByteArrayList fields;
    const auto add = [&](const QByteArray& name, const QJsonValue& value) {
        fields += "  \"" + name + "\": " + compact(value);
    };
    add("format", kGameFormat.name);
    add("version", kSavedGameVersion);
    add("puzzle", QString::fromStdString(puzzle::notationOf(history.puzzle().opening)));
    add("colours", jsonOfLooks(history.puzzle().looks));
    add("moves", jsonOfMoves(history.ownMoves()));
    if (const auto& path = history.path()) {
        add("path", QJsonObject{{u"from"_s, path->from}, {u"moves"_s, jsonOfMoves(path->moves)}});
    }
    add("cursor", history.cursor());
    add("context", jsonOf(level.context));
    return "{\n" + fields.join(",\n") + "\n}\n";
}

Result<puzzle::Level> decodeGame(std::string_view bytes) {
    const auto file = fileIn(bytes);
    if (!file) {
        return file.error();
    }
    auto puzzle = puzzleIn(*file);
    if (!puzzle) {
        return puzzle.error();
    }
    auto history = historyIn(*file, std::move(*puzzle));
    auto context = history ? contextIn((*file)["context"_L1]) : history.error();
    if (!context) {
        return context.error();
    }
    return puzzle::Level{std::move(*history), std::move(*context)};
}

bool lacksContext(std::string_view bytes) {
    const auto file = fileIn(bytes);
    return file && !file->contains("context"_L1);
}

bool looksLikeSavedGame(std::string_view bytes) {
    // Behind a brace, but not only at the start: a chat may have put a code fence around it.
    static const QRegularExpression mark{uR"("format"\s*+:\s*+"marblewise")"_s};
    const QString text = textOfBytes(bytes.substr(0, kMaxSavedGameBytes));
    const qsizetype brace = text.indexOf(u'{');
    return brace >= 0 && text.indexOf(mark, brace) >= 0;
}

bool hasSavedGameEnding(const QString& path) {
    return path.endsWith(kSavedGameEnding, Qt::CaseInsensitive);
}

std::optional<Problem> saveGame(const QString& path, const puzzle::Level& level) {
    const auto moves =
        std::max<qsizetype>(level.history.length(), std::ssize(level.history.ownMoves()));
    if (moves > kMaxSavedMoves) {
        return tooManyMoves(moves);
    }
    const QByteArray bytes = encodeGame(level);
    if (bytes.size() > kMaxSavedGameBytes) {
        return Problem{Code::SavedGameTooLarge, {kMaxSavedGameBytes >> 20}};
    }
    if (auto problem = whyKept(path)) {
        return problem;
    }
    return writeAtomically(path, bytes);
}

} // namespace marblewise::storage
