#include "base/random.h"
#include "open/open.h"
#include "storage/files.h"
#include "storage/saved_game.h"
#include "support/learning.h"
#include "words/problems.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QScopeGuard>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include <thread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

using namespace marblewise;
using namespace marblewise::storage;
using Code = Problem::Code;
using puzzle::History;

namespace {

constexpr int kLimit = 1 << 20;

History gameOn(std::string_view notation, puzzle::Looks looks = {}) {
    return History{{*puzzle::parsePosition(notation), std::move(looks)}};
}

History zumaGame() {
    History history = gameOn("zuma:WWRRBBWW/WRBRW");
    history.play(zuma::Move{Colour{'R'}, 2});
    history.play(zuma::Move{Colour{'W'}, 0});
    history.addSolution(1, {zuma::Move{Colour{'B'}, 2}});
    history.seek(2);
    return history;
}

History sortGame() {
    History history = gameOn("sort:pour:3:ABB,BAA,-,-=2",
                             {{Colour{'A'}, {"light green", 0x90ee90}}, {Colour{'B'}, {"红"}}});
    for (const sort::Move move : {sort::Move{0, 2}, {1, 0}, {1, 2}}) {
        history.play(move);
    }
    history.seek(1);
    return history;
}

/// Often illegal.
puzzle::Move anyMove(const History& history, Random& random) {
    if (puzzle::gameOf(history.position()) == puzzle::Game::Zuma) {
        return zuma::Move{Colour{"RB"[random.below(2)]}, random.below(6)};
    }
    return sort::Move{random.below(4), random.below(4)};
}

void changeAtRandom(History& history, Random& random) {
    const int choice = random.below(10);
    if (choice == 0) {
        history.show(random.below(history.lineCount()));
        if (random.below(4) == 0) {
            history.markGuessed();
        }
    } else if (choice <= 2) {
        history.seek(random.between(0, history.length()));
    } else if (choice == 3) {
        const int from = random.between(0, history.length());
        History ahead = history;
        ahead.seek(from);
        for (int tries = random.below(12); tries > 0; --tries) {
            ahead.play(anyMove(ahead, random));
        }
        history.addSolution(from,
                            {ahead.line().begin() + from, ahead.line().begin() + ahead.cursor()});
    } else {
        history.play(anyMove(history, random));
    }
}

History shuttling(int moves) {
    puzzle::Moves line;
    for (int move = 0; move < moves; ++move) {
        line.emplace_back(sort::Move{move % 2, 1 - (move % 2)});
    }
    History history = gameOn("sort:ball:1:A,-");
    history.addSolution(0, line);
    return history;
}

std::string contentsOf(const QString& path) {
    const auto bytes = readFile(path, kLimit);
    return bytes ? *bytes : "(unreadable)";
}

std::string edited(const char* before, const char* after) {
    return encodeGame(zumaGame()).replace(before, after).toStdString();
}

bool decodesTo(const std::string& bytes, const History& history) {
    const auto decoded = decodeGame(bytes);
    return decoded && *decoded == history;
}

std::optional<Code> codeOf(const std::optional<Problem>& problem) {
    return problem ? std::optional{problem->code} : std::nullopt;
}

} // namespace

class SavedGameTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString fileWith(const QString& name, const std::string& bytes) {
        QString path = m_folder->filePath(name);
        writeAtomically(path, bytes);
        return path;
    }

private Q_SLOTS:
    void keepsWhatWasLearntAndWhatEachMoveCarried() {
        History history = gameOn("sort:pour:3:??A,??B,??A,-,-");
        history.play(sort::Move{0, 3});
        history.addSolution(1, {sort::Move{1, 4}});
        QVERIFY(!tests::learn(history, 0, Colour{'A'}));
        history.seek(2);
        QVERIFY(!tests::learn(history, 1, Colour{'C'}, {"teal", 0x008080}));
        const QByteArray bytes = encodeGame(history);
        QVERIFY(bytes.contains("sort:pour:3:?AA,?CB,??A,-,-") && bytes.contains("1-4x1"));
        const auto loaded = decodeGame(bytes.toStdString());
        QVERIFY(loaded && *loaded == history);
    }

    void init() { m_folder.emplace(); }

    void version1StaysReadable() {
        const QString folder = MARBLEWISE_TEST_DATA "/saves/";
        QVERIFY(open::from({folder + "zuma-v1.marblewise"}).savedGame == zumaGame());
        const open::Opened opened = open::from({folder + "sort-v1.marblewise"});
        QVERIFY(opened.savedGame == sortGame());
        QCOMPARE(opened.savedGame->history.ownMoves().size(), 3U);
        QVERIFY(opened.entries.size() == 1 &&
                opened.entries[0] == paste::Entry{.puzzle = sortGame().puzzle()});
    }

    void theContextIsSavedWhole() {
        const puzzle::Level level{
            gameOn("sort:ball:2:?R,?G,-"),
            {.series = {{puzzle::Series::Mystery, 3, 5,
                         *puzzle::parsePosition("sort:ball:2:GR,RG,-")}},
             .rows = {1, 2},
             .isOnPhone = true,
             .isInPlay = true,
             .isHelped = true,
             .doubts = {
                 {{Code::DoubtfulCells, {2, "1, 3"}}, {Code::MayBeTubes}}, 4, "a <b> line"}}};
        QVERIFY(*decodeGame(encodeGame(level).toStdString()) == level);
        for (const char* damage : {R"({"rows":[0]})", R"({"series":{"name":"daily"}})", "7"}) {
            QCOMPARE(decodeGame(edited(R"("context": {})", QByteArray{R"("context": )"} + damage))
                         .error()
                         .code,
                     Code::SavedFieldIsBad);
        }
    }

    void everyEarlierVersionIsSavedAgainAsTheNewestWithNothingLost() {
        for (const QString name : {"zuma-v1", "sort-v1", "zuma-v2", "sort-v2"}) {
            const auto bytes =
                readFile(MARBLEWISE_TEST_DATA "/saves/" + name + ".marblewise", kLimit);
            const QJsonDocument old = QJsonDocument::fromJson(QByteArray::fromStdString(*bytes));
            const QJsonDocument now = QJsonDocument::fromJson(encodeGame(*decodeGame(*bytes)));
            QCOMPARE(now["version"], 3);
            for (const char* field : {"puzzle", "colours", "moves", "cursor"}) {
                QCOMPARE(now[field], old[field]);
            }
            const QVariantList line = now["variations"][0]["moves"].toArray().toVariantList();
            QCOMPARE(now["variations"][0]["solved_from"], old["path"]["from"]);
            QCOMPARE(line.mid(old["path"]["from"].toInt()),
                     old["path"]["moves"].toArray().toVariantList());
        }
    }

    void anyHistoryComesBack() {
        Random random{4};
        const puzzle::Looks looks{{Colour{'R'}, {"\"a\"\n\\ 🔴 %1"}},
                                  {Colour{'B'}, {.rgb = 0}},
                                  {Colour{'0'}, {"\uFEFFmarked"}},
                                  {Colour{'z'}, {}}};
        int withManyLines = 0;
        for (const char* notation : {"zuma:RRRBRBRB/RBRBRB", "sort:ball:3:RBR,BRB,-,-=1"}) {
            for (int game = 0; game < 30; ++game) {
                History history = gameOn(notation, looks);
                for (int step = 0; step < 40; ++step) {
                    changeAtRandom(history, random);
                    const QByteArray bytes = encodeGame(history);
                    QVERIFY2(decodesTo(bytes.toStdString(), history), bytes.constData());
                    withManyLines +=
                        history.lineCount() > 2 && history.ownIndex() > 0 && history.solvedFrom();
                }
            }
        }
        QVERIFY(withManyLines > 50);
    }

    void learntColoursComeBack() {
        History history = gameOn("sort:pour:3:??A,??B,??C,-");
        QVERIFY(!history.play(sort::Move{0, 3}));
        QVERIFY(!tests::learn(history, 0, Colour{'A'}));
        const QByteArray bytes = encodeGame(history);
        QVERIFY2(bytes.contains("?AA,") && bytes.contains("1-4x1"), bytes.constData());
        QVERIFY(decodesTo(bytes.toStdString(), history));
    }

    void editorsAndUnknownFieldsChangeNothing() {
        const QString text = QString::fromUtf8(encodeGame(sortGame()))
                                 .replace("\n", "\r\n")
                                 .replace("\"cursor\"", R"("later": [{}], "path": null, "cursor")");
        using enum QStringConverter::Encoding;
        using enum QStringConverter::Flag;
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE}) {
            const QByteArray bytes = QStringEncoder{encoding, WriteBom}(text);
            QVERIFY(open::from({.bytes = bytes.toStdString()}).savedGame == sortGame());
        }
    }

    void damageIsNamed_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* before, const char* after, const char* message) {
            QTest::addRow("%s", after) << QByteArray{before} << QByteArray{after} << message;
        };
        row("\"version\": 3", "\"version\": 4", "in format 4; this one reads up to format 3");
        row("\"version\": 3", "\"version\": \"1\"", "“version”");
        row("\"version\": 3", "\"version\" 1", "at line 3, column 13");
        row("\"puzzle\"", "\"riddle\"", "“puzzle”");
        row("BB", "B!", "“zuma:WWRRB!WW/WRBRW” is not a valid puzzle");
        row("{}", "[]", "“colours”");
        row("{}", R"({"RR":{}})", "“colours.RR”");
        row("{}", R"({"R":{"rgb":"red"}})", "“colours.R.rgb”");
        row("{}", R"({"R":{"name":1}})", "“colours.R.name”");
        row("W@0", "Y@0", "move 2 of “moves”, \"Y@0\",");
        row("\"W@0\"", "7", "move 2 of “moves”, 7,");
        row("B@2", "B@9", "move 2 of “variations.1.moves”");
        row("from\":1", "from\":3", "“variations.1.solved_from” must be a number from 0 to 2");
        row("\"shown\": 1", "\"shown\": 2", "“shown” must be a number from 0 to 1");
        row("\"place\": 0", R"("path": {"from":3,"moves":[]})",
            "“path.from” must be a number from 0 to 2");
        row("\"cursor\": 2", "\"cursor\": 1.5", "“cursor” must be a number from 0 to 2");
    }

    void damageIsNamed() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, message);
        const open::Opened opened = open::from({.bytes = edited(before, after)});
        QVERIFY(!opened.savedGame && opened.entries.size() == 1 && !opened.entries[0].puzzle);
        const QString shown = words::describe(opened.entries[0].error.value());
        QVERIFY2(shown.contains(message), qPrintable(shown));
    }

    void tooManyLinesAreRefusedBothWays() {
        const History game = zumaGame();
        const History many{game.puzzle(), std::vector(kMaxSavedLines + 1, game.lines()[0]), 0, 0};
        QCOMPARE(codeOf(saveGame(m_folder->filePath("a.marblewise"), many)),
                 Code::TooManyLinesToSave);
        QCOMPARE(decodeGame(encodeGame(many).toStdString()).error().code, Code::TooManyLinesToSave);
    }

    void aFileCutShortIsNeverReadAsText() {
        const std::string whole = encodeGame(sortGame()).trimmed().toStdString();
        for (std::size_t size = whole.find(','); size < whole.size(); ++size) {
            QCOMPARE(codeOf(open::from({.bytes = whole.substr(0, size)}).entries[0].error),
                     Code::SavedGameIsNotJson);
        }
    }

    void theEndingClaimsASavedGame() {
        const auto entryOf = [&](const char* name, const char* text) {
            return open::from({fileWith(name, text)}).entries[0];
        };
        QVERIFY(entryOf("a.txt", "zuma:RR/R").puzzle);
        QCOMPARE(codeOf(entryOf("a.MARBLEWISE", "zuma:RR/R").error), Code::SavedGameIsNotJson);
        QCOMPARE(codeOf(entryOf("b.marblewise", "").error), Code::SavedGameIsEmpty);
    }

    void whatIsSavedCanBeLoaded() {
        const QString path = m_folder->filePath("long.marblewise");
        QVERIFY(!saveGame(path, shuttling(kMaxSavedMoves)));
        const History tooLong = shuttling(kMaxSavedMoves + 1);
        QCOMPARE(codeOf(saveGame(path, tooLong)), Code::TooManyMovesToSave);
        QVERIFY(open::from({path}).savedGame == shuttling(kMaxSavedMoves));
        QCOMPARE(decodeGame(encodeGame(tooLong).toStdString()).error().code,
                 Code::TooManyMovesToSave);
    }

    void damagedAndNewerGamesAreKept() {
        const std::string newer = edited("\"version\": 3", "\"version\": 4");
        for (const auto& [name, bytes, code] :
             {std::tuple{"a.json", newer, Code::NewerGameIsKept},
              {"b.json", newer.substr(0, 50), Code::DamagedGameIsKept},
              {"c.marblewise", std::string(9, '\0'), Code::DamagedGameIsKept}}) {
            const QString path = fileWith(name, bytes);
            QCOMPARE(codeOf(saveGame(path, sortGame())), code);
            QCOMPARE(contentsOf(path), bytes);
        }
    }

    void otherFilesAreReplaced() {
        for (const QString& path : {fileWith("a.marblewise", encodeGame(zumaGame()).toStdString()),
                                    fileWith("b.marblewise", ""), fileWith("c.txt", "notes")}) {
            QVERIFY(!saveGame(path, sortGame()));
            QVERIFY(decodesTo(contentsOf(path), sortGame()));
        }
    }

    void pathsThatAreNoFilesAreRefused() {
        QCOMPARE(readFile(m_folder->filePath("none"), kLimit).error().code, Code::NoSuchFile);
        QCOMPARE(readFile(m_folder->path(), kLimit).error().code, Code::FileIsFolder);
        QCOMPARE(codeOf(writeAtomically(m_folder->path(), "x")), Code::FileIsFolder);
        QCOMPARE(codeOf(writeAtomically(m_folder->filePath("a/b"), "x")), Code::NoSuchFolder);
    }

    void theLimitIsExact() {
        const QString path = fileWith("a", "12345");
        QCOMPARE(*readFile(path, 5), "12345");
        QCOMPARE(readFile(path, 4).error().code, Code::FileTooLarge);
    }

#ifdef Q_OS_UNIX
    void pipesAreReadAndEndlessDevicesRefused() {
        const QByteArray path = QFile::encodeName(m_folder->filePath("pipe"));
        QCOMPARE(mkfifo(path, 0600), 0);
        const QByteArray sent(200'000, 'x');
        const std::jthread writer{[&] {
            if (QFile pipe{path}; pipe.open(QIODevice::WriteOnly)) {
                pipe.write(sent);
            }
        }};
        QVERIFY(contentsOf(path) == sent.toStdString());
        QCOMPARE(codeOf(saveGame(path, sortGame())), Code::NotAPlainFile);
        QCOMPARE(readFile("/dev/zero", kLimit).error().code, Code::FileTooLarge);
    }

    /// A limit on the size of files fails a write half way, as a full disk does.
    void aFailedWriteLeavesTheOldFileWhole() {
        const QString path = fileWith("a.marblewise", encodeGame(zumaGame()).toStdString());
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit small{20, limit.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const auto problem = saveGame(path, sortGame());
        setrlimit(RLIMIT_FSIZE, &limit);
        std::signal(SIGXFSZ, handler);
        QCOMPARE(codeOf(problem), Code::CannotWriteFile);
        QVERIFY(decodesTo(contentsOf(path), zumaGame()));
        QCOMPARE(QDir{m_folder->path()}.entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void aReplacedFileKeepsItsOwner() {
        const QString path = fileWith("a.marblewise", encodeGame(zumaGame()).toStdString());
        constexpr uid_t kOther = 12345;
        // Only root can give a file away.
        const bool isGivenAway = chown(QFile::encodeName(path), kOther, kOther) == 0;
        QVERIFY(!saveGame(path, sortGame()));
        QCOMPARE(QFileInfo{path}.ownerId(), isGivenAway ? kOther : geteuid());
        QCOMPARE(QFileInfo{path}.groupId(), isGivenAway ? kOther : getegid());
    }

    void aReadOnlyFolderLeavesTheOldFileWhole() {
        const QString path = fileWith("a.marblewise", encodeGame(zumaGame()).toStdString());
        const QByteArray folder = QFile::encodeName(m_folder->path());
        chmod(QFile::encodeName(path), 0666);
        chmod(folder, 0555);
        // Permissions do not hold for root.
        constexpr uid_t kNobody = 65534;
        const uid_t user = geteuid();
        QVERIFY(user != 0 || seteuid(kNobody) == 0);
        const auto restore = qScopeGuard([&] {
            QVERIFY(seteuid(user) == 0);
            chmod(folder, 0700);
        });
        QCOMPARE(codeOf(saveGame(path, sortGame())), Code::CannotWriteFile);
        QVERIFY(decodesTo(contentsOf(path), zumaGame()));
    }
#endif
};

QTEST_GUILESS_MAIN(SavedGameTest)
#include "saved_game_test.moc"
