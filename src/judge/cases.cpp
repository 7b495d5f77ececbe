#include "judge/cases.h"

#include "base/random.h"
#include "puzzle/puzzle.h"
#include "zuma/notation.h"
#include "zuma/test_cases.h"

#include <QFile>

#include <algorithm>
#include <set>
#include <stdexcept>

namespace marblewise::judge {
namespace {

constexpr zuma::CaseLimits kClassic;
constexpr int kRandomCases = 48;

/// The problem's own examples, and later tests that broke accepted programs.
constexpr auto kPublished = std::to_array<std::string_view>(
    {"WRRBBW/RB", "WWRRBBWW/WRBRW", "G/GGGGG", "RBYYBBRRB/YRBGB", "RRWWRRBBRR/WB", "WWBBWBBWW/BB",
     "RRYGGYYRRYYGGYRR/GGBBB", "RYYRRYYR/YYYYY", "RRYRRYYRYYRRYYRR/YYRYY", "RYYRRYYRYRYYRYYR/RRRRR",
     "YYRRYYRYRYYRRYY/RRRYR", "RRYRRYYRRYYRYYRR/YYYY"});

Colour colourAt(int index) {
    return Colour{zuma::kGeneratedColours[index]};
}

Balls ballsIn(const zuma::Position& puzzle) {
    Balls balls = puzzle.row;
    balls.insert(balls.end(), puzzle.hand.begin(), puzzle.hand.end());
    return balls;
}

std::set<Colour> coloursIn(const Balls& balls) {
    return {balls.begin(), balls.end()};
}

/// Collects different classic cases.
class CaseList {
public:
    void add(const zuma::Position& puzzle, std::string_view kind) {
        if (!puzzle.row.empty() && !puzzle.hand.empty() && zuma::groupsIn(puzzle.row).empty() &&
            m_seen.insert(notationOf(puzzle)).second) {
            // Without limits the solver ends only with a proof, and at this size at once.
            const puzzle::Outcome outcome = puzzle::solve(puzzle);
            m_cases.push_back(
                {puzzle, outcome.hasSolution() ? outcome.length() : zuma::kUnsolvable, kind});
        }
    }

    int size() const { return static_cast<int>(m_cases.size()); }

    Cases smallestFirst() {
        std::ranges::stable_sort(m_cases, isSmaller);
        return std::move(m_cases);
    }

private:
    Cases m_cases;
    std::set<std::string> m_seen;
};

/// The cases that break the faulty variants. They are too rare to be found anew for each seed.
void addTraps(CaseList& list) {
    QFile file{QStringLiteral(":/cases/traps.txt")};
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        throw std::logic_error{"The traps are not built in."};
    }
    for (const QByteArray& line : file.readAll().split('\n')) {
        if (const std::string text = line.toStdString(); text.starts_with(zuma::kPrefix)) {
            list.add(*zuma::parsePosition(text.substr(zuma::kPrefix.size())), "trap");
        }
    }
}

/// Chance alone would make nearly all unsolvable, so a wish for a solvable one is met by the
/// generator.
zuma::Position randomPuzzle(int row, bool wantsSolvable, Random& random) {
    constexpr std::uint64_t kNodes = 2000;
    const int hand = random.between(1 + row / 6, kClassic.hand);
    const int colours =
        random.between(2, std::clamp((row + hand) / zuma::kGroupSize, 2, kClassic.colours));
    zuma::Position puzzle;
    const auto made = zuma::generate(
        {.size = row, .colours = std::min(colours, row), .hand = hand, .seed = random.next()}, {},
        wantsSolvable ? kNodes : 0);
    if (made) {
        puzzle = made->opening;
    }
    while (std::ssize(puzzle.row) < row) {
        puzzle.row.push_back(colourAt(random.below(colours)));
        puzzle = zuma::startOf(puzzle);
    }
    while (std::ssize(puzzle.hand) < hand) {
        puzzle.hand.push_back(colourAt(random.below(std::min(colours + 1, kClassic.colours))));
    }
    // So that no program gets by with a favourite colour, or a sorted hand.
    std::string names{zuma::kGeneratedColours.substr(0, kClassic.colours)};
    random.shuffle(names);
    random.shuffle(puzzle.hand);
    for (Balls* balls : {&puzzle.row, &puzzle.hand}) {
        for (Colour& ball : *balls) {
            ball = Colour{names[zuma::kGeneratedColours.find(symbolOf(ball))]};
        }
    }
    return puzzle;
}

/// Adds balls to the row and then to the hand. A new colour is always the next one.
void addEveryCompletion(zuma::Position& puzzle, int row, int hand, int colours, int leastInHand,
                        CaseList& list) {
    if (std::ssize(puzzle.hand) == hand) {
        list.add(puzzle, "tiny");
        return;
    }
    const bool isInRow = std::ssize(puzzle.row) < row;
    Balls& balls = isInRow ? puzzle.row : puzzle.hand;
    for (int colour = leastInHand; colour < std::min(colours + 1, kClassic.colours); ++colour) {
        balls.push_back(colourAt(colour));
        addEveryCompletion(puzzle, row, hand, std::max(colours, colour + 1), isInRow ? 0 : colour,
                           list);
        balls.pop_back();
    }
}

/// The balls are numbered through the row and then the hand.
template <class IsDropped>
zuma::Position without(const zuma::Position& puzzle, IsDropped isDropped) {
    zuma::Position rest;
    const Balls balls = ballsIn(puzzle);
    for (int at = 0; at < std::ssize(balls); ++at) {
        if (!isDropped(at)) {
            (at < std::ssize(puzzle.row) ? rest.row : rest.hand).push_back(balls[at]);
        }
    }
    return rest;
}

} // namespace

bool isSmaller(const Case& one, const Case& other) {
    if (one.balls() != other.balls()) {
        return one.balls() < other.balls();
    }
    return coloursIn(ballsIn(one.puzzle)).size() < coloursIn(ballsIn(other.puzzle)).size();
}

Result<Cases> suiteOf(std::uint64_t seed, const std::stop_token& stop) {
    const auto labelled = zuma::testCases({.seed = seed}, stop);
    if (!labelled) {
        return labelled.error();
    }
    CaseList list;
    addTraps(list);
    for (const zuma::TestCase& each : *labelled) {
        list.add(each.puzzle.opening, each.label);
    }
    for (const std::string_view text : kPublished) {
        list.add(*zuma::parsePosition(text), "published");
    }
    Random random{seed};
    for (const int before = list.size(); list.size() < before + kRandomCases;) {
        const int index = list.size() - before;
        // Rows of every length, the short ones first.
        const int row =
            std::min(kClassic.row, 1 + index * kClassic.row / kRandomCases + random.below(2));
        list.add(randomPuzzle(row, index % 3 != 0, random), "random");
    }
    return list.smallestFirst();
}

Cases tinyCases(int balls) {
    CaseList list;
    for (int hand = 1; hand < balls && hand <= kClassic.hand; ++hand) {
        zuma::Position puzzle;
        addEveryCompletion(puzzle, balls - hand, hand, 0, 0, list);
    }
    return list.smallestFirst();
}

Cases reductionsOf(const Case& large) {
    CaseList list;
    const auto add = [&](const zuma::Position& puzzle) { list.add(puzzle, large.kind); };
    const Balls balls = ballsIn(large.puzzle);
    for (int one = 0; one < large.balls(); ++one) {
        for (int other = one; other < large.balls(); ++other) {
            const zuma::Position rest =
                without(large.puzzle, [&](int at) { return at == one || at == other; });
            add(zuma::startOf(rest));
            const bool isPair = one + 1 < large.balls() && balls[one] == balls[one + 1];
            if (isPair && balls[other] == balls[one]) {
                add(zuma::startOf(without(large.puzzle, [&](int at) {
                    return at == one || at == one + 1 || at == other;
                })));
            }
        }
    }
    const std::set<Colour> colours = coloursIn(balls);
    for (const Colour gone : colours) {
        add(zuma::startOf(without(large.puzzle, [&](int at) { return balls[at] == gone; })));
        for (const Colour kept : colours) {
            zuma::Position merged = large.puzzle;
            std::ranges::replace(merged.row, gone, kept);
            std::ranges::replace(merged.hand, gone, kept);
            if (kept != gone) {
                add(zuma::startOf(merged));
            }
        }
    }
    return list.smallestFirst();
}

} // namespace marblewise::judge
