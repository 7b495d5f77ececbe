#pragma once

#include "base/colour.h"

#include <string>
#include <variant>
#include <vector>

namespace marblewise {

/// An error or a warning, as a code with arguments. words/problems.cpp puts it into words.
struct Problem {
    /// The comments list the arguments. Places count from 1.
    enum class Code {
        UnknownGame, // text

        OutOfMemory,   //
        InternalError, // text
        AlreadyWorded, // a whole sentence, as 1.0.0 stored its doubts

        TextTooLarge,          // limit in MiB
        NotText,               //
        NotUtf8,               //
        NoPuzzleFound,         //
        GiveOnlyTheLevel,      //
        RecordHoldsNoPuzzle,   //
        NestedTooDeep,         // limit
        UnclosedList,          //
        MissingRow,            //
        NotABall,              // text
        TooManyColours,        // limit
        GapInTube,             // tube
        PaddingDisagrees,      // tube
        TubeCountDiffers,      // stated, listed
        CapacitiesDoNotMatch,  // capacities, tubes
        RowIsBlank,            //
        HandIsBlank,           //
        BadExpectedAnswer,     // text
        TopFirstShown,         //
        BottomFirstShown,      //
        CapacityAssumed,       // capacity
        FillerAssumed,         // text
        ColumnsAreTubes,       //
        EmptyTubesAdded,       // number
        NoRoomListed,          //
        BlankRowsSkipped,      //
        TextOverridesCapacity, // capacity
        BallsCutIntoTubes,     // capacity
        RuleFromCounts,        // rule
        PartOfExpression,      //
        OtherReading,          // notation
        LeftUnexplained,       // text
        NotNamedAsPuzzle,      //
        AnyHandAssumed,        //
        KeyReadAsMark,         // key, mark, the tubes
        KeyNotApplied,         // key
        MayBeTubes,            //
        StepsSkipped,          // number of positions, the last line

        NoSuchFile,         // name
        NoSuchFolder,       // its name, that of the file
        FileIsFolder,       // name
        NotAPlainFile,      // name
        LinkNotOpened,      //
        FileTooLarge,       // name, limit with its unit
        CannotReadFile,     // name, the system's reason
        CannotWriteFile,    // name, the system's reason
        SavedGameIsEmpty,   //
        SavedGameIsNotJson, // line, column
        SavedFieldIsBad,    // field
        SavedPuzzleIsBad,   // text
        SavedMoveIsBad,     // place, field, JSON text
        SavedPlaceIsBad,    // field, number of moves
        SavedGameIsNewer,   // its version, ours
        SavedGameTooLarge,  // limit in MiB
        TooManyMovesToSave, // number, limit
        TooManyLinesToSave, // number, limit
        DamagedGameIsKept,  // name
        NewerGameIsKept,    // name

        ImageIsDamaged,     // format
        ImageTooLarge,      // width, height, limit in megapixels
        ImageFormatMissing, // format
        NoLevelInImage,     //
        DoubtfulCells,      // number of cells, the tubes that hold them
        LevelIsFragment,    //
        OddTubeSizes,       // the tubes
        TubesMayBeMissed,   //
        TubesLookLocked,    // the tubes
        TubesMayBeLocked,   // the tubes
        TubesLookCurtained, // the tubes
        TubesMayBeSpecial,  // the tubes

        ProgressIsNotJson,  // line, column, name, folder
        ProgressFieldIsBad, // field, name, folder
        ProgressIsNewer,    // its version, ours, name, folder

        RowOutOfRange,         // least, most
        HandOutOfRange,        // least, most
        ColoursOutOfRange,     // least, most
        CapacityOutOfRange,    // least, most
        EmptyTubesOutOfRange,  // least, most
        OptimumOutOfRange,     // least, most
        MarksOutOfRange,       // least, most
        OneColourRow,          //
        TooFewBallsForColours, // colours
        NoZumaPuzzleFound,     //
        NoSplitPuzzleFound,    //
        NoSortPuzzleFound,     //
        NoSuchOptimumFound,    // optimum
        NoParProved,           //
        GeneratingStopped,     //

        BadBallInRow,        // character, place
        BadBallInHand,       // character, place
        MissingHand,         //
        RowTooLong,          // size, limit
        HandTooLarge,        // size, limit
        OpeningGroupsVanish, // number of balls
        ColoursDifferByCase, // upper-case symbol, lower-case symbol
        BadZumaMove,         // text
        NotInHand,           // colour
        NoSuchGap,           // gap, length of the row
        RowAlreadyClear,     //
        MoveOfAnotherGame,   //

        HandIsEmpty,      //
        TooFewOfColour,   // number in row and hand, colour
        FiveOfColour,     // colour
        ColoursInterlock, // colour, colour

        BadSortNotation, //
        UnknownRule,     // text
        BadCapacity,     // text, limit
        BadTubeCapacity, // tube, capacity as given, limit
        BadBallInTube,   // character, place, tube
        BlankTube,       // tube
        NoTubes,         //
        TooManyTubes,    // number, limit
        OverfullTube,    // tube, number of balls, capacity
        ColoursMixedUp,  // number of slips, tallies, colour with too many, colour with too few
        CountsDoNotFillTubesOf, // tallies, capacity
        CountsDoNotFillTubes,   // tallies
        BadSortMove,            // text
        NoSuchTube,             // tube, number of tubes
        SameTube,               // tube
        TubeIsEmpty,            // tube
        TubeIsFull,             // tube
        TopsDiffer,             // tube, its top colour, the colour moved
        RunDoesNotFit,          // size of the run, tube, its room

        UnknownGoal,          // text
        BadMark,              // tube, text
        MarksExclude,         // tube, text, text
        CurtainColourMissing, // tube, colour
        LockedTubeHoldsBalls, // tube
        TubeIsFixed,          // tube
        TubeTakesOnly,        // tube, its colour, the colour moved
        ClosedUntilColour,    // tube, colour
        ClosedUntilCount,     // number of finished tubes, tube
        TubeIsLocked,         // tube

        TooManyToGather,    // tallies
        TooFewTubesOfSize,  // tallies
        FixedTubeIsMixed,   // tube
        FixedBallsAreStuck, //
        TubeNeverOpens,     // tube

        BottomIsHidden,     // tube
        HiddenCountsAreOff, // number of hidden balls, tallies
        TopIsHidden,        // tube
        NothingToLearn,     //
        ColourRuledOut,     // tube, colour
        MayBeLevelInHand,   //
        RunIsSplit,         // size of the run, tube
    };
    using Argument = std::variant<int, std::string, Colour, std::vector<Tally>>;

    Code code;
    std::vector<Argument> arguments;

    bool operator==(const Problem&) const = default;
};

} // namespace marblewise
