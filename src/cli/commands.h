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
    bool draws = false;        ///< Needs a QGuiApplication, which is slow to start.
};

Command solveCommand();
Command readCommand();
Command checkCommand();
Command exportCommand();
Command generateCommand();
Command compareCommand();
Command judgeCommand();

} // namespace marblewise::cli
