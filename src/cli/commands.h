#pragma once

#include "cli/arguments.h"

namespace marblewise::cli {

struct Command {
    QString name;
    QString operands; ///< As the usage line shows them.
    QString summary;
    QString example; ///< What follows the name.
    QList<QCommandLineOption> options;
    ExitStatus (*run)(const QCommandLineParser& arguments, Console& console);
    bool draws = false; ///< Needs a QGuiApplication, which is slow to start.
};

Command solveCommand();
Command readCommand();
Command checkCommand();
Command exportCommand();
Command generateCommand();

} // namespace marblewise::cli
