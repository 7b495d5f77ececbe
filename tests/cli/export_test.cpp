#include "cli/program.h"
#include "storage/saved_game.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace marblewise;
using namespace marblewise::tests;

namespace {

QByteArray contentOf(const QString& path) {
    QFile file{path};
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
}

Run exportWith(const QString& words, const QTemporaryDir& folder) {
    return run(QProcess::splitCommand("export " + words).replaceInStrings("~", folder.path()));
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writes_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("part");
        const auto row = [](const char* words, const char* file, const char* part) {
            QTest::newRow(words) << file << part;
        };
        row("zuma:RRBBR/B -o ~/a.SVG --title <b>&", "a.SVG", ">&lt;b&gt;&amp;</text>");
        row("zuma:RRBBR/B -o ~/a --format svg --ground dark", "a", "#15181f");
        row("zuma:RRBBR/B -o ~/a.svg --scale 2", "a.svg", "width=\"3132\"");
        row("zuma:RRBBR/B -o ~/a.pdf --paper Letter", "a.pdf", "/MediaBox [0 0 612");
        row("zuma:RRBBR/B -o ~/a.pdf --kind slides", "a.pdf", "/MediaBox [0 0 960");
        row("zuma:RRBBR/B -o ~/talk --kind slides", "talk/slide-004.png", "PNG");
        row("zuma:RRBBR/B -o ~/a.png --kind move-list", "a.png", "PNG");
        row("zuma:RR/R -o ~/a.gif --scale 0.5", "a.gif", "GIF89a");
        row("zuma:R/B -o ~/a.svg", "a.svg", "No solution");
        row("zuma:RRBBR/B -o ~/a.svg --moves B@0", "a.svg", "lost after 1 move");
        row("zuma:RRBBR/B -o ~/a.svg --moves B@0 --after 1", "a.svg", "zuma:BRRBBR/<");
        row("zuma:RRBBR/B -o ~/a.svg --kind position", "a.svg", "zuma:RRBBR/B<");
        row("sort:run:3:RBB,BRR,- -o ~/a.svg --after 3", "a.svg", "After 3 moves");
    }
    void writes() {
        QFETCH(QString, file);
        QFETCH(QString, part);
        const QTemporaryDir folder;
        const Run done = exportWith(QTest::currentDataTag(), folder);
        QCOMPARE(done.errors, "");
        QCOMPARE(done.status, 0);
        QVERIFY(contentOf(folder.filePath(file)).contains(part.toUtf8()));
    }

    void refuses_data() {
        QTest::addColumn<QString>("error");
        QTest::newRow("-o ~/a.png --kind poster") << "--kind takes one of sheet, slides";
        QTest::newRow("-o ~/a.png --ground blue") << "not “blue”";
        QTest::newRow("-o ~/a.png --scale nan") << "from 0.5 to 4";
        QTest::newRow("-o ~/a.png --format svg") << "disagrees";
        QTest::newRow("-o ~/a.pdf --kind move-list") << "comes as png";
        QTest::newRow("-o ~/a.png --kind slides") << "Name a folder";
        QTest::newRow("-o ~ --format png") << "is a folder";
        QTest::newRow("-o ~/a.png --kind sheet --after 1") << "only with --kind position";
        QTest::newRow("-o ~/a.png --after -1") << "not “-1”";
        QTest::newRow("-o ~/a.png --after 2") << "more than the 1 move at hand";
        QTest::newRow("-o ~/a.png --moves 1-2") << "--moves takes moves of this game";
        QTest::newRow("-o ~/a.png --moves R@0") << "Move 1: The hand holds no red";
        QTest::newRow("-o ~/a.png --own-moves") << "--file";
    }
    void refuses() {
        QFETCH(QString, error);
        const QTemporaryDir folder;
        const Run done = exportWith(QString{"zuma:RRBBR/B "} + QTest::currentDataTag(), folder);
        QVERIFY2(done.errors.contains(error), qPrintable(done.errors));
        QCOMPARE(done.status, 2);
        QVERIFY(QDir{folder.path()}.isEmpty());
    }

    void refusesAMoveThatSplitsARun() {
        const QTemporaryDir folder;
        const Run done = exportWith("sort:pour:3:RBB,BRR,- --moves 1-3x1 -o ~/a.svg", folder);
        QVERIFY(done.errors.contains("2 balls leave tube 1 together"));
        QCOMPARE(done.status, 2);
    }

    void replacesSlidesOnlyByForce() {
        const QTemporaryDir folder;
        const QString slides = " --kind slides --format svg -o ~";
        QCOMPARE(exportWith("zuma:RRWWRRBBRR/WB" + slides, folder).status, 0);
        const QStringList first = QDir{folder.path()}.entryList(QDir::Files);
        QCOMPARE(first.size(), 7);
        QVERIFY(exportWith("zuma:RR/R" + slides, folder).errors.contains("--force"));
        QCOMPARE(QDir{folder.path()}.entryList(QDir::Files), first);
        QCOMPARE(exportWith("zuma:RR/R --force" + slides, folder).status, 0);
        QCOMPARE(QDir{folder.path()}.entryList(QDir::Files), first.first(3));
    }

    void drawsTheMovesOfASavedGame() {
        const QTemporaryDir folder;
        puzzle::History game{{*puzzle::parsePosition("zuma:RR/RB")}};
        QVERIFY(!game.play(zuma::Move{Colour{'B'}, 1}));
        QVERIFY(!storage::saveGame(folder.filePath("g.marblewise"), game));
        const Run done = exportWith("-f ~/g.marblewise --own-moves --json -o ~/a.svg", folder);
        QCOMPARE(done.status, 0);
        QCOMPARE(done.column("file"), QStringList{folder.filePath("a.svg")});
        QVERIFY(contentOf(folder.filePath("a.svg")).contains("not finished after 1 move"));
        QCOMPARE(exportWith("-f ~/a.svg --own-moves -o ~/b.svg", folder).status, 2);
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
