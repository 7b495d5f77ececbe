#include "storage/files.h"
#include "storage/level_packs.h"
#include "storage/progress.h"
#include "words/problems.h"
#include "zuma/traits.h"

#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace marblewise;
using namespace marblewise::storage;
using puzzle::Game;
using Code = Problem::Code;

namespace {

const QString kFixture = MARBLEWISE_TEST_DATA "/saves/progress-v1.json";
const Progress kFixtureProgress{{"sort-02", 4}, {"zuma-01", 1}, {"zuma-24", 10}};

QByteArray bytesOf(const QString& path) {
    return QByteArray::fromStdString(*readFile(path, 1 << 20));
}

/// The one level whose lesson has these words.
NamedLevel levelTeaching(Game game, const QString& words) {
    std::vector<NamedLevel> levels = levelsOf(game);
    std::erase_if(levels, [&](const NamedLevel& level) { return !level.lesson.contains(words); });
    return levels.at(0);
}

} // namespace

class LevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyParIsProved() {
        std::set<QString> ids;
        std::set<QString> names;
        for (const Game game : {Game::Zuma, Game::Sort}) {
            const std::vector<NamedLevel> levels = levelsOf(game);
            QCOMPARE(levels.size(), game == Game::Sort ? 48U : 24U);
            QCOMPARE(levels.front().par, 1);
            for (const NamedLevel& level : levels) {
                const puzzle::Position& opening = level.puzzle.opening;
                const puzzle::Outcome outcome = puzzle::solve(opening);
                QCOMPARE(puzzle::gameOf(opening), game);
                QVERIFY(puzzle::warningsAbout(opening).empty());
                QCOMPARE(outcome.status, search::Status::Optimal);
                QCOMPARE(outcome.length(), level.par);
                QVERIFY(puzzle::isWon(puzzle::replay(opening, outcome.moves).reached));
                QCOMPARE_LE(level.par, levels[23].par);
                QVERIFY(ids.insert(level.id).second && names.insert(level.name).second);
            }
        }
        QVERIFY(ids.contains("zuma-01") && ids.contains("sort-24") && ids.contains("special-24"));
    }

    void zumaLessonsAreTrue() {
        using enum zuma::Trait;
        for (const auto& [words, trait] : {std::pair{"by itself", Cascade},
                                           {"middle of the chain", Cascade},
                                           {"Two pairs", GroupOfFour},
                                           {"hand need not", SpareBalls},
                                           {"at once", Patience},
                                           {"split the pair", Split},
                                           {"leave together", Split},
                                           {"spacer", Spacer},
                                           {"will need", Spacer}}) {
            const NamedLevel level = levelTeaching(Game::Zuma, words);
            search::Budget budget{{}, {}};
            QVERIFY2(
                hasTrait(trait, std::get<zuma::Position>(level.puzzle.opening), level.par, budget),
                words);
        }
        QCOMPARE(levelTeaching(Game::Zuma, "One ball can").par, 1);
    }

    void sortLessonsAreTrue() {
        const auto teaching = [](const QString& words) {
            return std::get<sort::Position>(levelTeaching(Game::Sort, words).puzzle.opening);
        };
        const auto emptyTubes = [](const sort::Position& level) {
            return std::ranges::count(level.tubes, 0, &sort::Tube::size);
        };
        QCOMPARE(teaching("Only the top ball").rule, sort::Rule::Ball);
        QCOMPARE(teaching("pours").rule, sort::Rule::Pour);
        QCOMPARE(teaching("all fit").rule, sort::Rule::Run);
        QCOMPARE(emptyTubes(teaching("get it back")), 1);
        QCOMPARE(emptyTubes(teaching("Six colours")), 1);
        QCOMPARE(teaching("Six colours").tubeCount(), 7);
        QCOMPARE_GT(teaching("Tall").capacity, 4);
    }

    void specialLessonsAreTrue() {
        for (const auto& [words, notation] : {std::pair{"bolted", "+fixed"},
                                              {"coloured rim", "+only."},
                                              {"curtain", "+until."},
                                              {"counter", "+after."},
                                              {"padlock", "+locked"},
                                              {"holds two", "+unmixed"},
                                              {"in one tube", "+gathered"},
                                              {"drains", ":drain"}}) {
            const std::string level =
                puzzle::notationOf(levelTeaching(Game::Sort, words).puzzle.opening);
            QVERIFY2(level.find(notation) != std::string::npos, words);
        }
    }

    void stars() {
        QCOMPARE((QList{starsFor(1, 1), starsFor(2, 1), starsFor(3, 1)}), (QList{3, 2, 1}));
        QCOMPARE((QList{starsFor(20, 20), starsFor(25, 20), starsFor(26, 20)}), (QList{3, 2, 1}));
    }

    void version1IsReadForever() { QVERIFY(*loadProgress(kFixture) == kFixtureProgress); }

    void progressStartsEmptyAndComesBack() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("new/progress.json");
        QVERIFY(loadProgress(path)->empty());
        QVERIFY(!saveProgress(path, {{"zuma-01", 3}}));
        QVERIFY(!saveProgress(path, kFixtureProgress));
        QVERIFY(*loadProgress(path) == kFixtureProgress);
        QVERIFY(saveProgress(path, {{"zuma-01", 0}}));
        QVERIFY(*loadProgress(path) == kFixtureProgress);
        QCOMPARE(saveProgress(folder.path(), {}).value_or(Problem{}).code, Code::FileIsFolder);
    }

    void aFileThatCannotBeReadIsKept_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto with = [](const char* from, const char* to) {
            return bytesOf(kFixture).replace(from, to);
        };
        QTest::newRow("cut") << bytesOf(kFixture).left(70) << "at line 4";
        QTest::newRow("newer") << with("\"version\": 1", "\"version\": 2") << "newer";
        QTest::newRow("format") << with("-progress", "") << "“format”";
        QTest::newRow("levels") << with("levels", "level") << "“levels”";
        QTest::newRow("negative") << with(": 4", ": -4") << "“levels.sort-02”";
        QTest::newRow("fraction") << with(": 4", ": 4.5") << "“levels.sort-02”";
    }

    void aFileThatCannotBeReadIsKept() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const QTemporaryDir folder;
        const QString path = folder.filePath("progress.json");
        QVERIFY(!writeAtomically(path, bytes));
        const auto loaded = loadProgress(path);
        QVERIFY(!loaded);
        const QString message = words::describe(loaded.error());
        QVERIFY2(message.contains(cause) && message.contains("progress.json"), qPrintable(message));
        QVERIFY(saveProgress(path, kFixtureProgress) == loaded.error());
        QCOMPARE(bytesOf(path), bytes);
    }
};

QTEST_GUILESS_MAIN(LevelsTest)
#include "levels_test.moc"
