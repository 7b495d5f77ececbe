#include "vision/cells/groups.h"

#include <optional>

namespace marblewise::vision {
namespace {

bool mayJoin(const Group& one, const Group& other, float gap, int capacity) {
    const bool eitherIsWhole = one.size() % capacity == 0 || other.size() % capacity == 0;
    const bool bothAreWhole = one.size() % capacity == 0 && other.size() % capacity == 0;
    const int together = one.size() + other.size();
    return gap < kSameShade || together <= capacity || (gap < kNearShade && !bothAreWhole) ||
           (gap < kLooseShade && !eitherIsWhole && together % capacity == 0);
}

std::optional<std::pair<int, int>> nearestPair(const std::vector<Group>& groups, int capacity,
                                               float reach) {
    std::optional<std::pair<int, int>> nearest;
    for (int one = 0; one < std::ssize(groups); ++one) {
        for (int other = one + 1; other < std::ssize(groups); ++other) {
            const float gap = distance(groups[one].shade, groups[other].shade);
            if (gap < reach && mayJoin(groups[one], groups[other], gap, capacity)) {
                reach = gap;
                nearest = {one, other};
            }
        }
    }
    return nearest;
}

} // namespace

void absorb(Group& group, const Group& other) {
    const float share =
        static_cast<float>(other.size()) / static_cast<float>(group.size() + other.size());
    group.shade = group.shade + ((other.shade - group.shade) * share);
    group.members.insert(group.members.end(), other.members.begin(), other.members.end());
}

std::vector<Group> groupsOf(std::span<const Shade> shades, int capacity, float reach) {
    std::vector<Group> groups;
    // Most cells match an earlier one all but exactly, which spares the search for pairs.
    for (int cell = 0; cell < std::ssize(shades); ++cell) {
        const Group single{.members = {cell}, .shade = shades[cell]};
        const auto twin = std::ranges::find_if(groups, [&](const Group& group) {
            return distance(group.shade, single.shade) < kSameShade / 2;
        });
        if (twin == groups.end()) {
            groups.push_back(single);
        } else {
            absorb(*twin, single);
        }
    }
    while (const auto pair = nearestPair(groups, capacity, reach)) {
        absorb(groups[pair->first], groups[pair->second]);
        groups.erase(groups.begin() + pair->second);
    }
    return groups;
}

} // namespace marblewise::vision
