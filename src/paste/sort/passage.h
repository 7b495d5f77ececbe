#pragma once

#include "paste/candidates.h"
#include "paste/sort/facts.h"

/// Ball Sort levels of any form: the words that may be balls are grouped in each way that texts
/// use, and the level's own counts choose.
namespace marblewise::paste {

/// Words that may be a level, with the structure around them.
struct Passage {
    Tubes rows;                  ///< Lines, or the items of a list.
    std::vector<bool> afterGaps; ///< For each row, or for none.
    std::vector<Fact> facts;
    int line = 0;
    int lastLine = 0;
    int blankRows = 0;
    int columns = 0;     ///< How many a header names as tubes.
    bool named = false;  ///< As tubes, in so many words.
    bool listed = false; ///< Brackets or labels hold each row.
};

struct Grouping {
    Tubes tubes;
    std::optional<int> capacity;
    bool upright = false;
};

/// The plainest first.
std::vector<Grouping> groupingsOf(const Passage& passage);

/// From the best to the worst.
enum class Fit { Opening, HalfPlayed, Unplayable, NearMiss, Miss };

struct Interpretation {
    Entry entry;
    Fit fit = Fit::Miss;
    Evidence evidence = Evidence::Faint;
    int slips = 0; ///< Of a near miss: how many balls it has too many or too few.

    bool addsUp() const { return fit <= Fit::HalfPlayed; }
};

/// What speaks for these tubes of the passage as the level that was meant.
Evidence evidenceFor(const Interpretation& level, const Tubes& tubes, const Passage& passage,
                     const Context& context);

/// The best interpretation, with its doubts. Nothing if no grouping has the look of a level.
std::optional<Interpretation> interpret(const Passage& passage, const Context& context);

} // namespace marblewise::paste
