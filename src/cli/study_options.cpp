#include "cli/study_options.h"

#include "cli/text.h"
#include "puzzle/game_info.h"
#include "study/comparison.h"

#include <QRandomGenerator>

namespace marblewise::cli {

using namespace Qt::StringLiterals;

puzzle::Game gameNamed(const QString& name) {
    const auto* info = std::ranges::find(puzzle::kGames, name.toStdString(), &puzzle::GameInfo::id);
    if (info == puzzle::kGames.end()) {
        throw UsageError{Text::tr("Name one game: zuma or sort.")};
    }
    return info->game;
}

std::uint64_t seedFrom(const QCommandLineParser& arguments, Console& console) {
    if (arguments.isSet(u"seed"_s)) {
        return givenSeedFrom(arguments);
    }
    const std::uint64_t seed = QRandomGenerator::system()->generate();
    console.tell(Text::tr("To get the same again, add --seed %1").arg(seed));
    return seed;
}

std::uint64_t givenSeedFrom(const QCommandLineParser& arguments) {
    const QString text = arguments.value(u"seed"_s);
    bool isNumber = false;
    const std::uint64_t seed = text.toULongLong(&isNumber);
    if (!isNumber) {
        throw UsageError{Text::tr("--%1 takes a whole number from 0 to %2, not “%3”.")
                             .arg(u"seed"_s, QString::number(UINT64_MAX), text)};
    }
    return seed;
}

Option options::stateLimit() {
    const QString usual = QString::number(study::kUsualStateLimit);
    return {u"state-limit"_s, Text::tr("States for each textbook method (default %1).").arg(usual),
            Text::tr("N"), usual};
}

search::Limits limitsWithStatesFrom(const QCommandLineParser& arguments) {
    constexpr int kMostStates = 1'000'000'000;
    search::Limits limits = limitsFrom(arguments);
    limits.nodes = countFrom(arguments, u"state-limit"_s, kMostStates);
    return limits;
}

} // namespace marblewise::cli
