#include "sort/notation.h"
#include "sort/solver/beam.h"
#include "sort/solver/best_first.h"
#include "sort/solver/spaces/dig_space.h"
#include "sort/solver/spaces/home_space.h"
#include "sort/solver/spaces/pooled_space.h"
#include "sort/solver/spaces/pour_space.h"
#include "support/known_answers.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::sort;
using known::caseOf;
using known::solvedPlainly;
using search::Status;

namespace {

/// The proof by itself, from the first node on so many threads.
Outcome provedIn(Space& space, Rule rule, int threads = 1, Aim aim = Aim::Shortest) {
    search::Budget budget{{.nodes = 50'000'000}, {}};
    search::WorkerPool pool{budget, threads};
    Bounds bounds{rule, budget};
    BestFirst proof{space, aim, pool, bounds};
    while (!bounds.isSettled() && !budget.exhausted()) {
        proof.advance(1000);
    }
    return bounds.outcome();
}

/// The level must have a solution.
Outcome provedPooled(const Position& level, int threads, std::size_t memoBytes) {
    Catalogue catalogue{level};
    catalogue.addRoles();
    PooledSpace space{catalogue, memoBytes};
    return provedIn(space, level.rule, threads, Aim::Deepening);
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

} // namespace

#define VERIFY_FOR(position, condition) QVERIFY2(condition, notationOf(position).c_str())

/// The spaces, the searches and the store, each by itself.
class PartsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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
            const auto known = solvedPlainly(repeatedLevel(random, {2, random.between(1, 2)},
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
            std::vector<int> tubes(random.between(2, 6));
            std::ranges::generate(tubes,
                                  [&] { return random.between(1, tubes.size() >= 4 ? 2 : 3); });
            const Position level = repeatedLevel(
                random, tubes, random.between(3, std::max(4, 9 - static_cast<int>(tubes.size()))),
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

    void shardsAgreeWithPlainSearch() {
        Random random{11};
        for (int round = 0; round < 150; ++round) {
            const auto known =
                solvedPlainly(oracle::randomSmallLevel(random, static_cast<Rule>(round % 3)));
            const Catalogue catalogue{known.position};
            PourSpace space{catalogue, known.position.rule};
            VERIFY_FOR(known.position,
                       isRight(provedIn(space, known.position.rule, 2 + round % 2), known));
        }
    }

    void shardsProveKnownAnswers() {
        for (const auto& known : known::casesIn<Position>("sort-hard", parsePosition)) {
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
            search::WorkerPool pool{budget, 1 + round % 2};
            searchByLengths(space, std::array<std::size_t, 1>{2}, pool, bounds);
            VERIFY_FOR(level, !bounds.hasSolution() || oracle::wins(level, bounds.outcome().moves));
            searchByLengths(space, std::array<std::size_t, 2>{1, 1U << 20}, pool, bounds);
            QCOMPARE(bounds.outcome().length(), solve(level).length());
        }
    }

    void beamsFindOnlyLegalSolutions() {
        Random random{8};
        int found = 0;
        for (int round = 0; round < 3000; ++round) {
            const Position level = oracle::randomLevel(
                random, {static_cast<Rule>(round % 3), random.between(2, 8), random.between(2, 8),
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
};

QTEST_APPLESS_MAIN(PartsTest)
#include "parts_test.moc"
