#include "picture/sheet/caption.h"

#include "art/typeface.h"
#include "picture/sheet/typeset.h"
#include "words/games.h"
#include "words/verdicts.h"

#include <QCoreApplication>

#include <algorithm>

namespace marblewise::picture {
namespace {

struct Caption {
    Q_DECLARE_TR_FUNCTIONS(Caption)
};

Verdict verdictOnOwnMoves(const ExportContent& content) {
    const puzzle::Position end =
        puzzle::replay(content.puzzle.opening, content.outcome.moves).reached;
    const QString moves = words::moveCount(content.outcome.length());
    if (puzzle::isWon(end)) {
        return {Caption::tr("The player's game: won in %1").arg(moves), Tone::Success};
    }
    if (puzzle::hasMoves(end)) {
        return {Caption::tr("The player's game: not finished after %1").arg(moves), Tone::Ink};
    }
    return {Caption::tr("The player's game: lost after %1").arg(moves), Tone::Warning};
}

Verdict verdictOnSearch(const ExportContent& content) {
    puzzle::Outcome rest = content.outcome;
    const int played = std::clamp(content.playedFirst, 0, rest.length());
    rest.moves.erase(rest.moves.begin(), rest.moves.begin() + played);

    Verdict verdict{words::verdictOn(rest), Tone::Ink};
    if (rest.isProved()) {
        verdict.tone = rest.hasSolution() ? Tone::Success : Tone::Warning;
    }
    if (played > 0 && rest.status == search::Status::Optimal) {
        verdict.text = Caption::tr("%1 in all: %2 by the player, and then the shortest way on")
                           .arg(words::moveCount(content.outcome.length()))
                           .arg(played);
    } else if (played > 0) {
        verdict.text =
            Caption::tr("After %1 by the player – %2").arg(words::moveCount(played), verdict.text);
    }
    return verdict;
}

} // namespace

QString titleOf(const ExportContent& content, const Options& options) {
    const QString title = printable(options.title);
    return title.isEmpty() ? words::GameWords::of(puzzle::gameOf(content.puzzle.opening)).name
                           : title;
}

Verdict verdictOf(const ExportContent& content) {
    return content.ownMoves ? verdictOnOwnMoves(content) : verdictOnSearch(content);
}

Block captionOf(const QString& title, const Verdict& verdict, const puzzle::Position& position,
                double width, Format format) {
    constexpr int kMostNotationLines = 24;
    Block block;
    addParagraph(block, 0, width, title, typeface(32, QFont::Bold), Tone::Ink);
    if (!verdict.text.isEmpty()) {
        addParagraph(block, 0, width, verdict.text, typeface(21, QFont::DemiBold), verdict.tone);
    }
    if (const QString rule = words::ruleLine(position); !rule.isEmpty()) {
        addParagraph(block, 0, width, rule, typeface(17, QFont::DemiBold), Tone::Ink);
    }
    block.height += 4;
    const QString notation = QString::fromStdString(puzzle::notationOf(position));
    if (format == Format::Pdf) {
        // One line, since wrapped notation that is copied and pasted reads as a shorter puzzle.
        addShrunkLabel(block, {0, block.height + 10}, width, notation, typeface(14), Tone::Muted);
        block.height += 10;
    } else {
        addParagraph(block, 0, width, notation, typeface(14), Tone::Muted, kMostNotationLines);
    }
    block.height += 8;
    return block;
}

Block captionOf(const ExportContent& content, const Options& options, double width) {
    return captionOf(titleOf(content, options), verdictOf(content), content.puzzle.opening, width,
                     // The phone list keeps the notation on one line too.
                     options.kind == Kind::MoveList ? Format::Pdf : options.format);
}

} // namespace marblewise::picture
