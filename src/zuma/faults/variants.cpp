#include "zuma/faults/variants.h"

#include "base/mapped.h"
#include "base/random.h"

#include <array>

namespace marblewise::zuma::faults {
namespace {

/// The usual steps, where a condition holds.
template <auto kHolds>
bool usualIf(const Step& step) {
    return usualStep(step) && kHolds(step);
}

template <auto kHolds>
bool splitsIf(const Step& step) {
    return step.joins() || (step.splits() && kHolds(step));
}

template <int kMoves>
bool isWithin(const Step& step) {
    return step.from.moves < kMoves;
}

template <int kBalls>
bool fitsRow(const Step& step) {
    return step.from.row.size() < kBalls;
}

template <int kBalls>
bool holds(const Step& step) {
    return step.from.hand.size() >= kBalls;
}

template <int kBalls>
bool holdsOfColour(const Step& step) {
    return step.from.hand.count(step.ball()) >= kBalls;
}

template <auto kHolds>
bool fails(const Step& step) {
    return !kHolds(step);
}

bool joins(const Step& step) {
    return step.joins();
}

bool isInRow(const Step& step) {
    return step.from.row.count(step.ball()) > 0;
}

bool isInOpening(const Step& step) {
    return step.opening.row.count(step.ball()) > 0;
}

bool isFirstSplit(const Step& step) {
    return step.from.splits == 0;
}

bool isPastFirstPair(const Step& step) {
    return step.gap > 1;
}

bool isBeforeLastPair(const Step& step) {
    return step.gap < step.from.row.size() - 1;
}

bool isPastFront(const Step& step) {
    return step.gap > 0;
}

bool hasColourNearby(const Step& step) {
    return step.from.row[step.gap - 2] == step.ball() || step.from.row[step.gap + 1] == step.ball();
}

bool isFirstInHand(const Step& step) {
    return step.inHand == 0;
}

bool isFirstRunOfColour(const Step& step) {
    return !step.joins() || step.from.row.first(step.gap).count(step.ball()) == 0;
}

bool clearsRun(const Step& step) {
    return step.from.pairedAt < 0 ? step.joins() : step.gap == step.from.pairedAt && step.pops();
}

bool hasNoPop(const Step& step) {
    const PackedBalls row = step.from.row;
    for (int at = 1; at < row.size(); ++at) {
        if (row[at - 1] == row[at] && step.from.hand.count(row[at]) > 0) {
            return false;
        }
    }
    return true;
}

bool popsIfAnyCan(const Step& step) {
    return step.pops() || hasNoPop(step);
}

std::uint64_t keyWithPast(const Node& node) {
    const int past = (node.pairedAt + 1) * PackedBalls::kRoom + node.splits;
    return Random{exactKey(node)}.next() + static_cast<std::uint64_t>(past);
}

std::uint64_t rowKey(const Node& node) {
    return node.row.bits();
}

std::uint64_t handSizeKey(const Node& node) {
    return Random{rowKey(node)}.next() + static_cast<std::uint64_t>(node.hand.size());
}

std::uint64_t handColoursKey(const Node& node) {
    std::uint64_t colours = 0;
    for (int at = 0; at < node.hand.size(); ++at) {
        colours |= 1U << static_cast<int>(node.hand[at]);
    }
    return Random{rowKey(node)}.next() + colours;
}

/// Row and hand as one string, with nothing between them.
std::uint64_t joinedKey(const Node& node) {
    return (node.row + node.hand).bits();
}

/// The rest of the row falls out of the 32 bits that it is packed into.
std::uint64_t cutKey(const Node& node) {
    return keyWithHand(node.row.first(10), node);
}

std::uint64_t runColoursKey(const Node& node) {
    PackedBalls colours;
    for (int at = 0; at < node.row.size(); at = node.row.runEnd(at)) {
        colours = colours + node.row[at];
    }
    return keyWithHand(colours, node);
}

std::uint64_t rowSizeKey(const Node& node) {
    return keyWithHand({}, node) + static_cast<std::uint64_t>(node.row.size());
}

using enum Fault;
using enum Walk;

// Every third is held out of the first search for traps. After a change, run `packaging/dev traps`.
constexpr auto kVariants = std::to_array<Variant>({
    {"own colour only", NeverSplits, {joins}},
    {"whole runs only", NeverSplits, {clearsRun, keyWithPast}},
    {"splits only if nothing else wins", SkipsSplits, {.triesFirst = joins}},
    {"splits on move 1", SplitsOnce, {splitsIf<isWithin<1>>}},
    {"splits once", SplitsOnce, {splitsIf<isFirstSplit>, keyWithPast}},
    {"splits from move 2", SkipsSplits, {splitsIf<fails<isWithin<1>>>}},
    {"splits with absent colours", SkipsSplits, {splitsIf<fails<isInRow>>}},
    {"splits with one of two balls", SkipsSplits, {splitsIf<holdsOfColour<2>>}},
    {"splits with a lone ball", SkipsSplits, {splitsIf<fails<holdsOfColour<2>>>}},
    {"splits with three in hand", SkipsSplits, {splitsIf<holds<3>>}},
    {"spares the first pair", SkipsSplits, {splitsIf<isPastFirstPair>}},
    {"spares the last pair", SkipsSplits, {splitsIf<isBeforeLastPair>}},
    {"splits near the ball's colour", SkipsSplits, {splitsIf<hasColourNearby>}},
    {"splits away from the ball's colour", SkipsSplits, {splitsIf<fails<hasColourNearby>>}},
    {"splits if nothing pops", SkipsSplits, {splitsIf<hasNoPop>}},
    {"colours of the opening row", DropsAbsentColours, {usualIf<isInOpening>}},
    {"skips the first gap", SkipsJoins, {usualIf<isPastFront>}},
    {"colours of the present row", DropsAbsentColours, {usualIf<isInRow>}},
    {"first run of a colour", SkipsJoins, {usualIf<isFirstRunOfColour>}},
    {"pops if it can", PopsGreedily, {usualIf<popsIfAnyCan>}},
    {"hand in order", PlaysHandInOrder, {isFirstInHand}},
    {"four moves", GivesUpEarly, {usualIf<isWithin<4>>}},
    {"never the last ball", GivesUpEarly, {usualIf<holds<2>>}},
    {"rows of 16", GivesUpEarly, {usualIf<fitsRow<16>>}},
    {"rows of 18", GivesUpEarly, {usualIf<fitsRow<18>>}},
    {"A*", Overestimates, {.tries = anyStep, .walk = PairEstimate}},
    {"A*, usual steps", Overestimates, {.walk = PairEstimate}},
    {"first win", TakesFirstWin, {.walk = FirstWin}},
    {"first win, own colour", TakesFirstWin, {.tries = joins, .walk = FirstWin}},
    {"first win, every gap", TakesFirstWin, {.tries = anyStep, .walk = FirstWin}},
    {"own group", MissesCascade, {.clearing = Clearing::OwnGroup}},
    {"one wave", MissesCascade, {.clearing = Clearing::OneWave}},
    {"two waves", MissesCascade, {.clearing = Clearing::TwoWaves}},
    {"first group", MissesCascade, {.clearing = Clearing::FirstGroup}},
    {"own group, own colour", MissesCascade, {.tries = joins, .clearing = Clearing::OwnGroup}},
    {"one wave, own colour", MissesCascade, {.tries = joins, .clearing = Clearing::OneWave}},
    {"three balls", RemovesOnlyThree, {.clearing = Clearing::ThreeBalls}},
    {"rows, breadth-first", ForgetsHand, {usualStep, rowKey}},
    {"rows, breadth-first, every gap", ForgetsHand, {anyStep, rowKey}},
    {"rows, memoised", ForgetsHand, {usualStep, rowKey, Memoised}},
    {"rows, visited", ForgetsHand, {usualStep, rowKey, Visited}},
    {"rows, shallowest", ForgetsHand, {usualStep, rowKey, Shallowest}},
    {"rows, memoised, every gap", ForgetsHand, {anyStep, rowKey, Memoised}},
    {"rows, splits on move 1", ForgetsHandAndSplitsOnce, {splitsIf<isWithin<1>>, rowKey}},
    {"rows, memoised, dead ends",
     ForgetsHand,
     {.tries = anyStep, .key = rowKey, .walk = Memoised, .remembersDeadEnds = true}},
    {"rows, memoised, own colour", ForgetsHand, {joins, rowKey, Memoised}},
    {"hand size, breadth-first", ForgetsHand, {usualStep, handSizeKey}},
    {"hand size, memoised", ForgetsHand, {usualStep, handSizeKey, Memoised}},
    {"hand colours, memoised", ForgetsHand, {usualStep, handColoursKey, Memoised}},
    {"joined key, visited", ConfusesRows, {anyStep, joinedKey, Visited}},
    {"joined key, memoised", ConfusesRows, {anyStep, joinedKey, Memoised}},
    {"key of 10 balls", ConfusesRows, {usualStep, cutKey, Memoised}},
    {"key of run colours", ConfusesRows, {usualStep, runColoursKey}},
    {"key of row size", ConfusesRows, {usualStep, rowSizeKey, Memoised}},
});

constexpr auto kOrders = std::to_array<Loops>({
    {Loops::Outer::Gap},
    {Loops::Outer::Hand},
    {Loops::Outer::Gap, "BGRWY"},
    {Loops::Outer::Hand, "BGRWY"},
    {Loops::Outer::Gap, "RYBGW", Loops::Gaps::Leftwards},
    {Loops::Outer::Hand, "YWBGR", Loops::Gaps::Leftwards},
});

} // namespace

bool Variant::dependsOnOrder() const {
    const bool remembersAll = method.key == exactKey || method.key == keyWithPast;
    return !remembersAll || method.walk == FirstWin || method.walk == PairEstimate;
}

std::vector<Method> Variant::inEveryOrder() const {
    if (!dependsOnOrder()) {
        return {method};
    }
    return mapped(kOrders, [this](const Loops& loops) {
        Method ordered = method;
        ordered.loops = loops;
        return ordered;
    });
}

std::span<const Variant> variants() {
    return kVariants;
}

} // namespace marblewise::zuma::faults
