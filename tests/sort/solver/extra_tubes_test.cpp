#include "sort/notation.h"
#include "sort/solver/solver.h"
#include "support/sort_oracle.h"

#include <QTest>

using namespace marblewise;
using namespace marblewise::sort;
using Code = Problem::Code;

namespace {

Position withTubes(Position position, const std::vector<int>& capacities) {
    for (const int capacity : capacities) {
        position.tubes.push_back({{}, capacity});
    }
    return position;
}

} // namespace

#define VERIFY_FOR(position, condition) QVERIFY2(condition, notationOf(position).c_str())

class ExtraTubesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsTheSmallestExtraTubes() {
        Random random{6};
        int several = 0;
        for (int round = 0; round < 90; ++round) {
            const Position level = oracle::randomLevel(
                random, {static_cast<Rule>(round % 3), 4, random.between(3, 4), 0});
            std::vector<int> expected{1};
            while (!oracle::fewestMoves(withTubes(level, expected))) {
                ++(expected.back() < level.capacity ? expected.back() : expected.emplace_back());
            }
            several += expected.size() > 1 ? 1 : 0;
            const ExtraTubes extra = smallestExtraTubes(level);
            VERIFY_FOR(level, extra.capacities == expected && extra.smallestProved);
        }
        QVERIFY(several > 0);
    }

    void claimsNoMoreOfExtraTubesThanItProved() {
        Random random{7};
        const Position level = oracle::randomLevel(random, {Rule::Pour, 16, 5, 1});
        const ExtraTubes smallest = smallestExtraTubes(level);
        QVERIFY(smallest.smallestProved);
        int unproved = 0;
        for (std::uint64_t nodes = 1; nodes < 100'000; nodes += 1 + nodes / 2) {
            const ExtraTubes extra = smallestExtraTubes(level, {.nodes = nodes});
            QVERIFY(!extra.smallestProved || extra.capacities == smallest.capacities);
            if (!extra.capacities.empty()) {
                QVERIFY(findAnySolution(withTubes(level, extra.capacities)).hasSolution());
                unproved += extra.smallestProved ? 0 : 1;
            }
        }
        QVERIFY(unproved > 0);
    }

    void countsShowThatNoTubeCanHelp() {
        const search::Limits none{.nodes = 0};
        const std::string_view typo = "ball+gathered:4:ABCD,DCBA,BADC,CDAA,-,-";
        QCOMPARE(solve(*parsePosition(typo), none).status, search::Status::Unsolvable);
        const auto reason = [&](std::string_view text) {
            return smallestExtraTubes(*parsePosition(text), none).whyNoneHelps;
        };
        const auto naming = [](Code code, const std::vector<Tally>& colours) {
            return Problem{code, {colours}};
        };
        const Colour a{'A'};
        const Colour b{'B'};
        QVERIFY(reason(typo) == naming(Code::TooManyToGather, {{a, 5}}));
        QVERIFY(reason("ball+gathered:2:AB,BA,AB=4") ==
                naming(Code::TooFewTubesOfSize, {{a, 3}, {b, 3}}));
        QVERIFY(reason("pour:4:ABAB,AB,-=3") == naming(Code::TooFewTubesOfSize, {{a, 3}, {b, 3}}));
        QVERIFY(reason("ball:2:AB,BA+fixed,-") == (Problem{Code::FixedTubeIsMixed, {2}}));
        QVERIFY(reason("ball:2:AB+until.C,CA+after.1,BC,-") ==
                (Problem{Code::TubeNeverOpens, {1}}));
        QVERIFY(reason("ball:4:A,AAA+until.A,-") == (Problem{Code::TubeNeverOpens, {2}}));
        QVERIFY(reason("ball+gathered:4:A,AA+after.1") == (Problem{Code::TubeNeverOpens, {2}}));
        QVERIFY(reason("ball:4:A+fixed,A+fixed,AA") == Problem{Code::FixedBallsAreStuck});
        QVERIFY(reason("pour+gathered:4:?AAA,??AA,???B") ==
                naming(Code::TooManyToGather, {{a, 5}}));
        QVERIFY(!reason("ball+unmixed:4:A,AA+after.1") && !reason("ball:2:?A,AB+until.B,-"));
        QVERIFY(!reason("ball:2:AB+until.C,CA,BC") && !reason("ball+gathered:3:AA=2,AB=2"));
    }

    void countsRefuteALevelWithTooFewTubes() {
        for (const auto* text :
             {"ball:4:FBFB=5,AEAB=5,CEEF=5,FDBE,EBCC,CCDE,BACF,DCFF,ADEA,FABD,DDDA,CAEB,-,-",
              "ball+unmixed:4:FACA,JIBC,EHIF,JFGF,CIEI,JDGE,DDAD,ABGG,HHHB,EBJC,AB,CD,EF,-"}) {
            const Position level = *parsePosition(text);
            QCOMPARE(solve(level, {.nodes = 0}).status, search::Status::Unsolvable);
            QVERIFY(smallestExtraTubes(level, {.nodes = 1'000'000}).smallestProved);
        }
    }

    /// Neither has a limit, and a search of each size up to 64 tubes would not end.
    void aLevelThatLacksMoreThanRoomIsSoonGivenUp() {
        for (const auto* text :
             {"run:4:AAAAAB=6,AAAC,BCDD,DCBB,CD,-", "pour:4:AA+until.A,BCDA,DCBA,BBDC,CD,-,-"}) {
            const ExtraTubes extra = smallestExtraTubes(*parsePosition(text));
            QVERIFY(extra.capacities.empty() && !extra.smallestProved);
        }
    }

    void helpUnlocksBeforeItAdds() {
        const ExtraTubes one =
            smallestExtraTubes(*parsePosition("ball:2:AB,BA,-+locked+only.C,-+locked,-+locked"));
        QCOMPARE(one.unlocked, std::vector{3});
        QVERIFY(one.capacities.empty() && one.smallestProved);
        const ExtraTubes more = smallestExtraTubes(*parsePosition("ball:2:AB,BA,-+locked+only.C"));
        QCOMPARE(more.unlocked, std::vector{2});
        QCOMPARE(more.capacities, std::vector{1});
    }
};

QTEST_APPLESS_MAIN(ExtraTubesTest)
#include "extra_tubes_test.moc"
