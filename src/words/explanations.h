#pragma once

#include "puzzle/looks.h"
#include "zuma/explain/labels.h"
#include "zuma/explain/shortcuts.h"
#include "zuma/explain/why_not.h"

#include <QStringList>

namespace marblewise::words {

/// "splits a pair, spacer", "cascade of 4". Empty for a plain move.
QString describe(const zuma::MoveLabel& label);

/// A sentence for each shortcut that misses the proved answer (-1 for none) or was cut short, or
/// else one that says that none would miss it. Those that give the user's own output say so.
QStringList describe(const std::vector<zuma::ShortcutResult>& results, int trueAnswer,
                     std::optional<int> output = {});

/// The simple reason, or a sentence that says that there is none.
QString reasonIn(const zuma::WhyNot& whyNot, const puzzle::Looks& looks = {});

/// "1 more ball in the hand solves it: 1 green."
QString extraBallsIn(const zuma::WhyNot& whyNot, const puzzle::Looks& looks = {});

/// "The best you can do: 2 moves leave 2 balls."
QString bestLineIn(const zuma::WhyNot& whyNot);

/// For an unsolvable Ball Sort position that looks half-played.
QString restartAdvice();

} // namespace marblewise::words
