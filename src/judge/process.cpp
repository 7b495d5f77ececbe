#include "judge/process.h"

#include "judge/process_tree.h"

#include <QDir>
#include <QEventLoop>
#include <QProcess>
#include <QTimer>
#include <QUuid>

#include <array>
#include <thread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace marblewise::judge {
namespace {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using Kind = Ending::Kind;

constexpr qsizetype kLongestLine = 400;
constexpr qsizetype kKeptErrorBytes = 1500;
constexpr qint64 kMostBytesWithoutProgress = 256 << 20;
constexpr int kOwnProcesses = 2; ///< Those of bubblewrap.
/// A timeout after this much output is reported as endless printing.
constexpr qint64 kMuchOutput = 16 << 10;

#ifdef Q_OS_UNIX
/// A pipe of our own, as QProcess does not tell whether its input was read.
class InputPipe {
public:
    explicit InputPipe(const QByteArray& input) : m_size{input.size()} {
        std::array<int, 2> ends{};
        if (input.size() > kMostInputBytes || pipe(ends.data()) != 0) {
            throw std::runtime_error{"no pipe for a program's input"};
        }
        m_end = ends[0];
        for (const int end : ends) {
            fcntl(end, F_SETFD, FD_CLOEXEC); // NOLINT(cppcoreguidelines-pro-type-vararg)
        }
        m_size = write(ends[1], input.data(), input.size());
        close(ends[1]);
    }
    ~InputPipe() { close(m_end); }
    Q_DISABLE_COPY_MOVE(InputPipe)

    int end() const { return m_end; }
    bool isUnread() const {
        int left = 0;
        return ioctl(m_end, FIONREAD, &left) == 0 && left == m_size &&
               left > 0; // NOLINT(cppcoreguidelines-pro-type-vararg)
    }

private:
    qsizetype m_size;
    int m_end = -1;
};

/// Runs in the child, between fork and exec.
void setApart(int input) {
    dup2(input, STDIN_FILENO);
    setsid();
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

/// Without a sandbox: kills the descendants that left the process group, by the mark in their
/// environment.
bool killMarked([[maybe_unused]] const QByteArray& mark) {
    bool hasFound = false;
#ifdef Q_OS_LINUX
    for (const QString& name :
         QDir{u"/proc"_s}.entryList({u"[1-9]*"_s}, QDir::Dirs, QDir::Unsorted)) {
        QFile environment{u"/proc/%1/environ"_s.arg(name)};
        if (environment.open(QIODevice::ReadOnly) && environment.readAll().contains(mark)) {
            hasFound |= kill(name.toInt(), SIGKILL) == 0;
        }
    }
#endif
    return hasFound;
}
#endif

/// The waitFor functions of QProcess do not return while output keeps coming, hence the event loop.
class Child {
public:
    Child(const Launch& launch, const Watch& watch)
        : m_watch{watch}, m_isInSandbox{launch.sandbox.has_value()} {
        // The order of a set or a hash may decide what a faulty program answers.
        const QStringList settings{"PYTHONUNBUFFERED=1", "PYTHONHASHSEED=0", "PERL_HASH_SEED=0"};
        const QStringList command = m_isInSandbox
                                        ? commandWithin(*launch.sandbox, launch.command, settings)
                                        : launch.command;
        // Inside a sandbox, /proc shows the environment of bubblewrap itself.
        QProcessEnvironment environment =
            m_isInSandbox ? QProcessEnvironment{} : QProcessEnvironment::systemEnvironment();
        environment.insert(u"MARBLEWISE_JUDGE"_s, m_mark);
        for (const QString& setting : settings) {
            environment.insert(setting.section(u'=', 0, 0), setting.section(u'=', 1));
        }
        if (!launch.folder.isEmpty()) {
            environment.insert(u"TMPDIR"_s, launch.folder); // A killed compiler leaves files there.
        }
        m_process.setProcessEnvironment(environment);
        m_process.setWorkingDirectory(launch.folder);
        m_process.setProgram(command.value(0));
        m_process.setArguments(command.mid(1));
    }

    ~Child() {
        m_process.disconnect();
#ifdef Q_OS_UNIX
        if (m_group > 0) {
            kill(-static_cast<pid_t>(m_group), SIGKILL);
            // A process in the middle of an exec shows no environment, so one look is too few.
            for (int round = 0;
                 !m_isInSandbox && round < 20 && (killMarked(m_mark.toUtf8()) || round == 0);
                 ++round) {
                std::this_thread::sleep_for(std::chrono::milliseconds{2});
            }
        }
#endif
        m_process.kill();
        m_process.waitForFinished(5000);
    }
    Q_DISABLE_COPY_MOVE(Child)

    Ending run(const QByteArray& input) {
#ifdef Q_OS_UNIX
        const InputPipe pipe{input};
        m_process.setChildProcessModifier([end = pipe.end()] { setApart(end); });
#endif
        m_process.start();
        if (!m_process.waitForStarted()) {
            return {Kind::NotStarted, 0, m_process.errorString()};
        }
        m_group = m_process.processId();
        QObject::connect(&m_process, &QProcess::readyReadStandardOutput, [this] { readOutput(); });
        QObject::connect(&m_process, &QProcess::readyReadStandardError, [this] { readErrors(); });
        QObject::connect(
            &m_process, &QProcess::finished, [this](int code, QProcess::ExitStatus status) {
                hear(std::exchange(m_line, {}));
                // Bubblewrap passes a signal on as a shell does.
                constexpr int kSignalled = 128;
                const bool isPassedOn =
                    m_isInSandbox && code > kSignalled && code < kSignalled + 32;
                end(status == QProcess::NormalExit && !isPassedOn ? Kind::Exited : Kind::Signalled,
                    isPassedOn ? code - kSignalled : code);
            });
        QTimer ticker;
        ticker.callOnTimeout([this] { checkLimits(); });
        ticker.start(20ms);
#ifdef Q_OS_UNIX
        m_loop.exec();
        m_ending->leftInputUnread = pipe.isUnread();
#else
        m_process.write(input);
        m_process.closeWriteChannel();
        m_loop.exec();
#endif
        m_ending->cpu = m_usage.cpu;
        m_ending->cpuToFirstProgress = m_cpuToFirstProgress.value_or(m_usage.cpu);
        m_ending->errors =
            plainText(m_firstErrors + (m_hasLostErrors ? "\n…\n" : "") + m_lastErrors);
        return *m_ending;
    }

private:
    void end(Kind kind, int code = 0) {
        if (!m_ending) {
            m_ending = {kind, code};
            m_loop.quit();
        }
    }

    void measure() {
        const CpuTime before = m_usage.cpu;
        m_usage = usageOfTree(m_group, kMostProcesses + kOwnProcesses)
                      .value_or(Usage{Clock::now() - m_start});
        m_usage.cpu = std::max(m_usage.cpu, before);
        // A runtime's timers use a little even while the program sleeps.
        if (m_usage.cpu > m_lastAwake.cpu + 50ms) {
            m_lastAwake = {Clock::now(), m_usage.cpu};
        }
    }

    void checkLimits() {
        measure();
        const Clock::time_point now = Clock::now();
        const CpuTime patience =
            m_watch.patience + (m_cpuToFirstProgress ? CpuTime{} : m_watch.timeToStart);
        const CpuTime longestSleep = 2 * patience + 1s;
        const bool isLoud = m_bytes > kMuchOutput;
        if (m_hasSaidAll && now > m_lastProgress.time + 100ms) {
            end(Kind::Dismissed);
        } else if (m_usage.memoryBytes > kMostMemoryBytes) {
            end(Kind::TooLarge);
        } else if (m_usage.processes > kMostProcesses + kOwnProcesses) {
            end(Kind::TooManyProcesses);
        } else if (m_watch.stop.stop_requested() || m_usage.cpu > m_watch.budget) {
            end(Kind::Overdue);
        } else if (m_usage.cpu > m_lastProgress.cpu + patience ||
                   m_bytes > kMostBytesWithoutProgress) {
            end(isLoud ? Kind::Flooded : Kind::Silent);
        } else if (now > m_lastAwake.time + longestSleep ||
                   now > m_lastProgress.time + 15 * longestSleep) {
            end(isLoud ? Kind::Flooded : Kind::Asleep);
        }
    }

    void hear(const QByteArray& line) {
        const Heard heard =
            m_ending || !m_watch.onLine ? Heard::Nothing : m_watch.onLine(line.trimmed());
        if (heard == Heard::TooMuch) {
            end(Kind::Dismissed);
        } else if (heard != Heard::Nothing) {
            m_hasSaidAll = heard == Heard::All;
            m_lastProgress = m_lastAwake = {Clock::now(), m_usage.cpu};
            m_cpuToFirstProgress = m_cpuToFirstProgress.value_or(m_usage.cpu);
            m_bytes = 0;
        }
    }

    void readOutput() {
        const QByteArray bytes = m_process.readAllStandardOutput();
        m_bytes += bytes.size();
        if (m_bytes < kMuchOutput) {
            measure();
        }
        for (const char byte : bytes) {
            if (byte == '\n') {
                hear(m_line);
                m_line.resize(0);
            } else if (m_line.size() < kLongestLine) {
                m_line += byte;
            }
        }
    }

    void readErrors() {
        const QByteArray bytes = m_process.readAllStandardError();
        m_bytes += bytes.size();
        const qsizetype room = kKeptErrorBytes - m_firstErrors.size();
        m_firstErrors += bytes.left(room);
        m_lastErrors += bytes.mid(room);
        m_hasLostErrors |= m_lastErrors.size() > kKeptErrorBytes;
        m_lastErrors = m_lastErrors.right(kKeptErrorBytes);
    }

    struct Moment {
        Clock::time_point time = Clock::now();
        CpuTime cpu{};
    };

    const Watch& m_watch;
    const bool m_isInSandbox;
    const QString m_mark = QUuid::createUuid().toString(QUuid::Id128);
    QEventLoop m_loop;
    QProcess m_process;
    qint64 m_group = 0;
    std::optional<Ending> m_ending;
    const Clock::time_point m_start = Clock::now();
    Usage m_usage;
    Moment m_lastProgress;
    Moment m_lastAwake;
    std::optional<CpuTime> m_cpuToFirstProgress;
    qint64 m_bytes = 0; ///< Since the last progress.
    bool m_hasSaidAll = false;
    QByteArray m_line;
    QByteArray m_firstErrors;
    QByteArray m_lastErrors;
    bool m_hasLostErrors = false;
};

} // namespace

Ending runProcess(const Launch& launch, const QByteArray& input, const Watch& watch) {
    return Child{launch, watch}.run(input);
}

QString plainText(const QByteArray& bytes) {
    QString text = QString::fromUtf8(bytes);
    for (QChar& letter : text) {
        if (letter != u'\n' && letter.category() == QChar::Other_Control) {
            letter = u' ';
        }
    }
    return text.trimmed();
}

} // namespace marblewise::judge
