#include "puzzle/history.h"
#include "sort/counts.h"
#include "sort/hidden/hidden.h"
#include "sort/notation.h"
#include "sort/solver/solver.h"
#include "support/learning.h"

#include <QTest>

#include <set>

using namespace marblewise;
using puzzle::History;
using search::Status;
using Code = Problem::Code;
using Level = sort::Position;

namespace {

constexpr std::array kRules{sort::Rule::Ball, sort::Rule::Run, sort::Rule::Pour};

Level levelIn(std::string_view text) {
    return *sort::parseDraft(text);
}

const Level& levelOf(const puzzle::Position& position) {
    return std::get<Level>(position);
}

History gameOn(std::string_view text, puzzle::Looks looks = {}) {
    return History{{levelIn(text), std::move(looks)}};
}

std::string shown(const puzzle::Position& position) {
    return puzzle::notationOf(position).substr(sort::kPrefix.size());
}

Level dealt(sort::Rule rule, int colours, int capacity, int empty, Random& random) {
    Balls balls;
    for (int colour = 0; colour < colours; ++colour) {
        balls.insert(balls.end(), capacity, Colour{kColourSymbols[colour]});
    }
    random.shuffle(balls);
    Level level{rule, capacity};
    for (auto first = balls.begin(); first != balls.end(); first += capacity) {
        level.tubes.push_back({{first, first + capacity}, capacity});
    }
    level.tubes.resize(colours + empty, {{}, capacity});
    return level;
}

Level concealed(Level level) {
    for (sort::Tube& tube : level.tubes) {
        std::fill_n(tube.balls.begin(), std::max(0, tube.size() - 1), Colour::Hidden);
    }
    return level;
}

/// Whether `known` differs only in having colours for some hidden balls.
bool refines(const Level& known, const Level& level) {
    return std::ranges::equal(known.tubes, level.tubes, [](const auto& one, const auto& other) {
        return std::ranges::equal(one.balls, other.balls, [](Colour ball, Colour was) {
            return ball == was || was == Colour::Hidden;
        });
    });
}

/// By brute force. New colours are x, y, z and w, in order of first appearance.
void addCompletions(Level level, const std::string& symbols, std::vector<Level>& found) {
    constexpr std::string_view kNew = "xyzw";
    for (sort::Tube& tube : level.tubes) {
        const auto ball = std::ranges::find(tube.balls, Colour::Hidden);
        if (ball == tube.balls.end()) {
            continue;
        }
        for (const char symbol : symbols) {
            *ball = Colour{symbol};
            addCompletions(level, symbols, found);
        }
        const char fresh = kNew[kNew.find_first_not_of(symbols)];
        *ball = Colour{fresh};
        addCompletions(level, symbols + fresh, found);
        return;
    }
    if (!whyInvalid(level)) {
        found.push_back(level);
    }
}

/// Plays as a user would, while only `truth` knows the colours.
struct Player {
    Level truth;
    History history{{concealed(truth)}};

    void learnWhatShows() {
        for (std::vector<int> tubes; !(tubes = uncoveredTubes(here())).empty();) {
            const History before = history;
            const int slot = here().tubes[tubes[0]].size() - 1;
            QVERIFY(!tests::learn(history, tubes[0], truth.tubes[tubes[0]].balls[slot]));
            QVERIFY(refines(truth, levelOf(history.puzzle().opening)));
            QCOMPARE(history.length(), before.length());
            QCOMPARE(history.cursor(), before.cursor());
            for (int moves = 0; moves <= before.length(); ++moves) {
                QVERIFY(refines(levelOf(history.positionAfter(moves)),
                                levelOf(before.positionAfter(moves))));
            }
        }
    }

    void playToTheWin() {
        for (int turn = 0; turn < 200 && !isWon(here()) && !QTest::currentTestFailed(); ++turn) {
            const puzzle::Outcome outcome = puzzle::solve(history.position());
            if (outcome.status == Status::Unsolvable) {
                QVERIFY(history.cursor() > 0);
                history.seek(0);
                continue;
            }
            QCOMPARE(outcome.status, hiddenCount(here()) > 0 ? Status::Reveal : Status::Optimal);
            for (const puzzle::Move& move : outcome.moves) {
                QVERIFY(uncoveredTubes(here()).empty());
                QVERIFY(!history.play(move));
            }
            QCOMPARE(uncoveredTubes(here()).size(), outcome.hasSolution() ? 0U : 1U);
            learnWhatShows();
        }
        QVERIFY(isWon(here()));
    }

    const Level& here() const { return levelOf(history.position()); }
};

} // namespace

class HiddenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hiddenBallsStayPut() {
        const Level level = levelIn("pour:3:??A,B?,?B,-");
        QCOMPARE(play(level, {0, 3}).count, 1);
        QCOMPARE(whyIllegal(level, {1, 3}), (Problem{Code::TopIsHidden, {2}}));
        QCOMPARE(whyIllegal(level, {2, 1}), (Problem{Code::TopIsHidden, {2}}));
        QCOMPARE(uncoveredTubes(level), std::vector{1});
        QVERIFY(!isWon(levelIn("ball:2:??,??")));
        QVERIFY(hasMoves(levelIn("ball:2:??,??")));
    }

    void aHeldMoveKeepsItsCountInTheNotation() {
        QCOMPARE(*sort::parseMove("1-4x2"), (sort::Move{0, 3, 2}));
        QCOMPARE(sort::notationOf(sort::Move{0, 3, 2}), "1-4x2");
        for (const char* text : {"1-4x", "1-4x0", "1-4x17", "1x2-4", "1-4x2x2"}) {
            QVERIFY2(!sort::parseMove(text), text);
        }
    }

    void countsAgreeWithBruteForce() {
        Random random{7};
        std::map<std::size_t, int> kinds;
        for (int round = 0; round < 400; ++round) {
            Level level = dealt(sort::Rule::Ball, 3, random.between(2, 4), 1, random);
            level.tubes.back().capacity = random.between(1, level.capacity);
            const auto anyBall = [&]() -> Colour& {
                return level.tubes[random.below(3)].balls[random.below(level.capacity)];
            };
            anyBall() = Colour{"ABCD"[random.below(4)]};
            for (int left = random.between(1, 4); left > 0; --left) {
                anyBall() = Colour::Hidden;
            }
            std::string seen;
            for (const Tally& tally : talliesOf(level)) {
                seen.append(tally.colour == Colour::Hidden ? 0 : 1, symbolOf(tally.colour));
            }
            std::vector<Level> all;
            addCompletions(level, seen, all);
            ++kinds[std::min<std::size_t>(all.size(), 2)];

            QCOMPARE(whyInvalid(level).has_value(), all.empty());
            QCOMPARE(std::ranges::count(miscounted(level), Colour::Hidden, &Tally::colour), 0);
            std::set<Colour> possible;
            for (const Level& completion : all) {
                for (const Tally& tally : talliesOf(completion)) {
                    if (std::ranges::count(talliesOf(level), tally) == 0) {
                        possible.insert(tally.colour);
                    }
                }
            }
            QCOMPARE(unseenColourFor(level).has_value(), possible.contains(Colour{'x'}));
            std::erase_if(possible, [](Colour colour) { return symbolOf(colour) > 'Z'; });
            const Balls candidates = candidatesFor(level);
            QCOMPARE(std::set(candidates.begin(), candidates.end()), possible);

            const Level forced = withForcedColours(level);
            QCOMPARE(hiddenCount(forced) == 0, all.size() == 1);
            QVERIFY(all.size() == 1 ? refines(forced, level) && !whyInvalid(forced)
                                    : forced == level);
            if (!all.empty()) {
                const Level sample = sampledCompletion(level, random);
                QVERIFY(hiddenCount(sample) == 0 && refines(sample, level) && !whyInvalid(sample));
            }
        }
        QVERIFY(kinds[0] > 20 && kinds[1] > 20 && kinds[2] > 20);
    }

    void anUnseenColourMayBeASecondTubeOfASeenOne() {
        History game = gameOn("ball:2:?A,?A,-");
        QCOMPARE(shown(game.position()), "ball:2:?A,?A,-");
        game.play(sort::Move{0, 2});
        QVERIFY(!tests::learn(game, 0, Colour{'Z'}, {"teal"}));
        QCOMPARE(shown(game.puzzle().opening), "ball:2:ZA,ZA,-");
        QCOMPARE(game.puzzle().looks.at(Colour{'Z'}).name, "teal");
    }

    void saysOnlyWhatIsProved() {
        const auto statusOf = [](const char* text) { return puzzle::solve(levelIn(text)).status; };
        QCOMPARE(statusOf("ball:3:?AB,?BA"), Status::Unsolvable);
        QCOMPARE(statusOf("ball:3:?AA,?BB"), Status::Unknown); // It may be sorted already.
        QCOMPARE(statusOf("ball:3:??A,??B,??C,-=1"), Status::Reveal);
        QCOMPARE(statusOf("pour:3:?BB,AA,A"), Status::Optimal);
        const puzzle::Outcome waiting = puzzle::solve(levelIn("ball:2:A?,?B,-"));
        QVERIFY(waiting.status == Status::Reveal && waiting.moves.empty());
    }

    void obeysLimits() {
        Random random{3};
        const Level level = concealed(dealt(sort::Rule::Ball, 12, 4, 2, random));
        std::stop_source stopped;
        stopped.request_stop();
        QCOMPARE(puzzle::solve(level, {}, stopped.get_token()).status, Status::Unknown);
        QCOMPARE(puzzle::solve(level, {.memoryBytes = 1}).status, Status::Unknown);
        const puzzle::Outcome hurried = puzzle::solve(level, {.nodes = 500});
        QCOMPARE(hurried.status, Status::Reveal);
        QVERIFY(hurried.nodes < 1000);
        QCOMPARE(puzzle::solve(level).moves, puzzle::solve(level).moves);
    }

    void uncoversWhatKeepsMostCompletionsSolvable() {
        Random random{11};
        int choices = 0;
        for (int round = 0; round < 150; ++round) {
            Level level = dealt(kRules[round % 3], 4, 3, 1, random);
            for (int tube = 0; tube < 3; ++tube) {
                level.tubes[tube].balls[round % 2] = Colour::Hidden;
            }
            std::vector<Level> all;
            addCompletions(level, "ABCD", all);
            const puzzle::Outcome outcome = puzzle::solve(level);
            const auto wins = [](const Level& start) {
                return findAnySolution(start).hasSolution();
            };
            if (outcome.status == Status::Unsolvable) {
                QVERIFY(std::ranges::none_of(all, wins));
            }
            if (outcome.status != Status::Reveal || talliesOf(level).size() < 5 ||
                std::ranges::none_of(all, wins)) {
                continue;
            }
            ++choices;
            all.clear();
            addCompletions(levelOf(puzzle::replay(level, outcome.moves).reached), "ABCD", all);
            QVERIFY2(std::ranges::any_of(all, wins), shown(level).c_str());
        }
        QVERIFY(choices > 20);
    }

    void poursOntoItsOwnColourRatherThanSpendAnEmptyTube() {
        const Level level = levelIn("pour:3:??A,??B,?B,-,-,A");
        const auto outcome = puzzle::solve(level);
        QCOMPARE(outcome.length(), 1);
        QVERIFY(!level.tubes[std::get<sort::Move>(outcome.moves[0]).to].balls.empty());
    }

    void playsAgainstAConcealedTruth() {
        Random random{5};
        for (int won = 0; won < 36 && !QTest::currentTestFailed();) {
            const Level truth =
                dealt(kRules[won % 3], random.between(3, 6), 4, 1 + won % 2, random);
            const sort::Outcome shortest = sort::solve(truth);
            if (!shortest.hasSolution()) {
                continue;
            }
            Player player{truth};
            player.playToTheWin();
            player.history.seek(0);
            const puzzle::Outcome again = puzzle::solve(player.history.position());
            QCOMPARE(again.status, Status::Optimal);
            QCOMPARE(again.length(), shortest.length());
            ++won;
        }
    }

    void aMoveKeepsWhatItCarried() {
        History game = gameOn("run:3:??A,?AB,??B,-");
        game.play(sort::Move{0, 3});
        game.addSolution(1, {});
        game.seek(1);
        QVERIFY(!tests::learn(game, 0, Colour{'A'}));
        QCOMPARE(shown(game.position()), "run:3:?A,?AB,??B,A");
        QCOMPARE(puzzle::notationOf(game.ownMoves().front()), "1-4x1");
        QCOMPARE(game.line(), game.ownMoves());
        game.seek(0);
        game.play(sort::Move{0, 3});
        QCOMPARE(shown(game.position()), "run:3:?,?AB,??B,AA");
    }

    void refusesAColourThatTheCountsRuleOut() {
        History game = gameOn("ball:2:A?,B?,CC");
        QCOMPARE(tests::learn(game, 0, Colour{'C'}),
                 (Problem{Code::ColourRuledOut, {1, Colour{'C'}}}));
        QCOMPARE(tests::learn(game, 0, Colour{'Z'}),
                 (Problem{Code::ColourRuledOut, {1, Colour{'Z'}}}));
    }
};

QTEST_APPLESS_MAIN(HiddenTest)
#include "hidden_test.moc"
