#include "paste/keys.h"
#include "paste/recognisers.h"
#include "paste/spelling.h"

namespace marblewise::paste {
namespace {

/// A bracket or a string, and the puzzles in it.
struct Item {
    int begin = 0;
    int best = -1;  ///< Of the candidates in it, the one with the most evidence.
    int likely = 0; ///< How many of them are likely or certain.
    std::string_view id;
    std::optional<int> expected;
    std::vector<Item> items;
};

class RecordList {
public:
    RecordList(const Tokens& tokens, Candidates& candidates)
        : m_tokens{tokens}, m_candidates{candidates} {}

    void read() {
        std::vector<int> findAt(m_tokens.size(), -1);
        for (int index = 0; const Candidates::Find& find : m_candidates.finds()) {
            if (++index; find.token >= 0) {
                findAt[find.token] = index - 1;
            }
        }
        for (int at = 0; at < m_tokens.size(); ++at) {
            if (m_tokens.are(at, "<") || m_tokens.are(at, "s") ||
                (m_tokens.are(at, "?") && findAt[at] >= 0)) {
                m_open.push_back({at});
            }
            include(m_open.back(), findAt[at], int{evidenceOf(findAt[at]) >= Evidence::Likely});
            if (m_open.size() > 1 &&
                (m_tokens.are(at, ">") || !m_tokens.are(m_open.back().begin, "<"))) {
                close();
            }
            takeMember(at, m_open.back());
        }
        compareItems(m_open.front());
    }

private:
    Evidence evidenceOf(int index) const {
        return index < 0 ? Evidence::None : m_candidates.finds()[index].evidence;
    }

    void include(Item& item, int index, int likely) const {
        item.best = evidenceOf(index) > evidenceOf(item.best) ? index : item.best;
        item.likely += likely;
    }

    void takeMember(int at, Item& record) const {
        const Key key = m_tokens.are(at, "v:v") ? keyOf(m_tokens[at].text) : Key::None;
        const std::string_view value = m_tokens[at + 2].text;
        if ((key == Key::Id || (key == Key::Case && numberOf(value))) &&
            (record.id.empty() || m_tokens[at].text == "id")) {
            record.id = value;
        }
        record.expected = key == Key::Expected ? answerOf(value) : record.expected;
    }

    void close() {
        Item item = std::move(m_open.back());
        m_open.pop_back();
        compareItems(item);
        describe(item, item.id);
        include(m_open.back(), item.best, item.likely);
        m_open.back().items.push_back({item.begin, item.best, item.likely});
    }

    void describe(const Item& item, std::string_view id) {
        if (item.best >= 0 && item.likely < 2 && (!id.empty() || item.expected)) {
            Entry entry = m_candidates.entries()[item.best];
            entry.id = entry.id.empty() ? id : entry.id;
            entry.expected = entry.expected ? entry.expected : item.expected;
            m_candidates.entries().set(item.best, std::move(entry));
        }
    }

    /// Its key, if that is not the name of a kind of value.
    std::string_view nameOf(const Item& item) const {
        const int key = m_tokens.before(item.begin) - 1;
        const std::string_view name = m_tokens.are(key, "v=") ? m_tokens[key].text : "";
        return keyOf(name) == Key::None || stemOf(name) != name ? name : "";
    }

    /// What records of one list have in common: their opening bracket or quote. 0 for no record.
    char shapeOf(const Item& item, const Item& list) const {
        const int before = m_tokens.before(item.begin);
        const bool isListed = m_tokens.are(list.begin, "[") ||
                              (m_tokens.are(list.begin, "{") && m_tokens.are(item.begin, "<"));
        const bool isRecord =
            (m_tokens.are(item.begin, "{s:") && m_tokens.startsLine(item.begin)) ||
            (isListed && (before == list.begin || m_tokens.are(before, ","))) ||
            (m_tokens.are(before - 1, "s:") && stemOf(nameOf(item)) != nameOf(item));
        return !isRecord                       ? '\0'
               : m_tokens.are(item.begin, "<") ? m_tokens[item.begin].text[0]
                                               : '"';
    }

    void compareItems(const Item& list) {
        const auto model = std::ranges::find(list.items, list.best, &Item::best);
        if (list.likely == 0 || model == list.items.end()) {
            return;
        }
        const char shape = shapeOf(*model, list);
        const auto isRecord = [&](const Item& item) {
            return shape != 0 && shapeOf(item, list) == shape;
        };
        const auto taken = std::ranges::count_if(
            list.items, [&](const Item& item) { return item.likely > 0 && isRecord(item); });
        // A list of two may be a level and its moves, and one of many a notebook with an example.
        const bool holdsPuzzles = taken > (shape == '{' ? 0 : 1) &&
                                  4 * taken >= std::ranges::count_if(list.items, isRecord) &&
                                  !m_tokens.are(model->begin, "s");
        for (const Item& item : list.items) {
            describe(item,
                     list.likely > 1 || stemOf(nameOf(item)) != nameOf(item) ? nameOf(item) : "");
            if (isRecord(item) && item.best >= 0) {
                m_candidates.raise(item.best, evidenceOf(list.best));
            } else if (isRecord(item) && holdsPuzzles) {
                m_candidates.add(
                    refusal({Problem::Code::RecordHoldsNoPuzzle}, m_tokens[item.begin].line),
                    Evidence::Certain, item.begin);
            }
        }
    }

    const Tokens& m_tokens;
    Candidates& m_candidates;
    std::vector<Item> m_open{Item{-1}};
};

} // namespace

void completeRecords(const Tokens& tokens, Candidates& candidates) {
    RecordList{tokens, candidates}.read();
}

} // namespace marblewise::paste
