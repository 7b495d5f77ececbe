#include "cli/commands.h"

#include "base/mapped.h"
#include "cli/pictures.h"
#include "cli/text.h"

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;

/// A command is made only when it is wanted, since that may load the module for pictures.
struct Listed {
    QStringView name;
    Command (*make)();
};

constexpr std::array kCommands{
    Listed{u"solve", solveCommand},
    Listed{u"read", readCommand},
    Listed{u"check", checkCommand},
    Listed{u"export", [] { return pictures().exportCommand(); }},
    Listed{u"generate", generateCommand},
    Listed{u"rate", rateCommand},
    Listed{u"compare", compareCommand},
    Listed{u"judge", judgeCommand},
    Listed{u"completion", completionCommand},
    Listed{u"man-page", manPageCommand},
};

} // namespace

QStringList commandNames() {
    return mapped<QList>(kCommands, [](Listed listed) { return listed.name.toString(); });
}

std::optional<Command> commandNamed(QStringView name) {
    const auto listed = std::ranges::find(kCommands, name, &Listed::name);
    if (listed == kCommands.end()) {
        return std::nullopt;
    }
    Command command = listed->make();
    command.options += {{{u"h"_s, u"help"_s}, Text::tr("Show this help.")},
                        {u"version"_s, Text::tr("Show the version.")}};
    return command;
}

std::vector<Command> allCommands() {
    return mapped(kCommands, [](Listed listed) { return *commandNamed(listed.name); });
}

QString basics() {
    return Text::tr("Zuma is written zuma:ROW/HAND, as in zuma:WWRRBBWW/WRBRW. The move R@2 puts\n"
                    "an R after ball 2. Ball Sort is written sort:RULE:CAPACITY:TUBES, each tube\n"
                    "bottom first, as in sort:ball:3:RBB,BRR,-. The move 1-3 goes from tube 1 to\n"
                    "tube 3. Puzzles come from the arguments, from --file, or else from standard\n"
                    "input. Text from a problem page, a test or a level file is read as well.\n"
                    "\n"
                    "The hand * holds any number of every colour. A tube may end in the marks\n"
                    "+fixed, +only.R, +until.R, +after.2, +locked and +spare. The rule is ball,\n"
                    "run, pour or drain, and may end in the goal +unmixed or +gathered.\n"
                    "\n"
                    "Exit status: 0 answered, 1 failed, 2 bad input or usage, 3 a limit was\n"
                    "reached, 4 an expected answer is wrong, the moves do not win, or a judged\n"
                    "program is not accepted.\n");
}

} // namespace marblewise::cli
