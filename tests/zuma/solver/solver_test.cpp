#include "support/known_answers.h"
#include "zuma/notation.h"
#include "zuma/solver/move_search.h"
#include "zuma/solver/scarce_hues.h"
#include "zuma/solver/solver.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::zuma;
using known::solvedPlainly;
using search::Interruption;
using search::Status;

namespace {

using Case = known::Case<Position>;

std::vector<Case> casesIn(const QString& table) {
    return known::casesIn<Position>(table, parsePosition);
}

Board boardOf(const Position& position) {
    Board board{.hues = kColourCount};
    for (const Colour ball : position.row) {
        board.row.push_back(kColourSymbols.find(symbolOf(ball)));
    }
    for (const Colour ball : position.hand) {
        ++board.hand[kColourSymbols.find(symbolOf(ball))];
    }
    return board;
}

/// A row in which groups of A and B stand in each other's way, with a hand of at most four.
Position nearDeadlock(Random& random) {
    const auto oneOf = [&](const std::vector<std::string>& choices) {
        return choices[random.below(static_cast<int>(choices.size()))];
    };
    std::string row = oneOf({"AA", "AA", "A"});
    row += oneOf({"BCCBB", "BBCCB", "BBCCBB", "BB"});
    row += oneOf({"AA", "AA", "A", "ACCAA"});
    row += oneOf({"BCCBB", "BBCCB", "BBCCBB", "BB"});
    row += oneOf({"AA", "A"});
    std::string hand(std::ranges::count(row, 'C') / 2, 'C');
    for (const int size = random.between(3, 4); std::ssize(hand) < size;) {
        hand += oneOf({"A", "A", "B", "C"});
    }
    return {ballsOf(row), ballsOf(hand)};
}

Position operator+(Position left, const Position& right) {
    left.row.insert(left.row.end(), right.row.begin(), right.row.end());
    left.hand.insert(left.hand.end(), right.hand.begin(), right.hand.end());
    return left;
}

} // namespace

#define VERIFY_FOR(position, statement) QVERIFY2(statement, notationOf(position).c_str())

class SolverTest : public QObject {
    Q_OBJECT

    std::vector<Case> m_small; ///< Answered by plain search.
    std::vector<Case> m_deadlocks = casesIn("zuma-deadlock");

private Q_SLOTS:
    void provesKnownAnswersForTheAnyHand() {
        const auto cases = casesIn("zuma-any-hand");
        QCOMPARE(cases.size(), 50U);
        for (const Case& known : cases) {
            QVERIFY2(isRight(solve(known.position), known), notationOf(known.position).c_str());
        }
    }

    void theAnyHandIsAsGoodAsALargeOne() {
        Random random{9};
        for (int round = 0; round < 300; ++round) {
            Position large =
                oracle::randomPuzzle(random, {random.between(2, 24), random.between(2, 4), 1});
            const Position any{large.row, {}, true};
            large.hand.clear();
            const Balls colours = everyColour(large.row);
            for (const Colour colour : std::span{colours}.first(6)) {
                large.hand.insert(large.hand.end(), 30, colour);
            }
            QVERIFY2(isRight(solve(any), Case{any, solve(large).length()}),
                     notationOf(any).c_str());
        }
    }

    void initTestCase() {
        QVERIFY(!m_deadlocks.empty());
        Random random{1};
        for (int count = 0; count < 500; ++count) {
            const oracle::Size size{random.between(1, 13), random.between(2, 3),
                                    random.between(2, 4)};
            m_small.push_back(solvedPlainly(oracle::randomPuzzle(random, size)));
        }
        for (int count = 0; count < 100; ++count) {
            m_small.push_back(solvedPlainly(oracle::wonGame(random, {14, 4, 4})));
            m_small.push_back(solvedPlainly(nearDeadlock(random)));
        }
    }

    void answers_data() {
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<int>("answer");
        const auto row = [](const char* name, const char* puzzle, int answer) {
            QTest::newRow(name) << puzzle << answer;
        };
        row("empty row", "/R", 0);
        row("empty hand", "R/", -1);
        row("clears itself", "RRBBBR/", 0);
        row("settles first", "RRBBBRRR/R", 1);
        row("must split a pair", "RRWWRRBBRR/WB", 2);
        row("needs a colour that the row lacks", "RRYGGYYRRYYGGYRR/GGBBB", 5);
        row("cheaper than its runs", "WWRRBBWW/WRBRW", 2);
        row("splits the middle of four", "RYYRRYYR/YYYYY", 5);
        row("splits a pair before a gap closes", "AADDBBDDBBDDBCAADDAABBDA/BBBCCDDCB", 5);
    }

    void answers() {
        QFETCH(QString, puzzle);
        QFETCH(int, answer);
        const Position position = *parsePosition(puzzle.toStdString());
        QVERIFY(isRight(solve(position), Case{position, answer}));
    }

    void agreesWithTheTables() {
        for (const char* table : {"zuma-published", "zuma-medium", "zuma-deadlock", "zuma-large"}) {
            const std::vector<Case> cases = casesIn(table);
            QVERIFY2(!cases.empty(), table);
            for (const Case& known : cases) {
                VERIFY_FOR(known.position, isRight(solve(known.position), known));
            }
        }
    }

    void agreesWithPlainSearch() {
        for (const Case& known : m_small) {
            VERIFY_FOR(known.position, isRight(solve(known.position), known));
        }
    }

    void boundNeverExceedsTheTruth() {
        search::Budget budget{{}, {}};
        SpanBound bound{budget};
        for (const std::vector<Case>* cases : {&m_small, &m_deadlocks}) {
            for (const auto& [position, answer] : *cases) {
                VERIFY_FOR(position, answer < 0 || bound.estimate(boardOf(position), {}) <= answer);
            }
        }
    }

    void scarceHuesRefuteOnlyWhatHasNoWin() {
        const auto isRefuted = [](const Position& position) {
            search::Budget budget{{}, {}};
            const Board board = boardOf(position);
            return ScarceHues{board, budget}.refutesWithin(
                std::numeric_limits<std::uint64_t>::max());
        };
        int refuted = 0;
        for (const std::vector<Case>* cases : {&m_small, &m_deadlocks}) {
            for (const auto& [position, answer] : *cases) {
                const bool hasNoWin = isRefuted(position);
                VERIFY_FOR(position, answer < 0 || !hasNoWin);
                refuted += hasNoWin ? 1 : 0;
            }
        }
        QVERIFY(refuted > 100);
        // These hands have no ball to spare.
        Random random{9};
        for (int count = 0; count < 500; ++count) {
            const Position position =
                oracle::wonGame(random, {60, random.between(2, 12), random.between(1, 20)});
            VERIFY_FOR(position, !isRefuted(position));
        }
    }

    void searchOverMovesIsExactByItself() {
        search::Budget budget{{}, {}};
        SpanBound bound{budget};
        for (const std::vector<Case>* cases : {&m_small, &m_deadlocks}) {
            for (const auto& [position, answer] : *cases) {
                const Board board = boardOf(position);
                Bounds bounds{board};
                searchMoves(board, bound, budget, bounds);
                VERIFY_FOR(position, (bounds.win() ? std::ssize(*bounds.win()) : -1) == answer);
            }
        }
    }

    void winsGamesPlayedBackwards() {
        Random random{2};
        for (int count = 0; count < 1500; ++count) {
            const oracle::Size size{80, random.between(2, 12), random.between(1, 20)};
            const Position position = oracle::wonGame(random, size);
            const Outcome outcome = solve(position);
            VERIFY_FOR(position, outcome.status == Status::Optimal);
            VERIFY_FOR(position, oracle::wins(position, outcome.moves));
        }
    }

    /// Prices, ties and narrow fronts all take another course in the mirror.
    void tightHandsHaveOneAnswer() {
        Random random{3};
        for (int count = 0; count < 300; ++count) {
            Position position = oracle::randomPuzzle(random, {60, 5, random.between(14, 24)});
            const Outcome outcome = solve(position);
            std::ranges::reverse(position.row);
            const Case mirrored{position, outcome.hasSolution() ? outcome.length() : -1};
            VERIFY_FOR(position, isRight(solve(position), mirrored));
        }
    }

    void solvesTheLargestPuzzles() {
        Random random{4};
        for (const Position& position : {oracle::randomPuzzle(random, {kMaxRow, 2, kMaxHand}),
                                         oracle::randomPuzzle(random, {kMaxRow, 5, kMaxHand}),
                                         oracle::wonGame(random, {kMaxRow, kColourCount, 120})}) {
            const Outcome outcome = solve(position, {.nodes = 50'000'000});
            VERIFY_FOR(position, outcome.status == Status::Optimal);
            VERIFY_FOR(position, oracle::wins(position, outcome.moves));
        }
    }

    void takesEveryColour() {
        Position position;
        for (const Colour colour : ballsOf(kColourSymbols)) {
            position = position + Position{{colour}, {colour, colour}};
        }
        QVERIFY(isRight(solve(position), Case{position, 2 * kColourCount}));
        position.hand.pop_back();
        QCOMPARE(solve(position).status, Status::Unsolvable);
    }

    void pairsBesideADeadlockCostLittle() {
        const Position pairs = *parsePosition("PPQQRRSSTTUUVVWWXXYY/PQRSTUVWXY");
        for (const auto& [deadlock, answer] : m_deadlocks) {
            const std::uint64_t alone = solve(deadlock).nodes;
            for (const Position& position : {deadlock + pairs, pairs + deadlock}) {
                const Outcome outcome = solve(position, {.nodes = 30 * alone});
                VERIFY_FOR(position, outcome.isProved());
                // A pair's third ball may serve as a spacer, so pairs can only help.
                VERIFY_FOR(position,
                           !outcome.hasSolution() || oracle::wins(position, outcome.moves));
                VERIFY_FOR(position, answer < 0 || (outcome.hasSolution() &&
                                                    outcome.length() <= answer + 10));
            }
        }
    }

    void isSoundAtEveryNodeLimit() {
        std::vector<Case> cases = casesIn("zuma-large");
        cases.insert(cases.end(), m_deadlocks.begin(), m_deadlocks.end());
        int unprovedWins = 0;
        for (const Case& known : cases) {
            Outcome outcome;
            for (std::uint64_t nodes = 0; !outcome.isProved(); nodes += 1 + nodes / 3) {
                outcome = solve(known.position, {.nodes = nodes});
                VERIFY_FOR(known.position, isSound(outcome, known));
                QCOMPARE(outcome.interruption,
                         outcome.isProved() ? Interruption::None : Interruption::Nodes);
                unprovedWins += outcome.status == Status::BestFound ? 1 : 0;

                const Outcome again = solve(known.position, {.nodes = nodes});
                QVERIFY(again.moves == outcome.moves && again.nodes == outcome.nodes);
            }
        }
        QVERIFY(unprovedWins > 0);
    }

    void isSoundAtEveryMemoryLimit() {
        for (const Case& known : m_deadlocks) {
            Outcome outcome;
            for (std::size_t bytes = 1000; !outcome.isProved(); bytes *= 2) {
                outcome = solve(known.position, {.memoryBytes = bytes});
                VERIFY_FOR(known.position, isSound(outcome, known));
                QCOMPARE(outcome.interruption,
                         outcome.isProved() ? Interruption::None : Interruption::Memory);
            }
        }
    }

    void obeysLimitsInsideTheBound() {
        Random random{5};
        const Position position = oracle::randomPuzzle(random, {kMaxRow, 5, kMaxHand});
        QCOMPARE(solve(position, {.time = std::chrono::milliseconds{0}}).interruption,
                 Interruption::Time);
        QCOMPARE(solve(position, {.memoryBytes = search::kMegabyte}).interruption,
                 Interruption::Memory);
        const Outcome outcome = solve(position, {.nodes = 10'000});
        QCOMPARE(outcome.status, Status::Unknown);
        QVERIFY(outcome.nodes < 11'000);
    }

    void stopsWhenAsked() {
        Random random{6};
        const Position position = oracle::randomPuzzle(random, {kMaxRow, 5, 100});
        std::stop_source source;
        std::uint64_t nodesAtStop = 0;
        const Outcome outcome = solve(position, {}, source.get_token(), [&](const Outcome& soFar) {
            if (source.request_stop()) {
                nodesAtStop = soFar.nodes;
            }
        });
        QCOMPARE(outcome.interruption, Interruption::Stopped);
        QVERIFY(outcome.lowerBound > 0);
        QVERIFY(outcome.nodes - nodesAtStop < 2000);
    }

    void streamsOnlyImprovements() {
        for (const Case& known : m_deadlocks) {
            std::vector<Outcome> reports{{}};
            solve(known.position, {}, {}, [&](const Outcome& soFar) { reports.push_back(soFar); });
            for (std::size_t index = 1; index < reports.size(); ++index) {
                const Outcome& before = reports[index - 1];
                const Outcome& now = reports[index];
                VERIFY_FOR(known.position, isSound(now, known));
                VERIFY_FOR(known.position,
                           now.isProved() || now.lowerBound > before.lowerBound ||
                               (now.hasSolution() &&
                                (!before.hasSolution() || now.length() < before.length())));
            }
            VERIFY_FOR(known.position, reports.back().isProved());
        }
    }
};

QTEST_APPLESS_MAIN(SolverTest)
#include "solver_test.moc"
