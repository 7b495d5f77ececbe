#include "picture/page/page.h"

#include "art/palette.h"
#include "picture/page/page_board.h"
#include "picture/sheet/caption.h"
#include "puzzle/scene.h"
#include "words/verdicts.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QResource>

namespace marblewise::picture {
namespace {

using namespace Qt::StringLiterals;

struct Page {
    Q_DECLARE_TR_FUNCTIONS(Page)
};

/// The symbols in each holder, by its number.
QJsonObject ballsIn(const puzzle::Position& position) {
    QJsonObject holders;
    int number = 0;
    for (const auto& holder : puzzle::sceneOf(position)) {
        QString symbols;
        for (const puzzle::Piece& piece : holder) {
            symbols += QLatin1Char{symbolOf(piece.colour)};
        }
        holders[QString::number(number++)] = symbols;
    }
    return holders;
}

/// What is new in `now`. What is gone is null.
QJsonObject changesIn(const QJsonObject& now, const QJsonObject& before) {
    QJsonObject changes;
    for (const QString& key : now.keys() + before.keys()) {
        if (now[key] != before[key]) {
            changes[key] = now.contains(key) ? now[key] : QJsonValue::Null;
        }
    }
    return changes;
}

QJsonObject coloursOf(std::span<const puzzle::Position> positions, const puzzle::Looks& looks) {
    QJsonObject colours;
    for (const puzzle::Position& position : positions) {
        for (const auto& holder : puzzle::sceneOf(position)) {
            for (const puzzle::Piece& piece : holder) {
                if (const QString key{QLatin1Char{symbolOf(piece.colour)}};
                    !colours.contains(key)) {
                    const art::BallStyle style = art::styleOf(piece.colour, looks);
                    colours[key] =
                        QJsonArray{style.fill.name(), art::inkOn(style.fill).name(), style.symbol};
                }
            }
        }
    }
    return colours;
}

QString endTextOf(const ExportContent& content, const puzzle::Position& end) {
    if (puzzle::isWon(end)) {
        return Page::tr("Solved");
    }
    if (content.ownMoves && content.outcome.moves.empty()) {
        return {};
    }
    return content.outcome.status == search::Status::Reveal && !content.ownMoves
               ? Page::tr("A hidden ball shows")
               : verdictOf(content).text;
}

QString resourceNamed(const QString& name) {
    return QString::fromUtf8(QResource{u":/phone/"_s + name}.uncompressedData());
}

} // namespace

QByteArray filledTemplate(const QString& name, const QHash<QString, QString>& values) {
    static const QRegularExpression place{uR"(\{\{([\w.]+)\}\})"_s};
    const QString text = resourceNamed(name);
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : place.globalMatch(text)) {
        const QString key = match.captured(1);
        filled += text.sliced(done, match.capturedStart() - done) +
                  (values.contains(key) ? values[key] : resourceNamed(key));
        done = match.capturedEnd();
    }
    return (filled + text.sliced(done)).toUtf8();
}

QString scriptDataOf(const QJsonObject& data) {
    return QString::fromUtf8(QJsonDocument{data}.toJson(QJsonDocument::Compact))
        .replace(u'<', u"\\u003c"_s);
}

QJsonObject stepsOf(const ExportContent& content, const Options& options) {
    const puzzle::Looks looks = content.looks();
    const puzzle::Moves& moves = content.outcome.moves;
    std::vector positions{puzzle::startOf(content.puzzle.opening)};
    for (const puzzle::Move& move : moves) {
        positions.push_back(puzzle::after(positions.back(), move));
    }
    const PageBoard board = pageBoardOf(content, options, positions);
    QJsonArray steps;
    QJsonArray descriptions;
    for (int at = 0; at < std::ssize(positions); ++at) {
        QJsonObject step{
            {u"balls"_s, changesIn(ballsIn(positions[at]),
                                   at > 0 ? ballsIn(positions[at - 1]) : QJsonObject{})}};
        if (const QJsonObject front = changesIn(board.fronts.value(at), board.fronts.value(at - 1));
            !front.isEmpty()) {
            step[u"front"] = front;
        }
        if (at < std::ssize(moves)) {
            const puzzle::Route route = puzzle::routeOf(positions[at], moves[at]);
            step[u"move"] = QJsonArray{QString{QLatin1Char{symbolOf(route.colour)}},
                                       route.fromHolder, route.toHolder};
            descriptions += words::describe(positions[at], moves[at], looks);
        }
        steps += step;
    }
    return {{u"ball"_s, board.ball},
            {u"liquid"_s, board.isLiquid},
            {u"layouts"_s, board.layouts},
            {u"pictures"_s, board.pictures},
            {u"colours"_s, coloursOf(positions, looks)},
            {u"steps"_s, steps},
            {u"words"_s, descriptions},
            {u"place"_s, Page::tr("Move %1 of %2")}};
}

QByteArray pageOf(const ExportContent& content, const Options& options) {
    QJsonObject data = stepsOf(content, options);
    // The words stand in the page itself, for a viewer that runs no scripts.
    QString list;
    for (const QJsonArray moves = data.take(u"words").toArray(); const QJsonValue move : moves) {
        list += u"<li>%1</li>"_s.arg(move.toString().toHtmlEscaped());
    }
    data[u"first"] = content.ownMoves
                         ? content.playedFirst
                         : std::clamp(std::max(content.playedFirst, content.shownMoves), 0,
                                      content.outcome.length());
    data[u"end"] =
        endTextOf(content, puzzle::replay(content.puzzle.opening, content.outcome.moves).reached);
    data[u"id"] = QString::fromLatin1(
        QCryptographicHash::hash(QJsonDocument{data}.toJson(), QCryptographicHash::Sha1)
            .toHex()
            .left(16));
    const QString facts =
        QStringList{verdictOf(content).text, words::ruleLine(content.puzzle.opening)}.join(u". ");
    return filledTemplate(
        u"page.html"_s,
        {{u"ground"_s, options.ground == art::Ground::Dark ? u"dark"_s : u"light"_s},
         {u"title"_s, titleOf(content, options).toHtmlEscaped()},
         {u"facts"_s, facts.toHtmlEscaped()},
         {u"notation"_s,
          QString::fromStdString(puzzle::notationOf(content.puzzle.opening)).toHtmlEscaped()},
         {u"list"_s, list},
         {u"back"_s, Page::tr("Back").toHtmlEscaped()},
         {u"next"_s, Page::tr("Next").toHtmlEscaped()},
         {u"moves"_s, Page::tr("Moves").toHtmlEscaped()},
         {u"data"_s, scriptDataOf(data)}});
}

} // namespace marblewise::picture
