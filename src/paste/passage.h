#pragma once

#include "paste/findings.h"
#include "paste/vocabulary.h"

/// Ball Sort levels of any form: the words that may be balls are grouped in each way that texts
/// use, and the level's own counts choose.
namespace marblewise::paste {

/// What a text states beside the balls. One without a name is a bare number or word.
struct Fact {
    Key key = Key::None;
    std::string name;
    Cells values;
    int line = 0;
    std::optional<int> tube; ///< If it is said of one tube.
};

/// Words that may be a level, with the structure around them.
struct Passage {
    Tubes rows;                  ///< Lines, or the items of a list.
    std::vector<bool> afterGaps; ///< For each row, or for none.
    std::vector<Fact> facts;
    int line = 0;
    int lastLine = 0;
    int blankRows = 0;
    bool named = false;   ///< As tubes, in so many words.
    bool listed = false;  ///< Brackets or labels hold each row.
    bool upright = false; ///< A header says that each column is a tube.
};

struct Grouping {
    Tubes tubes;
    std::optional<int> capacity;
    std::optional<Problem> note;
};

/// The plainest first.
std::vector<Grouping> groupingsOf(const Passage& passage);

/// Whether most balls have a colour that comes up again.
bool coloursRecur(const Tubes& tubes);

/// From the best to the worst.
enum class Fit { Opening, HalfPlayed, Unplayable, NearMiss, Miss };

struct Reading {
    Entry entry;
    Fit fit = Fit::Miss;
    Evidence evidence = Evidence::Faint;
    int slips = 0; ///< How many balls too many or too few it has.

    bool addsUp() const { return fit <= Fit::HalfPlayed; }
};

/// The best reading, with its doubts. Nothing if no grouping has the look of a level.
std::optional<Reading> readingOf(Passage passage, const Context& context);

/// Makes marks of the facts about special tubes. Each such fact also becomes a doubt.
void applyRuleFacts(Entry& entry, std::span<const Fact> facts);

} // namespace marblewise::paste
