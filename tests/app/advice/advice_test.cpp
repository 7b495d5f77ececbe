#include "app/advice/review.h"
#include "app/advice/unsolvable_help.h"
#include "words/language.h"

#include <QTest>
#include <QThread>

using namespace marblewise;
using namespace marblewise::app;

namespace {

/// What the advisers work on, with no game or window around it.
struct Table {
    explicit Table(const std::string& notation, const QString& moves = {})
        : timeline{board, {*puzzle::parsePosition(notation)}} {
        for (const QString& move : moves.split(' ', Qt::SkipEmptyParts)) {
            timeline.play(*puzzle::parseMove(puzzle::gameOf(timeline.history().position()),
                                             move.toStdString()));
        }
    }

    SceneModel board;
    Timeline timeline;
    Coach coach{timeline};
    Review review{timeline, coach};
    Solver solver{timeline};
    UnsolvableHelp help{timeline, solver};
};

} // namespace

class AdviceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { words::installLanguage("en"); }

    void theLiveVerdictCountsWastedMovesAndNamesTheLosingOne() {
        Table table{"zuma:RR/RBBB", "B@0"};
        QCOMPARE(table.coach.verdict(), "");
        table.coach.setWatching(true);
        QTRY_COMPARE(table.coach.verdict(),
                     "3 moves from here: 4 in all, where the shortest has 1");
        QCOMPARE(table.coach.standing(), Coach::Grade::Costly);

        Table lost{"zuma:RRBB/RBG", "R@0 G@0"};
        lost.coach.setWatching(true);
        QTRY_COMPARE(lost.coach.verdict(), "Lost since move 2");
        QCOMPARE(lost.coach.lastWinnable(), 1);
    }

    void aHintGivesTheBallAndThenThePlace() {
        Table table{"sort:ball:2:RG,R,G"};
        table.coach.giveHint();
        QTRY_COMPARE(table.coach.hintText(), "Hint: move green from tube 1");
        QCOMPARE(table.coach.hint().toHolder, -1);
        table.coach.giveHint();
        QCOMPARE(table.coach.hint().toHolder, 2);
        table.timeline.play(sort::Move{0, 2});
        QCOMPARE(table.coach.hintText(), "");
    }

    void theMapGradesEachPlace() {
        Table table{"zuma:RRBB/RB"};
        table.coach.survey(
            {zuma::Move{Colour{'R'}, 0}, zuma::Move{Colour{'R'}, 4}, zuma::Move{Colour{'R'}, 9}});
        QTRY_COMPARE(table.coach.grades(),
                     (QList{int(Coach::Grade::Best), int(Coach::Grade::Best), -1}));
        table.coach.survey({zuma::Move{Colour{'R'}, 3}});
        QTRY_COMPARE(table.coach.grades(), QList{int(Coach::Grade::Losing)});
    }

    void eachMoveHasItsCost() {
        Table table{"zuma:RR/RBBB", "B@0 B@0 B@0 R@0"};
        table.review.setProperty("wanted", true);
        QTRY_COMPARE(table.review.summary(), "1 slip.");
        QCOMPARE(table.review.costOf(0), "+3");
        QCOMPARE(table.review.costOf(1), "best");
        QVERIFY(table.review.remarkOn(0).startsWith("Better: red"));
        QVERIFY(table.timeline.level().context.isHelped);
        table.timeline.seek(0);
        table.timeline.play(zuma::Move{Colour{'R'}, 0});
        QTRY_COMPARE(table.review.costOf(0), "best");
        QCOMPARE(table.review.slips(), QList<int>{});
    }

    void onlyTheMoveThatLosesIsLost() {
        Table table{"zuma:RR/RGB", "G@0 B@0"};
        table.review.setProperty("wanted", true);
        QTRY_COMPARE(table.review.judged(), 2);
        QCOMPARE(table.review.costOf(0), "lost");
        QCOMPARE(table.review.costOf(1), "");
    }

    void theHelpThatIsOfferedMakesItSolvable() {
        for (const auto& [notation, label] : {std::pair{"zuma:RRB/R", "Add 2 balls to the hand"},
                                              {"sort:ball:2:RG,GR", "Add the tube"}}) {
            Table table{notation};
            std::optional<puzzle::History> helped;
            connect(&table.help, &UnsolvableHelp::helped,
                    [&](const puzzle::History& history) { helped = history; });
            table.solver.solve();
            QTRY_COMPARE(table.help.helpLabel(), label);
            table.help.addHelp();
            QVERIFY(puzzle::solve(helped.value().position()).hasSolution());
        }
    }

    void whatThePlayerAsksForDoesNotWaitForBackgroundWork() {
        std::list<Job> background;
        for (int count = 0; count < 8; ++count) {
            background.emplace_back(Job::Queue::Background, Job::OnFailure{})
                .start([](const Job::Ticket& ticket) {
                    while (!ticket.stop().stop_requested()) {
                        QThread::msleep(1);
                    }
                    return Job::Reply{};
                });
        }
        Table table{"zuma:RR/R"};
        table.coach.survey({zuma::Move{Colour{'R'}, 0}});
        QTRY_COMPARE(table.coach.grades(), QList{int(Coach::Grade::Best)});
    }
};

QTEST_MAIN(AdviceTest)
#include "advice_test.moc"
