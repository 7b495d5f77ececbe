#include "support/seeded_puzzles.h"

#include <QTest>

using namespace marblewise;
using sort::Rule;

/// A change in search effort shows here, without timing. If it is meant, put in the new totals.
class SignatureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nodes_data() {
        QTest::addColumn<seeded::Puzzles>("puzzles");
        QTest::addColumn<int>("nodes");
        QTest::newRow("classic Zuma") << seeded::zumaPuzzles(200, {16, 4, 5}) << 6672;
        QTest::newRow("64 balls") << seeded::zumaPuzzles(10, {64, 5, 30}) << 22859;
        QTest::newRow("ball") << seeded::sortLevels(10, {Rule::Ball, 12, 4, 2}) << 48949;
        QTest::newRow("run") << seeded::sortLevels(10, {Rule::Run, 12, 4, 2}) << 3387;
        QTest::newRow("pour") << seeded::sortLevels(10, {Rule::Pour, 12, 4, 2}) << 3404;
        QTest::newRow("mixed tubes")
            << seeded::sortLevels(10, {Rule::Ball, 5, 4, 2, 1, true, true}) << 21736;
    }

    void nodes() {
        QFETCH(seeded::Puzzles, puzzles);
        std::uint64_t total = 0;
        for (const puzzle::Position& position : puzzles) {
            const puzzle::Outcome outcome = puzzle::solve(position);
            QVERIFY(outcome.isProved());
            total += outcome.nodes;
        }
        QTEST(static_cast<int>(total), "nodes");
    }
};

QTEST_APPLESS_MAIN(SignatureTest)
#include "signature_test.moc"
