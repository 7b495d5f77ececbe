#include "words/explanations.h"

#include "words/colours.h"
#include "words/problems.h"
#include "words/verdicts.h"

#include <QCoreApplication>

namespace marblewise::words {
namespace {

struct Explanations {
    Q_DECLARE_TR_FUNCTIONS(Explanations)
};

QString programWith(zuma::Shortcut shortcut) {
    switch (shortcut) {
    case zuma::Shortcut::OwnColourOnly:
        return Explanations::tr("A program that inserts only beside the ball’s own colour");
    case zuma::Shortcut::DropAbsentColours:
        return Explanations::tr("A program that drops hand colours that the row lacks");
    case zuma::Shortcut::MissesCascade:
        return Explanations::tr("A program that misses a cascade");
    case zuma::Shortcut::FirstWin:
        return Explanations::tr("A program that stops at the first win");
    case zuma::Shortcut::PairHeuristic:
        break;
    }
    return Explanations::tr("An A* search that estimates 2 for each single and 1 for each pair");
}

QString sentenceOn(const zuma::ShortcutResult& result, int trueAnswer) {
    const QString program = programWith(result.shortcut);
    if (!result.answer) {
        //: %1 is a kind of program, such as "A program that drops hand colours that the row lacks".
        return Explanations::tr("%1 may or may not miss it: that is not known yet.").arg(program);
    }
    if (*result.answer < 0) {
        return Explanations::tr("%1 would find no solution.").arg(program);
    }
    const QString sentence =
        result.shortcut == zuma::Shortcut::PairHeuristic
            ? Explanations::tr("%1 overestimates, and can give %2 instead of %3.")
        : result.shortcut == zuma::Shortcut::FirstWin
            ? Explanations::tr("%1 can give %2 instead of %3.")
            : Explanations::tr("%1 would give %2 instead of %3.");
    return sentence.arg(program, moveCount(*result.answer), QString::number(trueAnswer));
}

} // namespace

QString describe(const zuma::MoveLabel& label) {
    QStringList parts;
    if (label.splitsPair) {
        parts += Explanations::tr("splits a pair");
    }
    if (label.spacer) {
        parts += Explanations::tr("spacer");
    }
    if (label.waves > 1) {
        parts += Explanations::tr("cascade of %1").arg(label.waves);
    }
    return parts.join(Explanations::tr(", ", "between the labels of a move"));
}

QStringList describe(const std::vector<zuma::ShortcutResult>& results, int trueAnswer,
                     std::optional<int> output) {
    QStringList sentences;
    for (const zuma::ShortcutResult& result : results) {
        if (result.answer != trueAnswer) {
            sentences += sentenceOn(result, trueAnswer);
            if (output && result.answer == output) {
                sentences.last() += u' ' + Explanations::tr("That is your output.");
            }
        }
    }
    if (sentences.isEmpty()) {
        sentences += Explanations::tr("None of the usual shortcuts would miss this answer.");
    }
    return sentences;
}

QString reasonIn(const zuma::WhyNot& whyNot, const puzzle::Looks& looks) {
    return whyNot.reason ? describe(*whyNot.reason, looks)
                         : Explanations::tr("No one colour is to blame by its count: however the "
                                            "hand is played, some balls stay.");
}

QString extraBallsIn(const zuma::WhyNot& whyNot, const puzzle::Looks& looks) {
    if (!whyNot.extraBalls) {
        return whyNot.extraProvedFewest
                   ? Explanations::tr("No extra balls solve it within the hand’s limit of %1.")
                         .arg(zuma::kMaxHand)
                   : Explanations::tr("Which extra balls would solve it is not known yet.");
    }
    const int count = static_cast<int>(whyNot.extraBalls->size());
    std::vector<Tally> tallies;
    addToTallies(tallies, *whyNot.extraBalls);
    QString help =
        Explanations::tr("It can be solved with %n more ball(s) in the hand: %1.", nullptr, count)
            .arg(describe(tallies, looks));
    if (count <= 1) {
        return help;
    }
    return help + u' ' +
           (whyNot.extraProvedFewest ? Explanations::tr("Fewer will not do.")
                                     : Explanations::tr("Whether fewer would do is not known."));
}

QString bestLineIn(const zuma::WhyNot& whyNot) {
    if (whyNot.bestLine.empty()) {
        return whyNot.bestLineProved
                   ? Explanations::tr("No moves make the row any shorter.")
                   : Explanations::tr("Whether any moves make the row shorter is not known yet.");
    }
    const QString balls = Explanations::tr("%n ball(s)", nullptr, whyNot.ballsLeft);
    const int moves = static_cast<int>(whyNot.bestLine.size());
    return (whyNot.bestLineProved
                ? Explanations::tr("The best you can do: %n move(s) leave %1.", nullptr, moves)
                : Explanations::tr("The best found, not proved: %n move(s) leave %1.", nullptr,
                                   moves))
        .arg(balls);
}

QString restartAdvice() {
    return Explanations::tr("This level looks half-played, and an earlier move may have lost it. "
                            "Restart the level and enter its opening.");
}

} // namespace marblewise::words
