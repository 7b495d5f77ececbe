<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Explanations</name>
    <message numerus="yes">
        <source>It can be solved with %n more ball(s) in the hand: %1.</source>
        <translation>
            <numerusform>It can be solved with %n more ball in the hand: %1.</numerusform>
            <numerusform>It can be solved with %n more balls in the hand: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ball(s)</source>
        <translation>
            <numerusform>%n ball</numerusform>
            <numerusform>%n balls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best you can do: %n move(s) leave %1.</source>
        <translation>
            <numerusform>The best you can do: %n move leaves %1.</numerusform>
            <numerusform>The best you can do: %n moves leave %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best found, not proved: %n move(s) leave %1.</source>
        <translation>
            <numerusform>The best found, not proved: %n move leaves %1.</numerusform>
            <numerusform>The best found, not proved: %n moves leave %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message numerus="yes">
        <source>%n slide(s)</source>
        <translation>
            <numerusform>%n slide</numerusform>
            <numerusform>%n slides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message numerus="yes">
        <source>Proved. With your %n move(s) before, that makes %1.</source>
        <translation>
            <numerusform>Proved. With your %n move before, that makes %1.</numerusform>
            <numerusform>Proved. With your %n moves before, that makes %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proved: after your %n move(s), it takes %1 more.</source>
        <translation>
            <numerusform>Proved: after your %n move, it takes %1 more.</numerusform>
            <numerusform>Proved: after your %n moves, it takes %1 more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message numerus="yes">
        <source>There h is %1, too high for the %n move(s) left.</source>
        <translation>
            <numerusform>There h is %1, too high for the %n move left.</numerusform>
            <numerusform>There h is %1, too high for the %n moves left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayHeader</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message numerus="yes">
        <source>Added %n empty tube(s) that the text implies but does not list.</source>
        <translation>
            <numerusform>Added %n empty tube that the text implies but does not list.</numerusform>
            <numerusform>Added %n empty tubes that the text implies but does not list.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row already holds a group: %n ball(s) vanish before move 1.</source>
        <translation>
            <numerusform>The row already holds a group: %n ball vanish before move 1.</numerusform>
            <numerusform>The row already holds a group: %n balls vanish before move 1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row and hand hold only %n %2 ball(s), and it takes three to vanish.</source>
        <translation>
            <numerusform>Row and hand hold only %n %2 ball, and it takes three to vanish.</numerusform>
            <numerusform>Row and hand hold only %n %2 balls, and it takes three to vanish.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) may be misread. Compare these tubes with the picture: %2.</source>
        <translation>
            <numerusform>%n cell may be misread. Compare these tubes with the picture: %2.</numerusform>
            <numerusform>%n cells may be misread. Compare these tubes with the picture: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No colours for the %n hidden ball(s) make these fill whole tubes: %2.</source>
        <translation>
            <numerusform>No colours for the %n hidden ball make these fill whole tubes: %2.</numerusform>
            <numerusform>No colours for the %n hidden balls make these fill whole tubes: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each colour needs a ball in the row, and three in row and hand together, so there are too few balls for %n colour(s).</source>
        <translation>
            <numerusform>Each colour needs a ball in the row, and three in row and hand together, so there are too few balls for %n colour.</numerusform>
            <numerusform>Each colour needs a ball in the row, and three in row and hand together, so there are too few balls for %n colours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tube %2 is closed until %n tube(s) stand finished.</source>
        <translation>
            <numerusform>Tube %2 is closed until %n tube stands finished.</numerusform>
            <numerusform>Tube %2 is closed until %n tubes stand finished.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next %n position(s), up to line %2, follow by moves, and were taken as its solution.</source>
        <translation>
            <numerusform>The next %n position, up to line %2, follow by moves, and were taken as its solution.</numerusform>
            <numerusform>The next %n positions, up to line %2, follow by moves, and were taken as its solution.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SortPage</name>
    <message numerus="yes">
        <source>Sorted in %n move(s)</source>
        <translation>
            <numerusform>Sorted in %n move</numerusform>
            <numerusform>Sorted in %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>--after asks for more than the %n move(s) at hand.</source>
        <translation>
            <numerusform>--after asks for more than the %n move at hand.</numerusform>
            <numerusform>--after asks for more than the %n moves at hand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Program %1 of %2: %n case(s) run</source>
        <translation>
            <numerusform>Program %1 of %2: %n case run</numerusform>
            <numerusform>Program %1 of %2: %n cases run</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TubeMenu</name>
    <message numerus="yes">
        <source>%n finished tube(s)</source>
        <translation>
            <numerusform>%n finished tube</numerusform>
            <numerusform>%n finished tubes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message numerus="yes">
        <source>Switch to %n move(s)</source>
        <translation>
            <numerusform>Switch to %n move</numerusform>
            <numerusform>Switch to %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n move(s) from the start</source>
        <translation>
            <numerusform>Show %n move from the start</numerusform>
            <numerusform>Show %n moves from the start</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdicts</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An extra tube with %n slot(s) solves it.</source>
        <translation>
            <numerusform>An extra tube with %n slot solves it.</numerusform>
            <numerusform>An extra tube with %n slots solves it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>closed until %n tube(s) stand finished</source>
        <translation>
            <numerusform>closed until %n tube stands finished</numerusform>
            <numerusform>closed until %n tubes stand finished</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unlocking %n tube(s) solves it: %1.</source>
        <translation>
            <numerusform>Unlocking %n tube solves it: %1.</numerusform>
            <numerusform>Unlocking %n tubes solves it: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WindowSlot</name>
    <message numerus="yes">
        <source>Last time you had %n more window(s) open. Those games are kept too.</source>
        <translation>
            <numerusform>Last time you had %n more window open. Those games are kept too.</numerusform>
            <numerusform>Last time you had %n more windows open. Those games are kept too.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ZumaBoard</name>
    <message numerus="yes">
        <source>Hand: %n ball(s)</source>
        <translation>
            <numerusform>Hand: %n ball</numerusform>
            <numerusform>Hand: %n balls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n move(s)</source>
        <translation>
            <numerusform>Cleared in %n move</numerusform>
            <numerusform>Cleared in %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ZumaLayout</name>
    <message numerus="yes">
        <source>%n ball(s)</source>
        <translation>
            <numerusform>%n ball</numerusform>
            <numerusform>%n balls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ZumaRows</name>
    <message numerus="yes">
        <source>%n ball(s) gone</source>
        <translation>
            <numerusform>%n ball gone</numerusform>
            <numerusform>%n balls gone</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>marblewise::app::Coach</name>
    <message numerus="yes">
        <source>%n move(s) from here</source>
        <translation>
            <numerusform>%n move from here</numerusform>
            <numerusform>%n moves from here</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can be won in %n move(s); the shortest is not known yet</source>
        <translation>
            <numerusform>Can be won in %n move; the shortest is not known yet</numerusform>
            <numerusform>Can be won in %n moves; the shortest is not known yet</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>marblewise::app::Exporter</name>
    <message numerus="yes">
        <source>Replace %n slide(s) in that folder?</source>
        <translation>
            <numerusform>Replace %n slide in that folder?</numerusform>
            <numerusform>Replace %n slides in that folder?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>marblewise::app::NewPuzzleModel</name>
    <message numerus="yes">
        <source>Par: %n move(s).</source>
        <translation>
            <numerusform>Par: %n move.</numerusform>
            <numerusform>Par: %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>marblewise::app::PuzzleList</name>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>marblewise::app::Review</name>
    <message numerus="yes">
        <source>%n slip(s).</source>
        <translation>
            <numerusform>%n slip.</numerusform>
            <numerusform>%n slips.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) not judged.</source>
        <translation>
            <numerusform>%n move not judged.</numerusform>
            <numerusform>%n moves not judged.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>marblewise::app::UndoAdvice</name>
    <message numerus="yes">
        <source>There was a solution %n move(s) ago.</source>
        <translation>
            <numerusform>There was a solution %n move ago.</numerusform>
            <numerusform>There was a solution %n moves ago.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s) are enough, if your last moves were %1.</source>
        <translation>
            <numerusform>%n undo are enough, if your last moves were %1.</numerusform>
            <numerusform>%n undos are enough, if your last moves were %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undo %n move(s)</source>
        <translation>
            <numerusform>Undo %n move</numerusform>
            <numerusform>Undo %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>marblewise::app::UnsolvableHelp</name>
    <message numerus="yes">
        <source>Add %n ball(s) to the hand</source>
        <translation>
            <numerusform>Add %n ball to the hand</numerusform>
            <numerusform>Add %n balls to the hand</numerusform>
        </translation>
    </message>
</context>
</TS>
