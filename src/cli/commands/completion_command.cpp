#include "cli/commands.h"
#include "cli/text.h"

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;
using Commands = std::vector<Command>;

bool takesPath(const Option& option) {
    return option.valueName() == Text::tr("FILE") || option.valueName() == Text::tr("FOLDER");
}

/// The words of operands such as "zuma|sort". Any other operand may be a file.
QStringList wordsOf(const Command& command) {
    return command.operands.contains(u' ') || !command.operands.contains(u'|')
               ? QStringList{}
               : command.operands.split(u'|');
}

/// Quotes the text in a way that bash, zsh and fish all take literally.
QString shellWordOf(QString text) {
    return u'\'' + text.replace(u'\'', uR"('\'')"_s) + u'\'';
}

QString forBash(const Commands& commands) {
    const auto offer = [](const QStringList& words) {
        return uR"(mapfile -t COMPREPLY < <(compgen -W %1 -- "$word"))"_s.arg(
            shellWordOf(words.join(u' ')));
    };
    QString cases;
    for (const Command& command : commands) {
        QStringList flags;
        for (const Option& option : command.options) {
            flags += option.flags();
            if (!option.valueName().isEmpty()) {
                cases += u"    %1:%2) %3 ;;\n"_s.arg(
                    command.name, option.flags().join(u" | "_s + command.name + u':'),
                    takesPath(option)          ? u":"_s
                    : option.choices.isEmpty() ? u"compopt +o default 2>/dev/null"_s
                                               : offer(option.choices));
            }
        }
        cases += u"    %1:*) if [[ $word == -* ]]; then %2; else %3; fi ;;\n"_s.arg(
            command.name, offer(flags), offer(wordsOf(command)));
    }
    return uR"(_marblewise_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    # Bash cuts --rule=pour into three words.
    if [[ $word == = ]]; then word=''; fi
    if [[ $before == = ]]; then before=${COMP_WORDS[COMP_CWORD - 2]}; fi
    COMPREPLY=()
    if ((COMP_CWORD == 1)); then
        %1
        return
    fi
    case ${COMP_WORDS[1]}:$before in
%2    esac
}
complete -o default -F _marblewise_cli %3
)"_s.arg(offer(commandNames()), cases, kProgram);
}

QString forZsh(const Commands& commands) {
    const auto escaped = [](QString text) {
        for (const QChar special : uR"(\[]:)"_s) {
            text.replace(special, u'\\' + QString{special});
        }
        return text;
    };
    const auto action = [](bool isPath, const QStringList& choices) {
        return !choices.isEmpty() ? u"(%1)"_s.arg(choices.join(u' '))
               : isPath           ? u"_files"_s
                                  : u" "_s;
    };
    QStringList summaries;
    QString cases;
    for (const Command& command : commands) {
        summaries += shellWordOf(command.name + u':' + command.summary);
        QStringList specs;
        for (const Option& option : command.options) {
            const bool hasValue = !option.valueName().isEmpty();
            const QString value =
                hasValue
                    ? u":%1:%2"_s.arg(option.valueName(), action(takesPath(option), option.choices))
                    : QString{};
            for (const QString& flag : option.flags()) {
                specs += shellWordOf(
                    u"%1%2[%3]%4"_s.arg(flag, hasValue && flag.size() > 2 ? u"="_s : QString{},
                                        escaped(option.description()), value));
            }
        }
        specs += shellWordOf(u"*: :"_s + action(true, wordsOf(command)));
        cases += u"    %1) _arguments \\\n        %2 ;;\n"_s.arg(command.name,
                                                                 specs.join(u" \\\n        "));
    }
    return uR"(#compdef %1
_marblewise-cli() {
    local -a summaries=(
        %2)
    if ((CURRENT == 2)); then
        _describe command summaries
        return
    fi
    shift words
    ((CURRENT--))
    case $words[1] in
%3    esac
}
if [[ $funcstack[1] == _marblewise-cli ]]; then _marblewise-cli "$@"; else compdef _marblewise-cli %1; fi
)"_s.arg(kProgram, summaries.join(u"\n        "), cases);
}

QString forFish(const Commands& commands) {
    QString script;
    for (const Command& command : commands) {
        script += u"complete -c %1 -n __fish_use_subcommand -f -a %2 -d %3\n"_s.arg(
            kProgram, command.name, shellWordOf(command.summary));
        const QString start =
            u"complete -c %1 -n '__fish_seen_subcommand_from %2'"_s.arg(kProgram, command.name);
        if (const QStringList words = wordsOf(command); !words.isEmpty()) {
            script += start + u" -f -a %1\n"_s.arg(shellWordOf(words.join(u' ')));
        }
        for (const Option& option : command.options) {
            script += start;
            for (const QString& name : option.names()) {
                script += (name.size() == 1 ? u" -s "_s : u" -l "_s) + name;
            }
            if (!option.valueName().isEmpty()) {
                script += takesPath(option) ? u" -r"_s
                                            : u" -x -a "_s + shellWordOf(option.choices.join(u' '));
            }
            script += u" -d %1\n"_s.arg(shellWordOf(option.description()));
        }
    }
    return script;
}

ExitStatus runCompletion(const QCommandLineParser& arguments, Console& console) {
    const QHash<QString, QString (*)(const Commands&)> shells{
        {u"bash"_s, forBash}, {u"zsh"_s, forZsh}, {u"fish"_s, forFish}};
    const auto scriptFor = shells.value(arguments.positionalArguments().join(u' '));
    if (scriptFor == nullptr) {
        throw UsageError{Text::tr("Name one shell: bash, zsh or fish.")};
    }
    console.print(scriptFor(allCommands()));
    return ExitStatus::Answered;
}

} // namespace

Command completionCommand() {
    return {.name = u"completion"_s,
            .operands = u"bash|zsh|fish"_s,
            .summary = Text::tr("Print the script with which a shell completes these commands."),
            .example = u"bash > ~/.local/share/bash-completion/completions/marblewise-cli"_s,
            .run = runCompletion};
}

} // namespace marblewise::cli
