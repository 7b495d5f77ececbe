#pragma once

#include "cli/commands.h"

#include <QCoreApplication>

namespace marblewise::cli {

/// All that needs Qt Gui or OpenCV. Loading those takes longer than most commands do, so this is a
/// module, which pictures_module.cpp fills in.
struct Pictures {
    Command (*exportCommand)();
    std::unique_ptr<QCoreApplication> (*applicationThatDraws)(int& argc, char** argv);
    /// These two are open::from, for a path or else bytes, and open::mostBytesOf.
    paste::Entries (*entriesIn)(const QString& path, std::string bytes,
                                const paste::ReadOptions& options, const std::stop_token& stop);
    std::size_t (*mostBytesOf)(std::string_view start);
};

extern "C" Q_DECL_EXPORT const Pictures* marblewisePictures();

/// Loads the module on the first call, which needs a QCoreApplication. Throws if it cannot.
const Pictures& pictures();

} // namespace marblewise::cli
