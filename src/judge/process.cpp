#include "judge/process.h"

#include <QDir>
#include <QEventLoop>
#include <QProcess>
#include <QTimer>
#include <QUuid>

#include <thread>

#include <optional>

#ifdef Q_OS_UNIX
#include <csignal>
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
/// A timeout after this much output is reported as endless printing.
constexpr qint64 kMuchOutput = 16 << 10;

#ifdef Q_OS_UNIX
/// Runs in the child, between fork and exec.
void setApart(bool limitsMemory) {
    setsid();
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);
    if (limitsMemory) {
        const rlimit data{rlim_t{2} << 30, rlim_t{2} << 30};
        setrlimit(RLIMIT_DATA, &data);
    }
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

/// Kills the descendants that left the process group, by the mark in their environment.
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
    Child(const Launch& launch, const Watch& watch) : m_watch{watch} {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"MARBLEWISE_JUDGE"_s, m_mark);
        environment.insert(u"PYTHONUNBUFFERED"_s, u"1"_s);
        if (!launch.folder.isEmpty()) {
            environment.insert(u"TMPDIR"_s, launch.folder); // A killed compiler leaves files there.
        }
        m_process.setProcessEnvironment(environment);
        m_process.setWorkingDirectory(launch.folder);
        m_process.setProgram(launch.command.value(0));
        m_process.setArguments(launch.command.mid(1));
#ifdef Q_OS_UNIX
        m_process.setChildProcessModifier([limits = launch.limitsMemory] { setApart(limits); });
#endif
    }

    ~Child() {
        m_process.disconnect();
#ifdef Q_OS_UNIX
        if (m_group > 0) {
            kill(-static_cast<pid_t>(m_group), SIGKILL);
            // A process in the middle of an exec shows no environment, so one look is too few.
            for (int round = 0; round < 20 && (killMarked(m_mark.toUtf8()) || round == 0);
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
                end(status == QProcess::NormalExit ? Kind::Exited : Kind::Signalled, code);
            });
        QTimer ticker;
        ticker.callOnTimeout([this] { checkTime(); });
        ticker.start(10ms);
        m_process.write(input);
        m_process.closeWriteChannel();
        m_loop.exec();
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

    void checkTime() {
        const Clock::time_point now = Clock::now();
        if (m_hasSaidAll && now > m_lastProgress + 100ms) {
            end(Kind::Dismissed);
        } else if (m_watch.stop.stop_requested() || now > m_watch.deadline) {
            end(Kind::Overdue);
        } else if (now > m_lastProgress + m_watch.patience || m_bytes > kMostBytesWithoutProgress) {
            end(m_bytes > kMuchOutput ? Kind::Flooded : Kind::Silent);
        }
    }

    void hear(const QByteArray& line) {
        const Heard heard =
            m_ending || !m_watch.onLine ? Heard::Nothing : m_watch.onLine(line.trimmed());
        if (heard == Heard::TooMuch) {
            end(Kind::Dismissed);
        } else if (heard != Heard::Nothing) {
            m_hasSaidAll = heard == Heard::All;
            m_lastProgress = Clock::now();
            m_bytes = 0;
        }
    }

    void readOutput() {
        const QByteArray bytes = m_process.readAllStandardOutput();
        m_bytes += bytes.size();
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

    const Watch& m_watch;
    const QString m_mark = QUuid::createUuid().toString(QUuid::Id128);
    QEventLoop m_loop;
    QProcess m_process;
    qint64 m_group = 0;
    std::optional<Ending> m_ending;
    Clock::time_point m_lastProgress = Clock::now();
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
