#pragma once

#include "paste/candidates.h"
#include "paste/tokens.h"

/// One function for each family of forms. Each finds nothing in a text that is not of its family.
namespace marblewise::paste {

/// `zuma:` and `sort:` notation, wherever it stands. Blanks the lines that it reads.
void readNotation(std::span<Line> lines, Candidates& candidates);

/// Zuma cases under a header that names the columns. Blanks the lines that it reads.
void readTables(std::span<Line> lines, const Context& context, Candidates& candidates);

/// Levels in lists, calls and strings. Hides the tokens that it reads.
void readLevelValues(Tokens& tokens, const Context& context, Candidates& candidates);

/// Zuma's named values, calls and tuples, in code, data or prose.
void readZumaValues(const Tokens& tokens, const Context& context, Candidates& candidates);

/// Among puzzles of other forms, the lines that can only be a bare Zuma row and hand.
void readStrayZuma(std::span<const Line> lines, Candidates& candidates);

/// Zuma rows without hands, after their number or each after its length.
Candidates readContestRows(std::span<const Line> lines, const Context& context);

/// Levels over several lines, or else on one line each.
Candidates readTubeLines(std::span<const Line> lines, const Context& context);

/// A Zuma row and hand on one line or two, with nothing to name them.
Candidates readBareZuma(std::span<const Line> lines, const Context& context);

/// What speaks for two words without names as a row and a hand.
Evidence evidenceForPair(std::string_view row, std::string_view hand);

} // namespace marblewise::paste
