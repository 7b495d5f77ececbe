#include "app/zuma/zuma_game.h"
#include "base/random.h"
#include "words/language.h"

#include <QTest>
#include <QThread>

#include <atomic>

using namespace marblewise;
using namespace marblewise::app;
using Verdict = Solver::Verdict;

namespace {

puzzle::History historyOf(const std::string& notation) {
    return puzzle::History{{*puzzle::parsePosition(notation)}};
}

struct Table {
    explicit Table(const std::string& notation) { game.load(historyOf(notation)); }

    bool insert(int handSlot, int gap) {
        return game.insert(game.board()->pieceAt(puzzle::kHandHolder, handSlot), gap);
    }

    QString shownRow() {
        QString row;
        for (const puzzle::Piece& piece : game.board()->scene()[puzzle::kRowHolder]) {
            row += symbolText(piece.colour);
        }
        return row;
    }

    Notice notice;
    ZumaGame game{notice};
    Timeline& timeline = *game.timeline();
    Solver& solver = *game.solver();
};

/// Long, and with too tight a hand to be settled in a moment.
std::string slowPuzzle() {
    Random random{7};
    std::string row;
    while (row.size() < 498) {
        const char colour = kColourSymbols[random.below(6)];
        row.append(row.ends_with(colour) ? 0 : random.between(1, 2), colour);
    }
    return "zuma:" + row + '/' + std::string(70, 'A') + std::string(70, 'B') +
           std::string(20, 'C') + std::string(15, 'D') + std::string(15, 'E') + "FFFFFFFFFF";
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { words::installLanguage("en"); }

    void jobRunsElsewhereAndDropsStaleReplies() {
        Job job{Job::Queue::Own, [](const QString& why) { QFAIL(qPrintable(why)); }};
        QStringList heard;
        std::atomic<QThread*> worker = nullptr;
        job.start([&](const Job::Ticket& ticket) -> Job::Reply {
            ticket.send([&] { heard += "stale progress"; });
            while (!ticket.stop().stop_requested()) {
                QThread::yieldCurrentThread();
            }
            return [&] { heard += "stale result"; };
        });
        job.start([&](const Job::Ticket& ticket) -> Job::Reply {
            worker = QThread::currentThread();
            ticket.send([&] { heard += "progress"; });
            return [&] { heard += "result"; };
        });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(heard, (QStringList{"progress", "result"}));
        QVERIFY(worker != QThread::currentThread());
    }

    void jobTellsOfWhatItsWorkOrAReplyThrows() {
        QString cause;
        Job job{Job::Queue::Background, [&](const QString& why) { cause = why; }};
        job.start([](const Job::Ticket&) -> Job::Reply { throw std::bad_alloc{}; });
        QTRY_VERIFY(!job.isRunning());
        QVERIFY(cause.contains("not enough memory"));
        job.start([](const Job::Ticket&) { return [] { throw std::logic_error{"a bug"}; }; });
        QTRY_VERIFY(!job.isRunning());
        QVERIFY(cause.contains("internal error occurred: a bug"));
    }

    void undoStopsAtTheOpeningOfAGameThatWasPlayed() {
        Table table{"zuma:RRB/BB"};
        QVERIFY(table.insert(0, 0));
        for (int presses = 0; presses < 5; ++presses) {
            table.game.undo();
        }
        QCOMPARE(table.shownRow(), "RRB");
        table.game.redo();
        QCOMPARE(table.shownRow(), "BRRB");

        table.game.undo();
        table.game.undo();
        table.notice.take(0);
        QCOMPARE(table.shownRow(), "WWRRBBWW");
        table.game.redo();
        table.game.redo();
        QCOMPARE(table.shownRow(), "BRRB");
    }

    void whateverIsUndoneCanBeRedone() {
        Table table{"zuma:RRB/BB"};
        QVERIFY(table.insert(0, 0));
        table.game.load(historyOf("zuma:GY/G"));
        table.game.load(historyOf("zuma:YG/G"));
        QStringList rows;
        for (; table.shownRow() != "RRB"; table.game.undo()) {
            rows.prepend(table.shownRow());
        }
        QCOMPARE(rows, (QStringList{"BRRB", "GY", "YG"}));
        for (const QString& row : rows) {
            QVERIFY(table.game.canRedo());
            table.game.redo();
            QCOMPARE(table.shownRow(), row);
        }
        QVERIFY(!table.game.canRedo());

        table.game.editor()->type("WW", "W");
        table.game.undo();
        QCOMPARE(table.shownRow(), "YG");
        table.game.redo();
        QCOMPARE(table.shownRow(), "WW");
    }

    void theBallThatWasTakenIsTheOneThatLands() {
        Table table{"zuma:RB/GGG"};
        const int last = table.game.board()->pieceAt(puzzle::kHandHolder, 2);
        QVERIFY(table.insert(2, 1));
        QCOMPARE(table.game.board()->pieceAt(puzzle::kRowHolder, 1), last);
        table.timeline.stepBack();
        QCOMPARE(table.game.board()->pieceAt(puzzle::kHandHolder, 2), last);
    }

    void stepsThroughACascadeWaveByWave() {
        Table table{"zuma:RRBBR/B"};
        QVERIFY(table.insert(0, 2));
        QCOMPARE(table.shownRow(), "RRBBBR");
        table.timeline.waveForward();
        QCOMPARE(table.shownRow(), "RRR");
        QVERIFY(!table.timeline.isWon());
        table.timeline.waveForward();
        QVERIFY(table.timeline.isWon());
        for (const char* row : {"RRR", "RRBBBR", "RRBBR"}) {
            table.timeline.waveBack();
            QCOMPARE(table.shownRow(), row);
        }
    }

    void aMoveDuringACascadeIsNotLost() {
        Table table{"zuma:RRBBRGG/BG"};
        QVERIFY(table.insert(0, 2));
        QVERIFY(table.insert(0, 0));
        QTRY_VERIFY(table.timeline.isWon());
    }

    void openingGroupsVanishWithANotice() {
        Table table{"zuma:RRRB/BB"};
        QVERIFY(table.notice.text().contains("3 balls"));
        QTRY_COMPARE(table.shownRow(), "B");
    }

    void solvesAndPlaysBackByItself() {
        Table table{"zuma:RRWWRRBBRR/WB"};
        table.timeline.setSpeed(8);
        table.game.solve();
        QTRY_COMPARE(table.solver.headline(), "Shortest: 2 moves");
        QCOMPARE(table.game.moves()->rowCount(), 2);
        QTRY_VERIFY(table.timeline.isWon());
        QVERIFY(!table.timeline.isPlaying());
    }

    void leavingTheSolutionWithdrawsTheVerdict() {
        Table table{"zuma:RRWWRRBBRR/WB"};
        table.game.solve();
        QTRY_VERIFY(table.timeline.isPlaying());
        table.timeline.seek(0);
        QVERIFY(table.insert(0, 0));
        QCOMPARE(table.solver.verdict(), Verdict::None);
        QCOMPARE(table.game.moves()->rowCount(), 1);
    }

    void saysWhereThereIsNoSolutionFrom() {
        Table table{"zuma:RRWWRRBBRR/WB"};
        QVERIFY(table.insert(0, 0));
        table.game.solve();
        QTRY_COMPARE(table.solver.headline(), "No solution from here; 2 moves from the start");
        table.solver.showFromStart();
        QCOMPARE(table.solver.headline(), "Shortest: 2 moves");
        QCOMPARE(table.game.history().ownMoves().size(), 1);

        table.game.load(historyOf("zuma:WRRBBW/RB"));
        table.game.solve();
        QTRY_COMPARE(table.solver.headline(), "No solution from the start");
    }

    void stopClaimsNoProof() {
        Table table{slowPuzzle()};
        table.game.solve();
        table.solver.stop();
        QTRY_VERIFY(!table.solver.isSearching());
        QCOMPARE(table.solver.verdict(), Verdict::Unproved);
        QVERIFY(table.solver.canKeepSearching());
    }

    void aNewPuzzleEndsTheSearch() {
        Table table{slowPuzzle()};
        table.game.solve();
        table.game.load(historyOf("zuma:RR/R"));
        QCOMPARE(table.solver.verdict(), Verdict::None);
        table.game.solve();
        QTRY_COMPARE(table.solver.headline(), "Shortest: 1 move");
    }

    void badTypingLeavesThePuzzle() {
        Table table{"zuma:RRB/B"};
        ZumaEditor& editor = *table.game.editor();
        editor.type("RR#B", "B");
        QVERIFY(editor.problemText().contains("“#” at place 3"));
        QCOMPARE(editor.rowText(), "RR#B");
        QCOMPARE(table.shownRow(), "RRB");
        QVERIFY(!editor.finish());
        editor.type("RRGB", "BB");
        QVERIFY(editor.finish());
        QCOMPARE(puzzle::notationOf(table.game.history().position()), "zuma:RRGB/BB");
    }

    void anEditThatIsDroppedKeepsTheGame() {
        Table table{"zuma:RRB/BB"};
        QVERIFY(table.insert(0, 0));
        table.game.editor()->begin();
        table.game.editor()->clear();
        QCOMPARE(table.shownRow(), "");
        table.game.editor()->undo();
        QCOMPARE(table.shownRow(), "RRB");
        table.game.editor()->cancel();
        QCOMPARE(table.shownRow(), "BRRB");
    }
};

QTEST_MAIN(GameTest)
#include "game_test.moc"
