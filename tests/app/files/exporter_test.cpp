#include "app/files/exporter.h"
#include "app/zuma/zuma_game.h"
#include "storage/files.h"
#include "words/language.h"

#include <QTemporaryDir>
#include <QTest>

using namespace marblewise;
using namespace marblewise::app;

class ExporterTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString svgFrom(Exporter& exporter) {
        const QString path = m_folder.filePath("a.svg");
        QFile::remove(path);
        if (QTest::qWaitFor([&] { return exporter.isReady(); })) {
            exporter.saveTo(path);
        }
        const bool isDone = QTest::qWaitFor([&] { return !exporter.isActive(); });
        return isDone ? QString::fromStdString(*storage::readFile(path, 1 << 24)) : QString{};
    }

private Q_SLOTS:
    void initTestCase() {
        qputenv("XDG_CONFIG_HOME", m_folder.path().toLocal8Bit());
        words::installLanguage("en");
    }

    void eachSubjectWritesItsOwnMoves() {
        Notice notice;
        DataErrors errors;
        Preferences preferences{errors};
        Exporter exporter{notice, preferences};
        ZumaGame game{notice};
        game.load(puzzle::History{{*puzzle::parsePosition("zuma:RR/BBBR")}});
        QVERIFY(game.insert(game.board()->pieceAt(puzzle::kHandHolder, 0), 0));

        exporter.begin(&game);
        QCOMPARE(exporter.lineNames(), (QStringList{"My line", "Solution"}));
        QVERIFY(svgFrom(exporter).contains(">Shortest: 1 move<"));
        QCOMPARE(notice.text(), "Exported a.svg");

        exporter.begin(&game);
        exporter.setLine(0);
        QVERIFY(svgFrom(exporter).contains("not finished after 1 move"));

        game.solve();
        QTRY_COMPARE(game.solver()->verdict(), Solver::Verdict::Shortest);
        preferences.setProperty("exportTitle", "<Mine>");
        exporter.begin(&game);
        QCOMPARE(exporter.lineNames()[exporter.line()], "Solution after move 1");
        const QString svg = svgFrom(exporter);
        QVERIFY(svg.contains("4 moves in all: 1 by the player, and then the shortest way on"));
        QVERIFY(svg.contains(">&lt;Mine&gt;<"));

        // The proof of a line that is not on show is found again.
        game.timeline()->showLine(0);
        exporter.begin(&game);
        exporter.setLine(1);
        QVERIFY(svgFrom(exporter).contains("4 moves in all: 1 by the player"));

        exporter.begin(&game);
        exporter.setKind(5);
        const QString both = svgFrom(exporter);
        QVERIFY(both.contains("not finished after 1 move") && both.contains(">Shortest: 1 move<"));
        exporter.setKind(0);
    }

    void bothPhoneExportsAreOneKind() {
        Notice notice;
        DataErrors errors;
        Preferences preferences{errors};
        Exporter exporter{notice, preferences};
        exporter.setKind(4);
        QCOMPARE(exporter.formats(), (QStringList{"HTML", "PNG"}));
        exporter.setFormat(1);
        QVERIFY(exporter.kind() == 4 &&
                preferences.exportOptions().kind == picture::Kind::MoveList);
        exporter.setKind(0);
    }

    void aKindKeepsToItsOwnFormats() {
        Notice notice;
        DataErrors errors;
        Preferences preferences{errors};
        Exporter exporter{notice, preferences};
        exporter.setFormat(2);
        QVERIFY(exporter.isPaged());
        preferences.setProperty("exportKind", static_cast<int>(picture::Kind::Animation));
        QCOMPARE(exporter.formats(), (QStringList{"GIF", "WebP"}));
        QCOMPARE(exporter.format(), 0);
    }
};

QTEST_MAIN(ExporterTest)
#include "exporter_test.moc"
