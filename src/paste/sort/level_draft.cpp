#include "paste/ball_names.h"
#include "paste/drafts.h"
#include "paste/spelling.h"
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
    return numbers.size() * 8 == word.size() && (word.size() > 8 || word[0] == '0')
               ? numbers
               : charactersOf(word);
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
    // No capacity fits, so take the one whose error names the likeliest typing mistake.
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

void settleOrder(sort::Position& level, Entry& entry, std::optional<Order> padded,
                 const LevelDraft& draft, const Context& context) {
    const auto asked = context.options.order;
    const auto given = padded ? padded : asked ? asked : draft.order;
    // Hidden balls lie at the bottom, and a drawing has its tops in the first row.
    const auto hidesLast = [](const sort::Tube& tube) {
        return tube.hasHiddenTop() && tube.balls[0] != Colour::Hidden;
    };
    const bool looksTopFirst = draft.isUpright || std::ranges::count_if(level.tubes, hidesLast) > 1;
    entry.order = given.value_or(looksTopFirst ? Order::TopFirst : context.likeliest.order);
    entry.assumed.order = !given;
    if (given && given != asked.value_or(Order::BottomFirst)) {
        entry.notes.push_back(
            {given == Order::TopFirst ? Code::TopFirstShown : Code::BottomFirstShown});
    }
    level = puzzle::readAs({level.rule, *entry.order}, level, Order::BottomFirst);
}

Entry plainEntry(LevelDraft draft, const Context& context) {
    const ReadOptions& options = context.options;
    const auto padding = strip(draft.tubes);
    const Cells balls = flattened(draft.tubes);
    const auto colours = padding ? ColourTable::of(balls) : padding.error();
    const auto rule = draft.rule && !options.rule ? sort::parseRule(lowered(*draft.rule))
                                                  : options.rule.value_or(context.likeliest.rule);
    if (!colours || !rule || balls.empty()) {
        return refusal(!colours ? colours.error()
                       : !rule  ? rule.error()
                                : Problem{Code::NoPuzzleFound},
                       draft.line);
    }
    Entry entry{.line = draft.line};
    sort::Position level{.rule = *rule};
    for (const Cells& tube : draft.tubes) {
        std::ranges::transform(tube, std::back_inserter(level.tubes.emplace_back().balls),
                               [&](auto& ball) { return colours->colourOf(ball); });
    }
    if (const auto given = options.capacity ? options.capacity : padding->width;
        draft.capacities.empty()) {
        given ? setCapacity(level, *given) : inferCapacity(level, entry.notes);
    } else if (auto problem = applyCapacities(level, draft.capacities)) {
        return refusal(std::move(*problem), draft.line);
    } else if (options.capacity && options.capacity != level.capacity) {
        entry.notes.push_back({Code::TextOverridesCapacity, {level.capacity}});
    }
    entry.assumed.rule = !draft.rule && !options.rule;
    settleOrder(level, entry, padding->order, draft, context);
    entry.error = sort::whyInvalid(level);
    for (const Tally& tally : sort::talliesOf(level)) { // Two names may have become one.
        const auto look = colours->looks().find(tally.colour);
        if (tally.count > level.capacity && look != colours->looks().end() &&
            contains(look->second.name, kUndecodable)) {
            doubt(entry, {Code::NotUtf8}, draft.line);
        }
    }
    entry.puzzle = puzzle::Puzzle{level, colours->looks()};
    return level.capacity <= sort::kMaxCapacity ? entry : refusal(*entry.error, draft.line);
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
    const auto unlistedIn = [&](const Tubes& tubes) {
        const auto isEmpty = [](const Cells& tube) { return std::ranges::none_of(tube, isBall); };
        return std::max<std::int64_t>(0, std::int64_t{draft.emptyTubes} -
                                             std::ranges::count_if(tubes, isEmpty));
    };
    const auto entryOf = [&](LevelDraft whole) {
        whole.tubes.resize(whole.tubes.size() + unlistedIn(whole.tubes));
        return plainEntry(std::move(whole), context);
    };
    if (const std::int64_t count = std::ssize(draft.tubes) + unlistedIn(draft.tubes);
        count > sort::kMaxTubes) {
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
    draft.tubes = unpacked(std::move(draft.tubes));
    Entry entry = entryOf(draft);
    // Else the commonest "0" or "e" that makes it a valid level is an empty slot. So is one that
    // fills just the tubes which are said to be empty.
    const bool stands = !entry.error && hasRoom(entry);
    const Cells cells = stands && unlistedIn(draft.tubes) == 0 ? Cells{} : flattened(draft.tubes);
    std::ptrdiff_t most = 0;
    for (const std::string& filler : std::set<std::string>{cells.begin(), cells.end()}) {
        if (!mayBeFiller(filler) || std::ranges::count(cells, filler) <= most) {
            continue;
        }
        LevelDraft trial = draft;
        std::ranges::replace(std::views::join(trial.tubes), filler, std::string{"_"});
        if (Entry filled = entryOf(trial);
            !filled.error && (!stands || unlistedIn(trial.tubes) == 0)) {
            entry = std::move(filled);
            entry.notes.push_back({Code::FillerAssumed, {filler}});
            most = std::ranges::count(cells, filler);
        }
    }
    return entry;
}

} // namespace marblewise::paste
