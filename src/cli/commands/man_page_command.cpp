#include "cli/commands.h"
#include "cli/text.h"

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;

/// Plain text as roff, with a line end. No line of it can be taken for a request.
QString roffOf(QString text) {
    text = text.trimmed().replace(u'\\', uR"(\e)"_s).replace(u'-', uR"(\-)"_s);
    text.replace(u'\n', u"\n\\&"_s).replace(u"\\&\n"_s, u".PP\n"_s);
    return uR"(\&)"_s + text + u'\n';
}

QString sectionOn(const Command& command) {
    QString section = u".SS "_s + roffOf(command.name + u' ' + command.operands) +
                      roffOf(command.summary) + u".PP\n.EX\n"_s +
                      roffOf(u"%1 %2 %3"_s.arg(kProgram, command.name, command.example)) +
                      u".EE\n"_s;
    for (const Option& option : command.options) {
        section += u".TP\n.B "_s + roffOf(option.flags().join(u", ") + u' ' + option.valueName()) +
                   roffOf(option.description());
    }
    return section;
}

ExitStatus runManPage(const QCommandLineParser& /*arguments*/, Console& console) {
    QString commands;
    for (const Command& command : allCommands()) {
        commands += sectionOn(command);
    }
    console.print(uR"(.TH MARBLEWISE-CLI 6 "" "Marblewise %1" "Games"
.SH NAME
marblewise\-cli \- solve, check, draw and generate Zuma and Ball Sort puzzles
.SH SYNOPSIS
.B marblewise\-cli
.I COMMAND
.RI [ OPTION ...]
.RI [ ARGUMENT ...]
.SH DESCRIPTION
%2.SH COMMANDS
%3.SH SEE ALSO
.BR marblewise (6),
and the manual in
.IR /usr/share/doc/marblewise/ .
)"_s.arg(QStringLiteral(MARBLEWISE_VERSION), roffOf(basics()), commands));
    return ExitStatus::Answered;
}

} // namespace

Command manPageCommand() {
    return {.name = u"man-page"_s,
            .summary = Text::tr("Print the man page, with every option."),
            .example = u"| man -l -"_s,
            .run = runManPage};
}

} // namespace marblewise::cli
