#pragma once

#include "paste/drafts.h"
#include "paste/evidence.h"
#include "paste/lines.h"

namespace marblewise::paste {

/// What one way of reading finds in a text, before it is known which of it counts.
class Candidates {
public:
    struct Find {
        Evidence evidence;
        int token; ///< Where it stands, or -1 if it was read from lines.
    };

    void add(Entry entry, Evidence evidence = Evidence::Certain, int token = -1);
    /// Gives an entry at least that evidence.
    void raise(std::size_t index, Evidence evidence);
    Entries& entries() { return m_entries; }
    const std::vector<Find>& finds() const { return m_finds; }

    std::size_t size() const { return m_entries.size(); }
    bool has(Evidence evidence) const { return m_best >= evidence; }
    bool hasValid() const { return m_bestValid > Evidence::None; }
    bool isSettled() const { return m_bestValid == Evidence::Certain; }
    /// Takes what a later way of reading found instead, if its evidence is better.
    void replaceIfBetter(Candidates later);

    /// Those that count, in the order of their lines, or else the nearest miss.
    Entries settled(std::span<const Line> lines, const Context& context) &&;

private:
    Entries m_entries;
    std::vector<Find> m_finds;
    std::vector<bool> m_covered; ///< By line.
    Evidence m_best = Evidence::None;
    Evidence m_bestValid = Evidence::None;
    bool m_hasErrors = false;
};

} // namespace marblewise::paste
