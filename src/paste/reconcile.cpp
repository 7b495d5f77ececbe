#include "paste/recognisers.h"
#include "sort/notation.h"

#include <set>

namespace marblewise::paste {
namespace {

/// What the levels that give a rule or an order agree on, or what their move counts show.
void shareReadings(Entries& entries, const std::stop_token& stop) {
    constexpr std::size_t kMostCounted = 6;
    std::set<sort::Rule> rules;
    std::set<Order> orders;
    for (const Entry& entry : entries.all()) {
        if (entry.order && !entry.assumed.rule) {
            rules.insert(levelOf(entry).rule);
        }
        if (entry.order && !entry.assumed.order) {
            orders.insert(*entry.order);
        }
    }
    const auto share = [&](const auto& change) {
        for (std::size_t at = 0; at < entries.size(); ++at) {
            if (Entry entry = entries[at]; entry.assumed.any()) {
                entry.readAs({rules.size() == 1 ? *rules.begin() : levelOf(entry).rule,
                              orders.size() == 1 ? *orders.begin() : *entry.order});
                change(entry);
                entry.assumed = {entry.assumed.rule && rules.size() != 1,
                                 entry.assumed.order && orders.size() != 1};
                entries.set(at, std::move(entry));
            }
        }
    };
    std::vector<puzzle::CountedLevel> counted;
    share([&](const Entry& entry) {
        if (rules.empty() && !entry.error && entry.expected > 0 && counted.size() < kMostCounted) {
            counted.push_back({levelOf(entry), *entry.expected});
        }
    });
    if (const auto rule = puzzle::ruleOfCounts(counted, stop)) {
        rules = {*rule};
        share([&](Entry& entry) {
            entry.notes.push_back({Problem::Code::RuleFromCounts, {notationOf(*rule)}});
        });
    }
}

bool showsWin(const Entry& entry) {
    return puzzle::isWon(puzzle::startOf(entry.puzzle->opening));
}

/// A puzzle, and the positions after it that each follow from the one before.
class Chain {
public:
    /// Ends the chain first, unless the entry goes on with it.
    void add(Entry entry, Entries& puzzles) {
        const bool standsAlone = m_entries.empty() || m_entries.back().error || entry.error ||
                                 entry.isRecord ||
                                 (!entry.id.empty() && entry.id != m_entries[0].id) ||
                                 (entry.expected && !showsWin(entry));
        const auto between = standsAlone
                                 ? std::nullopt
                                 : puzzle::movesBetween(*m_entries.back().puzzle, *entry.puzzle);
        // A puzzle may be shown once more before its solution. More copies are a list.
        if (between && (m_moves + *between > 0 || m_entries.size() == 1)) {
            m_moves += *between;
        } else {
            end(puzzles);
        }
        m_entries.push_back(std::move(entry));
    }

    void end(Entries& puzzles) {
        if (isSolution()) {
            Entry& first = m_entries.front();
            first.notes.push_back(
                {Problem::Code::StepsSkipped,
                 {static_cast<int>(m_entries.size()) - 1, m_entries.back().lastLine}});
            first.expected = first.expected ? first.expected : m_entries.back().expected;
            m_entries.resize(1);
        }
        std::ranges::for_each(m_entries, [&](Entry& entry) { puzzles.add(std::move(entry)); });
        m_entries.clear();
        m_moves = 0;
    }

private:
    /// Of two short Zuma cases in a bare list, one may follow from the other by chance.
    bool isSolution() const {
        return m_moves > 1 ||
               (m_moves == 1 && (m_entries[0].order || m_entries[0].expected ||
                                 !m_entries[0].id.empty() || showsWin(m_entries.back())));
    }

    std::vector<Entry> m_entries;
    int m_moves = 0;
};

} // namespace

Entries reconciled(Entries entries, const std::stop_token& stop) {
    if (entries.anyAssumed()) {
        shareReadings(entries, stop);
    }
    Entries puzzles;
    Chain chain;
    while (!entries.empty() && (puzzles.empty() || !stop.stop_requested())) {
        chain.add(entries.takeFirst(), puzzles);
    }
    chain.end(puzzles);
    return puzzles;
}

} // namespace marblewise::paste
