#include "picture/export.h"
#include "picture/page/page.h"
#include "support/seeded_puzzles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace marblewise;
using namespace marblewise::picture;

namespace {

ExportContent solved(const puzzle::Position& position, const puzzle::Looks& looks = {}) {
    return {{position, looks}, puzzle::solve(position, {.nodes = 2'000'000})};
}

QJsonArray stepsIn(const QByteArray& page) {
    const QByteArray data = page.sliced(page.indexOf('>', page.indexOf("<script id=\"data\"")) + 1);
    return QJsonDocument::fromJson(data.first(data.indexOf("</script>")))["steps"].toArray();
}

} // namespace

class PageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void holdsEachPosition() {
        const QJsonArray steps =
            stepsIn(pageOf(solved(*puzzle::parsePosition("zuma:RRBB/RBG")), {}));
        QCOMPARE(steps.size(), 3);
        QCOMPARE(steps[0]["balls"]["0"], "RRBB");
        QCOMPARE(steps[2]["balls"], (QJsonObject{{"0", ""}, {"1", "G"}}));
    }

    void theHandIsLabelled() {
        QVERIFY(pageOf(solved(*puzzle::parsePosition("zuma:RR/R")), {}).contains(">Hand"));
    }

    void aCurtainGoesWhenItOpens() {
        const QJsonArray steps =
            stepsIn(pageOf(solved(*puzzle::parsePosition("sort:ball:2:R,R,GG+until.R")), {}));
        QVERIFY(steps[0]["front"]["2"].isDouble() && steps[1]["front"]["2"].isNull());
    }

    void usersTextStaysText() {
        const std::string text = "</script><img src=x>{{data}}";
        const QByteArray page =
            pageOf(solved(*puzzle::parsePosition("sort:ball:2:A,A"), {{Colour{'A'}, {text}}}),
                   {.title = QString::fromStdString(text)});
        QVERIFY(!page.contains("<img"));
        QCOMPARE(page.count("&lt;/script&gt;&lt;img src=x&gt;{{data}}"), 3);
    }

    void largePuzzlesFitAndNeedNoNetwork() {
        for (const auto& position :
             {puzzle::Position{zuma::Position{
                  std::get<zuma::Position>(seeded::zumaPuzzles(1, {500, 5, 200})[0]).row,
                  {},
                  true}},
              seeded::sortLevels(1, {sort::Rule::Pour, 24, 10, 6})[0]}) {
            const ExportContent content = solved(position);
            const QByteArray page = pageOf(content, {});
            QCOMPARE_GT(content.outcome.length(), 50);
            QCOMPARE_LT(page.size(), kMostPageBytes);
            QVERIFY(!page.contains("src=") && !page.contains("https:"));
        }
    }

    void aPageThatWouldBeTooLargeIsRefused() {
        ExportContent content{{*puzzle::parsePosition("sort:ball:2:A,A,-")}, {}, true};
        for (int pairs = 0; pairs < 3000; ++pairs) {
            content.outcome.moves.insert(content.outcome.moves.end(),
                                         {sort::Move{0, 2}, sort::Move{2, 0}});
        }
        QVERIFY(previewOf(content, {.kind = Kind::Page, .format = Format::Html}, {})
                    .refusal->contains("300 KB"));
    }
};

QTEST_MAIN(PageTest)
#include "page_test.moc"
