#include "puzzle/whereabouts.h"
#include "sort/retrace.h"
#include "support/sort_oracle.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::puzzle;
using Tubes = sort::Position;

namespace {

Tubes levelIn(std::string_view text) {
    return *sort::parsePosition(text);
}

/// Up to so many legal moves, from the opening on.
std::vector<Tubes> playedAtRandom(const Tubes& opening, int moves, Random& random) {
    std::vector line{opening};
    for (auto legal = legalMoves(opening); moves-- > 0 && !legal.empty();
         legal = legalMoves(line.back())) {
        line.push_back(
            play(line.back(), legal[random.below(static_cast<int>(legal.size()))]).after);
    }
    return line;
}

/// With symbols from `first` on, and a shade for each colour.
Puzzle photographed(Tubes level, char first) {
    Looks looks;
    for (sort::Tube& tube : level.tubes) {
        for (Colour& ball : tube.balls) {
            const std::uint32_t shade = usualRgbOf(ball) ^ (first == 'A' ? 0U : 0x030102U);
            ball = Colour{static_cast<char>(symbolOf(ball) - 'A' + first)};
            looks[ball].rgb = shade;
        }
    }
    return {level, looks};
}

} // namespace

class WhereaboutsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsAnyPositionOfTheLevelAndNoneOfAnother() {
        Random random{1};
        for (int round = 0; round < 80; ++round) {
            const sort::oracle::Shape shape{static_cast<sort::Rule>(round % 4), 9, 4, 2};
            const Tubes opening = randomLevel(random, shape);
            const History game{photographed(opening, 'A')};
            const Tubes later = playedAtRandom(opening, random.between(1, 40), random).back();
            QVERIFY(mayFollow(opening, later));
            const auto located = locate(game, photographed(later, 'c'));
            QVERIFY2(located && located->history.position() == Position{later},
                     sort::notationOf(later).c_str());
            QVERIFY(located->history.puzzle() == game.puzzle());
            QVERIFY(!locate(
                game,
                photographed(playedAtRandom(randomLevel(random, shape), 4, random).back(), 'c')));
        }
    }

    void onTheLineOnlyTheCursorMoves() {
        History game{{levelIn("ball:2:AB,BA,-")}};
        game.addSolution(0, solve(game.position()).moves);
        const auto located = locate(game, Puzzle{game.positionAfter(2)});
        game.seek(2);
        QVERIFY(located && located->guessedMoves == 0 && located->history == game);
    }

    void tubesThatThePhoneAddedOrUnlockedAreTaken() {
        const auto located = locate(History{{levelIn("ball:2:AB,BA,-+locked")}},
                                    Puzzle{levelIn("ball:2:A,B,B,A=1")});
        QCOMPARE(notationOf(located.value().history.puzzle().opening), "sort:ball:2:AB,BA,-,-=1");
        QCOMPARE(located->guessedMoves, 2);
    }

    void aBallThatWasUncoveredOffTheLineIsLearnt() {
        const auto located = locate(History{{levelIn("ball:3:??A,??B,??C,-,-")}},
                                    Puzzle{levelIn("ball:3:?B,??B,??C,A,-")});
        QCOMPARE(notationOf(located.value().history.puzzle().opening),
                 "sort:ball:3:?BA,??B,??C,-,-");
    }

    void aNewColourKeepsItsShadeAndIsKnownByItAfterARestart() {
        const Look green{{}, 0x00ff00};
        const Looks looks{{Colour{'A'}, {{}, 0xff0000}}, {Colour{'B'}, {{}, 0x0000ff}}};
        const Looks theirs{
            {Colour{'x'}, {{}, 0xfa0303}}, {Colour{'y'}, green}, {Colour{'z'}, {{}, 0x0303fa}}};
        Level game{History{{levelIn("ball:3:??A,??B,??A,-"), looks}}};
        game.history = locate(game, {levelIn("ball:3:?y,??z,??x,x"), theirs}).value().history;
        QCOMPARE(game.history.puzzle().looks.at(Colour{'y'}), green);
        game.context.hiddenAtFirst = {{0, 1}};
        const auto again = locate(game, {levelIn("ball:3:??x,?y,??x,z"), theirs});
        QCOMPARE(notationOf(again.value().history.position()), "sort:ball:3:?yA,?y,??A,B");
    }

    void shadesMustAgree() {
        const auto shaded = [](std::uint32_t first, std::uint32_t second) {
            return Puzzle{levelIn("ball:2:AB,BA,-"),
                          {{Colour{'A'}, {{}, first}}, {Colour{'B'}, {{}, second}}}};
        };
        QVERIFY(locate(History{shaded(0xff0000, 0x0000ff)}, shaded(0xf80404, 0x0404f8)));
        QVERIFY(!locate(History{shaded(0xff0000, 0x0000ff)}, shaded(0xff0000, 0x00ff00)));
        QVERIFY(!locate(History{shaded(0xff0000, 0x0000ff)}, shaded(0x0000ff, 0xff0000)));
    }

    void aHiddenLevelIsNoPlainOneAndFewBallsProveNothing() {
        const Puzzle hidden{levelIn("ball:4:???P,???O,???B,???R,???Y,-,-")};
        QVERIFY(!locate(History{{levelIn("ball:4:RYBP,BPRO,YOPB,PBYR,OROY,-,-")}}, hidden));
        QVERIFY(!locate(History{hidden}, hidden).value().isCertain);
    }

    void aPourThatCarriedMoreIsLearnt() {
        History game{{levelIn("pour:4:??BB,??A,??CC,??DD,A,-")}};
        game.play(sort::Move{1, 4});
        const auto located = locate(game, Puzzle{levelIn("pour:4:??BB,C,??CC,??DD,AAA,-")});
        QCOMPARE(notationOf(located.value().history.puzzle().opening),
                 "sort:pour:4:??BB,CAA,??CC,??DD,A,-");
    }

    void theScreenshotWinsOverAnAnswer() {
        Level game{History{{levelIn("ball:3:?BA,??B,??C,-,-")}}, {.hiddenAtFirst = {{0, 1}}}};
        for (const char* seen : {"ball:3:?C,??B,??C,A,-", "ball:3:A,??B,??C,A,C"}) {
            const auto located = locate(game, Puzzle{levelIn(seen)});
            QVERIFY2(located, seen);
            QCOMPARE(notationOf(located->history.position()), "sort:" + std::string{seen});
        }
    }

    void aRestartBeforeAHalfPlayedOpeningKeepsWhatWasLearnt() {
        const Level game{History{{levelIn("ball:3:CB,??B,??C,A,-,-=1")}},
                         {.hiddenAtFirst = {{0, 0}}}};
        const auto located = locate(game, Puzzle{levelIn("ball:3:??A,??B,??C,-,-")});
        QCOMPARE(notationOf(located.value().history.position()), "sort:ball:3:CBA,??B,??C,-,-");
        QVERIFY(!locate(game, Puzzle{levelIn("ball:3:??A,??B,??B,-,-")}));
    }

    void noTruePastNeedsFewerUndos() {
        Random random{2};
        int deadEnds = 0;
        for (int round = 0; round < 300; ++round) {
            const Tubes opening = randomLevel(
                random, sort::oracle::Shape{static_cast<sort::Rule>(round % 4), 4, 3, 1});
            const std::vector<Tubes> line = playedAtRandom(opening, 6, random);
            const auto undos =
                std::ranges::find_if(
                    line.rbegin(), line.rend(),
                    [](const Tubes& each) { return sort::oracle::fewestMoves(each).has_value(); }) -
                line.rbegin();
            if (undos == 0 || undos == std::ssize(line)) {
                continue;
            }
            ++deadEnds;
            for (const auto& known : {std::optional{opening}, std::optional<Tubes>{}}) {
                const auto retreat = fewestUndos(line.back(), known, 6, {});
                QVERIFY(retreat && retreat->isFewest && std::ssize(retreat->moves) <= undos);
                QVERIFY(sort::oracle::fewestMoves(retreat->from));
                QVERIFY(replay(retreat->from, Moves{retreat->moves.begin(), retreat->moves.end()})
                            .reached == Position{line.back()});
            }
        }
        QCOMPARE_GT(deadEnds, 20);
    }
};

QTEST_GUILESS_MAIN(WhereaboutsTest)
#include "whereabouts_test.moc"
