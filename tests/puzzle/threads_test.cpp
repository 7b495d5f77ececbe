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

/// Each is too hard for the head start, after which the threads join in.
const std::array<std::pair<std::string_view, int>, 3> kLevelsForThreads{
    {{"sort:ball:6:IJDHDE,LBDCBB,GLLIAJ,EGCACE,HHCGAH,JCEBAK,KGFKHL,FHBDLE,GIJFDL,EFACDG,KFJFBI,"
      "AIJIKK,-,-,-",
      74},
     {"sort:ball:5:BCFFA,BBDAG,GACAD,ABBFC,CDGAF,GAEGA,BGDBC,ADDEE,CGFFE,FGBCA,EFBDE,DFDDC,GCFEB,"
      "EECGE,-,-",
      62},
     {"sort:pour:4:DFEB,GGGH,AGGD,DFCD,EAHB,EFAG,GBCC,ECEC,HGBA,BBDF,HEEH,CBAA,AEGA,GAFC,FDBB,CEHC,"
      "BEHE,HEDC,CFFF,AEDA,AGCH,DCDD,EGAA,BHGD,FEDH,BHFF,EBHG,ACHH,FBCF,GBGF,DDFC,AHDB,-",
      84}}};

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

    void theAnswerIsTheSameOnAnyThreads() {
        for (const auto& [notation, length] : kLevelsForThreads) {
            for (const int threads : {2, 5}) {
                bool isOnThisThread = true;
                const auto caller = std::this_thread::get_id();
                const Outcome outcome =
                    solve(*parsePosition(notation), {.threads = threads}, {}, [&](const Outcome&) {
                        isOnThisThread &= std::this_thread::get_id() == caller;
                    });
                QCOMPARE(outcome.status, search::Status::Optimal);
                QCOMPARE(outcome.length(), length);
                QVERIFY(isOnThisThread);
            }
        }
    }

    void threadsKeepToOneMemoryLimit() {
        const Outcome outcome = solve(*parsePosition(kHardLevel),
                                      {.memoryBytes = 64 * search::kMegabyte, .threads = 2});
        QCOMPARE(outcome.interruption, search::Interruption::Memory);
        QVERIFY(outcome.hasSolution() && outcome.lowerBound <= 113);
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
