#include "vision/cells/twins.h"

#include "base/mapped.h"

namespace marblewise::vision {
namespace {

/// Cells in two halves, with the mean unlikeness within and between the halves.
struct Parting {
    std::vector<int> order;
    float within = 0;
    float between = 0;
};

Parting partingAround(int model, std::vector<int> members, const std::vector<Cell>& cells) {
    std::ranges::stable_sort(
        members, {}, [&](int cell) { return unlikeness(cells[model].patch, cells[cell].patch); });
    const int half = static_cast<int>(members.size()) / 2;
    Parting parting{.order = members};
    for (int one = 0; one < 2 * half; ++one) {
        for (int other = 0; other < one; ++other) {
            const float gap = unlikeness(cells[members[one]].patch, cells[members[other]].patch);
            ((one < half) == (other < half) ? parting.within : parting.between) += gap;
        }
    }
    parting.within /= static_cast<float>(half * (half - 1));
    parting.between /= static_cast<float>(half * half);
    return parting;
}

Group groupOf(std::span<const int> members, const std::vector<Cell>& cells) {
    Group group{.members = {members.begin(), members.end()}};
    for (const int cell : members) {
        group.shade =
            group.shade + (cells[cell].patch.shade * (1 / static_cast<float>(members.size())));
    }
    return group;
}

} // namespace

void partTwins(std::vector<Group>& colours, const std::vector<Cell>& cells, int capacity) {
    std::vector<Group> twins;
    for (Group& group : colours) {
        if (group.size() != 2 * capacity) {
            continue;
        }
        const auto partings = mapped(
            group.members, [&](int model) { return partingAround(model, group.members, cells); });
        const Parting best = std::ranges::min(partings, {}, &Parting::within);
        if (best.between > (1.5F * best.within) + 2) {
            group = groupOf(std::span{best.order}.first(capacity), cells);
            twins.push_back(groupOf(std::span{best.order}.last(capacity), cells));
        }
    }
    colours.insert(colours.end(), twins.begin(), twins.end());
}

} // namespace marblewise::vision
