#include "support/zuma_oracle.h"
#include "zuma/explain/labels.h"
#include "zuma/explain/shortcuts.h"
#include "zuma/explain/why_not.h"
#include "zuma/notation.h"
#include "zuma/solver/solver.h"

#include <QTest>

#include <set>

using namespace marblewise;
using namespace marblewise::zuma;
using Code = Problem::Code;

namespace {

Position puzzleOf(std::string_view text) {
    return *parsePosition(text);
}

using Row = std::string;
using State = std::pair<Row, std::string>; // With its sorted hand.

State stateOf(const Position& position) {
    std::string hand = symbolsOf(position.hand);
    std::ranges::sort(hand);
    return {symbolsOf(position.row), hand};
}

/// Gaps from left to right, and at each the colours in this order.
std::vector<State> successors(const State& state, const std::string& colours, bool ownOnly) {
    const auto& [row, hand] = state;
    std::vector<State> next;
    for (std::size_t gap = 0; gap <= row.size(); ++gap) {
        for (const char ball : colours) {
            const bool besideOwn = (gap > 0 && row[gap - 1] == ball) || row[gap] == ball;
            if (const auto at = hand.find(ball); at != Row::npos && (besideOwn || !ownOnly)) {
                next.emplace_back(oracle::settled(Row{row}.insert(gap, 1, ball)),
                                  std::string{hand}.erase(at, 1));
            }
        }
    }
    return next;
}

std::string coloursOf(const Position& position) {
    std::string colours;
    for (const char ball : symbolsOf(position.row) + symbolsOf(position.hand)) {
        if (colours.find(ball) == std::string::npos) {
            colours += ball;
        }
    }
    return colours;
}

/// The fewest balls that can be left, and the fewest moves that leave them.
std::pair<int, int> plainBest(const Position& position, bool ownOnly) {
    const std::string colours = coloursOf(position);
    std::pair best{static_cast<int>(position.row.size()), 0};
    std::set level{stateOf(position)};
    for (int moves = 1; !level.empty() && best.first > 0; ++moves) {
        std::set<State> next;
        for (const State& state : level) {
            for (const State& after : successors(state, colours, ownOnly)) {
                best = std::min(best, {static_cast<int>(after.first.size()), moves});
                next.insert(after);
            }
        }
        level = std::move(next);
    }
    return best;
}

int plainAStar(const Position& position) {
    const std::string colours = coloursOf(position);
    std::set<State> seen;
    std::set<std::tuple<int, int, std::size_t, State>> queue{{0, 0, 0, stateOf(position)}};
    while (!queue.empty()) {
        const State state = std::get<State>(queue.extract(queue.begin()).value());
        const int moves = static_cast<int>(position.hand.size() - state.second.size());
        if (state.first.empty()) {
            return moves;
        }
        for (const State& after : successors(state, colours, false)) {
            int estimate = 0;
            for (std::size_t at = 0; at < after.first.size(); ++at) {
                estimate += at > 0 && after.first[at - 1] == after.first[at] ? -1 : 2;
            }
            if (seen.insert(after).second) {
                queue.emplace(moves + 1 + estimate, estimate, seen.size(), after);
            }
        }
    }
    return -1;
}

std::vector<ShortcutResult> plainShortcuts(const Position& position) {
    const auto [left, moves] = plainBest(position, true);
    Position dropped = position;
    std::erase_if(dropped.hand,
                  [&](Colour ball) { return std::ranges::count(position.row, ball) == 0; });
    return {{Shortcut::OwnColourOnly, left == 0 ? moves : -1},
            {Shortcut::DropAbsentColours, oracle::fewestMoves(dropped).value_or(-1)},
            {Shortcut::PairHeuristic, plainAStar(position)}};
}

template <class Wins>
bool someExtraWins(Position position, int extra, std::string_view colours, Wins wins) {
    if (extra == 0 || colours.empty()) {
        return extra == 0 && wins(position);
    }
    if (someExtraWins(position, extra, colours.substr(1), wins)) {
        return true;
    }
    position.hand.push_back(Colour{colours.front()});
    return someExtraWins(position, extra - 1, colours, wins);
}

/// Whether the extra balls give a win, and the line leaves what it says.
bool holds(const WhyNot& why, const Position& position) {
    Position played = startOf(position);
    for (const Move move : why.bestLine) {
        if (whyIllegal(played, move)) {
            return false;
        }
        played = play(played, move).after;
    }
    Position helped = position;
    std::ranges::copy(why.extraBalls.value_or(Balls{}), std::back_inserter(helped.hand));
    return std::ssize(played.row) == why.ballsLeft && oracle::wins(helped, solve(helped).moves);
}

int extraCount(const WhyNot& why) {
    return static_cast<int>(why.extraBalls.value_or(Balls{}).size());
}

} // namespace

class ExplanationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void labels() {
        const Position position = puzzleOf("RRBBR/RBG");
        QCOMPARE(labelOf(position, {Colour{'B'}, 3}), (MoveLabel{false, false, 2}));
        QCOMPARE(labelOf(position, {Colour{'B'}, 1}), (MoveLabel{true, false, 0}));
        QCOMPARE(labelOf(position, {Colour{'G'}, 1}), (MoveLabel{true, true, 0}));
        QCOMPARE(labelOf(position, {Colour{'G'}, 5}), (MoveLabel{false, true, 0}));
        QCOMPARE(labelOf(position, {Colour{'R'}, 0}), (MoveLabel{false, false, 1}));
    }

    void eachShortcutMissesItsPublishedPuzzle() {
        QCOMPARE(answerBy(Shortcut::OwnColourOnly, puzzleOf("RRWWRRBBRR/WB")), -1);
        QCOMPARE(answerBy(Shortcut::DropAbsentColours, puzzleOf("RRYGGYYRRYYGGYRR/GGBBB")), -1);
        QCOMPARE(answerBy(Shortcut::PairHeuristic, puzzleOf("WWRRBBWW/WRBRW")), 4);
        QCOMPARE(answerBy(Shortcut::PairHeuristic, puzzleOf("RRR/B")), 0);
        QCOMPARE(answerBy(Shortcut::MissesCascade, puzzleOf("RYYRR/RRRY")), 2);
        QCOMPARE(answerBy(Shortcut::MissesCascade, puzzleOf("RRYR/YY")), -1);
        QCOMPARE(answerBy(Shortcut::FirstWin, puzzleOf("RYYRR/RY")), 2);
    }

    void shortcutsAgreeWithPlainPrograms() {
        Random random{61};
        int ownColourMisses = 0;
        int heuristicMisses = 0;
        for (int round = 0; round < 300; ++round) {
            Position position = oracle::wonGame(random, {14, 3, random.between(1, 3)});
            position.hand.push_back(Colour{oracle::randomSymbol(random, 4)});
            if (round % 4 == 0) {
                position = oracle::randomPuzzle(random, {7, 3, 3});
            } else if (round % 4 == 1) {
                // Rows of pairs are where the shortcuts go wrong.
                position.row.clear();
                for (int pair = 0, colour = 0; pair < 5; ++pair) {
                    position.row.insert(position.row.end(), 2, Colour{kColourSymbols[colour]});
                    colour = colour == 0 ? random.between(1, 2) : 0;
                }
            }
            const auto plain = plainShortcuts(position);
            const auto ours = tryShortcuts(position);
            QVERIFY2(std::equal(plain.begin(), plain.end(), ours.begin()),
                     notationOf(position).c_str());
            const int truth = oracle::fewestMoves(position).value_or(-1);
            ownColourMisses += int{plain[0].answer != truth};
            heuristicMisses += int{plain[2].answer != truth};
            for (const auto& [shortcut, answer] : plain) {
                const auto hurried = answerBy(shortcut, position, {.nodes = round % 60});
                QVERIFY2(!hurried || hurried == answer, notationOf(position).c_str());
            }
        }
        QVERIFY(ownColourMisses > 0 && heuristicMisses > 0);
    }

    void simpleReasons() {
        const auto reason = [](const char* text) { return whyNot(puzzleOf(text)).reason; };
        const Colour red{'R'};
        const Colour green{'G'};
        QVERIFY(reason("RR/") == Problem{Code::HandIsEmpty});
        QVERIFY(reason("RRG/RG") == (Problem{Code::TooFewOfColour, {2, green}}));
        QVERIFY(reason("RRGRRGR/GG") == (Problem{Code::FiveOfColour, {red}}));
        QVERIFY(reason("RGRG/RRGG") == (Problem{Code::ColoursInterlock, {red, green}}));
        QVERIFY(!reason("RRGGRRGGRRGG/B"));
    }

    void whyNotAgreesWithPlainSearch() {
        Random random{62};
        const auto plainWins = [](const Position& one) {
            return oracle::fewestMoves(one).has_value();
        };
        const auto solverWins = [](const Position& one) { return solve(one).hasSolution(); };
        for (int round = 0; round < 80; ++round) {
            const Position position =
                oracle::randomPuzzle(random, {random.between(2, 12), 3, random.between(0, 3)});
            if (plainWins(position)) {
                continue;
            }
            const std::string name = notationOf(position);
            const WhyNot why = whyNot(position);
            QVERIFY2(why.extraProvedFewest && why.bestLineProved && holds(why, position),
                     name.c_str());
            QVERIFY2(why.ballsLeft == plainBest(position, false).first, name.c_str());
            const int fewer = extraCount(why) - 1;
            const bool isSmall = std::ssize(position.hand) + fewer <= 3;
            QVERIFY2(isSmall ? !someExtraWins(position, fewer, "ABCD", plainWins)
                             : !someExtraWins(position, fewer, "ABCDE", solverWins),
                     name.c_str());

            const WhyNot hurried = whyNot(position, {.nodes = 3 * round});
            QVERIFY2(holds(hurried, position), name.c_str());
            QVERIFY(!hurried.extraProvedFewest || extraCount(hurried) == extraCount(why));
            QVERIFY(!hurried.bestLineProved || hurried.ballsLeft == why.ballsLeft);
        }
    }

    void anExtraBallMayBeOfAColourThatTheRowLacks() {
        const Position position = puzzleOf("RRYGGYYRRYYGGYRR/GGBB");
        const WhyNot why = whyNot(position);
        QVERIFY(why.extraProvedFewest && holds(why, position));
        QCOMPARE(extraCount(why), 1);
    }

    void extraBallsKeepToTheHandsLimit() {
        Position position{ballsOf("RB"), Balls(kMaxHand - 4, Colour{'G'})};
        QCOMPARE(whyNot(position).extraBalls, ballsOf("RRBB"));
        position.hand.push_back(Colour{'G'});
        const WhyNot why = whyNot(position);
        QVERIFY(!why.extraBalls && why.extraProvedFewest);
    }

    void aLargePuzzleGetsTheSameAdviceForTheSameNodes() {
        Random random{63};
        const Position position = oracle::randomPuzzle(random, {64, 5, 10});
        const WhyNot why = whyNot(position, {.nodes = 300'000});
        const WhyNot again = whyNot(position, {.nodes = 300'000});
        QVERIFY(holds(why, position) && why.ballsLeft < 48 && !why.bestLineProved);
        QVERIFY(why.extraBalls == again.extraBalls && why.bestLine == again.bestLine);
    }

    void aStoppedSearchClaimsNoProof() {
        std::stop_source source;
        source.request_stop();
        const WhyNot why = whyNot(puzzleOf("RRGGRRBBRR/G"), {}, source.get_token());
        QVERIFY(!why.extraProvedFewest && !why.bestLineProved);
        for (const auto& result : tryShortcuts(puzzleOf("RRWWRRBBRR/WB"), {}, source.get_token())) {
            QVERIFY(!result.answer);
        }
    }
};

QTEST_APPLESS_MAIN(ExplanationsTest)
#include "explanations_test.moc"
