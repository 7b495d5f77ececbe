#include "base/random.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/text.h"
#include "puzzle/pack_recipes.h"
#include "words/problems.h"
#include "zuma/test_cases.h"

#include <QRandomGenerator>

#include "sort/notation.h"
#include <set>

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;
using puzzle::Difficulty;
using puzzle::Game;

constexpr int kMostPuzzles = 100'000;
constexpr int kMostCasesPerTrait = 100;
constexpr int kCasesPerTrait = 5;
constexpr int kMostRepeats = 20;

Game gameFrom(const QCommandLineParser& arguments) {
    const QString name = arguments.positionalArguments().join(u' ');
    const auto* info = std::ranges::find(puzzle::kGames, name.toStdString(), &puzzle::GameInfo::id);
    if (info == puzzle::kGames.end()) {
        throw UsageError{Text::tr("Name one game: zuma or sort.")};
    }
    return info->game;
}

/// An option that would be ignored is a mistake.
void allowOnly(const QStringList& allowed, const QString& mode,
               const QCommandLineParser& arguments) {
    for (const QString& option : arguments.optionNames()) {
        if (option != u"json" && !allowed.contains(option)) {
            throw UsageError{Text::tr("--%1 does not go with “%2”.").arg(option, mode)};
        }
    }
}

/// The generator names the range.
std::optional<int> numberFrom(const QCommandLineParser& arguments, const QString& option) {
    if (!arguments.isSet(option)) {
        return std::nullopt;
    }
    bool isNumber = false;
    const int number = arguments.value(option).toInt(&isNumber);
    if (!isNumber) {
        throw UsageError{
            Text::tr("--%1 takes a whole number, not “%2”.").arg(option, arguments.value(option))};
    }
    return number;
}

int countOr(int fallback, int most, const QCommandLineParser& arguments) {
    return arguments.isSet(u"count"_s) ? countFrom(arguments, u"count"_s, most) : fallback;
}

quint64 seedFrom(const QCommandLineParser& arguments, Console& console) {
    if (!arguments.isSet(u"seed"_s)) {
        const quint32 seed = QRandomGenerator::system()->generate();
        console.tell(Text::tr("To get the same again, add --seed %1").arg(seed));
        return seed;
    }
    const QString text = arguments.value(u"seed"_s);
    bool isNumber = false;
    const std::uint64_t seed = text.toULongLong(&isNumber);
    if (!isNumber) {
        throw UsageError{Text::tr("--%1 takes a whole number from 0 to %2, not “%3”.")
                             .arg(u"seed"_s, QString::number(UINT64_MAX), text)};
    }
    return seed;
}

Difficulty difficultyFrom(const QCommandLineParser& arguments) {
    const QString text = arguments.value(u"difficulty"_s);
    const qsizetype index = QStringList{u"easy"_s, u"medium"_s, u"hard"_s}.indexOf(text);
    if (index < 0) {
        throw UsageError{Text::tr("--difficulty takes easy, medium or hard, not “%1”.").arg(text)};
    }
    return static_cast<Difficulty>(index);
}

const QStringList kCommonOptions{"seed",   "count",      "size",   "colours",
                                 "colors", "difficulty", "optimum"};

/// What the command line leaves open follows what it gives, so that --size alone is enough.
void fit(const zuma::Position& /*game*/, puzzle::Recipe& recipe,
         const QCommandLineParser& arguments) {
    allowOnly(kCommonOptions + QStringList{u"hand"_s, u"needs-split"_s}, u"zuma"_s, arguments);
    const auto& ranges = infoOf(recipe.game).ranges;
    const auto within = [](puzzle::Range range, int value) {
        return std::clamp(value, range.least, range.most);
    };
    const auto colours = numberFrom(arguments, u"colours"_s);
    const int par = within(ranges.spare, recipe.optimum.value_or(1));
    const int usualSize =
        std::max({recipe.size, 2 * par, 3 * within(ranges.colours, colours.value_or(1))});
    recipe.size = numberFrom(arguments, u"size"_s).value_or(usualSize);
    const int size = within(ranges.size, recipe.size);
    const int usualHand = std::max({recipe.spare, size / 3, par});
    recipe.spare = numberFrom(arguments, u"hand"_s).value_or(usualHand);
    const int moves = recipe.optimum ? par : within(ranges.spare, recipe.spare);
    recipe.colours = colours.value_or(std::min({recipe.colours, size, (size + moves) / 3}));
    recipe.needsSplit = arguments.isSet(u"needs-split"_s);
}

void fit(const sort::Position& /*game*/, puzzle::Recipe& recipe,
         const QCommandLineParser& arguments) {
    QStringList allowed = kCommonOptions + QStringList{"capacity", "empty", "rule", "goal"};
    for (const sort::MarkInfo& info : sort::kMarkKinds) {
        allowed += QString::fromUtf8(info.name);
        recipe.marks[static_cast<std::size_t>(info.kind)] =
            numberFrom(arguments, allowed.last()).value_or(0);
    }
    allowOnly(allowed, u"sort"_s, arguments);
    if (arguments.isSet(u"goal"_s)) {
        const auto goal = sort::parseGoal(arguments.value(u"goal"_s).toStdString());
        if (!goal) {
            throw UsageError{words::describe(goal.error())};
        }
        recipe.goal = *goal;
    }
    recipe.size = numberFrom(arguments, u"capacity"_s)
                      .value_or(numberFrom(arguments, u"size"_s).value_or(recipe.size));
    // A bolted or one-colour tube stands in for an empty one.
    const bool hasOtherRoom = arguments.isSet(u"fixed"_s) || arguments.isSet(u"only"_s);
    recipe.spare = numberFrom(arguments, u"empty"_s).value_or(hasOtherRoom ? 1 : recipe.spare);
    // A shuffled level takes about two moves for every three balls, or more.
    const std::int64_t coloursForPar =
        std::int64_t{recipe.optimum.value_or(0)} * 3 / 2 / std::max(1, recipe.size);
    const int most = infoOf(recipe.game).ranges.colours.most;
    recipe.colours = numberFrom(arguments, u"colours"_s)
                         .value_or(std::clamp<std::int64_t>(coloursForPar, recipe.colours, most));
    recipe.rule = ruleFrom(arguments).value_or(recipe.rule);
}

puzzle::Recipe recipeFrom(Game game, const QCommandLineParser& arguments) {
    puzzle::Recipe recipe = puzzle::presetFor(game, difficultyFrom(arguments));
    recipe.optimum = numberFrom(arguments, u"optimum"_s);
    visitGame(game, [&](const auto& own) { fit(own, recipe, arguments); });
    return recipe;
}

class Printer {
public:
    Printer(const QCommandLineParser& arguments, Console& console)
        : m_isJson{arguments.isSet(u"json"_s)}, m_console{console} {}

    void printPuzzle(const puzzle::Generated& made, std::uint64_t seed) const {
        print(made, "seed", std::to_string(seed), puzzle::notationOf(made.opening));
    }

    void printLevel(const puzzle::Generated& made, int number) const {
        print(made, "label", "level-" + std::to_string(number), withAnswer(made));
    }

    void printCase(const zuma::TestCase& test) const {
        const puzzle::Generated made{test.puzzle.opening, test.puzzle.answer};
        print(made, "label", test.label, withAnswer(made) + "\t# " + std::string{test.label});
    }

    ExitStatus refuse(const Problem& problem) const {
        using enum Problem::Code;
        m_console.tell(words::describe(problem));
        constexpr std::array kAtLimit{NoZumaPuzzleFound,  NoSplitPuzzleFound, NoSortPuzzleFound,
                                      NoSuchOptimumFound, NoParProved,        GeneratingStopped};
        return std::ranges::count(kAtLimit, problem.code) > 0 ? ExitStatus::LimitReached
                                                              : ExitStatus::BadInput;
    }

private:
    static std::string withAnswer(const puzzle::Generated& made) {
        return puzzle::notationOf(made.opening) + '\t' + std::to_string(made.par);
    }

    void print(const puzzle::Generated& made, std::string_view field, std::string_view value,
               const std::string& plain) const {
        JsonLine json;
        json.addText("puzzle", puzzle::notationOf(made.opening));
        json.addText("status", made.par == zuma::kUnsolvable ? "unsolvable" : "optimal");
        json.addNumber("length", made.par);
        json.addText(field, value);
        m_console.print(m_isJson ? std::move(json).finish() : plain + '\n');
    }

    bool m_isJson;
    Console& m_console;
};

ExitStatus printPack(Game game, const QCommandLineParser& arguments, Console& console) {
    allowOnly({u"pack"_s, u"special"_s}, u"--pack"_s, arguments);
    const auto* pack =
        arguments.isSet(u"special"_s)
            ? std::ranges::find(puzzle::kPacks, puzzle::Pack::Special, &puzzle::PackInfo::pack)
            : std::ranges::find(puzzle::kPacks, game, &puzzle::PackInfo::game);
    if (pack->game != game) {
        allowOnly({u"pack"_s}, QString::fromUtf8(infoOf(game).id), arguments);
    }
    const Printer printer{arguments, console};
    for (int index = 0; index < puzzle::kLevelsInPack; ++index) {
        const auto level = puzzle::generateLevel(pack->pack, index, console.stopToken());
        if (!level) {
            return printer.refuse(level.error());
        }
        printer.printLevel(*level, index + 1);
    }
    return ExitStatus::Answered;
}

ExitStatus printTests(const QCommandLineParser& arguments, Console& console) {
    allowOnly({u"tests"_s, u"seed"_s, u"count"_s}, u"--tests"_s, arguments);
    const Printer printer{arguments, console};
    const int count = countOr(kCasesPerTrait, kMostCasesPerTrait, arguments);
    const auto cases = zuma::testCases(count, seedFrom(arguments, console), console.stopToken());
    if (!cases) {
        return printer.refuse(cases.error());
    }
    for (const zuma::TestCase& test : *cases) {
        printer.printCase(test);
    }
    return ExitStatus::Answered;
}

ExitStatus printPuzzles(Game game, const QCommandLineParser& arguments, Console& console) {
    const Printer printer{arguments, console};
    puzzle::Recipe recipe = recipeFrom(game, arguments);
    const int count = countOr(1, kMostPuzzles, arguments);
    recipe.seed = seedFrom(arguments, console);
    // Not seed + 1, or the lists of neighbouring seeds would overlap.
    Random laterSeeds{recipe.seed};
    std::set<std::string> seen;
    for (int repeats = 0; std::ssize(seen) < count; recipe.seed = laterSeeds.next()) {
        const auto made = puzzle::generate(recipe, console.stopToken());
        if (!made) {
            return printer.refuse(made.error());
        }
        if (seen.insert(puzzle::notationOf(made->opening)).second) {
            printer.printPuzzle(*made, recipe.seed);
            repeats = 0;
        } else if (++repeats == kMostRepeats) {
            console.tell(Text::tr("No more different puzzles were found. Try a larger size."));
            return ExitStatus::LimitReached;
        }
    }
    return ExitStatus::Answered;
}

ExitStatus run(const QCommandLineParser& arguments, Console& console) {
    const Game game = gameFrom(arguments);
    if (arguments.isSet(u"pack"_s)) {
        return printPack(game, arguments, console);
    }
    return game == Game::Zuma && arguments.isSet(u"tests"_s)
               ? printTests(arguments, console)
               : printPuzzles(game, arguments, console);
}

} // namespace

Command generateCommand() {
    const QString number = Text::tr("N");
    return {
        u"generate"_s,
        u"zuma|sort"_s,
        Text::tr("Make solvable puzzles whose fewest moves are proved."),
        u"zuma --difficulty hard --count 3 --seed 7"_s,
        {{u"seed"_s, Text::tr("The same seed gives the same puzzles."), number},
         {u"count"_s, Text::tr("How many puzzles; with --tests, how many of each kind."), number},
         {u"difficulty"_s, Text::tr("easy, medium (the default) or hard."), Text::tr("LEVEL"),
          u"medium"_s},
         {u"size"_s, Text::tr("Balls in the row, or in a tube."), number},
         {{u"colours"_s, u"colors"_s}, Text::tr("Colours in the row, or in the tubes."), number},
         {u"optimum"_s, Text::tr("Moves in the shortest solution."), number},
         {u"hand"_s, Text::tr("Zuma: balls in hand."), number},
         {u"needs-split"_s, Text::tr("Zuma: the shortest solution has to split a pair.")},
         {u"tests"_s, Text::tr("Zuma: labelled cases with answers, to test a program.")},
         {u"capacity"_s, Text::tr("Ball Sort: the same as --size."), number},
         {u"empty"_s, Text::tr("Ball Sort: empty tubes."), number},
         {u"rule"_s, Text::tr("Ball Sort: ball (the default), run, pour or drain."),
          Text::tr("RULE")},
         {u"goal"_s, Text::tr("Ball Sort: unmixed or gathered."), Text::tr("GOAL")},
         {u"fixed"_s, Text::tr("Ball Sort: further tubes that are bolted."), number},
         {u"only"_s, Text::tr("Ball Sort: further tubes that take one colour."), number},
         {u"until"_s, Text::tr("Ball Sort: full tubes behind a curtain."), number},
         {u"after"_s, Text::tr("Ball Sort: full tubes behind a counter."), number},
         {u"locked"_s, Text::tr("Ball Sort: further tubes that are locked."), number},
         {u"pack"_s, Text::tr("The game's level pack, with each par.")},
         {u"special"_s, Text::tr("With --pack: the pack of special tubes.")},
         options::json()},
        run};
}

} // namespace marblewise::cli
