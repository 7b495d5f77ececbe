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
        case AlreadyWorded:
            return u"%1"_s;
        case UnknownGame:
            return tr(
                "“%1” is not a puzzle. Write one like zuma:RRBB/RB or sort:ball:4:ABAB,BABA,-.");
        case OutOfMemory:
            return tr("There is not enough memory for this. Close other programs, or try "
                      "something smaller.");
        case InternalError:
            return tr("An internal error occurred: %1. Please report it, with the puzzle.");
        case LinkNotOpened:
            return tr("Links cannot be opened. Copy the puzzle itself, and paste it.");
        case NoSuchFile:
            return tr("There is no file “%1”.");
        case NoSuchFolder:
            return tr("There is no folder “%1” to write “%2” in.");
        case FileIsFolder:
            return tr("“%1” is a folder, not a file.");
        case NotAPlainFile:
            return tr("“%1” is a device or a pipe, and cannot be replaced by a file.");
        case FileTooLarge:
            return tr("“%1” is too large: the limit is %2.");
        case CannotReadFile:
            return tr("“%1” cannot be read: %2.");
        case CannotWriteFile:
            return tr("“%1” cannot be written: %2. Nothing was changed.");
        case SavedGameIsEmpty:
            return tr("The saved game is damaged: the file is empty.");
        case SavedGameIsNotJson:
            return tr("The saved game is damaged: it breaks off, or is not valid JSON, at line %1, "
                      "column %2.");
        case SavedFieldIsBad:
            return tr("The saved game is damaged: “%1” is missing or has a wrong value.");
        case SavedPuzzleIsBad:
            return tr("The saved game is damaged: “%1” is not a valid puzzle.");
        case SavedMoveIsBad:
            return tr("The saved game is damaged: move %1 of “%2”, %3, is not a legal move.");
        case SavedPlaceIsBad:
            return tr("The saved game is damaged: “%1” must be a number from 0 to %2.");
        case SavedGameIsNewer:
            return tr("A newer Marblewise saved this game, in format %1; this one reads up to "
                      "format %2. Update Marblewise to open it.");
        case SavedGameTooLarge:
            return tr("The saved game is too large: the limit is %1 MiB.");
        case TooManyMovesToSave:
            return tr("The game has %1 moves; the limit for a saved game is %2.");
        case TooManyLinesToSave:
            return tr("The game has %1 lines; the limit for a saved game is %2.");
        case DamagedGameIsKept:
            return tr(
                "“%1” is a damaged saved game, so it is left as it is. Save under another name.");
        case NewerGameIsKept:
            return tr(
                "A newer Marblewise saved “%1”, so it is left as it is. Save under another name.");
        case ImageIsDamaged:
            return tr("The %1 picture is cut short or damaged. Save or send it again.");
        case ImageTooLarge:
            return tr("The picture has %1 × %2 pixels; the limit is %3 megapixels.");
        case ImageFormatMissing:
            return tr("This is a picture in the format %1, and no plug-in of Qt for that is "
                      "installed. Save the picture as PNG or JPEG.");
        case NoLevelInImage:
            return tr("No Ball Sort level was found in the picture. It must show all the tubes, "
                      "with nothing over them.");
        case DoubtfulCells:
            return tr("%n cell(s) may be misread. Compare these tubes with the picture: %2.",
                      nullptr, count);
        case LevelIsFragment:
            return tr("The picture holds more things like these tubes, which were not read. This "
                      "may be only a part of the level.");
        case OddTubeSizes:
            return tr("The size of these tubes may be misread: %1.");
        case TubesMayBeMissed:
            return tr("The picture may hold empty tubes that were not found.");
        case TubesLookLocked:
            return tr("These tubes show a padlock or an advert, and are out of play: %1.");
        case TubesMayBeLocked:
            return tr("These tubes may show a padlock or an advert, and were taken as locked: %1.");
        case TubesLookCurtained:
            return tr("These tubes seem to be behind curtains: %1. Check what opens each.");
        case TubesMayBeSpecial:
            return tr("These tubes show something that the others lack: %1. Check whether they "
                      "have a rule of their own.");
        case TextTooLarge:
            return tr("The text is larger than the limit of %1 MiB.");
        case NotText:
            return tr("This is not text in UTF-8. Save it as CSV or plain text, in UTF-8.");
        case NotUtf8:
            return tr("Some characters could not be read. Save the text as UTF-8.");
        case GiveOnlyTheLevel:
            return tr("If the text holds a level, give only the lines of its tubes, with - for "
                      "each empty tube.");
        case RecordHoldsNoPuzzle:
            return tr("This record holds no puzzle, unlike those beside it.");
        case NoPuzzleFound:
            return tr(
                "The input holds no puzzle. Write one like zuma:RRBB/RB, or a tube on each line.");
        case NestedTooDeep:
            return tr("Brackets are nested deeper than the limit of %1.");
        case UnclosedList:
            return tr("A list opens here and is never closed. Is the end of the text missing?");
        case MissingRow:
            return tr("The hand has no row with it. Write both, like zuma:RRBB/RB.");
        case NotABall:
            return tr("“%1” is not a ball. Use a letter, a number, a colour name, a hex colour or "
                      "an emoji.");
        case TooManyColours:
            return tr("There are more colours than the limit of %1.");
        case GapInTube:
            return tr("Tube %1 has an empty slot between its balls, or at both ends.");
        case PaddingDisagrees:
            return tr("Tube %1 has its empty slots at the other end from the tubes before it.");
        case TubeCountDiffers:
            return tr("The number of tubes is given as %1, but the text lists %2.");
        case CapacitiesDoNotMatch:
            return tr("The number of capacities is %1, but the number of tubes is %2.");
        case RowIsBlank:
            return tr("The row is blank, so it is read as empty.");
        case HandIsBlank:
            return tr("The hand is blank, so it is read as empty.");
        case BadExpectedAnswer:
            return tr("The expected answer “%1” is not a number of moves, so it is not checked.");
        case TopFirstShown:
            return tr("The text shows that each tube is written from the top down.");
        case BottomFirstShown:
            return tr("The text shows that each tube is written from the bottom up.");
        case CapacityAssumed:
            return tr("Assumed a capacity of %1, from the colour counts.");
        case FillerAssumed:
            return tr("Read “%1” as an empty slot, not as a colour.");
        case ColumnsAreTubes:
            return tr("Read each column as a tube.");
        case EmptyTubesAdded:
            return tr("Added %n empty tube(s) that the text implies but does not list.", nullptr,
                      count);
        case NoRoomListed:
            return tr("Every tube is full. Write - for each empty tube.");
        case BlankRowsSkipped:
            return tr("Skipped rows with only blank cells. Write - for each empty tube.");
        case TextOverridesCapacity:
            return tr("Kept the capacity of %1 that the text gives.");
        case BallsCutIntoTubes:
            return tr("Cut the list of balls into tubes of %1.");
        case RuleFromCounts:
            return tr("Took the move rule “%1”, under which the stated move counts are right.");
        case PartOfExpression:
            return tr("The row or the hand is part of an expression. Write each as one string.");
        case OtherReading:
            return tr("The text can also be read as %1.");
        case LeftUnexplained:
            return tr("“%1” stands next to the puzzle, and was not understood.");
        case NotNamedAsPuzzle:
            return tr(
                "This has the shape of a puzzle, but nothing in the text says that it is one.");
        case AnyHandAssumed:
            return tr("The text gives no hand, so it was read as *: any number of every colour. A "
                      "contest may have other rules.");
        case KeyReadAsMark:
            return tr("“%1” was read as the mark “%2” on these tubes: %3. Games differ in what it "
                      "means, and in whether they count from 0.");
        case KeyNotApplied:
            return tr("“%1” may change the rules, and was not applied.");
        case MayBeTubes:
            return tr("This was read as a Zuma row and hand, but may be two tubes. If so, add the "
                      "empty tubes, or a title such as “Ball Sort”.");
        case StepsSkipped:
            return tr("The next %n position(s), up to line %2, follow by moves, and were taken as "
                      "its solution.",
                      nullptr, count);
        case ProgressIsNotJson:
            return tr("“%3” in %4 breaks off, or is not valid JSON, at line %1, column %2.");
        case ProgressFieldIsBad:
            return tr("“%2” in %3 is damaged: “%1” is missing or has a wrong value.");
        case ProgressIsNewer:
            return tr("A newer Marblewise wrote “%3” in %4, in format %1, and this one reads up to "
                      "format "
                      "%2. That file is left as it is, so its stars do not show here. New stars "
                      "are kept beside it.");
        case RowOutOfRange:
            return tr("A new puzzle can have from %1 to %2 balls in the row.");
        case HandOutOfRange:
            return tr("A new puzzle can have from %1 to %2 balls in hand.");
        case ColoursOutOfRange:
            return tr("A new puzzle can have from %1 to %2 colours.");
        case CapacityOutOfRange:
            return tr("A new puzzle can have tubes of %1 to %2 balls.");
        case EmptyTubesOutOfRange:
            return tr("A new puzzle can have from %1 to %2 empty tubes.");
        case OptimumOutOfRange:
            return tr("The shortest solution of such a puzzle cannot have fewer moves than %1, or "
                      "more than %2.");
        case MarksOutOfRange:
            return tr("Such a level can have from %1 to %2 tubes of that kind.");
        case OneColourRow:
            return tr("A row of one colour holds no more than two balls. Ask for more colours.");
        case TooFewBallsForColours:
            return tr("Each colour needs a ball in the row, and three in row and hand together, so "
                      "there are too few balls for %n colour(s).",
                      nullptr, count);
        case NoZumaPuzzleFound:
            return tr("No such puzzle was found. Try more balls in hand, fewer colours or a lower "
                      "difficulty.");
        case NoSplitPuzzleFound:
            return tr("No such puzzle was found that needs a split. Try a longer row, more balls "
                      "in hand or fewer colours.");
        case NoSortPuzzleFound:
            return tr("No solvable level of this size was found. Try another empty tube, fewer "
                      "colours or shorter tubes.");
        case NoSuchOptimumFound:
            return tr("No puzzle of this size was found with a par of %1. Try another size or "
                      "another par.");
        case NoParProved:
            return tr("The par of such a puzzle takes too long to prove. Try a smaller size or "
                      "fewer colours.");
        case GeneratingStopped:
            return tr("Stopped before a puzzle was found.");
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
        case HandIsEmpty:
            return tr("The hand is empty.");
        case TooFewOfColour:
            return tr("Row and hand hold only %n %2 ball(s), and it takes three to vanish.",
                      nullptr, count);
        case FiveOfColour:
            return tr("The row holds five %1 balls and the hand none, but balls vanish in threes "
                      "and fours.");
        case ColoursInterlock:
            return tr("There are only enough balls for one %1 group and one %2 group, and each "
                      "stands in the other’s way.");
        case BadSortNotation:
            return tr("A level has a rule, a capacity and tubes, like sort:ball:4:ABAB,BABA,-.");
        case UnknownRule:
            return tr("“%1” is not a move rule. Use ball, run, pour or drain.");
        case BadCapacity:
            return tr("The capacity is “%1”; it must be a number from 1 to %2.");
        case BadTubeCapacity:
            return tr("The capacity of tube %1 is “%2”; it must be a number from 1 to %3.");
        case BadBallInTube:
            return tr("“%1” at place %2 of tube %3 is not a ball. Use A–Z, a–z or 0–9, or ? for a "
                      "hidden one.");
        case BlankTube:
            return tr("Tube %1 is blank. Write - for an empty tube.");
        case NoTubes:
            return tr("The level has no tubes.");
        case TooManyTubes:
            return tr("The level has %1 tubes; the limit is %2.");
        case OverfullTube:
            return tr("Tube %1 is overfull: it has %2 balls, and room for %3.");
        case ColoursMixedUp:
            return count == 1 ? tr("The colours cannot fill whole tubes. %2: is one %3 really %4?")
                              : tr("The colours cannot fill whole tubes. %2: are %1 %3 really %4?");
        case CountsDoNotFillTubesOf:
            return tr("These colours cannot fill tubes of %2: %1.");
        case CountsDoNotFillTubes:
            return tr("These colours cannot fill whole tubes: %1.");
        case TooManyToGather:
            return tr("Too many balls for one tube: %1. Is one of the wrong colour?");
        case TooFewTubesOfSize:
            return tr("Too few tubes are of the size that these colours need: %1. Is a ball of the "
                      "wrong colour?");
        case FixedTubeIsMixed:
            return tr("Tube %1 is bolted, and holds more than one colour.");
        case TubeNeverOpens:
            return tr("Tube %1 never opens: too few of the balls that it waits for are in reach.");
        case FixedBallsAreStuck:
            return tr("The balls in a bolted tube cannot leave it, and cannot end there.");
        case BadSortMove:
            return tr("“%1” is not a move. Write the two tubes, like 1-4.");
        case NoSuchTube:
            return tr("There is no tube %1: the tubes are 1 to %2.");
        case SameTube:
            return tr("A move from tube %1 has to go to another tube.");
        case TubeIsEmpty:
            return tr("Tube %1 is empty.");
        case TubeIsFull:
            return tr("Tube %1 is full.");
        case TopsDiffer:
            return tr("Tube %1 has %2 on top, so it cannot take %3.");
        case RunDoesNotFit:
            return tr("All %1 balls have to move together, and tube %2 has room for only %3.");
        case UnknownGoal:
            return tr("“%1” is not a goal. Use unmixed or gathered.");
        case BadMark:
            return tr("Tube %1 has the mark “%2”, which is not known. Use fixed, only.R, until.R, "
                      "after.2, locked or spare, with any colour, and any number from 1 to 64.");
        case MarksExclude:
            return tr("Tube %1 cannot be both “%2” and “%3”: a tube has each kind of mark once, "
                      "and is closed in one way at most.");
        case CurtainColourMissing:
            return tr(
                "Tube %1 is closed until %2 is finished, but the level cannot have that colour.");
        case LockedTubeHoldsBalls:
            return tr("Tube %1 is locked, so it cannot hold balls.");
        case TubeIsFixed:
            return tr("Tube %1 is bolted: nothing comes out of it.");
        case TubeTakesOnly:
            return tr("Tube %1 takes only %2, not %3.");
        case ClosedUntilColour:
            return tr("Tube %1 is closed until a tube of %2 is finished.");
        case ClosedUntilCount:
            return tr("Tube %2 is closed until %n tube(s) stand finished.", nullptr, count);
        case TubeIsLocked:
            return tr("Tube %1 is locked.");
        case BottomIsHidden:
            return tr("The bottom ball of tube %1 is hidden. Enter its colour first.");
        case HiddenCountsAreOff:
            return tr("No colours for the %n hidden ball(s) make these fill whole tubes: %2.",
                      nullptr, count);
        case TopIsHidden:
            return tr("The top ball of tube %1 is hidden. Enter its colour first.");
        case NothingToLearn:
            return tr("No such hidden ball is in view.");
        case ColourRuledOut:
            return tr("The ball in tube %1 cannot be %2: the colours would not fill whole tubes. "
                      "If an earlier answer was wrong, change that one first.");
        case MayBeLevelInHand:
            return tr("This may be a new level, or the one that you were playing.");
        case RunIsSplit:
            return tr("Under this rule %1 balls leave tube %2 together.");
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
    const Overloaded inWords{
        [](int number) { return QString::number(number); },
        [&](const std::string& text) {
            return problem.code == Problem::Code::AlreadyWorded ? QString::fromStdString(text)
                                                                : quotable(text);
        },
        [&](Colour colour) { return nameOf(colour, looks); },
        [&](const std::vector<Tally>& tallies) { return describe(tallies, looks); }};
    QStringList arguments;
    for (const Problem::Argument& argument : problem.arguments) {
        arguments += std::visit(inWords, argument);
    }
    const int* count = arguments.isEmpty() ? nullptr : std::get_if<int>(problem.arguments.data());
    return filledIn(Problems::sentenceFor(problem.code, count != nullptr ? *count : 0), arguments);
}

} // namespace marblewise::words
