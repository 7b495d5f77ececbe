#pragma once

#include <map>
#include <string>
#include <unordered_set>

namespace marblewise::sort {

/// What a small search over whole positions has met, and has yet to expand.
template <class Item>
class Frontier {
public:
    /// Notes a position's key, and says whether this is the first time.
    bool isNew(std::string key) { return m_met.insert(std::move(key)).second; }
    std::size_t metCount() const { return m_met.size(); }

    /// An item waits behind those of its rank, or ahead of them.
    void pushBehind(int rank, Item item) { m_waiting.emplace(rank, std::move(item)); }
    void pushAhead(int rank, Item item) {
        m_waiting.emplace_hint(m_waiting.lower_bound(rank), rank, std::move(item));
    }

    bool empty() const { return m_waiting.empty(); }
    /// Takes out the first of the lowest rank.
    Item pop() { return std::move(m_waiting.extract(m_waiting.begin()).mapped()); }

private:
    std::unordered_set<std::string> m_met;
    std::multimap<int, Item> m_waiting;
};

} // namespace marblewise::sort
