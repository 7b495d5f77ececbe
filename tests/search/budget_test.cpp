#include "search/lease.h"

#include <QTest>

using namespace marblewise::search;
using namespace std::chrono_literals;

class BudgetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void allowsExactlyTheNodeLimit() {
        for (const std::uint64_t limit : {0, 1, 255, 256, 257, 1000}) {
            Budget budget{{.nodes = limit}, {}};
            std::uint64_t granted = 0;
            while (budget.spend()) {
                ++granted;
            }
            QCOMPARE(granted, limit);
            QCOMPARE(budget.interruption(), Interruption::Nodes);
        }
    }

    void noticesAStopSoon() {
        std::stop_source source;
        Budget budget{{}, source.get_token()};
        QVERIFY(budget.spend());
        source.request_stop();
        QVERIFY(!budget.spend(256));
        QCOMPARE(budget.interruption(), Interruption::Stopped);
    }

    void runsOutOfTime() {
        Budget budget{{.time = 0ms}, {}};
        QVERIFY(!budget.spend());
        QCOMPARE(budget.interruption(), Interruption::Time);
    }

    void staysExhaustedForItsFirstReason() {
        std::stop_source source;
        Budget budget{{.memoryBytes = 100}, source.get_token()};
        QVERIFY(budget.spend());
        QVERIFY(budget.reserve(100));
        QVERIFY(!budget.reserve(1));
        budget.release(100);
        QVERIFY(!budget.spend());
        source.request_stop();
        QVERIFY(!budget.spend());
        QCOMPARE(budget.interruption(), Interruption::Memory);
    }

    void saysWhatRemains() {
        Budget budget{{.time = 1h, .memoryBytes = 100, .nodes = 50}, {}};
        QVERIFY(budget.spend(20) && budget.reserve(30));
        QCOMPARE(*budget.remaining().nodes, 30U);
        QCOMPARE(budget.remaining().memoryBytes, 70U);
        QVERIFY(*budget.remaining().time > 0ms && *budget.remaining().time <= 1h);
        QVERIFY(!budget.spend(100));
        QCOMPARE(*budget.remaining().nodes, 0U);
    }

    void leaseGrowsAndGivesBack() {
        Budget budget{{.memoryBytes = 100}, {}};
        {
            Lease lease{budget};
            QVERIFY(lease.cover(60) && lease.cover(90) && lease.cover(10));
            QCOMPARE(budget.remaining().memoryBytes, 10U);
            QVERIFY(!lease.cover(101));
        }
        QCOMPARE(budget.remaining().memoryBytes, 100U);
    }
};

QTEST_APPLESS_MAIN(BudgetTest)
#include "budget_test.moc"
