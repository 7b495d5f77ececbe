#include "cli/pictures.h"
#include "open/open.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace marblewise::cli {
namespace {

std::unique_ptr<QCoreApplication> applicationThatDraws(int& argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme may insist on a display.
    // Qt looks for a desktop session all the same, and warns if there is none.
    QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    auto application = std::make_unique<QGuiApplication>(argc, argv);
    QLoggingCategory::setFilterRules({});
    return application;
}

paste::Entries entriesIn(const QString& path, std::string bytes, const paste::ReadOptions& options,
                         const std::stop_token& stop) {
    return open::from({.path = path, .bytes = std::move(bytes)}, options, stop).entries;
}

} // namespace

const Pictures* marblewisePictures() {
    static constexpr Pictures kPictures{exportCommand, applicationThatDraws, entriesIn,
                                        open::mostBytesOf};
    return &kPictures;
}

} // namespace marblewise::cli
