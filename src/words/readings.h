#pragma once

#include "puzzle/readings.h"

#include <QStringList>

namespace marblewise::words {

/// "Assumed the move rule “ball”."
QString assumptionOf(sort::Rule rule);
QString assumptionOf(puzzle::Order order);

/// To stand above a verdict: "If the move rule is “ball”:". Empty if nothing was assumed.
QString conditionOf(puzzle::Reading taken, puzzle::Assumed assumed);

/// "These moves would win under the move rule “pour”."
QString winningUnder(puzzle::Reading other, puzzle::Reading taken);

} // namespace marblewise::words
