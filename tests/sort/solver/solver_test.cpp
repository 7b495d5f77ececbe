#include "sort/notation.h"
#include "sort/solver/beam.h"
#include "sort/solver/best_first.h"
#include "sort/solver/dig_space.h"
#include "sort/solver/home_space.h"
#include "sort/solver/node_store.h"
#include "sort/solver/pooled_space.h"
#include "sort/solver/pour_space.h"
#include "sort/solver/solver.h"
#include "support/known_answers.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::sort;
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

Position withTubes(Position position, const std::vector<int>& capacities) {
    for (const int capacity : capacities) {
        position.tubes.push_back({{}, capacity});
    }
    return position;
}

/// Adds a colour that is sorted in two tubes, which rules out HomeSpace and all forced moves.
Position withoutUniformCuts(Position position) {
    position.tubes.insert(position.tubes.end(), 2,
                          {Balls(kMaxCapacity, Colour{'z'}), kMaxCapacity});
    return position;
}

/// A* by itself, from the first node on so many threads.
Outcome provedIn(Space& space, Rule rule, int threads = 1) {
    search::Budget budget{{}, {}};
    search::WorkerPool pool{budget, threads};
    Bounds bounds{rule, budget};
    BestFirst proof{space, Aim::Shortest, pool, bounds};
    while (!bounds.isSettled()) {
        proof.advance(1000);
    }
    return bounds.outcome();
}

/// Deepening by itself, on a level that has a solution.
Outcome provedPooled(const Position& level, int threads, std::size_t memoBytes) {
    Catalogue catalogue{level};
    catalogue.addRoles();
    PooledSpace space{catalogue, memoBytes};
    search::Budget budget{{.nodes = 10'000'000}, {}};
    search::WorkerPool pool{budget, threads};
    Bounds bounds{level.rule, budget};
    BestFirst proof{space, Aim::Deepening, pool, bounds};
    while (!bounds.isSettled() && !budget.exhausted()) {
        proof.advance(1000);
    }
    return bounds.outcome();
}

/// Under `ball`, with so many full tubes' worth of each colour, and no more balls than that in a
/// tube.
Position repeatedLevel(Random& random, const std::vector<int>& tubesOfColours, int capacity,
                       int empties, bool isPartFilled) {
    Position level{.rule = Rule::Ball, .capacity = capacity};
    Balls balls;
    for (char symbol = 'A'; const int tubes : tubesOfColours) {
        balls.insert(balls.end(), static_cast<std::size_t>(tubes) * capacity, Colour{symbol++});
    }
    const int full = static_cast<int>(balls.size()) / capacity;
    level.tubes.assign(full + empties, {{}, capacity});
    while (!balls.empty()) {
        Tube& tube = level.tubes[random.below(isPartFilled ? full + empties : full)];
        if (tube.room() > 0) {
            std::swap(balls[random.below(static_cast<int>(balls.size()))], balls.back());
            tube.balls.push_back(balls.back());
            balls.pop_back();
        }
    }
    return level;
}

Case caseOf(const Position& level, const Outcome& proved) {
    return {level, proved.hasSolution() ? proved.length() : -1};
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

    void declaredParkingChangesNoAnswer() {
        Random random{9};
        int shortened = 0;
        for (int round = 0; round < 1200; ++round) {
            const Position level =
                oracle::randomLevel(random, {Rule::Ball, random.between(2, 3), random.between(3, 5),
                                             random.between(1, 2), random.between(1, 3),
                                             round % 3 == 0, round % 4 == 0});
            Catalogue catalogue{level};
            catalogue.addRoles();
            PourSpace undeclared{catalogue, Rule::Ball};
            PourSpace declared{catalogue, Rule::Ball, PourSpace::Parking::Declared};
            const Outcome plain = provedIn(undeclared, Rule::Ball);
            const Outcome cut = provedIn(declared, Rule::Ball);
            VERIFY_FOR(level, isRight(cut, caseOf(level, plain)));
            shortened += cut.nodes < plain.nodes ? 1 : 0;
        }
        QVERIFY(shortened > 50);
    }

    void pooledHomesAgreeWithPlainSearch() {
        Random random{13};
        int solvable = 0;
        for (int round = 0; round < 600; ++round) {
            const Case known = solvedPlainly(repeatedLevel(random, {2, random.between(1, 2)},
                                                           random.between(2, 3 + round % 2),
                                                           random.between(1, 2), round % 3 == 0));
            if (known.answer >= 0) {
                ++solvable;
                VERIFY_FOR(known.position,
                           isRight(provedPooled(known.position, 1, search::kMegabyte), known));
            }
        }
        QVERIFY(solvable > 400);
    }

    void pooledHomesChangeNoAnswerOfLargerLevels() {
        const int rounds = std::max(1000, qEnvironmentVariableIntValue("MARBLEWISE_LEVELS"));
        Random random{14};
        int solvable = 0;
        for (int round = 0; round < rounds; ++round) {
            std::vector<int> tubes(random.between(2, 4));
            std::ranges::generate(tubes,
                                  [&] { return random.between(1, tubes.size() == 4 ? 2 : 3); });
            const Position level =
                repeatedLevel(random, tubes, random.between(3, tubes.size() == 2 ? 7 : 5),
                              random.between(1, 3), round % 3 == 0);
            const Catalogue catalogue{level};
            PourSpace pours{catalogue, Rule::Ball};
            if (const Outcome plain = provedIn(pours, Rule::Ball); plain.hasSolution()) {
                ++solvable;
                const Outcome pooled = provedPooled(level, round % 10 == 0 ? 2 : 1,
                                                    round % 4 == 0 ? 0 : search::kMegabyte);
                VERIFY_FOR(level, isRight(pooled, caseOf(level, plain)));
            }
        }
        QVERIFY(solvable > rounds / 2);
    }

    void aLevelWithRepeatedColoursIsProvedInFewNodes() {
        Random random{15};
        const Position level = repeatedLevel(random, {2, 2, 2, 2, 2}, 8, 2, false);
        const Outcome outcome = solve(level, {.nodes = 1'000'000});
        QVERIFY(outcome.nodes > 1U << 16); // It outlasts the head start.
        QCOMPARE(outcome.status, Status::Optimal);
        QVERIFY(oracle::wins(level, outcome.moves));
        for (const std::size_t bytes : {100'000, 2'000'000}) {
            QVERIFY(isSound(solve(level, {.memoryBytes = bytes, .nodes = 200'000}),
                            caseOf(level, outcome)));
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

    void shardsAgreeWithPlainSearch() {
        Random random{11};
        for (int round = 0; round < 150; ++round) {
            const Case known = solvedPlainly(oracle::randomSmallLevel(random, kRules[round % 3]));
            const Catalogue catalogue{known.position};
            PourSpace space{catalogue, known.position.rule};
            VERIFY_FOR(known.position,
                       isRight(provedIn(space, known.position.rule, 2 + round % 2), known));
        }
    }

    void shardsProveKnownAnswers() {
        for (const Case& known : casesIn("sort-hard")) {
            if (Catalogue catalogue{known.position};
                HomeSpace::suits(catalogue, known.position.rule)) {
                catalogue.addRoles();
                HomeSpace space{catalogue};
                VERIFY_FOR(known.position, isRight(provedIn(space, Rule::Ball, 3), known));
            }
        }
    }

    void aSearchByLengthIsExactWhenWideAndLegalWhenNarrow() {
        Random random{16};
        for (int round = 0; round < 100; ++round) {
            const Position level = oracle::randomLevel(random, {Rule::Ball, 5, 5, 2});
            Catalogue catalogue{level};
            catalogue.addRoles();
            HomeSpace space{catalogue};
            search::Budget budget{{}, {}};
            Bounds bounds{level.rule, budget};
            searchByLength(space, 2, budget, bounds);
            VERIFY_FOR(level, !bounds.hasSolution() || oracle::wins(level, bounds.outcome().moves));
            searchByLength(space, 1U << 20, budget, bounds);
            QCOMPARE(bounds.outcome().length(), solve(level).length());
        }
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

    void beamsFindOnlyLegalSolutions() {
        Random random{8};
        int found = 0;
        for (int round = 0; round < 3000; ++round) {
            const Position level = oracle::randomLevel(
                random, {kRules[round % 3], random.between(2, 8), random.between(2, 8),
                         random.between(1, 4), round % 4, round % 5 < 2, round % 7 < 2});
            const Catalogue catalogue{level};
            search::Budget budget{{.nodes = 2000}, {}};
            Bounds bounds{level.rule, budget};
            DigSpace space{catalogue, level.rule};
            searchBeam(space, {.difficulty = 1}, 3, budget, bounds);
            found += bounds.hasSolution() ? 1 : 0;
            VERIFY_FOR(level, !bounds.hasSolution() || oracle::wins(level, bounds.outcome().moves));
        }
        QVERIFY(found > 1000);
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

    void storesAPositionOfFourteenTubesInFortyEightBytes() {
        Random random{5};
        Catalogue catalogue{oracle::randomLevel(random, {Rule::Ball, 12, 4, 2})};
        catalogue.addRoles();
        for (const std::size_t megabytes : {8, 10, 12, 14}) {
            search::Budget budget{{.memoryBytes = megabytes * search::kMegabyte}, {}};
            NodeStore nodes{catalogue, budget};
            while (!budget.exhausted()) {
                nodes.add({catalogue.opening(), static_cast<std::uint32_t>(random.next())}, kNoNode,
                          0);
            }
            QVERIFY(nodes.size() >= megabytes * search::kMegabyte / 48);
        }
    }

    void tellsPositionsApartByTheirTubesAlone() {
        const Catalogue catalogue{*parsePosition("ball:2:AB,BA,-")};
        search::Budget budget{{}, {}};
        NodeStore nodes{catalogue, budget};
        Child child{catalogue.opening(), 7};
        QVERIFY(nodes.add(child, kNoNode, 5) != kNoNode);
        std::swap(child.cells[0], child.cells[2]);
        QCOMPARE(nodes.add(child, kNoNode, 5), kNoNode);
        QVERIFY(nodes.add(child, kNoNode, 4) != kNoNode);
        child.cells[1] = child.cells[0];
        QVERIFY(nodes.add(child, kNoNode, 5) != kNoNode);
    }

    void findsTheSmallestExtraTubes() {
        Random random{6};
        int several = 0;
        for (int round = 0; round < 90; ++round) {
            const Position level =
                oracle::randomLevel(random, {kRules[round % 3], 4, random.between(3, 4), 0});
            std::vector<int> expected{1};
            while (!oracle::fewestMoves(withTubes(level, expected))) {
                ++(expected.back() < level.capacity ? expected.back() : expected.emplace_back());
            }
            several += expected.size() > 1 ? 1 : 0;
            const ExtraTubes extra = smallestExtraTubes(level);
            VERIFY_FOR(level, extra.capacities == expected && extra.smallestProved);
        }
        QVERIFY(several > 0);
    }

    void claimsNoMoreOfExtraTubesThanItProved() {
        Random random{7};
        const Position level = oracle::randomLevel(random, {Rule::Pour, 16, 5, 1});
        const ExtraTubes smallest = smallestExtraTubes(level);
        QVERIFY(smallest.smallestProved);
        int unproved = 0;
        for (std::uint64_t nodes = 1; nodes < 100'000; nodes += 1 + nodes / 2) {
            const ExtraTubes extra = smallestExtraTubes(level, {.nodes = nodes});
            QVERIFY(!extra.smallestProved || extra.capacities == smallest.capacities);
            if (!extra.capacities.empty()) {
                QVERIFY(findAnySolution(withTubes(level, extra.capacities)).hasSolution());
                unproved += extra.smallestProved ? 0 : 1;
            }
        }
        QVERIFY(unproved > 0);
    }
};

QTEST_APPLESS_MAIN(SolverTest)
#include "solver_test.moc"
