#include "puzzle/generator.h"
#include "puzzle/series.h"
#include "support/zuma_oracle.h"
#include "zuma/explain/shortcuts.h"
#include "zuma/test_cases.h"

#include <QTest>

#include <map>
#include <set>

using namespace marblewise;
using namespace marblewise::puzzle;
using Code = Problem::Code;
using enum Difficulty;

namespace {

/// Breadth-first search over every move.
int plainSortPar(const sort::Position& opening) {
    std::set<std::string> seen;
    std::vector level{opening};
    for (int moves = 0; !level.empty(); ++moves) {
        std::vector<sort::Position> next;
        for (const sort::Position& position : level) {
            if (isWon(position)) {
                return moves;
            }
            for (const sort::Move move : legalMoves(position)) {
                const sort::Position after = play(position, move).after;
                if (seen.insert(notationOf(Position{after})).second) {
                    next.push_back(after);
                }
            }
        }
        level = std::move(next);
    }
    return -1;
}

int plainZumaPar(const zuma::Position& position) {
    return zuma::oracle::fewestMoves(position).value_or(-1);
}

/// Whether so many moves can win with no ball put between two of another colour.
bool winsWithoutSplit(const zuma::Position& position, int moves) {
    const Balls& row = position.row;
    for (const Colour colour : std::set<Colour>{position.hand.begin(), position.hand.end()}) {
        for (int gap = 0; gap <= std::ssize(row) && moves > 0; ++gap) {
            const bool splits =
                gap > 0 && gap < std::ssize(row) && row[gap - 1] == row[gap] && row[gap] != colour;
            if (!splits && winsWithoutSplit(play(position, {colour, gap}).after, moves - 1)) {
                return true;
            }
        }
    }
    return row.empty();
}

int bestFirstMoves(const Generated& made) {
    const auto& opening = std::get<zuma::Position>(made.opening);
    int count = 0;
    for (const Colour colour : std::set<Colour>{opening.hand.begin(), opening.hand.end()}) {
        for (int gap = 0; gap <= std::ssize(opening.row); ++gap) {
            const Outcome rest = solve(Position{play(opening, {colour, gap}).after});
            count += rest.hasSolution() && rest.length() < made.par ? 1 : 0;
        }
    }
    return count;
}

/// All at the size of the medium preset.
int totalOverSeeds(Game game, Difficulty difficulty, int (*measure)(const Generated&)) {
    Recipe recipe = presetFor(game, Medium);
    recipe.difficulty = difficulty;
    int total = 0;
    for (; recipe.seed < 10; ++recipe.seed) {
        total += measure(*generate(recipe));
    }
    return total;
}

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySeriesGoesOnAndRises() {
        for (const auto& [game, series] : {std::pair{Game::Zuma, Series::Endless},
                                           {Game::Sort, Series::Endless},
                                           {Game::Sort, Series::Mystery}}) {
            int par = 0;
            for (const int number : {1, 18, 100'002}) {
                const auto made = generateInSeries(game, series, number);
                QVERIFY2(made, qPrintable(QString::number(number)));
                QCOMPARE_GT(made->par, par);
                QCOMPARE(solve(made->opening).length(), made->par);
                par = number == 1 ? made->par : par;
            }
        }
    }

    void theDailyPuzzleFollowsTheDateAlone() {
        const auto on = [](int day) {
            return generateInSeries(Game::Sort, Series::Daily, day)->opening;
        };
        QVERIFY(on(2'461'400) == on(2'461'400) && on(2'461'400) != on(2'461'401));
    }

    void seedsArePinned_data() {
        QTest::addColumn<QString>("expected");
        QTest::addColumn<Recipe>("recipe");
        const auto add = [](Game game, Difficulty difficulty, const char* expected) {
            Recipe recipe = presetFor(game, difficulty);
            recipe.seed = 7;
            QTest::newRow(expected) << QString{expected} << recipe;
        };
        add(Game::Zuma, Easy, "zuma:BYYRRYYRR/RRRBB");
        add(Game::Zuma, Hard, "zuma:BBWGGRRGWGGBGGRRGGBYBB/RRYYBGWW");
        add(Game::Sort, Easy, "sort:ball:4:BRYR,RRYY,GGGB,BGYB,-,-");
        add(Game::Sort, Medium, "sort:ball:4:GOGB,RCYC,YRGB,PBBO,POCG,PPOY,RCRY,-,-");
    }

    void seedsArePinned() {
        QFETCH(const QString, expected);
        QFETCH(const Recipe, recipe);
        QCOMPARE(QString::fromStdString(notationOf(generate(recipe)->opening)), expected);
    }

    void zumaPuzzlesMeetTheirRecipeAndPlainSearch() {
        Random random{1};
        for (int round = 0; round < 30; ++round) {
            const Recipe recipe{.game = Game::Zuma,
                                .difficulty = static_cast<Difficulty>(round % 3),
                                .size = random.between(8, 12),
                                .colours = random.between(2, 3),
                                .spare = random.between(3, 4),
                                .seed = random.next()};
            const auto made = generate(recipe);
            QVERIFY(made);
            const auto& opening = std::get<zuma::Position>(made->opening);
            QCOMPARE(std::ssize(opening.row), recipe.size);
            QCOMPARE(std::ssize(opening.hand), recipe.spare);
            QCOMPARE(std::ssize(std::set(opening.row.begin(), opening.row.end())), recipe.colours);
            QVERIFY(startOf(opening) == opening);
            QCOMPARE(made->par, plainZumaPar(opening));
        }
    }

    void sortLevelsMeetTheirRecipeAndPlainSearch() {
        for (const sort::Rule rule : {sort::Rule::Ball, sort::Rule::Run, sort::Rule::Pour}) {
            for (const std::optional<int> optimum : {std::optional<int>{}, {1}, {2}, {3}, {7}}) {
                const auto made = generate({Game::Sort, Hard, 3, 3, 1, rule, false, optimum});
                QVERIFY(made);
                const auto& opening = std::get<sort::Position>(made->opening);
                QVERIFY(!whyInvalid(opening));
                QCOMPARE(opening.rule, rule);
                QCOMPARE(opening.tubeCount(), 4);
                QCOMPARE(made->par, plainSortPar(opening));
                QCOMPARE(made->par, optimum.value_or(made->par));
            }
        }
    }

    void aSplitIsNeededWhenAskedFor() {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const auto made = generate({Game::Zuma, Medium, 12, 3, 4, {}, true, 3, seed});
            QVERIFY(made);
            const auto& opening = std::get<zuma::Position>(made->opening);
            QCOMPARE(plainZumaPar(opening), 3);
            QVERIFY(!winsWithoutSplit(opening, 3));
        }
    }

    void hardZumaPuzzlesHaveFewerRightFirstMoves() {
        QCOMPARE_LT(totalOverSeeds(Game::Zuma, Hard, bestFirstMoves),
                    totalOverSeeds(Game::Zuma, Easy, bestFirstMoves));
    }

    void hardSortLevelsAreLonger() {
        const auto par = [](const Generated& made) { return made.par; };
        QCOMPARE_GT(totalOverSeeds(Game::Sort, Hard, par), totalOverSeeds(Game::Sort, Easy, par));
    }

    void refusals_data() {
        QTest::addColumn<Recipe>("recipe");
        QTest::addColumn<Code>("code");
        using enum Game;
        using enum Code;
        QTest::newRow("row") << Recipe{Zuma, Easy, 61, 3, 5} << RowOutOfRange;
        QTest::newRow("hand") << Recipe{Zuma, Easy, 9, 3, 0} << HandOutOfRange;
        QTest::newRow("colours") << Recipe{Sort, Easy, 4, 17, 2} << ColoursOutOfRange;
        QTest::newRow("capacity") << Recipe{Sort, Easy, -1, 4, 2} << CapacityOutOfRange;
        QTest::newRow("tubes") << Recipe{Sort, Easy, 4, 4, 0} << EmptyTubesOutOfRange;
        QTest::newRow("one colour") << Recipe{Zuma, Easy, 3, 1, 3} << OneColourRow;
        QTest::newRow("few balls") << Recipe{Zuma, Easy, 6, 4, 3} << TooFewBallsForColours;
        QTest::newRow("par") << Recipe{Zuma, Easy, 9, 3, 3, {}, false, 4} << OptimumOutOfRange;
        QTest::newRow("no such row") << Recipe{Zuma, Easy, 7, 2, 1} << NoZumaPuzzleFound;
        QTest::newRow("no split") << Recipe{Zuma, Easy, 2, 1, 1, {}, true} << NoSplitPuzzleFound;
        QTest::newRow("no par") << Recipe{Sort, Easy, 2, 2, 1, {}, false, 9} << NoSuchOptimumFound;
    }

    void refusals() {
        QFETCH(const Recipe, recipe);
        QFETCH(const Code, code);
        const auto made = generate(recipe);
        QVERIFY(!made);
        QCOMPARE(made.error().code, code);
    }

    void aStopGivesNoPuzzle() {
        const std::stop_source source;
        source.request_stop();
        for (const Game game : {Game::Zuma, Game::Sort}) {
            QCOMPARE(generate(presetFor(game, Hard), source.get_token()).error().code,
                     Code::GeneratingStopped);
        }
    }

    void testCasesAreClassicAndCatchEachShortcut() {
        using enum zuma::Shortcut;
        const std::map<std::string_view, zuma::Shortcut> caught{{"split", OwnColourOnly},
                                                                {"spacer", DropAbsentColours},
                                                                {"overestimate", PairHeuristic}};
        const auto cases = zuma::testCases({2, 1});
        QVERIFY(cases);
        std::map<std::string_view, int> counts;
        std::size_t longest = 1;
        for (const auto& [puzzle, label] : *cases) {
            const auto& [row, hand, hasAnyBall] = puzzle.opening;
            QVERIFY(row.size() >= longest && row.size() <= 16 && !hand.empty() && hand.size() <= 5);
            longest = row.size();
            QCOMPARE((symbolsOf(row) + symbolsOf(hand)).find_first_not_of("RYBGW"),
                     std::string::npos);
            QVERIFY(startOf(puzzle.opening) == puzzle.opening);
            QCOMPARE(puzzle.answer, plainZumaPar(puzzle.opening));
            QCOMPARE(puzzle.answer == -1, label == "too-few-balls" || label == "no-winning-order");
            if (caught.contains(label)) {
                QVERIFY(answerBy(caught.at(label), puzzle.opening) != puzzle.answer);
            }
            ++counts[label];
        }
        QCOMPARE(counts.size(), 9U);
        QCOMPARE(cases->size(), 18U);
    }
};

QTEST_APPLESS_MAIN(GeneratorTest)
#include "generator_test.moc"
