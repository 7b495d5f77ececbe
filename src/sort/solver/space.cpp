#include "sort/solver/space.h"

namespace marblewise::sort {

Pours Space::poursAlong(std::span<const Cells> path) {
    Pours pours;
    for (std::size_t step = 1; step < path.size(); ++step) {
        Pour& pour = pours.emplace_back();
        for (int tube = 0; tube < m_catalogue.tubeCount(); ++tube) {
            const int gain =
                m_catalogue[path[step][tube]].size - m_catalogue[path[step - 1][tube]].size;
            if (gain > 0) {
                pour.to = tube;
                pour.count = gain;
            } else if (gain < 0) {
                pour.from = tube;
            }
        }
    }
    return pours;
}

} // namespace marblewise::sort
