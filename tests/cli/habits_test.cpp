#include "cli/program.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <fcntl.h>
#include <unistd.h>

using namespace marblewise::tests;

namespace {

const QStringList kCommands{"solve", "read", "check", "export", "generate", "compare", "judge"};

QStringList flagsInHelpOf(const QString& command) {
    static const QRegularExpression flag{R"(^  (?:-\w, )?(--[\w-]+))",
                                         QRegularExpression::MultilineOption};
    QStringList flags;
    for (const auto& match : flag.globalMatch(run({command, "--help"}).output)) {
        flags += match.captured(1);
    }
    return flags;
}

// Each prints what the shell offers at the end of the line $2, with the script $1.
const QHash<QString, QString> kDrivers{
    {"bash", R"sh(source "$1"; read -ra COMP_WORDS <<<"$2"; [[ $2 == *' ' ]] && COMP_WORDS+=('')
                COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _marblewise_cli; echo "${COMPREPLY[@]}")sh"},
    {"fish", R"sh(function marblewise-cli; end; source $argv[2]; complete -C $argv[3])sh"},
    {"zsh", R"sh(zmodload zsh/zpty; zpty shell zsh -f -i
               zpty -w shell "autoload compinit; compinit -D -u; source $1; COLUMNS=200; LINES=200"
               zpty -w shell 'try() { zle list-choices; zle -R; print END$((1 + 1)) }; zle -N try; bindkey @ try; LISTMAX=999'
               zpty -w shell "$2@"; zpty -r shell seen '*END2*'; print -r -- "$seen")sh"}};

} // namespace

class HabitsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString offers(const QString& shell, const QString& line) {
        const QString script = m_folder.filePath(shell);
        Program{{"completion", shell}, script}.status();
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(shell, {"-c", kDrivers[shell], shell, script, "marblewise-cli " + line});
        process.waitForFinished(Program::kPatience);
        return process.readAllStandardOutput();
    }

private Q_SLOTS:
    void shellsCompleteCommandsOptionsAndValues_data() {
        QTest::addColumn<QString>("shell");
        for (const char* shell : {"bash", "zsh", "fish"}) {
            QTest::newRow(shell) << shell;
        }
    }

    void shellsCompleteCommandsOptionsAndValues() {
        QFETCH(QString, shell);
        if (QStandardPaths::findExecutable(shell).isEmpty()) {
            QSKIP("The shell is not installed.");
        }
        QVERIFY(offers(shell, "ge").contains("generate"));
        QVERIFY(offers(shell, "generate ").contains("sort"));
        QVERIFY(offers(shell, "solve --rule ").contains("drain"));
        QVERIFY(offers(shell, "export --kind mo").contains("move-list"));
        QVERIFY(!offers(shell, "read --").contains("--explain"));
        for (const QString& command : kCommands) {
            const QString offered = offers(shell, command + " --");
            for (const QString& flag : flagsInHelpOf(command)) {
                QVERIFY2(offered.contains(flag), qPrintable(command + ' ' + flag + '\n' + offered));
            }
        }
    }

    void theManPageHasEveryOption() {
        const QString page = run({"man-page"}).output.remove("\\&").replace("\\-", "-");
        for (const QString& command : kCommands) {
            const QString section = page.section(".SS " + command, 1).section("\n.S", 0, 0);
            const QStringList flags = flagsInHelpOf(command);
            QCOMPARE_GE(flags.size(), 5);
            for (const QString& flag : flags) {
                QVERIFY2(section.contains(flag), qPrintable(command + ' ' + flag));
            }
        }
    }

    void aTerminalShowsProgress_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QByteArray>("shown");
        QTest::newRow("judge") << QStringList{"judge", "--", "sleep", "600"}
                               << QByteArray{"Program 1 of 1: 0 cases run, "};
        QTest::newRow("compare") << QStringList{"compare", "--state-limit", "1000000000",
                                                "zuma:" + QString{"RYBGW"}.repeated(12) + "/*"}
                                 << QByteArray{" s. Ctrl+C stops."};
    }

    void aTerminalShowsProgress() {
        QFETCH(QStringList, arguments);
        QFETCH(QByteArray, shown);
        const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
        QVERIFY(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
        const QByteArray name = ptsname(terminal);
        Program program{arguments, {}, [&] { dup2(open(name, O_WRONLY | O_NOCTTY), 2); }};
        QByteArray seen;
        const auto showsIt = [&] {
            std::array<char, 4096> bytes{};
            seen.append(bytes.data(),
                        std::max<ssize_t>(0, read(terminal, bytes.data(), bytes.size())));
            return seen.contains(shown);
        };
        QVERIFY2(QTest::qWaitFor(showsIt, Program::kPatience), seen);
        program.terminate();
        QCOMPARE(program.status(), 3);
        close(terminal);
    }
};

QTEST_GUILESS_MAIN(HabitsTest)
#include "habits_test.moc"
