#include "base/random.h"
#include "paste/moves_text.h"
#include "storage/saved_game.h"
#include "words/solution_text.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::paste;
using puzzle::Game;

namespace {

QString movesIn(const QByteArray& text, Game game) {
    QStringList list;
    for (const puzzle::Move& move : readMoves(text.toStdString(), game).value_or(puzzle::Moves{})) {
        list += QString::fromStdString(puzzle::notationOf(move));
    }
    return list.join(' ');
}

void addTexts(std::initializer_list<QByteArray> texts) {
    QTest::addColumn<QByteArray>("text");
    for (const QByteArray& text : texts) {
        QTest::newRow(text.toPercentEncoding(" ,:()[]>@\"")) << text;
    }
}

} // namespace

class MovesTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // NOLINTBEGIN(bugprone-suspicious-missing-comma): long samples take several lines.
    void zumaLists_data() {
        addTexts({"R@2 b@10", "R@2,b@10", "['R@2', 'b@10']", "1. R@2\r\n2. b@10\r\n",
                  "Moves: R @ 2; b @ 10", "\uFEFF```\nR＠2，b@10\n```", "R@2 -> b@10",
                  "1. R@2  red after ball 2\n2. b@10  b after ball 10",
                  R"({"puzzle":"zuma:R/R","length":2,"moves":["R@2","b@10"],"warnings":[]})",
                  "zuma:RRRB/R\nShortest: 2 moves\n      wave 1: [RRR]B\n   1. R@2  red\n"
                  "      row (empty), hand R\n   2. b@10  b\nWins in 2 moves."});
    }

    void zumaLists() {
        QFETCH(QByteArray, text);
        QCOMPARE(movesIn(text, Game::Zuma), "R@2 b@10");
        QVERIFY(!readMoves(text.toStdString(), Game::Sort));
    }

    void sortLists_data() {
        addTexts({"1-4 2-12",
                  "1->4, 2->12",
                  "1 → 4\n2\u00A0→\u00A012",
                  "1–4;2=>12",
                  "0-3 1-11",
                  "[(1,4),(2,12)]",
                  "[(0, 3), (1, 11)]",
                  "[[1,4],[2,12]]",
                  "（1，4）（2，12）",
                  "moves = [\n  (1, 4),\n  (2, 12),\n]",
                  "1 4\n2 12",
                  "2\n1 4\n2 12",
                  "from 1 to 4, from 2 to 12",
                  "1 to 4, then 2 to 12.",
                  "1. 1-4 2. 2-12",
                  "1) 1 -> 4\n2) 2 -> 12",
                  "1: 1-4\n2: 2-12",
                  "- 1-4\n- 2-12",
                  "Step 1: Move red ball from tube 1 to tube 4\n"
                  "Step 2: Pour 2 blue units from Bottle #2 into Bottle #12",
                  "Level 7\nSolved in 2 moves:\n1-4 2-12\nTook 3 ms",
                  "Solution (2): 1-4, 2-12",
                  "# mine\n1-4\n\n2-12",
                  R"([{"from":1,"to":4},{"from":2,"to":12}])",
                  "{\n \"moves\": [\n  [\n   1,\n   4\n  ],\n  [2, 12]\n ]\n}",
                  "[\n  [\n    1,\n    4\n  ],\n  [\n    2,\n    12\n  ]\n]",
                  "1. 1-4  1 → 4, 5 ×2\n      12.. 21..\n2. 2-12  2 → 12, red",
                  "sort:ball:1:A,-\n最短\n   1. 1-4  x\n      1. 2.\n   2. 2-12  x\n"
                  "Not legal. Move 3: There is no tube 9: the tubes are 1 to 4.",
                  QByteArray{"\xFF\xFE"
                             "1\0-\0"
                             "4\0 \0"
                             "2\0-\0"
                             "1\0"
                             "2\0",
                             18}});
    }

    // NOLINTEND(bugprone-suspicious-missing-comma)

    void sortLists() {
        QFETCH(QByteArray, text);
        QCOMPARE(movesIn(text, Game::Sort), "1-4 2-12");
        QVERIFY(!readMoves(text.toStdString(), Game::Zuma));
    }

    void aMoveKeepsItsCount() {
        QCOMPARE(movesIn("1-4x2, 2-3", Game::Sort), "1-4x2 2-3");
        QVERIFY(!readMoves("1-4x0, 2-3", Game::Sort));
    }

    void puzzlesAndBrokenListsAreNoMoves_data() {
        addTexts({"",
                  "[]",
                  "hello",
                  "zuma:RR/R",
                  "sort:ball:2:12,21,-,-=1",
                  "[[1,2],[2,1],[]]",
                  "[(1,2),(2,1),()]",
                  "[[1,2],[2,1],[0,0]]",
                  "[\n[1,2],\n[2,1],\n[]\n]",
                  "[[1,2,1],[2,1],[2]]",
                  "1 2\n2 1\n\n",
                  "3\n1 2\n2 1",
                  "1 2\n2 1\n-",
                  "1 2\n2 1\nempty",
                  "[1,2]\n[2,1]\nempty",
                  "1,2;2,1;",
                  "Tube 1: (1,2)\nTube 2: (2,1)",
                  "1-2-1-2\n2-1-2-1",
                  "Level 1-4\nred blue\nblue red",
                  "2024-01-05",
                  "Levels 1 to 4 are easy",
                  "# Level 1-4\nRGB\nBGR",
                  "1-4\n2-x\n3-1",
                  "1-4\n2-",
                  "1-4 2 3-1",
                  "1. 1-4\n2. undo",
                  "1-4\nor else\n2-3",
                  "R@2 B@",
                  "R@2\nBB@3",
                  "write to a@1.example",
                  "board = \"RR\", hand = \"R\"\nR@2",
                  "zuma:RR/R\n1. R@0\nzuma:BB/B\n1. B@0",
                  "zuma:RR/R\n1. R@0\n2. R@x",
                  "{\"moves\":[\"R@0\"]}\n{\"moves\":[\"B@0\"]}",
                  R"({"format":"marblewise","moves":["1-4"]})"});
    }

    void puzzlesAndBrokenListsAreNoMoves() {
        QFETCH(QByteArray, text);
        QVERIFY(!readMoves(text.toStdString(), Game::Zuma));
        QVERIFY(!readMoves(text.toStdString(), Game::Sort));
    }

    void aCopiedSolutionShowsEachStep() {
        const puzzle::Puzzle puzzle{*puzzle::parsePosition("zuma:RRBBR/B")};
        QCOMPARE(words::solutionText(puzzle, puzzle::Moves{zuma::Move{Colour{'B'}, 3}}, "Shortest"),
                 "zuma:RRBBR/B\nShortest\n1. B@3  blue after ball 3\n");
    }

    void aCopiedSolutionReadsBack() {
        Random random{9};
        for (const char* notation : {"zuma:RB11RB/RB1RB1RB1RB1", "sort:pour:3:RB1,B1R,1RB,-,-"}) {
            const puzzle::Puzzle puzzle{
                *puzzle::parsePosition(notation),
                {{Colour{'R'}, {"2-3\n2. R@1"}}, {Colour{'B'}, {R"("format":"marblewise")"}}}};
            const Game game = puzzle::gameOf(puzzle.opening);
            for (int round = 0; round < 50; ++round) {
                puzzle::History history{puzzle};
                for (int tries = 0; tries < 100; ++tries) {
                    history.play(game == Game::Sort
                                     ? puzzle::Move{sort::Move{random.below(5), random.below(5)}}
                                     : zuma::Move{Colour{"RB1"[random.below(3)]}, random.below(9)});
                }
                const QString text =
                    words::solutionText(puzzle, history.line(), "Best: 1 to 4 moves");
                QVERIFY2(readMoves(text.toStdString(), game) == history.line(), qPrintable(text));
            }
        }
    }
};

QTEST_GUILESS_MAIN(MovesTextTest)
#include "moves_text_test.moc"
