#include "base/random.h"
#include "puzzle/advice.h"
#include "sort/rules.h"
#include "support/zuma_oracle.h"

#include <QTest>

#include <deque>
#include <set>

using namespace marblewise;
using namespace marblewise::puzzle;
using Grade = Rating::Grade;
using search::Status;

namespace {

Moves movesIn(const Position& position) {
    if (const auto* level = std::get_if<sort::Position>(&position)) {
        const auto legal = legalMoves(*level);
        return {legal.begin(), legal.end()};
    }
    const auto& [row, hand, hasAnyBall] = std::get<zuma::Position>(position);
    Moves moves;
    for (const Colour colour : std::set(hand.begin(), hand.end())) {
        for (int gap = 0; !row.empty() && gap <= std::ssize(row); ++gap) {
            moves.emplace_back(zuma::Move{colour, gap});
        }
    }
    return moves;
}

std::optional<int> plainDistance(const Position& start) {
    std::set<std::string> seen;
    for (std::deque open{std::pair{start, 0}}; !open.empty(); open.pop_front()) {
        const auto [position, depth] = open.front();
        if (isWon(position)) {
            return depth;
        }
        for (const Move& move : movesIn(position)) {
            if (Position next = after(position, move); seen.insert(notationOf(next)).second) {
                open.emplace_back(std::move(next), depth + 1);
            }
        }
    }
    return std::nullopt;
}

Position smallPuzzle(Random& random) {
    if (random.below(2) == 0) {
        return zuma::oracle::wonGame(random, {7, 3, 3});
    }
    std::string balls = "AAABBBCCC";
    random.shuffle(balls);
    sort::Position level{static_cast<sort::Rule>(random.below(3)), 3};
    for (const int first : {0, 3, 6, 9}) {
        level.tubes.push_back({ballsOf(balls.substr(first, 3)), 3});
    }
    return level;
}

} // namespace

class AdviceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithPlainSearchAlongRandomGames() {
        Random random{11};
        Adviser adviser{{}};
        std::set<Grade> seen;
        for (int game = 0; game < 150; ++game) {
            History history{{smallPuzzle(random)}};
            std::optional<int> losingMove;
            while (hasMoves(history.position()) && history.cursor() < 6) {
                const Position before = history.position();
                const Moves moves = movesIn(before);
                const Move move = moves[random.below(static_cast<int>(moves.size()))];
                history.play(move);
                const auto was = plainDistance(before);
                const auto is = plainDistance(history.position());
                Rating truth{was ? Grade::Losing : Grade::AlreadyLost};
                if (is) {
                    truth = *is < *was ? Rating{Grade::Best}
                                       : Rating{Grade::Costly, *is + 1 - *was, true};
                } else if (was) {
                    losingMove = history.cursor();
                }
                QVERIFY2(adviser.rate(before, move) == truth, notationOf(before).c_str());
                QVERIFY(adviser.standingOf(history).losingMove == losingMove);
                seen.insert(truth.grade);
            }
        }
        QCOMPARE(seen.size(), 4);
    }

    void claimsOnlyWhatCutShortSearchesProve() {
        const auto found = [](int length, int bound) {
            return Outcome{length == bound ? Status::Optimal : Status::BestFound,
                           Moves(length, sort::Move{0, 1}), bound};
        };
        QVERIFY(rate({}, {.status = Status::Unsolvable}) == Rating{});
        QVERIFY(rate(found(9, 9), {.lowerBound = 20}) == Rating{});
        QVERIFY(rate(found(9, 7), found(8, 8)) == Rating{});
        QVERIFY(rate(found(9, 9), found(8, 2)) == Rating{Grade::Best});
        QVERIFY((rate(found(9, 7), found(14, 10)) == Rating{Grade::Costly, 2, false}));
    }

    void goingBackAndForthIsLost() {
        const Position position = *parsePosition("sort:ball:4:BAA,CCA,ABCB,CB=2");
        const Outcome outcome = Adviser{{}}.outcomeOf(position);
        QVERIFY(hasMoves(position));
        QVERIFY(!plainDistance(position));
        QVERIFY(outcome.status == Status::Unsolvable);
    }
};

QTEST_APPLESS_MAIN(AdviceTest)
#include "advice_test.moc"
