#include "sort/generator.h"
#include "sort/hidden/reveal.h"
#include "sort/notation.h"
#include "sort/solver/lost_by_counts.h"
#include "sort/solver/solver.h"
#include "sort/solver/spaces/special_space.h"
#include "support/known_answers.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::sort;
using Code = Problem::Code;
using Kind = Mark::Kind;

namespace {

Position levelIn(std::string_view text) {
    return *parsePosition(text);
}

std::string afterMoves(std::string_view text, const std::vector<Move>& moves) {
    Position position = startOf(levelIn(text));
    for (const Move move : moves) {
        position = play(position, move).after;
    }
    return notationOf(position).substr(kPrefix.size());
}

/// Any marks on any tubes, under any goal.
Position randomSpecialLevel(Random& random, Rule rule) {
    Position level = oracle::randomSmallLevel(random, rule);
    level.goal = static_cast<Goal>(std::max(0, random.below(4) - 1));
    Balls balls;
    for (const Tube& tube : level.tubes) {
        balls.insert(balls.end(), tube.balls.begin(), tube.balls.end());
    }
    for (int left = random.between(1, 3); left > 0; --left) {
        Tube& tube = level.tubes[random.below(level.tubeCount())];
        const MarkInfo& info = kMarkKinds[random.below(kMarkKinds.size())];
        const Colour colour = balls[random.below(static_cast<int>(balls.size()))];
        if (info.value == MarkInfo::Value::Colour) {
            addMark(tube.marks, Mark::of(info.kind, colour));
        } else if (info.kind != Kind::Locked || tube.balls.empty()) {
            addMark(tube.marks, {info.kind, info.kind == Kind::After ? random.between(1, 2) : 0});
        }
    }
    return level;
}

} // namespace

#define VERIFY_FOR(position, condition) QVERIFY2(condition, notationOf(position).c_str())

class SpecialTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theNotationComesBack() {
        const std::string text = "drain+gathered:3:AB+fixed+only.A+until.B,BA=4+after.2,-+locked";
        QCOMPARE(notationOf(levelIn(text)), "sort:" + text);
        QCOMPARE(levelIn("ball:2:AA+until.A+fixed,-"), levelIn("ball:2:AA+fixed+until.A,-"));
    }

    void errorsNameTheTubeAndTheCause() {
        const auto error = [](std::string_view text) { return parsePosition(text).error(); };
        QVERIFY(error("ball:2:AA,-+frozen") == (Problem{Code::BadMark, {2, "frozen"}}));
        QVERIFY(error("ball:2:AA,-+after.0") == (Problem{Code::BadMark, {2, "after.0"}}));
        QVERIFY(error("ball:2:AA+until.A+after.1") ==
                (Problem{Code::MarksExclude, {1, "until.A", "after.1"}}));
        QVERIFY(error("ball:2:AA,-+until.B") ==
                (Problem{Code::CurtainColourMissing, {2, Colour{'B'}}}));
        QVERIFY(error("ball:2:-,AA+locked") == (Problem{Code::LockedTubeHoldsBalls, {2}}));
        QVERIFY(error("ball+tidy:2:AA") == (Problem{Code::UnknownGoal, {"tidy"}}));
        QVERIFY(parsePosition("ball:2:AA,??+until.B,-"));
    }

    void eachMarkRefusesWithItsReason() {
        const Position level =
            levelIn("ball:3:AB+fixed,BA,A+only.A,B+until.A,-+after.2,-+locked,-");
        const auto reason = [&](Move move) {
            return whyIllegal(level, move).value_or(Problem{}).code;
        };
        QCOMPARE(reason({0, 6}), Code::TubeIsFixed);
        QCOMPARE(reason({3, 6}), Code::ClosedUntilColour);
        QCOMPARE(reason({1, 4}), Code::ClosedUntilCount);
        QCOMPARE(reason({1, 5}), Code::TubeIsLocked);
        QVERIFY(!whyIllegal(level, {1, 2}) && !whyIllegal(level, {2, 6}));
        QCOMPARE(whyIllegal(levelIn("ball:2:AB,BA,-+only.A"), {0, 2})->code, Code::TubeTakesOnly);
    }

    void aTubeThatOpensMayOpenMoreAndStaysOpen() {
        QCOMPARE(afterMoves("ball:2:A,A,BB+until.A,-+after.2", {{0, 1}, {1, 0}}),
                 "ball:2:A,A,BB,-");
        QCOMPARE(afterMoves("ball:2:AA,-+until.A", {}), "ball:2:AA,-");
    }

    void aSpareTubeOpensNothingAndMustEndEmpty() {
        QCOMPARE(afterMoves("pour:4:BBRR,RRBB+until.R,-=2+spare", {{0, 2}}),
                 "pour:4:BB,RRBB+until.R,RR=2+spare");
        QCOMPARE(solve(levelIn("pour:4:BBRR,RRBB+until.R,-=2+spare")).status,
                 search::Status::Unsolvable);
        QCOMPARE(solve(levelIn("ball+unmixed:2:A+spare,-")).length(), 1);
        QCOMPARE(solve(levelIn("ball:2:AA+spare,-")).length(), 2);
        const Position stuck = levelIn("pour:4:BBRR,RRBB+until.R");
        QVERIFY(smallestExtraTubes(stuck, {.nodes = 10'000}).capacities.empty());
        QCOMPARE(notationOf(helpedBy({.capacities = {4, 2}}, stuck)),
                 "sort:pour:4:BBRR,RRBB+until.R,-,-=2+spare");
    }

    void aFewHiddenBallsAreTriedInEveryColour() {
        QCOMPARE(solveOrReveal(levelIn("ball:3:?B=2,?AC,?BA+until.B")).status,
                 search::Status::Unsolvable);
        QCOMPARE(solveOrReveal(levelIn("ball:4:??AB,???B,???A+until.B")).status,
                 search::Status::Unsolvable);
        QCOMPARE(solveOrReveal(levelIn("ball:2:?A,?B")).status, search::Status::Unknown);
    }

    void hiddenBallsThatCannotShowAreNotSearchedFor() {
        const auto statusWith = [](const std::string& tubes) {
            const auto level =
                levelIn("ball:4:" + tubes +
                        ",HACI,KKBC,EIGF,KFDF,CAEJ,KDFA,GIEI,DGJA,JBDG,HHHB,EBJC,-,-,-");
            const Outcome outcome = solveOrReveal(level, {.nodes = 100'000});
            return outcome.interruption == search::Interruption::None
                       ? std::optional{outcome.status}
                       : std::nullopt;
        };
        QCOMPARE(statusWith("??ZY+fixed,YZYZ"), search::Status::Unsolvable);
        QCOMPARE(statusWith("??ZY+until.Z,YZYZ"), search::Status::Unsolvable);
        QCOMPARE(statusWith("??ZZ+fixed,??YY+fixed"), search::Status::Unknown);
    }

    void whatCountsRefuteWithHiddenBallsIsLostWithThemShown() {
        Random random{3};
        int refuted = 0;
        for (int round = 0; round < 2500; ++round) {
            const Position level = startOf(randomSpecialLevel(random, Rule::Pour));
            Position hiding = level;
            for (Tube& tube : hiding.tubes) {
                std::fill_n(tube.balls.begin(), random.below(std::max(1, tube.size())),
                            Colour::Hidden);
            }
            if (whyLostByCounts(hiding)) {
                refuted += hiding == level ? 0 : 1;
                VERIFY_FOR(hiding, !oracle::fewestMoves(level));
            }
        }
        QVERIFY(refuted > 100);
    }

    void drainTakesFromTheBottomWhatFits() {
        QCOMPARE(afterMoves("drain:3:AAB,BA,B", {{0, 1}}), "drain:3:AB,BAA,B");
    }

    void aTubeThatNoColourCanFillDoesNotWeakenTheBound() {
        const Position level =
            levelIn("drain:4:ACCE,IHBH,GKBB,HIGK,GEFL,FCFD,EJDJ,KDDJ,LGFK,LIEH,ACLI,AAJB,-,-,-=1");
        const Outcome outcome = solve(level, {.nodes = 200'000});
        QCOMPARE(outcome.status, search::Status::Optimal);
        QCOMPARE(outcome.length(), 36);
    }

    void theOtherGoalsAreWonEarlier() {
        QVERIFY(isWon(levelIn("ball+unmixed:3:A,A,BB")));
        QVERIFY(!isWon(levelIn("ball+gathered:3:A,A,BB")));
        QVERIFY(isWon(levelIn("ball+gathered:3:AA,-,BB")));
    }

    void provesKnownAnswers() {
        const auto cases = known::casesIn<Position>("sort-special", parsePosition);
        QCOMPARE(cases.size(), 198U);
        for (const auto& [level, answer] : cases) {
            VERIFY_FOR(level, known::isRight(solve(level), known::Case{startOf(level), answer}));
        }
    }

    void agreesWithPlainSearch() {
        Random random{1};
        int solvable = 0;
        for (int round = 0; round < 2500; ++round) {
            const Position level = randomSpecialLevel(random, static_cast<Rule>(random.below(4)));
            const auto expected = known::solvedPlainly(startOf(level));
            solvable += expected.answer > 0 ? 1 : 0;
            VERIFY_FOR(level, isRight(solve(level), expected));
            VERIFY_FOR(level, isSound(solve(level, {.nodes = 3}), expected));
            const Outcome any = findAnySolution(level);
            VERIFY_FOR(level, isSound(any, expected) && (any.hasSolution() || any.isProved()));
        }
        QVERIFY(solvable > 500 && solvable < 2000);
    }

    void eachDeadlockOfOtherColoursCostsAMove() {
        const auto boundOf = [](std::string_view text) {
            const TubeTable table{levelIn(text)};
            return SpecialSpace{table}.start().bound;
        };
        QCOMPARE(boundOf("drain:2:AB,BA,-"), 2 + 1);
        QCOMPARE(boundOf("drain:2:AB,BA,CD,DC,-"), 4 + 2);
        QCOMPARE(boundOf("drain+gathered:3:AB,BA,-"), 2);
        QCOMPARE(boundOf("drain:3:ABA,B,AB=4"), 4 + 1);
    }

    void theBoundUnderDrainHoldsInEveryPositionOfWholeGraphs() {
        Random random{2};
        int exact = 0;
        for (int round = 0; round < 600; ++round) {
            const Position level =
                round % 2 == 0 ? randomSpecialLevel(random, Rule::Drain)
                               : oracle::randomLevel(random, {Rule::Drain, random.between(3, 4), 3,
                                                              1, round % 4 / 3, round % 3 == 0});
            const auto graph = oracle::explore(startOf(level));
            const auto answers = oracle::fewestMovesFromEach(graph);
            for (std::size_t at = 0; at < answers.size(); ++at) {
                if (const auto answer = answers[at]) {
                    const TubeTable table{graph.positions[at]};
                    const int bound = SpecialSpace{table}.start().bound;
                    VERIFY_FOR(graph.positions[at], bound <= *answer);
                    exact += bound == *answer ? 1 : 0;
                }
            }
        }
        QVERIFY(exact > 5000);
    }

    void aLevelOfLockedTubesIsWon() {
        QCOMPARE(solve(levelIn("ball:2:-+locked")).status, search::Status::Optimal);
    }

    void generatedLevelsHaveTheirMarksAndTheirPar() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const MarkInfo& info = kGeneratedMarks[seed % kGeneratedMarks.size()];
            Recipe recipe{3,  3,    2,  static_cast<Rule>(seed % 4), 60,
                          {}, seed, {}, static_cast<Goal>(seed % 3)};
            recipe.marks[seed % kGeneratedMarks.size()] = 1;
            recipe.optimum = seed % 2 == 0 ? std::optional{4} : std::nullopt;
            const auto made = generate(recipe);
            QVERIFY2(made, qPrintable(QString::number(seed)));
            const Position& level = made->opening;
            QVERIFY(!whyInvalid(level) && level.goal == recipe.goal);
            QCOMPARE(std::ranges::count_if(
                         level.tubes, [&](const Tube& tube) { return has(tube.marks, info.kind); }),
                     1);
            QCOMPARE(oracle::fewestMoves(startOf(level)), made->par);
            QCOMPARE(made->par, recipe.optimum.value_or(made->par));
        }
    }
};

QTEST_GUILESS_MAIN(SpecialTest)
#include "special_test.moc"
