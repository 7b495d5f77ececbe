#include "paste/moves_text.h"

#include "paste/plain_text.h"
#include "puzzle/game_info.h"
#include "storage/saved_game.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <map>

namespace marblewise::paste {
namespace {

using namespace Qt::StringLiterals;
using puzzle::Game;
using puzzle::Moves;

/// Lines of prose, such as a title and a verdict, that may stand around a list.
constexpr int kMaxProseLines = 6;

QRegularExpression pattern(const QString& source) {
    return QRegularExpression{source, QRegularExpression::CaseInsensitiveOption};
}

/// Captures the colour and the gap.
QRegularExpression zumaPattern() {
    return QRegularExpression{uR"((?<![\w@])([A-Za-z0-9]) ?@ ?(\d{1,9})(?![\w@]|\.\w))"_s};
}

/// Captures the two tubes, and perhaps the count of "1-4x2".
QRegularExpression sortPattern() {
    const QString tube = uR"((?:(?:tube|bottle|vial|flask|stack|jar) ?)?#?(\d{1,3})(?!\w))"_s;
    const QString link = uR"( ?(?:-|[-=]{0,3}>|[⟶➔➜➡]|(?:in|on)?to) ?)"_s;
    return pattern(uR"((?|\b(\d{1,3})-(\d{1,3})x([1-9]\d?)\b|(?<!\w)(?:from )?)"_s + tube + link +
                   tube + uR"(|[(\[] ?(\d{1,3}) ?, ?(\d{1,3}) ?[)\]])"_s +
                   uR"(|\bfrom["']? ?[:=] ?(\d{1,3}),? ?["']?to["']? ?[:=] ?(\d{1,3})\b))"_s);
}

/// How a game's moves are written.
struct Syntax {
    QRegularExpression move;
    puzzle::Move (*moveOf)(const QRegularExpressionMatch&);
    QRegularExpression brokenMove; ///< What must not be left over between moves.
    bool isPairOfNumbers;
};

const Syntax& syntaxOf(Game game) {
    using Match = const QRegularExpressionMatch&;
    static const auto table = std::to_array<Syntax>({
        {zumaPattern(),
         [](Match match) -> puzzle::Move {
             return zuma::Move{Colour{match.capturedView(1)[0].toLatin1()},
                               match.capturedView(2).toInt()};
         },
         pattern(u"@"_s), false},
        {sortPattern(),
         [](Match match) -> puzzle::Move {
             return sort::Move{match.capturedView(1).toInt() - 1, match.capturedView(2).toInt() - 1,
                               match.capturedView(3).toInt()};
         },
         pattern(uR"([\d@>]|[(\[] ?[)\]])"_s), true},
    });
    return rowOf(game, table);
}

bool isNotation(const QString& line) {
    const QString text = line.trimmed();
    return text.startsWith("zuma:"_L1) || text.startsWith("sort:"_L1);
}

/// A solution as Copy solution and the command line print it, in any language: the puzzle, and
/// then a line such as "  3. 1-4  remark" for each move. Other lines say nothing new.
std::optional<Moves> movesInOwnSolution(const QStringList& lines, Game game) {
    static const QRegularExpression step{uR"(^ {0,5}(\d{1,9})\. ++(\S++))"_s};
    Moves moves;
    for (const QString& line : lines) {
        const auto match = step.match(line);
        if (!match.hasMatch()) {
            continue;
        }
        const auto move = puzzle::parseMove(game, match.captured(2).toStdString());
        if (!move || match.capturedView(1).toInt() != std::ssize(moves) + 1) {
            return std::nullopt;
        }
        moves.push_back(*move);
    }
    return moves.empty() ? std::nullopt : std::optional{moves};
}

/// Whether what stands between moves hides no broken move, and no tube of a level.
bool isFiller(QString text, Game game) {
    static const QRegularExpression numbering =
        pattern(uR"((?<![\w,])\d++[.):](?!\d)|(?:\b(?:move|step) ?|#)\d++|[×x] ?\d++|)"
                uR"(\b\d++ (?:\w++ )?(?:ball|unit|layer)s?\b)"_s);
    return !text.remove(numbering).contains(syntaxOf(game).brokenMove);
}

/// Whether a line may start so: "Solution:", "3." or "Pour red" do, "Level" and "Tube 2:" do not.
bool isLeadIn(const QString& text, Game game) {
    static const QRegularExpression ofLevel =
        pattern(uR"(^\W*+(?:level|stage|world|puzzle|date|tube|bottle|vial|flask)s?+[\W\d]*+$)"_s);
    const qsizetype label = std::max(text.lastIndexOf(u':'), text.lastIndexOf(u'='));
    return !text.contains(ofLevel) && !text.contains(u'@') && isFiller(text.mid(label + 1), game);
}

/// Reads a list line by line. It gives up rather than leave out what may be a move.
class ListReader {
public:
    explicit ListReader(Game game) : m_game{game} {}

    /// Whether the text can still be a list.
    bool take(const QString& rawLine) {
        static const QRegularExpression idle{uR"(^(?:[\[\]()]?[,;]?$|```|//|#(?!\d)|[-=]{3}))"_s};
        // Our own lines say each move twice: "1-4  1 → 4, red".
        static const QRegularExpression echo{uR"((?<!\d)(\d++)-(\d++)\K \1 -> \2, .*)"_s};
        const QString line = rawLine.simplified().remove(echo);
        if (line.contains(idle) || isNotation(line)) {
            return true;
        }
        if (line.contains(syntaxOf(m_game).move)) {
            return !m_ended && takeMoves(line);
        }
        return takeBarePair(line) || takeRemark(line, rawLine);
    }

    std::optional<Moves> finish() {
        if (m_moves.empty() || (m_count && *m_count != std::ssize(m_moves)) || isLevel()) {
            return std::nullopt;
        }
        return std::move(m_moves);
    }

private:
    bool takeMoves(const QString& line) {
        qsizetype end = 0;
        for (const auto& match : syntaxOf(m_game).move.globalMatch(line)) {
            const QString before = line.sliced(end, match.capturedStart() - end);
            const bool chained =
                syntaxOf(m_game).isPairOfNumbers && before.trimmed() == u"-"; // 1-2-2-1
            if (end == 0 ? !isLeadIn(before, m_game) : chained || !isFiller(before, m_game)) {
                return false;
            }
            m_moves.push_back(syntaxOf(m_game).moveOf(match));
            m_hasPlainPairs |= match.capturedView().contains(u',');
            end = match.capturedEnd();
        }
        static const QRegularExpression number = pattern(uR"(^(?:move |step |#)?\d++[.):] )"_s);
        m_isNumbered = line.contains(number);
        return isFiller(line.sliced(end), m_game);
    }

    /// "1 4", perhaps under a line with the number of moves.
    bool takeBarePair(const QString& line) {
        static const QRegularExpression pair{uR"(^(?:\d++[.)] )?(\d{1,2})(?: ?, ?| )(\d{1,2})$)"_s};
        if (!syntaxOf(m_game).isPairOfNumbers || m_ended) {
            return false;
        }
        if (const auto match = pair.match(line); match.hasMatch()) {
            m_moves.push_back(syntaxOf(m_game).moveOf(match));
            m_hasPlainPairs = m_hasBarePairs = true;
            return true;
        }
        if (const int count = line.toInt(); count > 0 && m_moves.empty() && !m_count) {
            m_count = count;
            return true;
        }
        return false;
    }

    bool takeRemark(const QString& line, const QString& rawLine) {
        static const QRegularExpression word{uR"(\p{Ll}{3}|\p{Lo}|^[A-Z ]++:)"_s};
        static const QRegularExpression data =
            pattern(uR"([\[\]="@>]|^(?:move |step )?\d++[.):-])"_s);
        static const QRegularExpression emptyTube = pattern(uR"(\b(?:empty|none|null|air)\b)"_s);
        if (m_isNumbered && rawLine.startsWith("      "_L1)) {
            return true; // The position after a move.
        }
        if (m_hasPlainPairs && line.contains(emptyTube)) {
            return false;
        }
        m_ended = !m_moves.empty();
        const bool opensList = !m_ended && line.endsWith(u'[') && line.count(u'[') == 1;
        return ++m_proseLines <= kMaxProseLines && line.contains(word) &&
               (opensList || !line.contains(data));
    }

    /// Pairs of numbers may also be tubes of two balls.
    bool isLevel() const {
        if (!m_hasPlainPairs) {
            return false;
        }
        std::map<int, int> counts;
        for (const puzzle::Move& move : m_moves) {
            const auto [from, to, most] = std::get<sort::Move>(move);
            if (from == to) {
                return true;
            }
            ++counts[from];
            ++counts[to];
        }
        // A level in brackets lists its empty tubes, but one in bare lines may leave them out.
        return m_hasBarePairs &&
               std::ranges::all_of(counts, [](const auto& entry) { return entry.second == 2; });
    }

    Game m_game;
    Moves m_moves;
    std::optional<int> m_count;
    int m_proseLines = 0;
    bool m_ended = false;
    bool m_isNumbered = false;
    bool m_hasPlainPairs = false;
    bool m_hasBarePairs = false;
};

/// JSON may break its lines anywhere. Of an object, such as `solve --json` prints, only the one
/// "moves" array counts.
QString withoutJsonLayout(const QString& text) {
    static const QRegularExpression array{
        uR"("moves"\s*+:\s*+(\[(?:[^\[\]]++|\[[^\[\]]*+\])*+\]))"_s};
    static const QRegularExpression nested{uR"(\A\s*+\[\s*+[\[{][^a-zA-Z]*+(?:from|\z))"_s};
    if (text.trimmed().startsWith(u'{') && text.count("\"moves\""_L1) == 1) {
        return array.match(text).captured(1).simplified();
    }
    if (text.contains("\"moves\""_L1)) {
        return {};
    }
    return text.contains(nested) ? text.simplified() : text;
}

void countTubesFromZeroIfAnyDoes(Moves& moves) {
    const auto namesZero = [](const puzzle::Move& move) {
        const auto* const own = std::get_if<sort::Move>(&move);
        return own != nullptr && std::min(own->from, own->to) < 0;
    };
    if (std::ranges::any_of(moves, namesZero)) {
        for (puzzle::Move& move : moves) {
            const auto [from, to, most] = std::get<sort::Move>(move);
            move = sort::Move{from + 1, to + 1, most};
        }
    }
}

} // namespace

std::optional<Moves> readMoves(std::string_view text, Game game) {
    const bool may =
        text.size() <= storage::kMaxSavedGameBytes && !storage::looksLikeSavedGame(text);
    const auto plain = plainText(may ? text : "");
    const QStringList lines = withoutJsonLayout(QString::fromStdString(plain ? *plain : ""))
                                  .split(u'\n', Qt::SkipEmptyParts);
    const auto puzzles = std::ranges::count_if(lines, isNotation);
    if (puzzles > 1) {
        return std::nullopt;
    }
    auto moves = puzzles == 1 ? movesInOwnSolution(lines, game) : std::nullopt;
    if (!moves) {
        ListReader reader{game};
        const auto take = [&](const QString& line) { return reader.take(line); };
        moves = std::ranges::all_of(lines, take) ? reader.finish() : std::nullopt;
    }
    if (!moves || std::ssize(*moves) > storage::kMaxSavedMoves) {
        return std::nullopt;
    }
    countTubesFromZeroIfAnyDoes(*moves);
    return moves;
}

} // namespace marblewise::paste
