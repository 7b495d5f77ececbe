#pragma once

#include "cli/arguments.h"

namespace marblewise::cli {

struct Command {
    QString name;
    QString operands; ///< As the usage line shows them.
    QString summary;
    QString example; ///< What follows the name.
    QList<Option> options;
    ExitStatus (*run)(const QCommandLineParser& arguments, Console& console);
    bool takesCommand = false; ///< A “--” stays among its operands, to mark where that starts.
};

inline const QString kProgram = QStringLiteral("marblewise-cli");

QStringList commandNames();
std::optional<Command> commandNamed(QStringView name);
/// In the order of the overview, each with --help and --version. It loads the module for pictures.
std::vector<Command> allCommands();
/// For --help and the man page: the notation and the exit statuses.
QString basics();

Command solveCommand();
Command readCommand();
Command checkCommand();
Command exportCommand(); ///< In the module: see pictures.h.
Command generateCommand();
Command rateCommand();
Command compareCommand();
Command judgeCommand();
Command completionCommand();
Command manPageCommand();

} // namespace marblewise::cli
