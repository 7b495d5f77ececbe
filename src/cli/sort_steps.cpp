#include "cli/sort_steps.h"

namespace marblewise::cli {

QStringList openingLines(const sort::Position& /*opening*/) {
    return {};
}

QStringList moveLines(const sort::Position& position, const puzzle::Move& move) {
    QStringList tubes;
    for (const sort::Tube& tube : sort::play(position, std::get<sort::Move>(move)).after.tubes) {
        tubes += QString::fromStdString(symbolsOf(tube.balls)).leftJustified(tube.capacity, u'.');
    }
    return {tubes.join(u' ')};
}

} // namespace marblewise::cli
