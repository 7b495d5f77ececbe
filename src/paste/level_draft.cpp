#include "paste/ball_names.h"
#include "paste/drafts.h"
#include "paste/vocabulary.h"
#include "sort/counts.h"
#include "sort/notation.h"

#include <algorithm>
#include <set>

namespace marblewise::paste {
namespace {

using Code = Problem::Code;

/// Far beyond any tube, and small enough to keep a refusal quick.
constexpr std::size_t kMostCells = 256;

bool isBall(const std::string& cell) {
    return !isEmptyMark(cell);
}

/// Whether each tube is one word with a character for each ball, as in "RGBR".
bool isPacked(const Tubes& tubes) {
    int balance = 0;
    for (const Cells& tube : tubes) {
        if (std::ranges::count_if(tube, isBall) > 1) {
            return false;
        }
        if (const auto word = std::ranges::find_if(tube, isBall); word != tube.end()) {
            balance += namesColour(*word) && !isEmoji(*word) ? -1 : 1;
        }
    }
    return balance > 0;
}

/// Unity saves a list of numbers as eight hex digits for each, low byte first.
Cells slotsOfWord(const std::string& word) {
    Cells numbers;
    for (std::size_t at = 0; at + 8 <= word.size(); at += 8) {
        const auto number = hexValue(word.substr(at, 2));
        if (number && word.compare(at + 2, 6, "000000") == 0) {
            numbers.push_back(std::to_string(*number));
        } else if (word.compare(at, 8, "ffffffff") == 0) {
            numbers.emplace_back("_");
        }
    }
    return numbers.size() * 8 == word.size() && word.size() > 8 ? numbers : charactersOf(word);
}

/// What the empty slots of the tubes show.
struct Padding {
    std::optional<Order> order;
    std::optional<int> width; ///< If there is padding, and all tubes are as long.
};

/// Leaves only the balls.
Result<Padding> strip(Tubes& tubes) {
    Padding padding;
    std::set<int> widths;
    bool padded = false;
    int number = 0;
    for (Cells& tube : tubes) {
        ++number;
        // A spreadsheet fills short rows with blank cells, whichever end is the top.
        while (!tube.empty() && tube.back().empty()) {
            tube.pop_back();
        }
        const auto first = std::ranges::find_if(tube, isBall);
        const auto last = std::find_if_not(first, tube.end(), isBall);
        if (first != tube.end() && (first != tube.begin() || last != tube.end())) {
            const Order order = first == tube.begin() ? Order::BottomFirst : Order::TopFirst;
            if (std::any_of(last, tube.end(), isBall) ||
                (order == Order::TopFirst && last != tube.end())) {
                return Problem{Code::GapInTube, {number}};
            }
            if (padding.order.value_or(order) != order) {
                return Problem{Code::PaddingDisagrees, {number}};
            }
            padding.order = order;
        }
        const bool counts = first != tube.end() || tube.size() > 1;
        if (counts) {
            widths.insert(static_cast<int>(tube.size()));
        }
        padded = (std::erase_if(tube, isEmptyMark) > 0 && counts) || padded;
    }
    if (padded && widths.size() == 1) {
        padding.width = *widths.begin();
    }
    return padding;
}

void setCapacity(sort::Position& level, int capacity) {
    level.capacity = capacity;
    for (sort::Tube& tube : level.tubes) {
        tube.capacity = capacity;
    }
}

/// Of equally common ones, the largest; 1 if there are none.
int commonest(const std::vector<int>& numbers) {
    const auto rank = [&](int number) {
        return std::pair{std::ranges::count(numbers, number), number};
    };
    return numbers.empty() ? 1 : std::ranges::max(numbers, {}, rank);
}

void inferCapacity(sort::Position& level, std::vector<Problem>& notes) {
    std::vector<int> sizes;
    for (const sort::Tube& tube : level.tubes) {
        if (tube.size() > 0) {
            sizes.push_back(tube.size());
        }
    }
    std::vector<int> counts;
    for (const Tally& tally : sort::talliesOf(level)) {
        if (tally.colour != Colour::Hidden) {
            counts.push_back(tally.count);
        }
    }
    const int longest = sizes.empty() ? 1 : std::ranges::max(sizes);
    const int fewest = counts.empty() ? longest : std::ranges::min(counts);
    // Tubes of one or two balls are more likely part full than that small.
    for (const int capacity : {longest > 2 ? longest : fewest, fewest, longest}) {
        setCapacity(level, capacity);
        if (!sort::whyInvalid(level)) {
            if (capacity != longest || capacity != fewest) {
                notes.push_back({Code::CapacityAssumed, {capacity}});
            }
            return;
        }
    }
    // None fits, so take the one that makes the error point at the slip.
    const int size = commonest(sizes);
    const int count = commonest(counts);
    setCapacity(level, count > size && count < 2 * size ? count : size);
}

std::optional<Problem> applyCapacities(sort::Position& level, const Cells& capacities) {
    std::vector<int> numbers;
    for (const std::string& text : capacities) {
        const auto number = numberOf(text);
        if (!number || *number < 1 || *number > sort::kMaxCapacity) {
            return Problem{Code::BadCapacity, {text, sort::kMaxCapacity}};
        }
        numbers.push_back(*number);
    }
    if (numbers.size() > 1 && numbers.size() != level.tubes.size()) {
        return Problem{Code::CapacitiesDoNotMatch,
                       {static_cast<int>(numbers.size()), level.tubeCount()}};
    }
    setCapacity(level, commonest(numbers));
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        level.tubes[at].capacity = numbers[at];
    }
    return std::nullopt;
}

/// Turns one draft into a level, a step for each thing that a text may leave open.
class Builder {
public:
    Builder(LevelDraft draft, const Context& context)
        : m_draft{std::move(draft)}, m_context{context}, m_entry{.line = m_draft.line} {}

    Entry build() && {
        for (const auto step :
             {&Builder::placeBalls, &Builder::settleCapacity, &Builder::settleRule}) {
            if (auto problem = (this->*step)()) {
                return refusal(std::move(*problem), m_draft.line);
            }
        }
        settleOrder();
        m_entry.error = sort::whyInvalid(m_level);
        if (m_level.capacity <= sort::kMaxCapacity) {
            m_entry.puzzle = puzzle::Puzzle{std::move(m_level), std::move(m_looks)};
        }
        return std::move(m_entry);
    }

private:
    void note(Code code, std::vector<Problem::Argument> arguments = {}) {
        m_entry.notes.push_back({code, std::move(arguments)});
    }

    std::optional<Problem> placeBalls() {
        const auto padding = strip(m_draft.tubes);
        if (!padding) {
            return padding.error();
        }
        m_padding = *padding;
        Cells balls;
        for (const Cells& tube : m_draft.tubes) {
            balls.insert(balls.end(), tube.begin(), tube.end());
        }
        const auto colours = ColourTable::of(balls);
        if (!colours || balls.empty()) {
            return colours ? Problem{Code::NoPuzzleFound} : colours.error();
        }
        m_looks = colours->looks();
        for (const Cells& tube : m_draft.tubes) {
            Balls& placed = m_level.tubes.emplace_back().balls;
            for (const std::string& ball : tube) {
                placed.push_back(colours->colourOf(ball));
            }
        }
        return std::nullopt;
    }

    std::optional<Problem> settleCapacity() {
        const std::optional<int> asked = m_context.options.capacity;
        if (!m_draft.capacities.empty()) {
            if (auto problem = applyCapacities(m_level, m_draft.capacities)) {
                return problem;
            }
            if (asked && asked != m_level.capacity) {
                note(Code::TextOverridesCapacity, {m_level.capacity});
            }
        } else if (asked || m_padding.width) {
            setCapacity(m_level, asked ? *asked : *m_padding.width);
        } else {
            inferCapacity(m_level, m_entry.notes);
        }
        return std::nullopt;
    }

    std::optional<Problem> settleRule() {
        const ReadOptions& options = m_context.options;
        m_level.rule = options.rule.value_or(m_context.rule);
        if (m_draft.rule && !options.rule) {
            const auto rule = sort::parseRule(lowered(*m_draft.rule));
            if (!rule) {
                return rule.error();
            }
            m_level.rule = *rule;
        } else if (!options.rule) {
            m_entry.notes.push_back(m_context.ruleReason);
        }
        return std::nullopt;
    }

    void settleOrder() {
        const bool asked = m_context.options.topFirst;
        const auto shown = m_padding.order || asked ? m_padding.order : m_context.order;
        m_entry.orderAssumed = !m_padding.order && (asked || m_context.order != Order::TopFirst);
        if (!shown && !asked) {
            note(Code::BottomFirstAssumed);
        } else if (shown == Order::TopFirst && !asked) {
            note(Code::TopFirstShown);
        } else if (shown == Order::BottomFirst && asked) {
            note(Code::BottomFirstShown);
        }
        if (shown ? shown == Order::TopFirst : asked) {
            for (sort::Tube& tube : m_level.tubes) {
                std::ranges::reverse(tube.balls);
            }
        }
    }

    LevelDraft m_draft;
    const Context& m_context;
    Entry m_entry;
    Padding m_padding;
    sort::Position m_level;
    puzzle::Looks m_looks;
};

/// The level with some "0" or "e" as an empty slot, if that makes it a valid one.
std::optional<Entry> withFiller(const LevelDraft& draft, const Context& context) {
    std::map<std::string, int> counts;
    for (const Cells& tube : draft.tubes) {
        for (const std::string& cell : tube) {
            if (mayBeFiller(cell)) {
                ++counts[cell];
            }
        }
    }
    std::optional<Entry> best;
    int most = 0;
    for (const auto& [filler, count] : counts) {
        LevelDraft trial = draft;
        for (Cells& tube : trial.tubes) {
            std::ranges::replace(tube, filler, std::string{"_"});
        }
        Entry entry = Builder{std::move(trial), context}.build();
        if (!entry.error && count > most) {
            entry.notes.push_back({Code::FillerAssumed, {filler}});
            best = std::move(entry);
            most = count;
        }
    }
    return best;
}

} // namespace

bool hasRoom(const Entry& entry) {
    return std::ranges::any_of(levelOf(entry).tubes,
                               [](const sort::Tube& tube) { return tube.room() > 0; });
}

Tubes unpacked(Tubes tubes) {
    const bool packed = isPacked(tubes);
    for (Cells& tube : tubes) {
        for (const std::string& cell : std::exchange(tube, {})) {
            const bool splits = isEmoji(cell) || (packed && isBall(cell));
            const Cells parts = splits ? slotsOfWord(cell.substr(0, kMostCells)) : Cells{cell};
            std::ranges::copy_if(parts, std::back_inserter(tube),
                                 [](const std::string& part) { return part != " "; });
        }
    }
    return tubes;
}

Entry levelEntry(LevelDraft draft, const Context& context) {
    const auto isEmpty = [](const Cells& tube) { return std::ranges::none_of(tube, isBall); };
    const std::int64_t unlisted = std::max<std::int64_t>(
        0, std::int64_t{draft.emptyTubes} - std::ranges::count_if(draft.tubes, isEmpty));
    if (const std::int64_t count = std::ssize(draft.tubes) + unlisted; count > sort::kMaxTubes) {
        const auto shown = static_cast<int>(std::min<std::int64_t>(count, INT32_MAX));
        return refusal({Code::TooManyTubes, {shown, sort::kMaxTubes}}, draft.line);
    }
    for (std::size_t at = 0; at < draft.tubes.size(); ++at) {
        if (const std::size_t size = draft.tubes[at].size(); size > kMostCells) {
            return refusal({Code::OverfullTube,
                            {static_cast<int>(at) + 1, static_cast<int>(size), sort::kMaxCapacity}},
                           draft.line);
        }
    }
    draft.tubes.resize(draft.tubes.size() + unlisted);
    draft.tubes = unpacked(std::move(draft.tubes));
    Entry entry = Builder{draft, context}.build();
    if (!entry.error && hasRoom(entry)) {
        return entry;
    }
    return withFiller(draft, context).value_or(std::move(entry));
}

} // namespace marblewise::paste
