#include "words/readings.h"

#include "sort/notation.h"

#include <QCoreApplication>

namespace marblewise::words {
namespace {

struct Readings {
    Q_DECLARE_TR_FUNCTIONS(Readings)
};

QString flagOf(sort::Rule rule) {
    return QString::fromStdString(notationOf(rule));
}

QString directionOf(puzzle::Order order) {
    return order == puzzle::Order::TopFirst ? Readings::tr("from the top down")
                                            : Readings::tr("from the bottom up");
}

} // namespace

QString assumptionOf(sort::Rule rule) {
    return Readings::tr("Assumed the move rule “%1”.").arg(flagOf(rule));
}

QString assumptionOf(puzzle::Order order) {
    return Readings::tr("Assumed that each tube is written %1.").arg(directionOf(order));
}

QString conditionOf(puzzle::Reading taken, puzzle::Assumed assumed) {
    if (!assumed.order) {
        return assumed.rule ? Readings::tr("If the move rule is “%1”:").arg(flagOf(taken.rule))
                            : QString{};
    }
    return assumed.rule ? Readings::tr("If the move rule is “%1”, and each tube is written %2:")
                              .arg(flagOf(taken.rule), directionOf(taken.order))
                        : Readings::tr("If each tube is written %1:").arg(directionOf(taken.order));
}

QString winningUnder(puzzle::Reading other, puzzle::Reading taken) {
    return other.order == taken.order
               ? Readings::tr("These moves would win under the move rule “%1”.")
                     .arg(flagOf(other.rule))
               : Readings::tr(
                     "These moves would win under the move rule “%1”, with each tube written %2.")
                     .arg(flagOf(other.rule), directionOf(other.order));
}

} // namespace marblewise::words
