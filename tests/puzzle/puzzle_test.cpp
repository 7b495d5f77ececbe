#include "base/random.h"
#include "base/text.h"
#include "puzzle/history.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::puzzle;
using Code = Problem::Code;

namespace {

Position positionOf(std::string_view text) {
    return *parsePosition(text);
}

Moves movesOf(std::string_view text) {
    Moves moves;
    for (const std::string_view move : split(text, ' ')) {
        moves.push_back(*parseMove(Game::Zuma, move));
    }
    return moves;
}

QString textOf(const Moves& moves) {
    QStringList texts;
    for (const Move& move : moves) {
        texts += QString::fromStdString(notationOf(move));
    }
    return texts.join(' ');
}

History gameAfter(std::string_view moves) {
    History history{{positionOf("zuma:RRBBWW/RBWGGY")}};
    for (const Move& move : movesOf(moves)) {
        history.play(move);
    }
    return history;
}

/// Legal moves, fewer than `most` if the game ends.
Moves randomMoves(Random& random, Position position, int most) {
    Moves moves;
    for (; most > 0 && hasMoves(position); --most) {
        const auto& [row, hand, hasAnyBall] = std::get<zuma::Position>(position);
        moves.emplace_back(zuma::Move{hand[random.below(static_cast<int>(hand.size()))],
                                      random.between(0, static_cast<int>(row.size()))});
        position = after(position, moves.back());
    }
    return moves;
}

void actAtRandom(Random& random, History& history) {
    switch (random.below(9)) {
    case 0:
        history.seek(random.between(-1, history.length() + 1));
        break;
    case 1: {
        const int from = random.between(0, history.length());
        history.addSolution(from,
                            randomMoves(random, history.positionAfter(from), random.below(4)));
        break;
    }
    case 2:
        history.show(random.below(history.lineCount()));
        break;
    case 3:
        random.below(4) == 0 ? history.promote() : history.remove();
        break;
    default:
        for (const Move& move : randomMoves(random, history.position(), 1)) {
            history.play(move);
        }
    }
}

} // namespace

class PuzzleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void movesThatDoNotReplayAreNeverAnAnswer() {
        using enum search::Status;
        const auto level = *puzzle::parsePosition("sort:pour:3:RBB,BRR,-");
        const puzzle::Outcome right = puzzle::solve(level);
        QVERIFY_THROWS_NO_EXCEPTION(verify(level, right));
        const sort::Move first{0, 2};
        QVERIFY_THROWS_NO_EXCEPTION(verify(level, {Reveal, {first}}));
        for (const puzzle::Outcome& wrong : {puzzle::Outcome{Optimal},
                                             {BestFound, {first}},
                                             {Reveal, {sort::Move{0, 1}}},
                                             {Reveal, {sort::Move{0, 2, 1}}},
                                             {Optimal, {zuma::Move{}}}}) {
            QVERIFY_THROWS_EXCEPTION(std::logic_error, verify(level, wrong));
        }
    }

    void advancingInPlaceIsPlaying() {
        Random random{3};
        for (int round = 0; round < 3000; ++round) {
            zuma::Position position{.hand = ballsOf("AB")};
            std::generate_n(std::back_inserter(position.row), 14,
                            [&] { return Colour{"AB"[random.below(2)]}; });
            position = startOf(position);
            const zuma::Move move{position.hand[round % 2],
                                  random.between(0, static_cast<int>(position.row.size()))};
            const zuma::Position played = play(position, move).after;
            advance(position, move);
            QVERIFY(position == played);
        }
    }

    void notationComesBack() {
        for (const char* text : {"zuma:WWRRBBWW/WRBRW", "zuma:/", "zuma:RRRa9/", "zuma:/z"}) {
            QCOMPARE(notationOf(positionOf(text)), text);
        }
        QCOMPARE(textOf(movesOf("R@0 z@500 7@12")), "R@0 z@500 7@12");
    }

    void badPuzzlesNameTheirCause() {
        const std::vector<std::pair<std::string, Problem>> cases{
            {"", {Code::UnknownGame, {""}}},
            {"RR/R", {Code::UnknownGame, {"RR/R"}}},
            {"zuma:RR", {Code::MissingHand}},
            {"zuma:R红/R", {Code::BadBallInRow, {"红", 2}}},
            {"zuma:?/R", {Code::BadBallInRow, {"?", 1}}},
            {"zuma:R/RB/", {Code::BadBallInHand, {"/", 3}}},
            {"zuma:" + std::string(501, 'R') + "/", {Code::RowTooLong, {501, 500}}},
            {"zuma:R/" + std::string(201, 'R'), {Code::HandTooLarge, {201, 200}}}};
        for (const auto& [text, problem] : cases) {
            const auto position = parsePosition(text);
            QVERIFY2(!position && position.error() == problem, text.c_str());
        }
        QVERIFY(parsePosition("zuma:" + std::string(500, 'R') + "/" + std::string(200, 'R')));
    }

    void badMovesAreRefused() {
        for (const char* text : {"", "R", "R@", "@1", "R@-1", "R@1x", "?@1", "R@99999999999"}) {
            QVERIFY2(!parseMove(Game::Zuma, text), text);
        }
    }

    void replayStartsAfterTheOpeningGroups() {
        const Replay game = replay(positionOf("zuma:BRRRB/B"), movesOf("B@2"));
        QVERIFY(isWon(game.reached) && !game.refusal);
        QCOMPARE(game.legalMoves, 1);
    }

    void replayStopsAtAnIllegalMove() {
        const Replay game = replay(positionOf("zuma:RR/BR"), movesOf("B@1 B@0 R@0"));
        QCOMPARE(notationOf(game.reached), "zuma:RBR/R");
        QCOMPARE(game.legalMoves, 1);
        QVERIFY(game.refusal == (Problem{Code::NotInHand, {Colour{'B'}}}));
    }

    void anIllegalMoveChangesNothing() {
        History history = gameAfter("R@0");
        QVERIFY(history.play(movesOf("B@9").front()));
        QVERIFY(history == gameAfter("R@0"));
    }

    void anotherMoveStartsALineAndKeepsTheOld() {
        History history = gameAfter("R@0 B@0");
        history.seek(1);
        history.play(movesOf("G@0").front());
        QCOMPARE(textOf(history.line()), "R@0 G@0");
        QCOMPARE(notationOf(history.position()), "zuma:GBBWW/BWGY");
        QCOMPARE(textOf(history.lines().front().moves), "R@0 B@0");
        history.seek(1);
        history.play(movesOf("B@1").front());
        QCOMPARE(history.lineCount(), 2);
        QCOMPARE(history.shownIndex(), 0);
    }

    void aLineIsPromotedOrDeletedAlone() {
        History history = gameAfter("R@0 G@0");
        history.addSolution(1, movesOf("B@0 W@0"));
        history.promote();
        QVERIFY(history.lines() ==
                (std::vector<Line>{{movesOf("R@0 B@0 W@0")}, {movesOf("R@0 G@0")}}));
        history.seek(3);
        history.remove();
        QCOMPARE(textOf(history.line()), "R@0 G@0");
        QCOMPARE(history.cursor(), 1);
        history.remove();
        QVERIFY(history == History{history.puzzle()});
    }

    void aGoodMoveDoesNotGiveAHiddenSolutionAway() {
        History history = gameAfter("G@1");
        history.addSolution(0, movesOf("R@0 B@0 W@0"));
        history.show(history.ownIndex());
        history.play(movesOf("R@0").front());
        QCOMPARE(textOf(history.line()), "R@0");
    }

    void aGuessStaysWithTheLinesThatStartFromIt() {
        History history = gameAfter("R@0 G@0");
        history.markGuessed();
        history.seek(1);
        history.play(movesOf("Y@0").front());
        QVERIFY(history.isGuessed());
        history.seek(0);
        history.play(movesOf("Y@0").front());
        QVERIFY(!history.isGuessed());
        history.show(0);
        QVERIFY(history.isGuessed());
    }

    void anotherOpeningKeepsEveryLineThatIsLegalThere() {
        History history = gameAfter("R@0 G@0");
        history.seek(1);
        history.play(movesOf("Y@0").front());
        const History replayed = replayedFrom(positionOf("zuma:RRBBWW/RBWGGYY"), history, 2);
        QVERIFY(replayed.lines() == history.lines());
        QCOMPARE(replayed.shownIndex(), 1);
    }

    void anEquivalentMoveKeepsTheLine() {
        History history = gameAfter("R@0 B@0");
        history.seek(0);
        history.play(movesOf("R@2").front());
        QCOMPARE(textOf(history.ownMoves()), "R@2 B@0");
        QCOMPARE(history.cursor(), 1);
    }

    void watchingAPathKeepsThePlayersMoves() {
        History history = gameAfter("R@0 G@1 G@3");
        history.addSolution(1, movesOf("B@0 W@0"));
        QCOMPARE(history.cursor(), 1);
        history.seek(99);
        QVERIFY(isWon(history.position()));
        history.show(history.ownIndex());
        QCOMPARE(textOf(history.line()), "R@0 G@1 G@3");
        QCOMPARE(history.cursor(), 1);
    }

    void thePlayerCanFollowAPathOrLeaveIt() {
        History history = gameAfter("G@1");
        history.addSolution(0, movesOf("R@0 B@0 W@0"));
        history.play(movesOf("R@1").front());
        QVERIFY(history.solvedFrom() == 0 && history.line() == movesOf("R@1 B@0 W@0"));
        QCOMPARE(textOf(history.ownMoves()), "R@1");
        history.seek(2);
        history.play(movesOf("Y@0").front());
        QVERIFY(!history.solvedFrom());
        QCOMPARE(textOf(history.ownMoves()), "R@1 B@0 Y@0");
    }

    void theHistoryAlwaysAgreesWithAReplay() {
        Random random{1};
        const Position opening = positionOf("zuma:RRBBRGGGB/RRBBRB");
        History history{{opening}};
        for (int round = 0; round < 4'000; ++round) {
            const History before = history;
            actAtRandom(random, history);
            // Only deleting loses a line of the player's, and then just that one.
            const auto isLost = [&](const Line& old) {
                return old.isOwn() && std::ranges::none_of(history.lines(), [&](const Line& now) {
                           return now.isOwn() && now.moves.size() >= old.moves.size() &&
                                  isEquivalent(
                                      replay(opening, old.moves).reached,
                                      replay(opening, std::span{now.moves}.first(old.moves.size()))
                                          .reached);
                       });
            };
            QVERIFY(std::ranges::count_if(before.lines(), isLost) <=
                    (history.lineCount() <= before.lineCount() && history.line() != before.line()
                         ? 1
                         : 0));
            history = history.lineCount() > 8 ? History{{opening}} : history;
            const Moves& line = history.line();
            QVERIFY(history.cursor() >= 0 && history.cursor() <= history.length());
            QVERIFY(!replay(opening, history.ownMoves()).refusal);
            for (int moves = 0; moves <= history.length(); ++moves) {
                const Replay game = replay(opening, std::span{line}.first(moves));
                QVERIFY(!game.refusal && game.reached == history.positionAfter(moves));
            }
            QVERIFY(history.solvedFrom() || line == history.ownMoves());
        }
    }
};

QTEST_APPLESS_MAIN(PuzzleTest)
#include "puzzle_test.moc"
