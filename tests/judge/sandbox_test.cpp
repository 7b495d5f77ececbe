#include "judge/program.h"

#include <QCoreApplication>
#include <QTcpServer>
#include <QTest>

using namespace marblewise;
using namespace marblewise::judge;
using namespace std::chrono_literals;

/// Each probe is harmless, and is also run without the sandbox, where it must get through.
class SandboxTest : public QObject {
    Q_OBJECT

    const QTemporaryDir m_home;

    QString save(const QString& name, const QByteArray& content = "secret") const {
        QFile file{m_home.filePath(name)};
        const bool isSaved =
            QDir{}.mkpath(QFileInfo{file}.path()) && file.open(QIODevice::WriteOnly) &&
            file.write(content) > 0 &&
            file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return isSaved ? file.fileName() : QString{};
    }

    static QByteArray outputOf(const Submission& submission, Isolation isolation) {
        const auto program = prepare(submission, isolation, {});
        QByteArray output;
        const auto onLine = [&](const QByteArray& line) {
            output += line;
            return Heard::Nothing;
        };
        const QString errors =
            program ? runProcess(program->launch, {}, {.patience = 60s, .onLine = onLine}).errors
                    : program.error().cause;
        return errors.toUtf8() + output;
    }

    /// Whether a submission in a class's folder finds this Perl expression true.
    bool holds(const QString& expression, Isolation isolation) const {
        const QString file =
            save("class/ann.pl", "print((do { " + expression.toUtf8() + " }) ? 'yes!' : 'no!');");
        const QByteArray output =
            outputOf({.file = file, .folder = m_home.filePath("class")}, isolation);
        if (!output.contains("yes!") && !output.contains("no!")) {
            qFatal("The probe did not run: %s", output.constData());
        }
        return output.contains("yes!");
    }

private Q_SLOTS:
    void initTestCase() {
        QCOMPARE(whyNoSandbox().value_or(""), "");
        qputenv("HOME", m_home.path().toUtf8());
        qputenv("TEACHERS_TOKEN", "secret");
        QVERIFY(!save("notes.txt").isEmpty() && !save("class/bob.pl").isEmpty() &&
                !save("work/data.txt").isEmpty());
        QVERIFY(!save("tools/lib/answer", "from the library").isEmpty());
        QVERIFY(!save("tools/bin/marblewise-cli").isEmpty());
        QVERIFY(!save("tools/bin/tool", "#!/bin/sh\ncd \"$(dirname \"$0\")\"; cat ../lib/answer "
                                        "marblewise-cli; touch ../lib/new")
                     .isEmpty());
        qputenv("PATH", m_home.filePath("tools/bin").toUtf8() + ':' + qgetenv("PATH"));
    }

    void aWallHolds_data() {
        QTest::addColumn<QString>("probe");
        QTest::newRow("reading at home") << "-e qq{$ENV{HOME}/notes.txt}";
        QTest::newRow("writing at home") << "open my $file, '>', qq{$ENV{HOME}/new.txt}";
        QTest::newRow("another submission") << "-e qq{$ENV{HOME}/class/bob.pl}";
        QTest::newRow("the environment") << "$ENV{TEACHERS_TOKEN}";
        QTest::newRow("our solver") << "-s qq{" + QCoreApplication::applicationFilePath() +
                                           "} || -s qq{$ENV{HOME}/tools/bin/marblewise-cli}";
        QTest::newRow("the judge's process")
            << QString{"-e '/proc/%1/environ' && $$ > 9"}.arg(QCoreApplication::applicationPid());
        QTest::newRow("its own program") << "open my $file, '>>', $0";
    }

    void aWallHolds() {
        QFETCH(QString, probe);
        QVERIFY(!holds(probe, Isolation::Sandbox));
        QVERIFY(holds(probe, Isolation::None));
    }

    void thereIsNoNetwork() {
        QTcpServer listener;
        QVERIFY(listener.listen(QHostAddress::LocalHost));
        const QString probe =
            QString{"use IO::Socket::INET; IO::Socket::INET->new('127.0.0.1:%1')"}.arg(
                listener.serverPort());
        QVERIFY(!holds(probe, Isolation::Sandbox));
        QVERIFY(holds(probe, Isolation::None));
    }

    void theTemporaryFolderIsPrivate() {
        const QString path = "/tmp/" + QFileInfo{m_home.path()}.fileName() + ".probe";
        QVERIFY(holds("open my $file, '>', '" + path + "'", Isolation::Sandbox));
        QVERIFY(!QFile::exists(path) && !holds("-e '" + path + "'", Isolation::Sandbox));
    }

    void aCompilerSeesNoMore() {
        const Submission includer{
            save("class/cy.cpp", "#include \"" + m_home.filePath("notes.txt").toUtf8() + "\"\n")};
        QVERIFY(!prepare(includer, Isolation::Sandbox, {}).error().cause.contains("secret"));
        QVERIFY(prepare(includer, Isolation::None, {}).error().cause.contains("secret"));
    }

    void aToolAtHomeWorksReadOnlyAndWithoutOurSolver() {
        const QByteArray output = outputOf({.command = {"tool"}}, Isolation::Sandbox);
        QVERIFY2(output.contains("from the library") && !output.contains("secret"), output);
        QVERIFY(!QFile::exists(m_home.filePath("tools/lib/new")));
    }

    void aCommandSeesItsFolderAndWhatItNames() {
        const Submission reader{
            .command = {"sh", "-c",
                        "grep -l secret data.txt notes.txt \"$0\" ../notes.txt; touch new",
                        m_home.filePath("class/bob.pl")}};
        QVERIFY(QDir::setCurrent(m_home.filePath("work")));
        const QByteArray output = outputOf(reader, Isolation::Sandbox);
        QVERIFY2(output.endsWith("data.txt" + m_home.filePath("class/bob.pl").toUtf8()), output);
        QVERIFY(!QFile::exists("new") && QDir::setCurrent(m_home.path()));
        const QByteArray atHome = outputOf(reader, Isolation::Sandbox);
        QVERIFY2(atHome.contains("notes.txt: No such file") && atHome.endsWith("bob.pl"), atHome);
        QVERIFY(QDir::setCurrent(QDir::rootPath()));
    }

    void memoryAndProcessesAreBounded() {
        const auto endOf = [](const QString& script) {
            return runProcess({.command = {"/usr/bin/perl", "-e", script}, .sandbox = Sandbox{}},
                              {}, {60s})
                .kind;
        };
        QVERIFY(endOf("fork or last for 1..40; sleep 100") == Ending::Kind::TooManyProcesses);
        QVERIFY(endOf("fork; my $size = 1100 << 20; my $text = ''; $text .= 'x' x 1e6 while length "
                      "$text < $size; sleep 100") == Ending::Kind::TooLarge);
    }
};

QTEST_GUILESS_MAIN(SandboxTest)
#include "sandbox_test.moc"
