#include "judge/judge.h"
#include "zuma/notation.h"
#include "zuma/test_cases.h"

#include <QStandardPaths>
#include <QTest>

#include <set>

using namespace marblewise;
using namespace marblewise::judge;
using namespace std::chrono_literals;

namespace {

using zuma::faults::Method;
using zuma::faults::Variant;

int answerOf(const Method& method, const zuma::Position& puzzle) {
    return *run(method, puzzle, UINT64_MAX).answer;
}

Cases trapsIn(Cases cases) {
    std::erase_if(cases, [](const Case& each) { return each.kind != "trap"; });
    return cases;
}

Attempts attemptsOf(const Method& method, const Cases& cases) {
    Attempts attempts;
    for (const Case& each : cases) {
        const int got = answerOf(method, each.puzzle);
        attempts.push_back(
            {each, got == each.expected ? Verdict::Accepted : Verdict::WrongAnswer, got});
    }
    return attempts;
}

} // namespace

class TrapsTest : public QObject {
    Q_OBJECT

    const Cases m_suite = *suiteOf(kUsualSeed);
    const Cases m_traps = trapsIn(m_suite);

private Q_SLOTS:
    void everySeedHasTheSameClassicTraps() {
        QVERIFY(!m_traps.empty());
        QVERIFY(std::ranges::all_of(m_traps, zuma::isClassic, &Case::puzzle));
        QVERIFY(
            std::ranges::equal(trapsIn(*suiteOf(77)), m_traps, {}, &Case::puzzle, &Case::puzzle));
    }

    void aSearchWithNoFaultAgreesWithTheSolver() {
        using enum zuma::faults::Walk;
        for (const Case& each : m_suite) {
            for (const auto walk : {BreadthFirst, Memoised, Visited, Shallowest}) {
                QCOMPARE(answerOf({.tries = zuma::faults::anyStep, .walk = walk}, each.puzzle),
                         each.expected);
            }
            QCOMPARE(answerOf({}, each.puzzle), each.expected);
        }
    }

    void theTrapsBreakEveryVariantInEveryOrder() {
        for (const Variant& variant : zuma::faults::variants()) {
            for (const Method& method : variant.inEveryOrder()) {
                const auto breaks = [&](const Case& each) {
                    return answerOf(method, each.puzzle) != each.expected;
                };
                QVERIFY2(std::ranges::any_of(m_traps, breaks), variant.name.data());
            }
        }
    }

    void eachFaultIsToldFromTheOthers() {
        std::set<zuma::faults::Fault> tried;
        for (const Variant& variant : zuma::faults::variants()) {
            if (tried.insert(variant.fault).second) {
                const auto found = diagnose(attemptsOf(variant.method, m_traps));
                QVERIFY2(found && found->fault == variant.fault, variant.name.data());
            }
        }
        QVERIFY(!diagnose(attemptsOf({}, m_traps)));
    }

    void aCaseBeyondTheClassicLimitsIsNoEvidence() {
        const Case large{*zuma::parsePosition("RRWWRRBBRR/WBYYYY"), 2};
        QVERIFY(!diagnose({{large, Verdict::WrongAnswer, zuma::kUnsolvable}}));
    }

    void aRareFaultFails_data() {
        QTest::addColumn<QString>("fault");
        QTest::newRow("forgets_hand.py") << "forgets_hand";
        QTest::newRow("splits_on_move_one.py") << "splits_once";
    }

    void aRareFaultFails() {
        if (QStandardPaths::findExecutable("python3").isEmpty()) {
            QSKIP("Python is not installed.");
        }
        const Submission program{
            QString{MARBLEWISE_TEST_DATA "/programs/%1"}.arg(QTest::currentDataTag())};
        const Report report = judge::judge(program, m_traps, {.timePerCase = 60s});
        QVERIFY2(report.verdict == Verdict::WrongAnswer, qPrintable(report.cause));
        QVERIFY(report.diagnosis);
        QTEST(QString::fromUtf8(report.diagnosis->jsonName()), "fault");
    }
};

QTEST_GUILESS_MAIN(TrapsTest)
#include "traps_test.moc"
