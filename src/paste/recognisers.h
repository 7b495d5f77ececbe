#pragma once

#include "paste/drafts.h"
#include "paste/tokens.h"

/// One function for each family of forms. Each gives nothing for a text that is not of its family.
namespace marblewise::paste {

/// `zuma:` and `sort:` notation, wherever it stands. Blanks the lines that it reads.
Entries readNotation(std::span<Line> lines);

/// Zuma cases under a header that names the columns. Blanks the lines that it reads.
Entries readTables(std::span<Line> lines, const Context& context);

/// Named values, calls, tuples and nested lists, in code, data or prose.
Entries readValues(const Tokens& tokens, const Context& context);

/// Levels with a tube on each line, or with all tubes on one.
Entries readTubeLines(std::span<const Line> lines, const Context& context);

/// A Zuma row and hand on one line or two, with nothing to name them.
Entries readBareZuma(std::span<const Line> lines, const Context& context);

/// The same among puzzles of other forms, where only lines that leave no doubt count.
Entries readStrayZuma(std::span<const Line> lines);

} // namespace marblewise::paste
