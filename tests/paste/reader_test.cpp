#include "base/random.h"
#include "paste/reader.h"

#include <QFile>
#include <QLoggingCategory>
#include <QTest>

using namespace marblewise;
using Code = Problem::Code;

namespace {

/// Each puzzle in the notation, with "?" for a doubt, "=expected", "!output" and perhaps "@id";
/// "error" for a refusal.
QString summaryOf(const QByteArray& text, const paste::ReadOptions& options = {},
                  bool withIds = false) {
    QStringList parts;
    const paste::Entries entries = paste::read(text.toStdString(), options);
    for (const paste::Entry& entry : entries.all()) {
        QString part = entry.error ? "error" : puzzle::notationOf(entry.puzzle->opening).c_str();
        part += entry.error || entry.doubts.empty() ? "" : "?";
        part += entry.expected ? '=' + QString::number(*entry.expected) : "";
        part += entry.output ? '!' + QString::number(*entry.output) : "";
        part += withIds && !entry.id.empty() ? '@' + QString::fromStdString(entry.id) : "";
        parts += entry.error ? "error" : part;
    }
    return parts.join(' ');
}

/// Each is a heading and a text.
QStringList samples() {
    QStringList all;
    for (const char* name : {"/pasted-texts.txt", "/wild-texts.txt", "/evidence.txt"}) {
        QFile file{QString{MARBLEWISE_TEST_DATA} + name};
        if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
            qFatal("%s is missing", name);
        }
        all += QString::fromUtf8(file.readAll()).split("\n%% ").mid(1);
    }
    return all;
}

bool hasNote(const paste::Entry& entry, Code code) {
    return std::ranges::count(entry.notes, code, &Problem::code) == 1;
}

/// The same characters, as another program might save them.
QByteArray savedSomehow(QString text, Random& random) {
    text.replace('\n', random.below(2) == 0 ? "\n" : "\r\n");
    text.replace(' ', random.below(3) == 0 ? QChar{0xa0} : QChar{' '});
    text.prepend(random.below(2) == 0 ? QString{QChar{0xfeff}} : QString{});
    return random.below(3) == 0 && text[0] == QChar{0xfeff}
               ? QByteArray{reinterpret_cast<const char*>(text.utf16()), text.size() * 2}
               : text.toUtf8();
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsWhatPeoplePaste_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("summary");
        for (const QString& sample : samples()) {
            const QString heading = sample.section('\n', 0, 0);
            QTest::newRow(qPrintable(heading.section(" => ", 0, 0)))
                << sample.section('\n', 1).toUtf8() << heading.section(" => ", 1);
        }
    }

    void readsWhatPeoplePaste() {
        QFETCH(QByteArray, text);
        QFETCH(QString, summary);
        QCOMPARE(summaryOf(text, {}, summary.contains('@')), summary);
    }

    void eachRuleOfEvidenceDecidesItsSample() {
        static QStringList tried;
        QLoggingCategory::setFilterRules("marblewise.evidence.debug=true");
        const auto handler = qInstallMessageHandler(
            [](QtMsgType, const QMessageLogContext&, const QString& line) { tried += line; });
        QSet<QString> rules;
        QSet<QString> sampled;
        for (const QString& sample : samples()) {
            tried.clear();
            summaryOf(sample.section('\n', 1).toUtf8());
            for (const QString& line : tried) {
                rules += line.section(' ', 0, 0);
            }
            if (const QString name = sample.section(" => ", 0, 0); tried.contains(name + " true")) {
                sampled += name;
            }
        }
        qInstallMessageHandler(handler);
        QLoggingCategory::setFilterRules({});
        QVERIFY(!rules.isEmpty());
        QCOMPARE((rules - sampled).values().join(' '), "");
    }

    void namesTheCauseAndTheLine() {
        const auto refuses = [](const std::string& text, Code code, int line) {
            const auto entries = paste::read(text);
            return entries.size() == 1 && entries[0].error && entries[0].error->code == code &&
                   entries[0].line == line;
        };
        QVERIFY(refuses(" \n", Code::NoPuzzleFound, 0));
        QVERIFY(refuses("\nboard = \"RR\"", Code::MissingHand, 2));
        QVERIFY(refuses("hand = \"RR\"", Code::MissingRow, 1));
        QVERIFY(refuses("board = \"R#R\", hand = \"R\"", Code::BadBallInRow, 1));
        QVERIFY(refuses(R"(findMinStep("RRB" * 2, "R"))", Code::PartOfExpression, 1));
        QVERIFY(refuses("A _ B\nB A A\nB _ _", Code::GapInTube, 1));
        QVERIFY(refuses("A B _\n_ B A\nB A _", Code::PaddingDisagrees, 1));
        QVERIFY(refuses("[[1,2],\n[2,1],\n[],", Code::UnclosedList, 1));
        QVERIFY(refuses("7\nABAB\nBABA\n-", Code::TubeCountDiffers, 1));
        QVERIFY(refuses(std::string(33, '['), Code::NestedTooDeep, 1));
        QVERIFY(refuses(std::string(paste::kMaxTextBytes + 1, ' '), Code::TextTooLarge, 0));
        QVERIFY(refuses(std::string{"PK\3\4\0 archive", 13}, Code::NotText, 0));
    }

    void namesTheDoubtAndQuotesItsLine() {
        const auto doubts = [](const std::string& text, const Problem& why, int line,
                               const std::string& source) {
            const paste::Entry entry = paste::read(text)[0];
            return entry.doubts == std::vector{why} && entry.doubtLine == line &&
                   entry.doubtSource == source;
        };
        QVERIFY(doubts("tubes: [[1,2,2],[2,1,1],[]]\n  frozenTubes: [2]",
                       {Code::KeyReadAsMark, {"frozenTubes", "fixed", "3"}}, 2,
                       "frozenTubes: [2]"));
        QVERIFY(doubts("lockedTubes = [9]\n[[1,2,2],[2,1,1],[]]",
                       {Code::KeyNotApplied, {"lockedTubes"}}, 1, "lockedTubes = [9]"));
        QVERIFY(doubts("871\nR B B\nB R R\n-", {Code::LeftUnexplained, {"871"}}, 1, "871"));
        QVERIFY(doubts("3120\n1230\n2330\n2110",
                       {Code::OtherReading, {"sort:ball:4:312,123,233,211"}}, 1, "3120"));
        QVERIFY(doubts("1\nAABBA", {Code::AnyHandAssumed}, 2, "AABBA"));
        QVERIFY(doubts("red,blue,red\nblue,red,blue", {Code::NoRoomListed}, 1, "red,blue,red"));
    }

    void anOptionOutweighsTheEvidenceForARule() {
        const QByteArray text = "7 pour\nR B B\nB R R\n- - -";
        QCOMPARE(summaryOf(text, {.rule = sort::Rule::Drain}), "sort:drain:3:RBB,BRR,-");
        QCOMPARE(summaryOf("Water sort\nRBB\nBRR\n-", {.rule = sort::Rule::Ball}),
                 "sort:ball:3:RBB,BRR,-");
    }

    void saysWhatItAssumed() {
        const paste::Entry plain = paste::read("AAB\nBBA\nAB")[0];
        QVERIFY(hasNote(plain, Code::CapacityAssumed));
        const paste::Entry padded = paste::read("[[2,1,2],[0,2,1],[0,0,1]]")[0];
        QVERIFY(hasNote(padded, Code::FillerAssumed) && hasNote(padded, Code::TopFirstShown));

        QVERIFY(hasNote(paste::read("R,B,B\nB,R,\nR,,\n,,")[0], Code::BlankRowsSkipped));

        const paste::ReadOptions all{
            .rule = sort::Rule::Run, .capacity = 4, .order = puzzle::Order::TopFirst};
        QVERIFY(paste::read("AAB\nBBA\nAB", all)[0].notes.empty());
        QCOMPARE(summaryOf("AAB\nBBA\nAB", all), "sort:run:4:BAA,ABB,BA");
    }

    void saysWhetherRuleAndOrderWereGiven_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("reading");
        const QByteArray level = "[[1, 2, 2], [2, 1, 1], []]";
        const auto row = [&](const char* before, const char* after, const char* reading) {
            QTest::newRow(before + QByteArray{after}) << before + level + after << reading;
        };
        row("", "\n", "ball? 122?");
        row("# remember to water the plants\n", "", "ball? 122?");
        row("# Water game\n", "", "pour? 122?");
        row("# rule: run\n", "", "run 122?");
        row(R"({"mode": "pour", "tubes": )", "}", "pour 122?");
        row(R"({"par": 3, "tubes": )", "}", "pour 122?");
        row(R"({"par": 5, "bottles": )", "}", "ball 122?");
        row(R"({"solved": false, "order": "top to bottom", "tubes": )", "}", "ball? 221");
        row(R"({"tubes": )", R"(, "topFirst": true})", "ball? 221");
        row(R"({"tubes": )", R"(, "top_first": false})", "ball? 122");
        row("# the last ball of a tube is the bottom\n", "", "ball? 221");
        row("# each list goes bottom -> top\n", "", "ball? 122");
        row("# dust the whole house from top to bottom\n", "", "ball? 122?");
        row("# tubes are written top first\n\n\n\n\n\n\n\n", "", "ball? 221?");
        row("[", ", [[2, 1, 2], [null, 2, 1], [null, null, 1]]]", "ball? 221");
        row(R"([{"tubes": )", R"(}, {"rule": "run", "tubes": [[1, 1, 2], [2, 2, 1], []]}])",
            "run 122?");
        QTest::newRow("hidden balls") << QByteArray{"1??\n2??\n-"} << "ball? ??1?";
    }

    /// The rule and the first tube, each with "?" if it was assumed.
    void saysWhetherRuleAndOrderWereGiven() {
        QFETCH(QByteArray, text);
        const paste::Entry entry = paste::read(text.toStdString())[0];
        const QStringList parts = summaryOf(text).section(',', 0, 0).split(':');
        QTEST(parts.value(1) + (entry.assumed.rule ? "? " : " ") + parts.value(3) +
                  (entry.assumed.order ? "?" : ""),
              "reading");
    }

    void readsWindowsFilesOrAsksForUtf8() {
        QCOMPARE(summaryOf("board = \x93RRBB\x94, hand = \x93RB\x94"), "zuma:RRBB/RB");
        QCOMPARE(summaryOf("\x93start\x94: \x93RBB BRR ___\x94\r\n"), "sort:ball:3:RBB,BRR,-");
        QCOMPARE(summaryOf("Niveau n\xb0 3 \x96 facile\nros\xe9 \xe9meraude ros\xe9\n\xe9meraude "
                           "ros\xe9 \xe9meraude\nvac\xedo"),
                 summaryOf("rosé émeraude rosé\némeraude rosé émeraude\nvacío"));
        for (const char* text :
             {"RBB\nBRR\n-\n\x96", "\xea\xf0\xe0 \xf1\xe8\xed \xf1\xe8\xed\n\xf1\xe8\xed "
                                   "\xea\xf0\xe0 \xea\xf0\xe0\n-"}) {
            const paste::Entry entry = paste::read(text)[0];
            QVERIFY2(entry.error && hasNote(entry, Code::NotUtf8), qPrintable(summaryOf(text)));
        }
        const paste::Entry merged =
            paste::read("ros\xe9 ros\xe8 red\nros\xe8 ros\xe9 red\nros\xe8 red ros\xe9\n-")[0];
        QVERIFY(merged.doubts == std::vector{Problem{Code::NotUtf8}});
    }

    void addedTubesMakeALevelOfFullTubes() {
        const QByteArray amongWords = "Some words\nABC\nBCA\nCAB\nand more words\nand yet more";
        QCOMPARE(summaryOf(amongWords), "error");
        QCOMPARE(summaryOf("<t n='1'><i>red</i><i>blue</i><i>blue</i></t>\n<t "
                           "n='2'><i>blue</i><i>red</i><i>red</i></t>",
                           {.addedTubes = 1, .isSelected = true}),
                 "sort:ball:3:RBB,BRR,-?");
        QCOMPARE(summaryOf(amongWords, {.isSelected = true}), "sort:ball:3:ABC,BCA,CAB?");
        QCOMPARE(summaryOf("RBBR\nBRRB", {.addedTubes = 2}), "sort:ball:4:RBBR,BRRB,-,-");
        QCOMPARE(summaryOf("[[1,2,2],[2,1,1],[0,0,0]]", {.addedTubes = 1}),
                 "sort:ball:3:122,211,-,-");
    }

    void keepsLooksAndALevelToMend() {
        const paste::Entry entry =
            paste::read("LightGreen #F00 🔵\nlight_green #ff0000 🔵\n🔵 🔵 🔵\n-")[0];
        QVERIFY(entry.error && entry.puzzle);
        const puzzle::Looks looks{{Colour{'L'}, {"light green"}},
                                  {Colour{'R'}, {"#f00", 0xff0000}},
                                  {Colour{'B'}, {"blue", 0x2d6cfc}}};
        QCOMPARE(entry.puzzle->looks, looks);
    }

    void writtenZumaReadsBack() {
        const QStringList forms{"Input: board = \"%1\", hand = \"%2\"",
                                "hand: %2\nrow: %1",
                                "%1 %2",
                                "\"%1\"\n\"%2\"",
                                "%1\n%2",
                                "solve('%1', '%2');",
                                "Hand;Board\n%2;%1",
                                R"({"hand": "%2", "board": "%1"})",
                                "| row | hand |\n|-|-|\n| %1 | %2 |"};
        Random random{1};
        for (int round = 0; round < 3000; ++round) {
            const QString colours = QStringList{"RYBGW", "rybgw", "ABCDEF"}[random.below(3)];
            const auto balls = [&](int count) {
                QString text;
                while (text.size() < count) {
                    text += colours[random.below(colours.size())];
                }
                return text;
            };
            const QString row = balls(random.between(4, 20));
            const QString hand = balls(random.between(1, 6));
            const QString text = forms[random.below(forms.size())].arg(row, hand);
            // Two words of one length may add up as tubes.
            const QString summary =
                summaryOf(savedSomehow(text, random)).remove(row.size() == hand.size() ? "?" : "");
            QVERIFY2(summary == "zuma:" + row + '/' + hand, qPrintable(text));
        }
    }

    void writtenLevelsReadBack() {
        struct Style {
            QString whole, tube, betweenBalls, betweenTubes, empty;
        };
        const QList<Style> styles{{"[%1]", "[%1]", ", ", ",\n", ""},
                                  {R"({"tubes": [%1]})", R"(["%1"])", R"(",")", ",", "empty"},
                                  {"Level 7\n\n%1\n", "%1", " ", "\n", "-"},
                                  {"# mine\n%1", "%1", ",", "\n\n", "empty"},
                                  {"%1", "%1", "\t", "\n", "_"},
                                  {"%1", "Tube 1: %1", ", ", "\n", ""},
                                  {"%1", "%1", " ", "; ", "-"}};
        const QString symbols = "RGBYP";
        const QList<QStringList> spellings{{"R", "G", "B", "Y", "P"},
                                           {"red", "Green", "BLUE", "yellow", "purple"},
                                           {"rust", "grass", "berry", "yolk", "plum"},
                                           {"🔴", "🟢", "🔵", "🟨", "💜"},
                                           {"#e03030", "#30b050", "#3060e0", "#ffd030", "#9040c0"}};
        Random random{2};
        for (int round = 0; round < 2000; ++round) {
            const int capacity = random.between(3, 6);
            QString balls = symbols.first(random.between(2, 5)).repeated(capacity);
            random.shuffle(balls);
            const Style& style = styles[random.below(styles.size())];
            const QStringList& spelling = spellings[random.below(spellings.size())];
            QStringList tubes;
            QStringList written;
            for (; !balls.isEmpty(); balls.remove(0, capacity)) {
                tubes += balls.first(capacity);
                QStringList words;
                for (const QChar ball : tubes.last()) {
                    words += spelling[symbols.indexOf(ball)];
                }
                written += style.tube.arg(words.join(style.betweenBalls));
            }
            for (int spare = random.between(1, 2); spare > 0; --spare) {
                tubes += "-";
                written += style.tube.arg(style.empty);
            }
            const QString text = style.whole.arg(written.join(style.betweenTubes));
            const QString level = QString{"sort:ball:%1:"}.arg(capacity) + tubes.join(',');
            QVERIFY2(summaryOf(savedSomehow(text, random)) == level, qPrintable(text));
        }
    }

    void spreadsheetsOfLevelsReadBack() {
        Random random{4};
        for (int round = 0; round < 2000; ++round) {
            const int capacity = random.between(3, 5);
            QString balls = QString{"RGBY"}.repeated(capacity);
            random.shuffle(balls);
            QStringList tubes;
            for (; !balls.isEmpty(); balls.remove(0, capacity)) {
                tubes += balls.first(capacity);
            }
            const int poured = random.below(3);
            tubes << tubes[1].last(poured) << "";
            tubes[1].chop(poured);

            const QString separator = QStringList{",", ";", "\t"}[random.below(3)];
            const QString quote = random.below(2) == 0 ? "\"" : "";
            const QString label = random.below(2) == 0 ? "%1" : "Tube %1";
            const bool isSpelt = random.below(2) == 0;
            const bool isRagged = random.below(3) == 0;
            const QMap<QChar, QString> names{
                {'R', "red"}, {'G', "green"}, {'B', "blue"}, {'Y', "yellow"}};
            QList<QStringList> table{{"tube"}};
            for (int slot = 1; slot <= capacity; ++slot) {
                table[0] += QString{"slot%1"}.arg(slot);
            }
            for (QString& tube : tubes) {
                QStringList cells{label.arg(table.size())};
                for (const QChar ball : tube) {
                    cells += isSpelt ? names[ball] : ball;
                }
                cells.resize(isRagged ? cells.size() : capacity + 1);
                table += cells;
                tube = tube.isEmpty() ? "-" : tube;
            }
            QString text;
            for (const QStringList& cells : table) {
                text += quote + cells.join(quote + separator + quote) + quote + '\n';
            }
            const QString level = QString{"sort:ball:%1:"}.arg(capacity) + tubes.join(',');
            QVERIFY2(summaryOf(text.toUtf8()) == level,
                     qPrintable(summaryOf(text.toUtf8()) + " from\n" + text));
        }
    }

    void damagedTextGivesValidPuzzlesOrErrors() {
        const QStringList texts = samples();
        Random random{3};
        for (int round = 0; round < 10000; ++round) {
            std::string text =
                texts[random.below(texts.size())].section('\n', 1).toStdString() + '\n';
            for (int edits = random.between(1, 4); edits > 0; --edits) {
                const int size = static_cast<int>(text.size());
                text.replace(random.below(size), random.below(4),
                             text.substr(random.below(size), random.between(1, 6)));
            }
            const auto entries = paste::read(text);
            QVERIFY(!entries.empty());
            for (const paste::Entry& entry : entries.all()) {
                QVERIFY(entry.error ||
                        (entry.puzzle && !puzzle::whyInvalid(entry.puzzle->opening)));
            }
        }
    }
};

QTEST_APPLESS_MAIN(ReaderTest)
#include "reader_test.moc"
