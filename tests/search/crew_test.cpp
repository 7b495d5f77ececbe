#include "search/crew.h"

#include <QTest>

#include <array>

using namespace marblewise::search;

class CrewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMemberWorksOnceARound() {
        Budget budget{{}, {}};
        Crew crew{budget, 3};
        std::array<int, 3> turns{};
        for (int round = 1; round <= 200; ++round) {
            crew.run([&](int member) {
                ++turns.at(member);
                crew.budgetOf(member).spend(member + 1);
            });
            QCOMPARE(turns, (std::array{round, round, round}));
        }
        QCOMPARE(budget.nodes(), 200U * 6);
    }

    void membersShareOneMemoryLimit() {
        Budget budget{{.memoryBytes = 100}, {}};
        Crew crew{budget, 3};
        std::atomic<int> granted = 0;
        crew.run([&](int member) { granted += crew.budgetOf(member).reserve(40) ? 1 : 0; });
        QCOMPARE(granted, 2);
        QCOMPARE(budget.interruption(), Interruption::Memory);
        QCOMPARE(budget.remaining().memoryBytes, 20U);
    }

    void aStopReachesEveryMember() {
        std::stop_source stop;
        Budget budget{{}, stop.get_token()};
        Crew crew{budget, 3};
        crew.run([&](int member) {
            if (member == 2) {
                stop.request_stop();
            }
            while (crew.budgetOf(member).spend()) {
            }
        });
        QCOMPARE(budget.interruption(), Interruption::Stopped);
    }

    void aHelperWithoutMemoryEndsTheSearch() {
        Budget budget{{}, {}};
        budget.run([&] {
            Crew{budget, 2}.run([](int member) {
                if (member == 1) {
                    throw std::bad_alloc{};
                }
            });
        });
        QCOMPARE(budget.interruption(), Interruption::Memory);
    }

    void tightLimitsGetOneThread() {
        QCOMPARE(Crew::sizeWithin({.threads = 4}), 4);
        QCOMPARE(Crew::sizeWithin({.nodes = 1'000'000, .threads = 4}), 1);
        QCOMPARE(Crew::sizeWithin({.memoryBytes = 10 * kMegabyte, .threads = 4}), 1);
    }
};

QTEST_APPLESS_MAIN(CrewTest)
#include "crew_test.moc"
