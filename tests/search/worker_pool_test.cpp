#include "search/worker_pool.h"

#include <QTest>

#include <array>

using namespace marblewise::search;

class WorkerPoolTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMemberWorksOnceARound() {
        Budget budget{{}, {}};
        WorkerPool pool{budget, 3};
        std::array<int, 3> turns{};
        for (int round = 1; round <= 200; ++round) {
            pool.run([&](int worker) {
                ++turns.at(worker);
                pool.budgetOf(worker).spend(worker + 1);
            });
            QCOMPARE(turns, (std::array{round, round, round}));
        }
        QCOMPARE(budget.nodes(), 200U * 6);
    }

    void membersShareOneMemoryLimit() {
        Budget budget{{.memoryBytes = 100}, {}};
        WorkerPool pool{budget, 3};
        std::atomic<int> granted = 0;
        pool.run([&](int worker) { granted += pool.budgetOf(worker).reserve(40) ? 1 : 0; });
        QCOMPARE(granted, 2);
        QCOMPARE(budget.interruption(), Interruption::Memory);
        QCOMPARE(budget.remaining().memoryBytes, 20U);
    }

    void aStopReachesEveryWorker() {
        std::stop_source stop;
        Budget budget{{}, stop.get_token()};
        WorkerPool pool{budget, 3};
        pool.run([&](int worker) {
            if (worker == 2) {
                stop.request_stop();
            }
            while (pool.budgetOf(worker).spend()) {
            }
        });
        QCOMPARE(budget.interruption(), Interruption::Stopped);
    }

    void aHelperWithoutMemoryEndsTheSearch() {
        Budget budget{{}, {}};
        budget.run([&] {
            WorkerPool{budget, 2}.run([](int worker) {
                if (worker == 1) {
                    throw std::bad_alloc{};
                }
            });
        });
        QCOMPARE(budget.interruption(), Interruption::Memory);
    }

    void tightLimitsGetOneThread() {
        QCOMPARE(WorkerPool::sizeWithin({.threads = 4}), 4);
        QCOMPARE(WorkerPool::sizeWithin({.nodes = 1'000'000, .threads = 4}), 1);
        QCOMPARE(WorkerPool::sizeWithin({.memoryBytes = 10 * kMegabyte, .threads = 4}), 1);
    }
};

QTEST_APPLESS_MAIN(WorkerPoolTest)
#include "worker_pool_test.moc"
