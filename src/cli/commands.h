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
    bool takesCommand = false; ///< A “--” stays among its operands, to mark where that starts.
};

Command solveCommand();
Command readCommand();
Command checkCommand();
Command exportCommand(); ///< In the module: see pictures.h.
Command generateCommand();
Command compareCommand();
Command judgeCommand();

} // namespace marblewise::cli
