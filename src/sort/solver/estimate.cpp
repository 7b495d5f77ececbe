#include "sort/solver/estimate.h"

#include <algorithm>

namespace marblewise::sort {
namespace {

// The weights were chosen by trial, on random levels of 30 to 64 tubes with few to spare.

/// By a tube's runs. The steps grow towards the bottom, so that one tube is dug out at a time.
constexpr std::array<int, kMaxCapacity + 1> kMess{0,   0,   40,  54,  67,  80,  91,  103, 114,
                                                  125, 136, 146, 157, 167, 177, 187, 197};

/// `excess` is a colour's balls in tubes of their own, less the room on top of mixed tubes.
int crowdingOf(int excess, int capacity) {
    if (excess <= 0) {
        return 2 * std::max(0, 4 + excess);
    }
    const int tubesNeeded = excess <= capacity ? 1 : (excess + capacity - 1) / capacity;
    return 8 * (tubesNeeded + std::min(excess, 3));
}

} // namespace

int difficultyOf(const Catalogue& catalogue, const Child& child) {
    std::array<std::int16_t, kColourCount> excess{};
    int difficulty = 0;
    int capacity = 1;
    for (int tube = 0; tube < catalogue.tubeCount(); ++tube) {
        const CellFacts& facts = catalogue[child.cells[tube]];
        difficulty += kMess[facts.runs];
        excess[facts.top] += facts.runs > 1 ? -facts.room() : facts.size;
        capacity = std::max<int>(capacity, facts.capacity);
    }
    for (int colour = 0; colour < catalogue.colourCount(); ++colour) {
        difficulty += crowdingOf(excess[colour], capacity);
    }
    return child.bound == 0 ? 0 : difficulty;
}

int Estimate::of(const Catalogue& catalogue, const Child& child, int cost) const {
    int guess = length * (cost + child.bound);
    for (int tube = 0; tube < catalogue.tubeCount() && mixing != 0; ++tube) {
        guess += mixing * std::min<int>(catalogue[child.cells[tube]].runs, 2);
    }
    return difficulty == 0 ? guess : guess + difficulty * difficultyOf(catalogue, child);
}

} // namespace marblewise::sort
