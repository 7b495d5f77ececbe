#include "base/random.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/study_options.h"
#include "cli/text.h"
#include "judge/case_files.h"
#include "puzzle/pack_recipes.h"
#include "sort/notation.h"
#include "words/problems.h"
#include "zuma/test_cases.h"

#include <set>

namespace marblewise::cli {
namespace {

using namespace Qt::StringLiterals;
using puzzle::Difficulty;
using puzzle::Game;

constexpr int kMostPuzzles = 100'000;
constexpr int kMostRepeats = 20;

/// An option that would be ignored is a mistake.
void allowOnly(const QStringList& allowed, const QString& mode,
               const QCommandLineParser& arguments) {
    for (const QString& option : arguments.optionNames()) {
        if (option != u"json" && !allowed.contains(option)) {
            throw UsageError{Text::tr("--%1 does not go with “%2”.").arg(option, mode)};
        }
    }
}

/// The range is not checked here: the generator reports it.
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
    for (const sort::MarkInfo& info : sort::kGeneratedMarks) {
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

zuma::CaseLimits caseLimitsFrom(const QCommandLineParser& arguments) {
    const auto limitOr = [&](int usual, const QString& option, puzzle::Range range) {
        const int limit = numberFrom(arguments, option).value_or(usual);
        if (limit < zuma::kLeastCaseLimit || limit > range.most) {
            throw UsageError{Text::tr("With --tests, --%1 takes a number from %2 to %3.")
                                 .arg(option)
                                 .arg(zuma::kLeastCaseLimit)
                                 .arg(range.most)};
        }
        return limit;
    };
    const auto& ranges = infoOf(Game::Zuma).ranges;
    const zuma::CaseLimits classic;
    const int row = limitOr(classic.row, u"size"_s, ranges.size);
    return {row, limitOr(std::max(classic.hand, row / 3), u"hand"_s, ranges.spare),
            limitOr(classic.colours, u"colours"_s, ranges.colours)};
}

ExitStatus printTests(const QCommandLineParser& arguments, Console& console) {
    allowOnly({"tests", "seed", "count", "size", "hand", "colours", "colors", "slow", "leetcode",
               "o", "output", "force"},
              u"--tests"_s, arguments);
    const QString folder = arguments.value(u"output"_s);
    const bool forLeetCode = arguments.isSet(u"leetcode"_s);
    const bool asJson = arguments.isSet(u"json"_s);
    if (folder.isEmpty() &&
        (arguments.isSet(u"output"_s) || arguments.isSet(u"force"_s) || (forLeetCode && asJson))) {
        throw UsageError{Text::tr("Name a folder for the cases with -o.")};
    }
    zuma::TestPlan plan{.limits = caseLimitsFrom(arguments),
                        .withSlow = arguments.isSet(u"slow"_s)};
    plan.perKind = countOr(plan.perKind, judge::kMostCasesPerKind, arguments);
    plan.seed = seedFrom(arguments, console);
    const Printer printer{arguments, console};
    const auto cases = zuma::testCases(plan, console.stopToken());
    if (!cases) {
        return printer.refuse(cases.error());
    }
    if (const QString shortfall = judge::shortfallOf(plan, *cases); !shortfall.isEmpty()) {
        console.tell(shortfall);
    }
    const auto form = forLeetCode ? judge::CaseForm::LeetCode : judge::CaseForm::Plain;
    if (!folder.isEmpty()) {
        const auto error = judge::writeCaseFiles(folder, *cases, form, arguments.isSet(u"force"_s));
        console.tell(error.value_or(judge::newsOfCaseFiles(folder, cases->size())));
        if (error) {
            return ExitStatus::Failed;
        }
    }
    for (const zuma::TestCase& test : *cases) {
        if (forLeetCode && folder.isEmpty()) {
            console.print(judge::inputOf(test.puzzle.opening, form));
        } else {
            printer.printCase(test);
        }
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

ExitStatus runGenerate(const QCommandLineParser& arguments, Console& console) {
    const Game game = gameNamed(arguments.positionalArguments().join(u' '));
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
         Option{u"difficulty"_s, Text::tr("easy, medium (the default) or hard."), Text::tr("LEVEL"),
                u"medium"_s}
             .oneOf({u"easy"_s, u"medium"_s, u"hard"_s}),
         {u"size"_s, Text::tr("Balls in the row, or in a tube."), number},
         {{u"colours"_s, u"colors"_s}, Text::tr("Colours in the row, or in the tubes."), number},
         {u"optimum"_s, Text::tr("Moves in the shortest solution."), number},
         {u"hand"_s, Text::tr("Zuma: balls in hand."), number},
         {u"needs-split"_s, Text::tr("Zuma: the shortest solution has to split a pair.")},
         {u"tests"_s, Text::tr("Zuma: labelled cases with answers, to test a program.")},
         {u"slow"_s, Text::tr("With --tests: add cases that are slow for plain search.")},
         {u"leetcode"_s, Text::tr("With --tests: write the inputs in LeetCode's form.")},
         {{u"o"_s, u"output"_s},
          Text::tr("With --tests: write numbered .in and .out files."),
          Text::tr("FOLDER")},
         {u"force"_s, Text::tr("With -o: replace files that exist.")},
         {u"capacity"_s, Text::tr("Ball Sort: the same as --size."), number},
         {u"empty"_s, Text::tr("Ball Sort: empty tubes."), number},
         Option{u"rule"_s, Text::tr("Ball Sort: ball (the default), run, pour or drain."),
                Text::tr("RULE")}
             .oneOf(options::ruleNames()),
         Option{u"goal"_s, Text::tr("Ball Sort: unmixed or gathered."), Text::tr("GOAL")}.oneOf(
             {u"unmixed"_s, u"gathered"_s}),
         {u"fixed"_s, Text::tr("Ball Sort: further tubes that are bolted."), number},
         {u"only"_s, Text::tr("Ball Sort: further tubes that take one colour."), number},
         {u"until"_s, Text::tr("Ball Sort: full tubes behind a curtain."), number},
         {u"after"_s, Text::tr("Ball Sort: full tubes behind a counter."), number},
         {u"locked"_s, Text::tr("Ball Sort: further tubes that are locked."), number},
         {u"pack"_s, Text::tr("The game's level pack, with each par.")},
         {u"special"_s, Text::tr("With --pack: the pack of special tubes.")},
         options::json()},
        runGenerate};
}

} // namespace marblewise::cli
