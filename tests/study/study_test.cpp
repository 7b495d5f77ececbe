#include "study/all_solutions.h"
#include "study/comparison.h"
#include "study/exercises.h"
#include "study/move_map.h"
#include "support/sort_oracle.h"
#include "support/zuma_oracle.h"
#include "zuma/explain/arcs.h"
#include "zuma/explain/shortcuts.h"
#include "zuma/test_cases.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::study;

namespace {

puzzle::Position positionOf(const char* text) {
    return *puzzle::parsePosition(text);
}

puzzle::Moves everyMoveOf(const puzzle::Position& position) {
    puzzle::Moves moves;
    if (const auto* row = std::get_if<zuma::Position>(&position)) {
        for (const Colour ball : row->hand) {
            for (int gap = 0; gap <= std::ssize(row->row); ++gap) {
                moves.emplace_back(zuma::Move{ball, gap});
            }
        }
        return moves;
    }
    const auto legal = legalMoves(std::get<sort::Position>(position));
    return {legal.begin(), legal.end()};
}

/// With no solver and no memory.
std::uint64_t winsIn(const puzzle::Position& position, int moves) {
    if (moves == 0 || puzzle::isWon(position)) {
        return moves == 0 && puzzle::isWon(position) ? 1 : 0;
    }
    std::vector<puzzle::Position> seen;
    std::uint64_t wins = 0;
    for (const puzzle::Move& move : everyMoveOf(position)) {
        const puzzle::Position next = puzzle::after(position, move);
        if (std::ranges::none_of(
                seen, [&](const auto& other) { return puzzle::isEquivalent(next, other); })) {
            seen.push_back(next);
            wins += winsIn(next, moves - 1);
        }
    }
    return wins;
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachMethodGivesItsKnownAnswer() {
        const auto answers = [](const char* text) {
            QList<int> lengths;
            for (const Run& each : compare(positionOf(text), {}).runs) {
                lengths += each.length.value_or(-2);
            }
            return lengths;
        };
        QCOMPARE(answers("zuma:RRWWRRBBRR/WB"), (QList{2, -1, 2, 2, 2, 2}));
        QCOMPARE(answers("zuma:WWRRBBWW/WRBRW"), (QList{2, 2, 2, 4, 2, 2}));
        QCOMPARE(answers("zuma:RYYR/*"), (QList{2, 2, 2, 2, 2, 2}));
        QCOMPARE(answers("zuma:RRR/B"), (QList{0, 0, 0, 0, 0, 0}));
        QCOMPARE(answers("sort:ball:2:AB,BA"), (QList{-1, -1, -1, -1}));
        const Comparison comparison = compare(positionOf("zuma:WWRRBBWW/WRBRW"), {});
        QCOMPARE(comparison.runs[3].estimates, (std::vector{4, 3, 0}));
        QCOMPARE(comparison.runs[4].estimates, (std::vector{2, 1, 0}));
        QVERIFY(comparison.isRight(comparison.runs[3]) == false);
    }

    void zumaMethodsAgreeWithTheOracleAndTheExplanations() {
        Random random{5};
        for (int round = 0; round < 100; ++round) {
            const zuma::Position row = round % 2 == 0
                                           ? zuma::oracle::wonGame(random, {12, 3, 3})
                                           : zuma::oracle::randomPuzzle(random, {7, 3, 3});
            QCOMPARE(run(Method::BreadthFirst, row).length,
                     zuma::oracle::fewestMoves(row).value_or(-1));
            QCOMPARE(run(Method::OwnColour, row).length,
                     answerBy(zuma::Shortcut::OwnColourOnly, row));
            QCOMPARE(run(Method::PairHeuristic, row).length,
                     answerBy(zuma::Shortcut::PairHeuristic, row));
            QCOMPARE(run(Method::DepthFirst, row).length, answerBy(zuma::Shortcut::FirstWin, row));
        }
    }

    void theColourCountsAreNeverTooHigh() {
        Random random{9};
        int exact = 0;
        for (int round = 0; round < 3000; ++round) {
            zuma::Position row = round % 2 == 0 ? zuma::oracle::wonGame(random, {12, 4, 4})
                                                : zuma::oracle::randomPuzzle(random, {7, 3, 4});
            if (round % 6 == 1) {
                row = {.row = row.row, .hasAnyBall = true};
            }
            const puzzle::Outcome truth = puzzle::solve(row);
            QVERIFY(truth.isProved());
            puzzle::Position position = puzzle::startOf(row);
            int left = truth.length();
            for (const puzzle::Move& move : truth.moves) {
                const int estimate = estimateOf(Method::ColourCounts, position);
                QVERIFY2(estimate <= left, puzzle::notationOf(position).c_str());
                exact += estimate == left-- && estimate > 1 ? 1 : 0;
                position = puzzle::after(position, move);
            }
            if (round < 200 && !row.hasAnyBall) {
                QCOMPARE(run(Method::ColourCounts, row).length, runOf(truth).length);
            }
        }
        QCOMPARE_GT(exact, 100);
    }

    void theSimpleBoundIsNeverTooHigh() {
        Random random{6};
        for (int round = 0; round < 240; ++round) {
            sort::Position level =
                sort::oracle::randomSmallLevel(random, static_cast<sort::Rule>(round % 4));
            level.goal = static_cast<sort::Goal>(round % 3);
            const auto graph = sort::oracle::explore(level);
            const auto distances = sort::oracle::fewestMovesFromEach(graph);
            for (std::size_t at = 0; at < distances.size(); ++at) {
                QVERIFY2(!distances[at] ||
                             estimateOf(Method::AStar, graph.positions[at]) <= *distances[at],
                         puzzle::notationOf(graph.positions[at]).c_str());
            }
            const int truth = distances.front().value_or(-1);
            QCOMPARE(run(Method::AStar, level).length, truth);
            QCOMPARE(run(Method::BreadthFirst, level).length, truth);
            const int first = *run(Method::DepthFirst, level).length;
            QVERIFY(truth < 0 ? first == -1 : first >= truth);
        }
    }

    void aMethodAtItsLimitGivesNoAnswer() {
        const auto hard = positionOf("zuma:RRYGGYYRRYYGGYRR/GGBBB");
        const Comparison comparison = compare(hard, {.nodes = 50});
        QVERIFY(!comparison.runs.front().length && !comparison.isRight(comparison.runs.front()));
        QCOMPARE(comparison.runs.front().states, 50U);
        QCOMPARE(comparison.runs.back().length, 5);
        QVERIFY(run(Method::BreadthFirst, hard, {.memoryBytes = 10'000}).interruption ==
                search::Interruption::Memory);
        QCOMPARE(tracedRun(Method::BreadthFirst, hard).trace.nodes.size(), kMostDrawnStates);
    }

    void solutionsAreCountedAsByBruteForce() {
        Random random{7};
        std::vector puzzles{positionOf("zuma:RRWWRRBBRR/WB"), positionOf("zuma:RRR/B"),
                            positionOf("sort:pour:2:AB,BA,-,-"),
                            positionOf("sort:ball:3:RBB,BRR,-,-")};
        for (int round = 0; round < 40; ++round) {
            puzzles.emplace_back(zuma::oracle::wonGame(random, {9, 3, 1 + round % 3}));
        }
        for (const puzzle::Position& each : puzzles) {
            const puzzle::Outcome outcome = puzzle::solve(each);
            const AllSolutions all = allSolutionsOf(each, outcome);
            QVERIFY(all.isExact);
            QCOMPARE(all.count, winsIn(puzzle::startOf(each), outcome.length()));
            QCOMPARE(all.listed.size(), all.count);
        }
    }

    void aCountThatIsCutShortSaysSo() {
        const auto level = positionOf("sort:ball:4:RGBY,BYRG,GRYB,YBGR,-,-");
        const puzzle::Outcome outcome = puzzle::solve(level);
        const AllSolutions all = allSolutionsOf(level, outcome);
        const AllSolutions some = allSolutionsOf(level, outcome, {.nodes = 300});
        QVERIFY(all.isExact && !some.isExact);
        QVERIFY(some.count > 0 && some.count < all.count);
    }

    void arcsNestAndAddUpToTheMoves() {
        Random random{8};
        for (int round = 0; round < 200; ++round) {
            const zuma::Position row = zuma::oracle::wonGame(random, {30, 3, 6});
            std::vector<zuma::Move> moves;
            for (const puzzle::Move& move : puzzle::solve(row).moves) {
                moves.push_back(std::get<zuma::Move>(move));
            }
            const auto [balls, arcs] = arcsOf(row, moves);
            std::vector<int> levels(balls.size());
            int cost = 0;
            for (const auto& arc : arcs) {
                cost += arc.cost;
                for (int ball = arc.balls.front(); ball <= arc.balls.back(); ++ball) {
                    const bool isOwn = std::ranges::count(arc.balls, ball) == 1;
                    QVERIFY(isOwn ? levels[ball] == 0 &&
                                        balls[ball].colour == balls[arc.balls[0]].colour
                                  : levels[ball] > 0 && levels[ball] < arc.level);
                    levels[ball] = isOwn ? arc.level : levels[ball];
                }
            }
            QCOMPARE(cost, std::ssize(moves));
            QCOMPARE(std::ranges::count(levels, 0), 0);
        }
    }

    void theMoveMapRatesEveryFirstMove() {
        const auto row = positionOf("zuma:RRYY/RY");
        QString grades;
        for (const RatedMove& each : moveMapOf(row, puzzle::solve(row), {})) {
            grades += each.rating.grade == puzzle::Rating::Grade::Best ? u'*' : u'x';
        }
        QCOMPARE(grades, "***x**x***");
    }

    void exercisesRise() {
        for (const puzzle::Game game : {puzzle::Game::Zuma, puzzle::Game::Sort}) {
            std::vector<int> lengths;
            for (const Exercise& each : exercisesOf(*risingPuzzles(game, 6, 3), {})) {
                lengths.push_back(each.outcome.length());
            }
            QVERIFY(lengths.size() == 6 && std::ranges::is_sorted(lengths) &&
                    lengths.front() < lengths.back());
        }
    }

    void ballSortExercisesFitOnPaper() {
        for (const int count : {1, kUsualExercises, kMostGeneratedExercises}) {
            const auto puzzles = risingPuzzles(puzzle::Game::Sort, count, count);
            QVERIFY(puzzles && std::ssize(*puzzles) == count);
            for (const Exercise& each : exercisesOf(*puzzles, {})) {
                const auto& level = std::get<sort::Position>(each.puzzle.opening);
                QVERIFY(level.tubeCount() <= 6 && level.tubes[0].capacity <= 4);
                QVERIFY(each.outcome.length() >= 5 && each.outcome.length() <= 12);
            }
        }
    }

    void aShortWorksheetRepeatsNoLevelInOtherColours() {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            QSet<QString> seen;
            const auto puzzles = risingPuzzles(puzzle::Game::Sort, kUsualExercises, seed);
            for (const puzzle::Puzzle& each : *puzzles) {
                // Each ball is named by the place of the first of its colour.
                QString balls;
                for (const sort::Tube& tube : std::get<sort::Position>(each.opening).tubes) {
                    balls += QString::fromStdString(symbolsOf(tube.balls));
                }
                QString pattern;
                for (const QChar ball : balls) {
                    pattern += QString::number(balls.indexOf(ball), 16);
                }
                seen += pattern;
            }
            QCOMPARE(seen.size(), kUsualExercises);
        }
    }

    void casesKeepToOtherLimitsAndSlowOnesAreSlowest() {
        std::map<bool, std::uint64_t> states;
        const auto cases = zuma::testCases({1, 4, {12, 4, 4}, true});
        for (const auto& [made, label] : *cases) {
            QVERIFY(made.opening.row.size() <= 12 && made.opening.hand.size() <= 4);
            QVERIFY(symbolsOf(made.opening.row).find('W') == std::string::npos);
            const Run plain = run(Method::BreadthFirst, made.opening);
            QCOMPARE(plain.length, made.answer);
            states[label == "slow"] = std::max(states[label == "slow"], plain.states);
        }
        QVERIFY(states[true] > states[false]);
    }
};

QTEST_APPLESS_MAIN(StudyTest)
#include "study_test.moc"
