#include "study/tree_outline.h"
#include "support/zuma_oracle.h"

#include <QTest>

#include <set>

using namespace marblewise;
using namespace marblewise::study;

namespace {

constexpr const char* kLecture = "zuma:WWRRBBWW/WRBRW";
constexpr const char* kSmallLevel = "sort:ball:3:RGB,BRG,GBR,-,-";

SearchTree treeBy(Method method, const char* text) {
    return searchTreesOf({method}, *puzzle::parsePosition(text)).front();
}

} // namespace

class SearchTreeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachStepTakesTheFrontOfTheQueue() {
        int replaced = 0;
        for (const char* text : {kLecture, "zuma:RRWWRRBBRR/WB", "zuma:RYYRBRB/RYBBR", kSmallLevel,
                                 "sort:ball:4:RGBY,BYRG,GRYB,YBGR,-,-"}) {
            const puzzle::Position opening = *puzzle::parsePosition(text);
            for (const SearchTree& tree :
                 searchTreesOf(textbookMethodsOf(puzzle::gameOf(opening)), opening)) {
                for (int step = 1;
                     tree.run.method != Method::DepthFirst && step < std::min(200, tree.steps());
                     ++step) {
                    QCOMPARE(Moment(tree, step).queue.at(0), Moment(tree, step + 1).current);
                }
                for (const auto& node : tree.run.trace.nodes) {
                    if (node.replaces >= 0 && node.born <= tree.steps()) {
                        QCOMPARE(std::ranges::count(Moment(tree, node.born).queue, node.replaces),
                                 0);
                        ++replaced;
                    }
                }
            }
        }
        QCOMPARE_GT(replaced, 0);
    }

    void pruningIsAllThatDiffers() {
        const SearchTree plain = treeBy(Method::BreadthFirst, kLecture);
        for (const Method method : {Method::OwnColour, Method::Usual}) {
            const SearchTree pruned = treeBy(method, kLecture);
            QVERIFY(std::ranges::is_sorted(pruned.run.trace.visits, {},
                                           [&](int node) { return pruned[node].g; }));
            QCOMPARE_LT(pruned.run.states, plain.run.states);
            QCOMPARE(pruned.isRight, true);
        }
    }

    void aWrongAnswerComesWithALineThatBeatsIt() {
        Random random{11};
        std::vector puzzles{*puzzle::parsePosition("zuma:RRWWRRBBRR/WB"),
                            *puzzle::parsePosition(kLecture), *puzzle::parsePosition(kSmallLevel)};
        for (int round = 0; round < 150; ++round) {
            puzzles.emplace_back(zuma::oracle::wonGame(random, {10, 3, 4}));
        }
        std::set<Method> wrong;
        for (const puzzle::Position& opening : puzzles) {
            const int truth = puzzle::solve(opening).length();
            for (const SearchTree& tree :
                 searchTreesOf(puzzle::gameOf(opening) == puzzle::Game::Zuma
                                   ? std::vector{Method::OwnColour, Method::PairHeuristic}
                                   : std::vector{Method::DepthFirst},
                               opening)) {
                QCOMPARE(tree.missed.empty(), tree.run.length.value_or(truth) == truth);
                if (tree.missed.empty()) {
                    continue;
                }
                wrong.insert(tree.run.method);
                const puzzle::Moves line = tree.run.trace.movesTo(tree.missed.back());
                QVERIFY(std::ssize(line) == truth &&
                        puzzle::isWon(puzzle::replay(opening, line).reached));
                const auto& passed = tree[tree.passedOver().value()];
                QVERIFY(!makesEstimates(tree.run.method) || passed.g + passed.h > truth);
            }
        }
        QCOMPARE(wrong.size(), 3U);
    }

    void aFoldCountsEveryChildThatIsNotShown() {
        const SearchTree tree = treeBy(Method::BreadthFirst, kLecture);
        for (int step = 1; step <= tree.steps(); ++step) {
            const Outline outline = outlineOf(tree, {tree, step}, {4, 3, 0.5});
            const OutlineItem fold = outline[1].back();
            QCOMPARE(std::ssize(outline[1]) - 1 + fold.waiting + fold.takenUp, 19);
            QCOMPARE_LE(outline[1].size(), 3U);
        }
    }
};

QTEST_APPLESS_MAIN(SearchTreeTest)
#include "search_tree_test.moc"
