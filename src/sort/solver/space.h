#pragma once

#include "sort/solver/catalogue.h"

#include <memory>

namespace marblewise::sort {

/// So many balls go from one tube to another.
struct Pour {
    int from;
    int to;
    int count;
};

using Pours = std::vector<Pour>;

/// What a space has noted about a position, to be handed back with it.
struct Notes {
    static constexpr int kNoSource = kMaxTubes - 1; ///< So the last tube is never noted.

    int bound;
    int plainSource = kNoSource;
};

/// A position one step on from another.
struct Child {
    Cells cells;
    std::uint32_t hash;
    int cost;  ///< The moves that the step takes.
    int bound; ///< No fewer moves remain. It is 0 for a sorted position and for no other.
    int plainSource =
        Notes::kNoSource; ///< The tube that the step took from, if it was a plain one.
};

inline void replace(const Catalogue& catalogue, Child& child, int tube, Cell cell) {
    child.hash += catalogue[cell].hash - catalogue[child.cells[tube]].hash;
    child.cells[tube] = cell;
}

/// What to charge a budget for an expansion, so that nodes take about as long on any level.
constexpr std::uint64_t nodesFor(std::size_t children) {
    return 1 + children / 8;
}

/// A level as a graph whose cheapest path to a sorted position is a shortest solution.
class Space {
public:
    explicit Space(const Catalogue& catalogue) : m_catalogue{catalogue} {}
    virtual ~Space() = default;
    Space(const Space&) = delete;
    Space& operator=(const Space&) = delete;

    const Catalogue& catalogue() const { return m_catalogue; }

    /// For another thread.
    virtual std::unique_ptr<Space> copy() const = 0;

    /// For each cell, one that stands for it when positions are compared. Empty if each stands for
    /// itself.
    virtual std::span<const Cell> likenesses() const { return {}; }

    virtual Child start() = 0;

    /// Adds the children of a position whose cost and bound together are at most `limit`.
    virtual void expand(const Cells& cells, Notes notes, int limit,
                        std::vector<Child>& children) = 0;

    /// The work of expand() since the last call, beyond that of making the children.
    virtual std::uint64_t takeExtraNodes() { return 0; }

    /// The pours along a path of positions from the start.
    /// Unless it is overridden, each step is one pour.
    virtual Pours poursAlong(std::span<const Cells> path);

protected:
    const Catalogue& m_catalogue;
};

} // namespace marblewise::sort
