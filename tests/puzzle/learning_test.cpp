#include "puzzle/learning.h"
#include "puzzle/series.h"
#include "sort/hidden/hidden.h"
#include "support/sort_oracle.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::puzzle;

namespace {

Level gameOn(std::string_view text, const std::vector<sort::Move>& moves = {}) {
    const sort::Position opening = *sort::parsePosition(text);
    const std::vector<sort::Place> hidden = hiddenPlaces(opening);
    Level level{History{{opening}}, {.hiddenAtFirst = {hidden.begin(), hidden.end()}}};
    for (const sort::Move move : moves) {
        level.history.play(move);
    }
    return level;
}

std::string openingOf(const Result<History>& game) {
    return game ? notationOf(game->puzzle().opening).substr(sort::kPrefix.size()) : "refused";
}

/// A game on a phone. It shares no code with the learning.
struct Phone {
    bool showsRuns;
    bool poursHiddenBalls;
    bool showsWhatOpens;
    sort::Position dealt;
    sort::Position now = dealt;
    std::vector<int> hidden; ///< In each tube, from the bottom.

    void restart() {
        now = dealt;
        hidden.clear();
        for (const sort::Tube& tube : now.tubes) {
            hidden.push_back(tube.size());
        }
        uncover();
    }

    void uncover() {
        for (int tube = 0; tube < now.tubeCount(); ++tube) {
            const sort::Tube& each = now.tubes[tube];
            if (!isClosed(each.marks)) {
                const int shown = showsWhatOpens && isClosed(dealt.tubes[tube].marks) ? each.size()
                                  : showsRuns ? each.topRun()
                                              : 1;
                hidden[tube] = std::clamp(each.size() - shown, 0, hidden[tube]);
            }
        }
    }

    sort::Position screen() const {
        sort::Position shown = now;
        for (int tube = 0; tube < now.tubeCount(); ++tube) {
            std::fill_n(shown.tubes[tube].balls.begin(), hidden[tube], Colour::Hidden);
        }
        return shown;
    }

    /// How many balls went. None if the game refuses.
    int pour(sort::Move move) {
        move.most = poursHiddenBalls ? 0 : now.tubes[move.from].size() - hidden[move.from];
        if (whyIllegal(now, move)) {
            return 0;
        }
        const sort::Step step = play(now, move);
        now = step.after;
        uncover();
        return step.count;
    }
};

/// Follows our moves on the phone, and says what shows there.
struct Follower {
    Phone phone;
    Level game = gameOn(sort::notationOf(phone.screen()).substr(sort::kPrefix.size()));
    int restarts = 0;

    const sort::Position& ours() const { return std::get<sort::Position>(game.history.position()); }

    void makeNextMove(int& carried) {
        const int at = game.history.cursor();
        const auto move = std::get<sort::Move>(game.history.line()[at]);
        const int meant = play(ours(), move).count;
        carried = phone.pour(move);
        QVERIFY(carried > 0);
        while (carried < meant) {
            QVERIFY(mayLeaveBallsBehind(game, at));
            const int more = phone.pour(move);
            QVERIFY(more > 0);
            carried += more;
        }
        game.history.seek(at + 1);
    }

    void answer(const Question& question, int carried) {
        Answer given{question.mostCarried > 0 ? carried : 0};
        const Balls shown = phone.screen().tubes[question.hidden[0].tube].balls;
        for (auto ball = shown.rbegin();
             ball != shown.rend() && *ball != Colour::Hidden &&
             std::ssize(given.colours) < question.hiddenAfter(given.carried);
             ++ball) {
            given.colours.push_back(*ball);
        }
        const auto learnt = withAnswer(game, given);
        QVERIFY(learnt);
        game.history = *learnt;
    }

    void playToTheWin() {
        for (int round = 0; round < 300 && !isWon(phone.now) && !QTest::currentTestFailed();
             ++round) {
            const Outcome outcome = solve(game.history.position(), {.nodes = 3000});
            if (outcome.moves.empty()) {
                ++restarts;
                phone.restart();
                game.history.seek(0);
                continue;
            }
            game.history.addSolution(game.history.cursor(), outcome.moves);
            int carried = 0;
            while (game.history.cursor() < game.history.length() && !QTest::currentTestFailed()) {
                makeNextMove(carried);
            }
            for (std::optional<Question> question;
                 !QTest::currentTestFailed() && (question = questionIn(game.history));) {
                answer(*question, carried);
            }
            QVERIFY2(conceals(ours(), phone.now), sort::notationOf(phone.dealt).c_str());
        }
        QVERIFY2(isWon(phone.now), sort::notationOf(phone.dealt).c_str());
    }
};

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPourMayCarryMore() {
        const Level game = gameOn("pour:4:??BB,??A,??CC,??DD,A,-", {{1, 4}});
        QCOMPARE(questionIn(game.history).value().mostCarried, 3);
        const auto learnt = withAnswer(game, {2, ballsOf("C")});
        QCOMPARE(openingOf(learnt), "pour:4:??BB,CAA,??CC,??DD,A,-");
        QCOMPARE(notationOf(learnt->position()), "sort:pour:4:??BB,C,??CC,??DD,AAA,-");
        QCOMPARE(notationOf(learnt->line().front()), "2-5");
        QCOMPARE(openingOf(withAnswer(game, {3, ballsOf("C")})), "refused");
    }

    void aPourMayCarryLess() {
        const auto learnt = withAnswer(gameOn("pour:4:??BB,???A,-", {{0, 2}}), {1});
        QCOMPARE(notationOf(learnt->position()), "sort:pour:4:??B,???A,B");
    }

    void aCurtainShowsAWholeTube() {
        const Level game = gameOn("ball:2:A,A,??+until.A,?B,-", {{0, 1}});
        QVERIFY(questionIn(game.history).value().hasJustOpened);
        QCOMPARE(openingOf(withAnswer(game, {0, ballsOf("BC")})), "ball:2:A,A,CB+until.A,CB,-");
    }

    void aChangedAnswerKeepsTheMovesThatStillHold() {
        Level game = gameOn("ball:3:??A,??B,??C,-,-", {{0, 3}});
        game.history = *withAnswer(game, {0, ballsOf("B")});
        game.history.play(sort::Move{0, 4});
        game.history.play(sort::Move{1, 4});
        const sort::Place origin = originsAfter(game.history, 3).at({4, 0});
        const auto changed = withColours(game, {{origin, Colour{'C'}}});
        QCOMPARE(notationOf(changed->position()), "sort:ball:3:?,??B,??C,A,C");
    }

    void whatAWrongAnswerForcedGoesWithIt() {
        Level game = gameOn("ball:2:?A,?B,-", {{0, 2}});
        game.history = *withAnswer(game, {0, ballsOf("A")});
        QCOMPARE(openingOf(game.history), "ball:2:AA,BB,-");
        QCOMPARE(openingOf(withColours(game, {{{0, 0}, Colour{'B'}}})), "ball:2:BA,AB,-");
    }

    void onlyAPourOfBallsThatMayStillBeHiddenHasAWarning() {
        Level game = gameOn("pour:4:??AA,???B,-", {{0, 2}});
        QVERIFY(!mayLeaveBallsBehind(game, 0));
        game.history = *withAnswer(game, {2, ballsOf("A")});
        game.history.seek(0);
        game.history.play(sort::Move{0, 2});
        QVERIFY(mayLeaveBallsBehind(game, 0));
    }

    void noPhoneGoesOutOfStep() {
        Random random{4};
        int restarts = 0;
        for (int games = 0; games < 16 && !QTest::currentTestFailed();) {
            sort::Position dealt = sort::oracle::randomLevel(random, {sort::Rule::Pour, 9, 4, 2});
            if (games / 8 % 2 == 1) {
                dealt.tubes[0].marks = {{sort::Mark::Kind::After, 1}};
            }
            if (!puzzle::solve(dealt, {.nodes = 3000}).hasSolution()) {
                continue;
            }
            Phone phone{games % 2 == 0, games / 2 % 2 == 0, games / 4 % 2 == 0, dealt};
            phone.restart();
            Follower follower{phone};
            follower.playToTheWin();
            restarts += follower.restarts;
            ++games;
        }
        QCOMPARE_GT(restarts, 0);
    }
};

QTEST_APPLESS_MAIN(LearningTest)
#include "learning_test.moc"
