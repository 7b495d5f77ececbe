#include "puzzle/whereabouts.h"
#include "sort/retrace.h"
#include "support/sort_oracle.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::puzzle;
using Level = sort::Position;

namespace {

Level levelIn(std::string_view text) {
    return *sort::parsePosition(text);
}

/// Up to so many legal moves, from the opening on.
std::vector<Level> playedAtRandom(const Level& opening, int moves, Random& random) {
    std::vector line{opening};
    for (auto legal = legalMoves(opening); moves-- > 0 && !legal.empty();
         legal = legalMoves(line.back())) {
        line.push_back(
            play(line.back(), legal[random.below(static_cast<int>(legal.size()))]).after);
    }
    return line;
}

/// With symbols from `first` on, and a shade for each colour.
Puzzle photographed(Level level, char first) {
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
            const Level opening = randomLevel(random, shape);
            const History game{photographed(opening, 'A')};
            const Level later = playedAtRandom(opening, random.between(1, 40), random).back();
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
        QVERIFY(located && !located->isGuessed && located->history == game);
    }

    void tubesThatThePhoneAddedOrUnlockedAreTaken() {
        const auto located = locate(History{{levelIn("ball:2:AB,BA,-+locked")}},
                                    Puzzle{levelIn("ball:2:A,B,B,A=1")});
        QCOMPARE(notationOf(located.value().history.puzzle().opening), "sort:ball:2:AB,BA,-,-=1");
        QVERIFY(located->isGuessed);
    }

    void aBallThatWasUncoveredOffTheLineIsLearnt() {
        const auto located = locate(History{{levelIn("ball:3:??A,??B,??C,-,-")}},
                                    Puzzle{levelIn("ball:3:?B,??B,??C,A,-")});
        QCOMPARE(notationOf(located.value().history.puzzle().opening),
                 "sort:ball:3:?BA,??B,??C,-,-");
    }

    void noTruePastNeedsFewerUndos() {
        Random random{2};
        int deadEnds = 0;
        for (int round = 0; round < 300; ++round) {
            const Level opening = randomLevel(
                random, sort::oracle::Shape{static_cast<sort::Rule>(round % 4), 4, 3, 1});
            const std::vector<Level> line = playedAtRandom(opening, 6, random);
            const auto undos =
                std::ranges::find_if(
                    line.rbegin(), line.rend(),
                    [](const Level& each) { return sort::oracle::fewestMoves(each).has_value(); }) -
                line.rbegin();
            if (undos == 0 || undos == std::ssize(line)) {
                continue;
            }
            ++deadEnds;
            for (const auto& known : {std::optional{opening}, std::optional<Level>{}}) {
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
