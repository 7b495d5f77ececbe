// Prints resources/cases/traps.txt, and tells its figures. See docs/judge-cases.md.

#include "traps/climber.h"
#include "zuma/faults/variants.h"
#include "zuma/notation.h"

#include <algorithm>
#include <iostream>
#include <set>

namespace marblewise::traps {
namespace {

using namespace zuma::faults;

constexpr int kBreaksWanted = 5;
/// More than wanted, so that there is a choice.
constexpr int kBreaksSought = 10;
constexpr int kDisguises = 2;
constexpr std::int64_t kEffortPerTarget = 200'000'000;
/// So that a right program with no pruning is not slow on a trap.
constexpr std::uint64_t kMostPlainNodes = 120'000;
/// In the same nodes, so that the set stays small as well as quick.
constexpr std::uint64_t kCostOfACase = 60'000;

/// A variant in one order of its loops.
struct Target {
    const Variant* variant;
    Method method;
    int breaks = 0; ///< By the chosen cases.
};

struct Candidate {
    Solved solved;
    std::uint64_t plainNodes = 0;
    std::vector<bool> breaks; ///< For each target.
};

bool isBrokenBy(const Target& target, const Solved& solved) {
    const auto answer = run(target.method, solved.puzzle, 4 * kMostPlainNodes).answer;
    return answer && answer != solved.answer;
}

/// The same for a case and all its disguises, which count as one break.
std::string shapeOf(zuma::Position puzzle) {
    std::set<std::string> shapes;
    for (int side = 0; side < 2; ++side) {
        std::ranges::reverse(puzzle.row);
        const std::string row = symbolsOf(puzzle.row);
        std::string shape = row;
        std::ranges::transform(row, shape.begin(), [&](char ball) { return row.find(ball); });
        shapes.insert(shape);
    }
    return *shapes.begin();
}

class TrapMaker {
public:
    const std::vector<Solved>& chosen() const { return m_chosen; }
    std::uint64_t casesSolved() const { return m_climber.casesSolved(); }

    /// Adds cases until each target has its breaks, or its effort is used up.
    void cover(std::vector<Target>& targets) {
        std::vector<Candidate> candidates;
        for (std::size_t at = 0; at < targets.size(); ++at) {
            const auto isOpen = [&] {
                return targets[at].breaks < kBreaksWanted &&
                       std::ranges::count_if(
                           candidates, [at](const Candidate& each) { return each.breaks[at]; }) <
                           kBreaksSought;
            };
            const auto climb =
                targets[at].variant->dependsOnOrder() ? &Climber::bySlope : &Climber::byRungs;
            std::int64_t effort = kEffortPerTarget;
            while (effort > 0 && isOpen()) {
                if (const auto found = (m_climber.*climb)(targets[at].method, m_found, effort)) {
                    offer({*found, targets[at].method}, targets, candidates);
                }
            }
        }
        while (chooseFrom(candidates, targets)) {
        }
    }

private:
    void offer(const Foothold& foothold, const std::vector<Target>& targets,
               std::vector<Candidate>& candidates) {
        Solved found = foothold.solved;
        // A key of its own keeps the search from skipping lost positions.
        const Method plain{anyStep, [](const Node& node) { return ~exactKey(node); },
                           Walk::Memoised};
        const Run cost = run(plain, found.puzzle, kMostPlainNodes);
        if (!cost.answer || !m_shapes.insert(shapeOf(found.puzzle)).second) {
            return;
        }
        m_found.push_back(foothold);
        for (int copy = 0; copy <= kDisguises; ++copy, found = m_climber.disguised(found)) {
            candidates.push_back({found, cost.nodes, {}});
            for (const Target& target : targets) {
                // Where order is no matter, a disguise is no further break.
                const bool counts = copy == 0 || target.variant->dependsOnOrder();
                candidates.back().breaks.push_back(counts && isBrokenBy(target, found));
            }
        }
    }

    /// Takes the case that does most for its cost. False if none does anything.
    bool chooseFrom(std::vector<Candidate>& candidates, std::vector<Target>& targets) {
        const auto worthOf = [&](const Candidate& candidate) {
            double gain = 0;
            for (std::size_t at = 0; at < targets.size(); ++at) {
                gain += candidate.breaks[at] ? std::max(0, kBreaksWanted - targets[at].breaks) : 0;
            }
            return gain / static_cast<double>(kCostOfACase + candidate.plainNodes);
        };
        const auto best = std::ranges::max_element(candidates, {}, worthOf);
        if (best == candidates.end() || worthOf(*best) == 0) {
            return false;
        }
        for (std::size_t at = 0; at < targets.size(); ++at) {
            targets[at].breaks += best->breaks[at] ? 1 : 0;
        }
        m_chosen.push_back(best->solved);
        candidates.erase(best);
        return true;
    }

    Climber m_climber{1};
    std::vector<Foothold> m_found;
    std::set<std::string> m_shapes;
    std::vector<Solved> m_chosen;
};

void tell(std::string_view title, const std::vector<Target>& targets, const TrapMaker& maker) {
    std::set<const Variant*> all;
    std::set<const Variant*> missed;
    for (const Target& target : targets) {
        all.insert(target.variant);
        if (target.breaks == 0) {
            missed.insert(target.variant);
        }
    }
    std::cerr << title << ": " << maker.chosen().size() << " traps of " << maker.casesSolved()
              << " cases break " << all.size() - missed.size() << " of " << all.size()
              << " variants in every order, and "
              << targets.size() - std::ranges::count(targets, 0, &Target::breaks) << " of "
              << targets.size() << " if each order counts.\n";
    for (const Target& target : targets) {
        if (target.breaks < kBreaksWanted) {
            std::cerr << "    " << target.breaks << " for " << target.variant->name << '\n';
        }
    }
}

void makeTraps() {
    std::vector<Target> trained;
    std::vector<Target> heldOut;
    for (std::size_t at = 0; at < variants().size(); ++at) {
        for (const Method& method : variants()[at].inEveryOrder()) {
            (at % 3 == 2 ? heldOut : trained).push_back({&variants()[at], method});
        }
    }
    TrapMaker maker;
    maker.cover(trained);
    tell("Trained", trained, maker);
    for (Target& target : heldOut) {
        target.breaks = static_cast<int>(std::ranges::count_if(
            maker.chosen(), [&](const Solved& each) { return isBrokenBy(target, each); }));
    }
    tell("Held out, at the first try", heldOut, maker);
    maker.cover(heldOut);
    tell("Held out, with cases of their own", heldOut, maker);

    std::cout << "# Made by `packaging/dev traps`. See docs/judge-cases.md.\n";
    for (const Solved& each : maker.chosen()) {
        std::cout << notationOf(each.puzzle) << '\n';
    }
}

} // namespace
} // namespace marblewise::traps

int main() {
    marblewise::traps::makeTraps();
}
