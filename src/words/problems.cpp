#include "words/problems.h"

#include "base/overloaded.h"
#include "words/colours.h"

#include <QCoreApplication>
#include <QStringList>

namespace marblewise::words {
namespace {

using namespace Qt::StringLiterals;

class Problems {
    Q_DECLARE_TR_FUNCTIONS(Problems)

public:
    /// `count` is the first argument, for the sentences that have plural forms.
    static QString sentenceFor(Problem::Code code, int count) {
        using enum Problem::Code;
        switch (code) {
        case UnknownGame:
            return tr("“%1” is not a puzzle. Write one like zuma:RRBB/RB.");
        case BadBallInRow:
            return tr("“%1” at place %2 of the row is not a ball. Use A–Z, a–z or 0–9.");
        case BadBallInHand:
            return tr("“%1” at place %2 of the hand is not a ball. Use A–Z, a–z or 0–9.");
        case MissingHand:
            return tr("The row has no hand after it. Write both, like zuma:RRBB/RB.");
        case RowTooLong:
            return tr("The row has %1 balls; the limit is %2.");
        case HandTooLarge:
            return tr("The hand has %1 balls; the limit is %2.");
        case OpeningGroupsVanish:
            return tr("The row already holds a group: %n ball(s) vanish before move 1.", nullptr,
                      count);
        case ColoursDifferByCase:
            return tr("“%1” and “%2” are two colours: case matters.");
        case BadZumaMove:
            return tr("“%1” is not a move. Write the colour, @, and the number of balls left of "
                      "the gap, like R@2.");
        case NotInHand:
            return tr("The hand holds no %1 ball.");
        case NoSuchGap:
            return tr("There is no gap %1: the row has gaps 0 to %2.");
        case RowAlreadyClear:
            return tr("The row is already clear.");
        case MoveOfAnotherGame:
            return tr("That move belongs to another game.");
        }
        return {};
    }
};

/// Keeps a quotation short, and shows the characters that a reader could not see.
QString quotable(const std::string& text) {
    constexpr qsizetype kLongest = 60;
    const QList<uint> characters =
        QString::fromStdString(text.substr(0, 4 * (kLongest + 1))).toUcs4();
    QString shown;
    for (const char32_t character : characters.first(std::min(characters.size(), kLongest))) {
        const bool visible =
            character == U' ' || (QChar::isPrint(character) && !QChar::isSpace(character));
        shown += visible ? QString::fromUcs4(&character, 1)
                         : QString::asprintf("U+%04X", static_cast<unsigned>(character));
    }
    return characters.size() > kLongest ? shown + u"…"_s : shown;
}

/// In one pass, unlike chained QString::arg, so that a "%2" in the user's text stays text.
QString filledIn(const QString& sentence, const QStringList& arguments) {
    QString text;
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const bool marker = sentence[at] == u'%' && at + 1 < sentence.size();
        const int number = marker ? sentence[at + 1].digitValue() : -1;
        if (number >= 1 && number <= arguments.size()) {
            text += arguments[number - 1];
            ++at;
        } else {
            text += sentence[at];
        }
    }
    return text;
}

} // namespace

QString describe(const Problem& problem, const puzzle::Looks& looks) {
    const Overloaded inWords{[](int number) { return QString::number(number); },
                             [](const std::string& text) { return quotable(text); },
                             [&](Colour colour) { return nameOf(colour, looks); }};
    QStringList arguments;
    for (const Problem::Argument& argument : problem.arguments) {
        arguments += std::visit(inWords, argument);
    }
    const int* count = arguments.isEmpty() ? nullptr : std::get_if<int>(problem.arguments.data());
    return filledIn(Problems::sentenceFor(problem.code, count != nullptr ? *count : 0), arguments);
}

} // namespace marblewise::words
