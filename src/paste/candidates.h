#pragma once

#include "paste/drafts.h"
#include "paste/lines.h"

#include <span>

namespace marblewise::paste {

/// How much says that a puzzle is meant, and so what else the text may hold beside it.
enum class Evidence : char {
    Faint,    ///< Counts only in a text that holds nothing else.
    Possible, ///< Counts in a text that holds little else.
    Likely, ///< Counts anywhere, but is sure only if the text names the game or holds little else.
    Certain,
};

/// What one way of reading finds in a text, before it is known which of it counts.
class Candidates {
public:
    void add(Entry entry, Evidence evidence = Evidence::Certain, int lastLine = 0);

    bool empty() const { return m_entries.empty(); }
    std::size_t size() const { return m_entries.size(); }
    bool has(Evidence evidence) const { return !empty() && m_best >= evidence; }
    bool isSettled() const { return m_bestValid == Evidence::Certain; }
    /// Takes what a later way of reading found instead, if its evidence is better.
    void replaceIfBetter(Candidates later);

    /// Those that count, in the order of their lines, or else the nearest miss.
    Entries settled(std::span<const Line> lines, const Context& context) &&;

private:
    Entries m_entries;
    std::vector<Evidence> m_evidence;
    std::vector<bool> m_covered; ///< By line.
    Evidence m_best = Evidence::Faint;
    std::optional<Evidence> m_bestValid;
    bool m_hasErrors = false;
};

} // namespace marblewise::paste
