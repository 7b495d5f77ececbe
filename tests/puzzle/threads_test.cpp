#include "puzzle/advice.h"

#include <QTest>

#include <array>
#include <atomic>
#include <thread>

using namespace marblewise;
using namespace marblewise::puzzle;

namespace {

constexpr std::string_view kHardLevel =
    "sort:ball:8:EHIBFBCJ,HKLEFHGA,CAKLIBCL,HKDFAGBF,KEGKCCLF,LEIEHBFL,DAILHDCA,FIAKJBJD,HIBGDDKE,"
    "JGGJCGIF,JELJBIAC,JGAHEKDD,-,-,-";

} // namespace

/// What the window and the command line do with threads, without Qt, so that TSan can judge it.
class ThreadsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void threadsShareAnAdviser() {
        Adviser adviser{{.threads = 2}};
        const std::vector<std::pair<std::string, int>> cases{
            {"zuma:RRWWRRBBRR/WB", 2},
            {"zuma:RRYGGYYRRYYGGYRR/GGBBB", 5},
            {"sort:pour:4:GLHG,IILC,HEKE,FJKK,CCBB,CFAJ,DEAD,HBDA,GLFG,DFII,EKJL,HBJA,-,-,-", 37},
            {"sort:ball:4:GLHG,IILC,HEKE,FJKK,CCBB,CFAJ,DEAD,HBDA,GLFG,DFII,EKJL,HBJA,-,-,-", 42}};
        std::atomic<int> right = 0;
        const auto ask = [&] {
            for (const auto& [notation, length] : cases) {
                right += adviser.outcomeOf(*parsePosition(notation)).length() == length ? 1 : 0;
            }
        };
        {
            const std::array<std::jthread, 3> askers{std::jthread{ask}, std::jthread{ask},
                                                     std::jthread{ask}};
        }
        QCOMPARE(right, 3 * std::ssize(cases));
    }

    void anotherThreadStopsAStreamingSearch() {
        const Position level = *parsePosition(kHardLevel);
        std::atomic<int> solutions = 0;
        std::atomic<bool> ended = false;
        Outcome outcome;
        std::jthread searcher{[&](const std::stop_token& stop) {
            outcome = solve(level, {.threads = 2}, stop, [&](const Outcome& soFar) {
                solutions += soFar.hasSolution() ? 1 : 0;
            });
            ended = true;
        }};
        while (solutions < 3 && !ended) {
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
        }
        searcher.request_stop();
        searcher.join();
        QVERIFY(isWon(replay(level, outcome.moves).reached));
        QVERIFY(outcome.lowerBound <= outcome.length());
    }
};

QTEST_APPLESS_MAIN(ThreadsTest)
#include "threads_test.moc"
