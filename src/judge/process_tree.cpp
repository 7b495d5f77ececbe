#include "judge/process_tree.h"

#include <QDir>

#ifdef Q_OS_LINUX
#include <ctime>
#include <unistd.h>
#endif

namespace marblewise::judge {

#ifdef Q_OS_LINUX
namespace {

using namespace Qt::StringLiterals;

QByteArray procFile(const QString& path) {
    QFile file{path};
    return file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.readAll().trimmed()
                                                                  : QByteArray{};
}

void addUsage(int process, Usage& usage) {
    // The fields of proc_pid_stat(5), counted from the one after the name, which may hold blanks.
    constexpr int kChildrenUserTime = 13;
    constexpr int kChildrenSystemTime = 14;
    constexpr int kResidentPages = 21;
    const QByteArray stat = procFile(u"/proc/%1/stat"_s.arg(process));
    const QByteArrayList fields = stat.mid(stat.lastIndexOf(')') + 2).split(' ');
    const qint64 ticks = fields.value(kChildrenUserTime).toLongLong() +
                         fields.value(kChildrenSystemTime).toLongLong();
    usage.cpu += std::chrono::milliseconds{ticks * 1000 / sysconf(_SC_CLK_TCK)};
    usage.memoryBytes += fields.value(kResidentPages).toLongLong() * sysconf(_SC_PAGESIZE);
    clockid_t clock{};
    timespec own{};
    if (clock_getcpuclockid(process, &clock) == 0 && clock_gettime(clock, &own) == 0) {
        usage.cpu += std::chrono::seconds{own.tv_sec} + std::chrono::nanoseconds{own.tv_nsec};
    }
}

} // namespace

std::optional<Usage> usageOfTree(qint64 process, int mostProcesses) {
    static const bool listsChildren = QFile::exists(u"/proc/thread-self/children"_s);
    Usage usage;
    // Parents come first, so that a child that ends meanwhile is missed and not counted twice.
    for (QList<int> tree{static_cast<int>(process)};
         usage.processes < tree.size() && usage.processes <= mostProcesses;) {
        const int next = tree[usage.processes++];
        addUsage(next, usage);
        const QDir threads{u"/proc/%1/task"_s.arg(next)};
        for (const QString& thread : threads.entryList({u"[0-9]*"_s}, QDir::Dirs, QDir::Unsorted)) {
            for (const QByteArray& child :
                 procFile(threads.filePath(thread + u"/children"_s)).split(' ')) {
                tree.insert(tree.size(), child.isEmpty() ? 0 : 1, child.toInt());
            }
        }
    }
    return listsChildren ? std::optional{usage} : std::nullopt;
}
#else
std::optional<Usage> usageOfTree(qint64 /*process*/, int /*mostProcesses*/) {
    return std::nullopt;
}
#endif

} // namespace marblewise::judge
