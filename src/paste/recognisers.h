#pragma once

#include "paste/candidates.h"
#include "paste/tokens.h"

/// One function for each family of forms. Each finds nothing in a text that is not of its family.
namespace marblewise::paste {

bool startsNotation(std::string_view text);
Entry notationEntry(std::string_view notation, int line);
/// The notation, wherever it stands but in the values of JSON. Blanks the lines that it reads.
void readNotation(std::span<Line> lines, Candidates& candidates);
/// The rest of it. Hides the tokens that it reads.
void readQuotedNotation(Tokens& tokens, Candidates& candidates);

/// A puzzle a row, under a header that names the columns. Blanks the lines that it reads.
void readTables(std::span<Line> lines, const Context& context, Candidates& candidates);

/// Levels in lists, calls and strings. Hides the tokens that it reads.
void readLevelValues(Tokens& tokens, const Context& context, Candidates& candidates);

/// Zuma's named values, calls and tuples, in code, data or prose.
void readZumaValues(const Tokens& tokens, const Context& context, Candidates& candidates);

/// Among puzzles of other forms, the lines that can only be a bare Zuma row and hand.
void readStrayZuma(std::span<const Line> lines, const Context& context, Candidates& candidates);

/// Zuma rows without hands, after their number or each after its length.
Candidates readContestRows(std::span<const Line> lines, const Context& context);

/// Levels over several lines, or else on one line each.
Candidates readTubeLines(std::span<const Line> lines, const Context& context);

/// A Zuma row and hand on one line or two, with nothing to name them.
Candidates readBareZuma(std::span<const Line> lines, const Context& context);

/// The last resort for lines that the player has picked: their balls, whatever stands between.
Candidates readBallsAlone(std::span<const Line> lines, const Context& context);

/// Gives each record of a list of puzzles its name and its answer, or an error if it holds none.
void completeRecords(const Tokens& tokens, Candidates& candidates);

/// With what the levels of one text show about each other, and less the steps of solutions.
Entries reconciled(Entries entries, const std::stop_token& stop);

} // namespace marblewise::paste
