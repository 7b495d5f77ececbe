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
};

Command solveCommand();
Command checkCommand();

} // namespace marblewise::cli
