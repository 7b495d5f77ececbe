#include "app/workspace.h"
#include "support/drawn_level.h"
#include "support/loopback_client.h"
#include "support/seeded_puzzles.h"
#include "words/language.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace marblewise;
using namespace marblewise::app;
using tests::ask;

namespace {

puzzle::History gameOn(std::string_view notation) {
    return puzzle::History{{*puzzle::parsePosition(notation)}};
}

} // namespace

class PhoneLinkTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;
    std::optional<Workspace> m_workspace;
    QUrl m_url;

    SortGame& game() { return *m_workspace->sort(); }
    QJsonObject state() const {
        return QJsonDocument::fromJson(ask(m_url, "GET", "state").body).object();
    }
    QByteArray page() const { return ask(m_url, "GET", "page").body; }
    int act(const QByteArray& name, const QString& token = {}) const {
        const QString held = token.isEmpty() ? state()["token"].toString() : token;
        return ask(m_url, "POST", "do?act=" + name.toPercentEncoding() + "&token=" + held.toUtf8())
            .status;
    }
    void send(std::string_view level, const QList<int>& rows) const {
        QCOMPARE(ask(m_url, "POST", "screenshot", tests::screenshotOf(level, rows)).status, 204);
    }

private Q_SLOTS:
    void init() {
        m_home.emplace();
        qputenv("XDG_CONFIG_HOME", m_home->filePath("config").toLocal8Bit());
        qputenv("XDG_DATA_HOME", m_home->filePath("data").toLocal8Bit());
        words::installLanguage("en");
        m_workspace.emplace();
        QVERIFY(!m_workspace->phone()->isActive());
        m_workspace->phone()->start("127.0.0.1 (lo)");
        m_url = m_workspace->phone()->url();
    }

    void cleanup() { m_workspace.reset(); }

    void aScreenshotIsSolvedOnBothAndCostsNoGame() {
        game().load(gameOn("sort:ball:2:AB,BA,-"));
        game().move(0, 2);
        game().editor()->begin();
        game().editor()->setTubeCount(9);
        send("ball:4:RYBP,BPRY,YRPB,PBYR,OOOO,-,-", {3, 4});
        QTRY_VERIFY_WITH_TIMEOUT(page().contains("Shortest: "), 20'000);
        QCOMPARE(game().rows(), (QList{3, 4}));
        QVERIFY(game().timeline()->waits() && !game().timeline()->isPlaying());
        QCOMPARE(m_workspace->game(), &game());
        for (int left = 5; left > 0 && !game().editor()->isActive(); --left) {
            game().undo();
            m_workspace->notice()->take(
                m_workspace->notice()->offers().indexOf("Back to the earlier game"));
        }
        QCOMPARE(game().editor()->tubeCount(), 9);
        QCOMPARE(game().history().cursor(), 1);
    }

    void aLaterScreenshotFindsThePlace() {
        send("ball:4:RYBP,BPRY,YRPB,PBYR,-,-", {6});
        QTRY_COMPARE_WITH_TIMEOUT(game().solver()->verdict(), Solver::Verdict::Shortest, 20'000);
        const puzzle::Puzzle level = game().history().puzzle();
        send("ball:4:RYB,BPR,YRPB,PBYR,Y,P", {6});
        QTRY_COMPARE_WITH_TIMEOUT(game().history().cursor(), 2, 20'000);
        QVERIFY(game().history().puzzle() == level && !game().editor()->isActive());
    }

    void aReadingThatDoesNotAddUpIsShownWithItsCause() {
        send("ball:4:RYBP,BPRY,YRPB,PBYY,-,-", {6});
        QTRY_VERIFY_WITH_TIMEOUT(state()["message"].toString().contains("really"), 20'000);
        QVERIFY(act("accept") == 409 && game().editor()->isActive());
    }

    void aPictureWithNoLevelIsRefusedOnBothAndChangesNothing() {
        QImage plain{300, 400, QImage::Format_RGB32};
        plain.fill(Qt::darkBlue);
        QBuffer png;
        plain.save(&png, "PNG");
        QCOMPARE(ask(m_url, "POST", "screenshot", png.data()).status, 204);
        QTRY_VERIFY_WITH_TIMEOUT(!state()["isBusy"].toBool(), 20'000);
        QVERIFY(!state()["news"].toString().isEmpty());
        QCOMPARE(m_workspace->notice()->text(), state()["news"].toString());
        QVERIFY(m_workspace->game() == m_workspace->zuma() &&
                !m_workspace->screenshot()->isActive());
    }

    void guessedMovesAreStillKnownAsGuessedAfterARestart() {
        send("ball:4:RYBP,BPRY,YRPB,PBYR,-,-", {6});
        QTRY_COMPARE_WITH_TIMEOUT(game().solver()->verdict(), Solver::Verdict::Shortest, 20'000);
        send("ball:4:RYB,BPRY,YRP,PBYR,B,P", {6});
        QTRY_VERIFY_WITH_TIMEOUT(game().history().isGuessed(), 20'000);
        m_workspace.reset();
        m_workspace.emplace();
        QVERIFY(game().history().isGuessed() && game().timeline()->waits());
    }

    void anAnswerCountsOnceAndOnlyForItsQuestion() {
        game().load(gameOn("sort:pour:4:???B,???R,???G,-,-"));
        m_workspace->setGame(&game());
        const QString before = state()["token"].toString();
        game().move(0, 3);
        QCOMPARE(act("colour R", before), 409);
        QCOMPARE(act("shown 2"), 204);
        const QString asked = state()["token"].toString();
        QCOMPARE(act("colour R", asked), 204);
        QCOMPARE(act("colour R", asked), 409);
        QCOMPARE(act("colour G"), 204);
        QCOMPARE(puzzle::notationOf(game().history().position()), "sort:pour:4:?GR,???R,???G,B,-");
    }

    void whatWasHiddenIsStillKnownAfterARestart() {
        game().load(gameOn("sort:pour:3:??B,??R,??G,-,-"));
        game().move(0, 3);
        game().question()->choose("B");
        const auto hidden = game().context().hiddenAtFirst;
        m_workspace.reset();
        m_workspace.emplace();
        QVERIFY(hidden.size() == 6 && game().context().hiddenAtFirst == hidden);
    }

    void theMovesNeverChangeWhileTheSearchGoesOn() {
        game().load(puzzle::History{{seeded::sortLevels(1, {sort::Rule::Ball, 20, 10, 3})[0]}});
        m_workspace->setGame(&game());
        game().solver()->setTimeBudget(std::chrono::seconds{4});
        game().solve();
        QSet<QString> boards;
        while (game().solver()->isSearching()) {
            boards += state()["board"].toString();
        }
        boards += state()["board"].toString();
        QCOMPARE(boards.size(), 2); // With no moves, and with the first that were shown.
    }

    void aNoticeOfTheWindowsOwnStaysThere() {
        m_workspace->notice()->show(Notice::Kind::Lasting, "Saved as a private name");
        QVERIFY(!ask(m_url, "GET", "state").body.contains("private"));
    }

    void ifNoPhoneComesItNamesTheCauses() {
        m_workspace->phone()->setPatience(std::chrono::milliseconds{1}, std::chrono::hours{1});
        QTRY_VERIFY(m_workspace->phone()->problem().contains("firewall"));
        state();
        QVERIFY(m_workspace->phone()->problem().isEmpty());
    }

    void whateverTheWindowSolvesAppears() {
        m_workspace->zuma()->solve();
        QTRY_VERIFY(page().contains("zuma:WWRRBBWW/WRBRW"));
    }

    void itEndsWhenIdle() {
        m_workspace->phone()->setPatience(std::chrono::hours{1}, std::chrono::milliseconds{1});
        QTRY_VERIFY(!m_workspace->phone()->isActive());
        QCOMPARE(ask(m_url, "GET", "state").status, 0);
    }

    void whatIsNoAddressIsRefused() {
        m_workspace->phone()->start("");
        QVERIFY(!m_workspace->phone()->isActive() && !m_workspace->phone()->problem().isEmpty());
    }

    void copyPuzzleKeepsTheColours() {
        puzzle::Puzzle level{*puzzle::parsePosition("sort:ball:2:KA,AK,-"),
                             {{Colour{'K'}, {"pink", 0xff97c8}}}};
        m_workspace->setGame(&game());
        game().load(puzzle::History{level});
        m_workspace->saver()->copyPuzzle();
        const QString copied = QGuiApplication::clipboard()->text();
        QVERIFY(open::from(open::sourceOfText(copied)).entries.front().puzzle == level);
    }
};

QTEST_MAIN(PhoneLinkTest)
#include "phone_link_test.moc"
