#include "sort/notation.h"
#include "sort/solver/solver.h"
#include "sort/solver/spaces/home_space.h"
#include "sort/solver/spaces/pour_space.h"
#include "support/known_answers.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::sort;
using known::caseOf;
using known::solvedPlainly;
using search::Interruption;
using search::Status;

namespace {

constexpr std::array kRules{Rule::Ball, Rule::Run, Rule::Pour};

using Case = known::Case<Position>;

std::vector<Case> casesIn(const QString& table) {
    return known::casesIn<Position>(table, parsePosition);
}

/// Far beyond a proof, and easy to solve somehow.
Position hugeLevel(Rule rule) {
    Random random{1};
    return oracle::randomLevel(random, {rule, 52, kMaxCapacity, 12});
}

/// Adds a colour that is sorted in two tubes, which rules out HomeSpace and all forced moves.
Position withoutUniformCuts(Position position) {
    position.tubes.insert(position.tubes.end(), 2,
                          {Balls(kMaxCapacity, Colour{'z'}), kMaxCapacity});
    return position;
}

} // namespace

#define VERIFY_FOR(position, condition) QVERIFY2(condition, notationOf(position).c_str())

class SolverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void provesKnownAnswers_data() {
        QTest::addColumn<int>("count");
        QTest::newRow("sort-rules") << 120;
        QTest::newRow("sort-hard") << 30;
    }

    void provesKnownAnswers() {
        QFETCH(int, count);
        const auto cases = casesIn(QTest::currentDataTag());
        QCOMPARE(std::ssize(cases), count);
        for (const Case& known : cases) {
            VERIFY_FOR(known.position, isRight(solve(known.position), known));
        }
    }

    void takesOddLevels_data() {
        QTest::addColumn<QString>("level");
        QTest::addColumn<int>("answer");
        QTest::newRow("no balls") << "ball:4:-,-" << 0;
        QTest::newRow("sorted") << "pour:2:AA,BB,-" << 0;
        QTest::newRow("no move") << "ball:2:AB,BA" << -1;
        QTest::newRow("one colour in the wrong tube") << "ball:4:AAA,-=3" << 3;
        QTest::newRow("one colour to be divided") << "pour:4:AAA,-=2,-=1" << 2;
        QTest::newRow("which a run cannot be") << "run:4:AAA,-=2,-=1" << -1;
        QTest::newRow("two colours want one tube") << "ball:3:AB,BA,-=2" << -1;
        QTest::newRow("half a colour's size is no home") << "ball:4:AB=3,BA,BA,B=2" << 6;
        QTest::newRow("many tubes to declare") << "ball:2:A,A,B,B,C,C,D,D,E,E,F,F" << 6;
    }

    void takesOddLevels() {
        QFETCH(QString, level);
        QFETCH(int, answer);
        const Case known{*parsePosition(level.toStdString()), answer};
        QCOMPARE(solvedPlainly(known.position).answer, answer);
        QVERIFY(isRight(solve(known.position), known));
    }

    void agreesWithPlainSearch() {
        Random random{1};
        int unsolvable = 0;
        for (int round = 0; round < 1500; ++round) {
            const Case known = solvedPlainly(oracle::randomSmallLevel(random, kRules[round % 3]));
            unsolvable += known.answer < 0 ? 1 : 0;
            VERIFY_FOR(known.position, isRight(solve(known.position), known));
            const Outcome any = findAnySolution(known.position);
            VERIFY_FOR(known.position, isSound(any, known));
            VERIFY_FOR(known.position, any.hasSolution() || any.isProved());
        }
        QVERIFY(unsolvable > 100);
    }

    /// The cuts about parking bite where room is short, and plain search goes far there.
    void agreesWithPlainSearchWhereRoomIsShort() {
        Random random{2};
        int solvable = 0;
        for (int round = 0; round < 1500; ++round) {
            const int capacity = random.between(3, 6);
            const Case known = solvedPlainly(
                oracle::randomLevel(random, {.rule = kRules[round % 3],
                                             .colours = random.between(3, 9 - capacity),
                                             .capacity = capacity,
                                             .spareTubes = 1,
                                             .partFilled = round % 2 == 0}));
            solvable += known.answer < 0 ? 0 : 1;
            VERIFY_FOR(known.position, isRight(solve(known.position), known));
        }
        QVERIFY(solvable > 300);
    }

    void cutsChangeNoAnswerOfLargerLevels() {
        Random random{3};
        for (int round = 0; round < 300; ++round) {
            const Position level = oracle::randomLevel(
                random, {kRules[round % 3], random.between(5, 8), random.between(4, 6), 2});
            const Outcome plain = solve(withoutUniformCuts(level));
            VERIFY_FOR(level, plain.isProved());
            VERIFY_FOR(level, isRight(solve(level), caseOf(level, plain)));
        }
    }

    /// The levels are too large for plain search, and about as often unsolvable as not.
    void depthsAloneDecideWhetherThereIsASolution() {
        Random random{10};
        std::array<int, 2> answers{};
        for (int round = 0; round < 1500; ++round) {
            const Position level = oracle::randomLevel(
                random, {kRules[round % 3], random.between(3, 6), random.between(3, 6), 1,
                         round % 2 * random.below(4), false, round % 5 < 2});
            const Outcome any = findAnySolution(level);
            VERIFY_FOR(level, any.hasSolution() ==
                                  findAnySolution(withoutUniformCuts(level)).hasSolution());
            VERIFY_FOR(level, any.hasSolution() ? oracle::wins(level, any.moves) : any.isProved());
            ++answers.at(any.hasSolution() ? 1 : 0);
        }
        QVERIFY(answers[0] > 300 && answers[1] > 300);
    }

    void aTightLevelSoonHasAFirstSolution() {
        Random random{12};
        for (const Rule rule : kRules) {
            const Position level = oracle::randomLevel(random, {rule, 24, 8, 3});
            VERIFY_FOR(level, oracle::wins(level, solve(level, {.nodes = 300'000}).moves));
        }
    }

    void isRightInEveryPositionOfWholeGraphs() {
        Random random{4};
        std::size_t positions = 0;
        for (int round = 0; round < 900; ++round) {
            const auto graph = oracle::explore(oracle::randomSmallLevel(random, kRules[round % 3]));
            const auto answers = oracle::fewestMovesFromEach(graph);
            for (std::size_t at = 0; at < answers.size(); ++at, ++positions) {
                const Case known{graph.positions[at], answers[at].value_or(-1)};
                Catalogue catalogue{known.position};
                int bound = PourSpace{catalogue, known.position.rule}.start().bound;
                VERIFY_FOR(known.position, (bound == 0) == (known.answer == 0));
                if (HomeSpace::suits(catalogue, known.position.rule)) {
                    catalogue.addRoles();
                    bound = std::max(bound, HomeSpace{catalogue}.start().bound);
                }
                VERIFY_FOR(known.position, known.answer < 0 || bound <= known.answer);
                VERIFY_FOR(known.position, isRight(solve(known.position), known));
            }
        }
        QVERIFY(positions > 10'000);
    }

    void staysSoundAndRepeatableAtAnyNodeLimit() {
        for (const Case& known : casesIn("sort-hard")) {
            for (const std::uint64_t nodes : {0, 1, 50, 700, 6000}) {
                const Outcome outcome = solve(known.position, {.nodes = nodes});
                VERIFY_FOR(known.position, isSound(outcome, known));
                QCOMPARE(outcome.interruption,
                         outcome.isProved() ? Interruption::None : Interruption::Nodes);
                QVERIFY(outcome.nodes <= nodes + 10);
                QVERIFY(outcome.moves ==
                        solve(known.position, {.nodes = nodes, .threads = 4}).moves);
            }
        }
    }

    void staysSoundAtAnyMemoryLimit() {
        int interrupted = 0;
        for (const Case& known : casesIn("sort-hard")) {
            for (const std::size_t bytes : {0, 20'000, 100'000, 600'000}) {
                const Outcome outcome = solve(known.position, {.memoryBytes = bytes});
                VERIFY_FOR(known.position, isSound(outcome, known));
                QCOMPARE(outcome.interruption,
                         outcome.isProved() ? Interruption::None : Interruption::Memory);
                interrupted +=
                    outcome.interruption == Interruption::Memory && outcome.hasSolution();
            }
        }
        QVERIFY(interrupted > 0);
    }

    void streamsEverBetterNews() {
        const Case known = casesIn("sort-hard")[8];
        std::vector<Outcome> news;
        const Outcome outcome =
            solve(known.position, {}, {}, [&](const Outcome& now) { news.push_back(now); });
        QVERIFY(isRight(outcome, known));
        QVERIFY(std::ranges::count(news, Status::BestFound, &Outcome::status) > 1);
        for (std::size_t at = 1; at < news.size(); ++at) {
            const Outcome& before = news[at - 1];
            QVERIFY(isSound(news[at], known));
            QVERIFY(news[at].lowerBound >= before.lowerBound);
            QVERIFY(!before.hasSolution() || news[at].length() <= before.length());
        }
    }

    void solvesTheLargestLevelsAndStopsOnRequest() {
        for (const Rule rule : kRules) {
            const Position level = hugeLevel(rule);
            std::stop_source stop;
            const Outcome outcome =
                solve(level, {.nodes = 200'000}, stop.get_token(), [&](const Outcome& now) {
                    if (now.hasSolution()) {
                        stop.request_stop();
                    }
                });
            QVERIFY(oracle::wins(level, outcome.moves));
            QVERIFY(outcome.isProved() || outcome.interruption == Interruption::Stopped);
        }
    }

    void keepsToATimeLimit() {
        const Outcome outcome =
            solve(hugeLevel(Rule::Ball), {.time = std::chrono::milliseconds{0}});
        QCOMPARE(outcome.interruption, Interruption::Time);
    }
};

QTEST_APPLESS_MAIN(SolverTest)
#include "solver_test.moc"
