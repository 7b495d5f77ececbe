#pragma once

#include "base/random.h"
#include "zuma/faults/faulty_search.h"

#include <span>

namespace marblewise::traps {

struct Solved {
    zuma::Position puzzle;
    int answer = 0;
};

/// A case that a method gets wrong.
struct Foothold {
    Solved solved;
    zuma::faults::Method method;
};

/// Looks for cases that a method gets wrong, by changing a case at random again and again.
class Climber {
public:
    explicit Climber(std::uint64_t seed) : m_random{seed} {}

    /// For a fault of pruning. It keeps a change if the case still breaks a method that has been
    /// broken before, since like methods fail on like cases. Nothing once `effort` is used up.
    std::optional<Solved> byRungs(const zuma::faults::Method& method,
                                  std::span<const Foothold> footholds, std::int64_t& effort);

    /// For a fault of memory. It keeps a change if the method then overlooks no smaller share of
    /// the positions on the shortest wins.
    std::optional<Solved> bySlope(const zuma::faults::Method& method,
                                  std::span<const Foothold> footholds, std::int64_t& effort);

    /// The same case with other colours, another order of the hand, and perhaps mirrored.
    Solved disguised(Solved original);

    std::uint64_t casesSolved() const { return m_casesSolved; }

private:
    std::optional<Solved> climb(const zuma::faults::Method& method,
                                const zuma::faults::Method& rung,
                                std::optional<zuma::Position> place, std::int64_t& effort);
    /// A solvable case near `place`, or anywhere. Nothing if this try gives none.
    std::optional<Solved> stepFrom(const std::optional<zuma::Position>& place,
                                   std::int64_t& effort);
    Colour anyColour(int colours);
    zuma::Position fresh();
    zuma::Position changed(zuma::Position puzzle);

    Random m_random;
    std::uint64_t m_casesSolved = 0;
};

} // namespace marblewise::traps
