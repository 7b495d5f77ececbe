#include "cli/pictures.h"

#include <QDir>
#include <QLibrary>

#include <stdexcept>

namespace marblewise::cli {
namespace {

#ifdef MARBLEWISE_MODULE_NAME
/// The loader reports a lack of memory like a missing library, and the user would be told that a
/// sound installation is broken.
void throwIfShortOfMemory() {
    constexpr std::size_t kRoomForLibraries = 256 * search::kMegabyte;
    void* volatile room = ::operator new(kRoomForLibraries);
    ::operator delete(room);
}

const Pictures& load() {
    const QDir programs{QCoreApplication::applicationDirPath()};
    // In the build folder it lies beside the program.
    const QString name = QStringLiteral(MARBLEWISE_MODULE_NAME);
    QLibrary module{programs.filePath(
        programs.exists(name) ? name : QStringLiteral(MARBLEWISE_MODULE_FOLDER "/") + name)};
    using Entrance = const Pictures* (*)();
    const auto entrance = reinterpret_cast<Entrance>(module.resolve("marblewisePictures"));
    if (entrance == nullptr) {
        throwIfShortOfMemory();
        throw std::runtime_error{(name + QStringLiteral(" cannot be loaded")).toStdString()};
    }
    return *entrance();
}
#else
const Pictures& load() {
    return *marblewisePictures();
}
#endif

} // namespace

const Pictures& pictures() {
    static const Pictures& loaded = load();
    return loaded;
}

} // namespace marblewise::cli
