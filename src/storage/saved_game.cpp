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
using puzzle::Line;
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

QJsonObject jsonOfLine(const Line& line) {
    QJsonObject json{{u"moves"_s, jsonOfMoves(line.moves)}};
    if (line.solvedFrom) {
        json["solved_from"_L1] = *line.solvedFrom;
    }
    if (line.isGuessed) {
        json["guessed"_L1] = true;
    }
    return json;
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

Problem tooManyLines(qsizetype lines) {
    return {Code::TooManyLinesToSave, {static_cast<int>(lines), kMaxSavedLines}};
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

/// Adds moves that are legal at the end of those that the line has.
std::optional<Problem> addMoves(Line& line, const QJsonValue& value, const QString& field,
                                const puzzle::Position& opening) {
    if (!value.isArray()) {
        return badField(field);
    }
    const QJsonArray array = value.toArray();
    const qsizetype from = std::ssize(line.moves);
    if (from + array.size() > kMaxSavedMoves) {
        return tooManyMoves(from + array.size());
    }
    puzzle::Position position = puzzle::replay(opening, line.moves).reached;
    for (const QJsonValue item : array) {
        const auto move =
            puzzle::parseMove(puzzle::gameOf(position), item.toString().toStdString());
        if (!move || puzzle::whyIllegal(position, *move)) {
            return Problem{Code::SavedMoveIsBad,
                           {static_cast<int>(std::ssize(line.moves) - from) + 1,
                            field.toStdString(), compact(item).toStdString()}};
        }
        position = puzzle::after(position, *move);
        line.moves.push_back(*move);
    }
    return std::nullopt;
}

Result<int> numberUpTo(qsizetype most, const QJsonValue& value, const QString& field) {
    const int number = value.toInt(-1);
    if (number < 0 || number > most) {
        return Problem{Code::SavedPlaceIsBad, {field.toStdString(), static_cast<int>(most)}};
    }
    return number;
}

/// Versions 1 and 2 have at most this one line besides the player's, and it is on show.
Result<Line> pathIn(const QJsonValue& path, const Moves& own, const puzzle::Position& opening) {
    const auto from = path.isObject() ? numberUpTo(std::ssize(own), path["from"_L1], u"path.from"_s)
                                      : badField(u"path"_s);
    if (!from) {
        return from.error();
    }
    Line line{{own.begin(), own.begin() + *from}, *from};
    if (auto problem = addMoves(line, path["moves"_L1], u"path.moves"_s, opening)) {
        return *problem;
    }
    return line;
}

Result<Line> lineIn(const QJsonValue& json, const QString& prefix,
                    const puzzle::Position& opening) {
    Line line{.isGuessed = json["guessed"_L1].toBool()};
    if (auto problem = addMoves(line, json["moves"_L1], prefix + u"moves"_s, opening)) {
        return *problem;
    }
    if (const QJsonValue value = json["solved_from"_L1]; !isAbsent(value) && !prefix.isEmpty()) {
        const auto from = numberUpTo(std::ssize(line.moves), value, prefix + u"solved_from"_s);
        if (!from) {
            return from.error();
        }
        line.solvedFrom = *from;
    }
    return line;
}

Result<History> historyIn(const QJsonObject& file, puzzle::Puzzle puzzle) {
    const QJsonValue variations = file["variations"_L1];
    const QJsonArray others = variations.toArray();
    if (!isAbsent(variations) && !variations.isArray()) {
        return badField(u"variations"_s);
    }
    if (others.size() >= kMaxSavedLines) {
        return tooManyLines(others.size() + 1);
    }
    std::vector<Line> lines;
    for (qsizetype index = -1; index < others.size(); ++index) {
        auto line = index < 0
                        ? lineIn(file, {}, puzzle.opening)
                        : lineIn(others[index], u"variations.%1."_s.arg(index + 1), puzzle.opening);
        if (!line) {
            return line.error();
        }
        lines.push_back(std::move(*line));
    }
    const auto indexIn = [&](const QString& field, int otherwise) {
        return isAbsent(file[field]) ? otherwise : numberUpTo(others.size(), file[field], field);
    };
    const Result<int> own = indexIn(u"place"_s, 0);
    Result<int> shown = own ? indexIn(u"shown"_s, *own) : own;
    if (!shown) {
        return shown.error();
    }
    std::rotate(lines.begin(), lines.begin() + 1, lines.begin() + *own + 1);
    if (!isAbsent(file["path"_L1])) {
        auto path = pathIn(file["path"_L1], lines[*own].moves, puzzle.opening);
        if (!path) {
            return path.error();
        }
        shown = static_cast<int>(lines.size());
        lines.push_back(std::move(*path));
    }
    History history{std::move(puzzle), std::move(lines), *own, *own};
    history.show(*shown);
    const auto cursor = numberUpTo(history.length(), file["cursor"_L1], u"cursor"_s);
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
    if (history.lines()[history.ownIndex()].isGuessed) {
        add("guessed", true);
    }
    if (history.lineCount() > 1) {
        QJsonArray variations;
        std::ranges::transform(history.lines(), std::back_inserter(variations), jsonOfLine);
        variations.removeAt(history.ownIndex());
        add("variations", variations);
        add("place", history.ownIndex());
        add("shown", history.shownIndex());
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
    if (level.history.lineCount() > kMaxSavedLines) {
        return tooManyLines(level.history.lineCount());
    }
    for (const Line& line : level.history.lines()) {
        if (std::ssize(line.moves) > kMaxSavedMoves) {
            return tooManyMoves(std::ssize(line.moves));
        }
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
