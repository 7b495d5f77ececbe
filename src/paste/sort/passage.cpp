#include "paste/sort/passage.h"

#include "base/text.h"
#include "paste/ball_names.h"
#include "sort/counts.h"

#include <algorithm>
#include <unordered_map>

namespace marblewise::paste {
namespace {

using Code = Problem::Code;

/// Whether most balls have a colour that comes up again. So many others may be a header's words.
bool coloursRecur(const Tubes& tubes, int others = 0) {
    std::unordered_map<std::string, int> counts;
    int balls = 0;
    for (const std::string& cell : std::views::join(tubes)) {
        balls += isEmptyMark(cell) ? 0 : ++counts[lowered(cell)] > 0;
    }
    others += counts["?"]; // A colour that shows only once may recur as a hidden ball.
    const auto isLone = [](const auto& count) {
        return count.second == 1 && !namesColour(count.first);
    };
    return balls + others > 3 && (std::ranges::count_if(counts, isLone) - others) * 3 <= balls;
}

/// Only the plainest grouping is worth an error about its size.
bool mayBeLevel(const Tubes& tubes, bool plainest) {
    const Tubes slots = plainest || tubes.size() <= sort::kMaxTubes ? unpacked(tubes) : Tubes(1);
    const auto longest = std::ranges::max(slots | std::views::transform(&Cells::size));
    return longest <= (plainest ? 2 : 1) * std::size_t{sort::kMaxCapacity} && coloursRecur(slots);
}

/// Blank rows are empty tubes if the level has no room otherwise.
int tubesInBlankRows(Entry& entry, int blankRows, int emptyTubes) {
    if (blankRows > 0 && emptyTubes == 0 && !entry.error && hasRoom(entry)) {
        entry.notes.push_back({Code::BlankRowsSkipped});
    }
    return !entry.error && !hasRoom(entry) ? blankRows : 0;
}

/// Sets the stated numbers against the level. Gives the number of empty tubes that they add.
int checkNumbers(Entry& entry, const Passage& passage) {
    const sort::Position level = levelOf(entry);
    const int listed = level.tubeCount();
    const auto empty = static_cast<int>(std::ranges::count(level.tubes, 0, &sort::Tube::size));
    const bool alone = std::ranges::count(passage.facts, Key::None, &Fact::key) == 1;
    // Each of the level's sizes can match only one stated number. A lone number over full tubes is
    // not taken for their capacity.
    std::vector<int> sizes{listed, alone && !hasRoom(entry) ? -2 : level.capacity, listed - empty,
                           empty};
    sizes.resize(empty > 0 ? 4 : 2);
    int missing = 0;
    for (const Fact& fact : passage.facts) {
        const bool bare = fact.key == Key::None;
        const int count =
            bare || fact.key == Key::TubeCount ? wholeNumber(fact.values[0]).value_or(-1) : listed;
        const auto size = bare ? std::ranges::find(sizes, count) : sizes.end();
        if (size != sizes.end()) {
            *size = -2;
        } else if (bare ? missing > 0 && (count == missing || count == listed + missing)
                        : count == listed || count == listed - empty) {
            continue;
        } else if (empty + missing == 0 && count > (bare && !alone ? 0 : listed) &&
                   count <= 2 * listed + 2) {
            missing = count > listed ? count - listed : count;
        } else if (bare && alone && count >= 0 && count <= sort::kMaxTubes && fact.name.empty()) {
            entry.error = {Code::TubeCountDiffers, {count, listed}};
        } else {
            doubt(entry, {Code::LeftUnexplained, {fact.name.empty() ? fact.values[0] : fact.name}},
                  fact.line);
        }
    }
    return missing > 0 ? missing : tubesInBlankRows(entry, passage.blankRows, empty);
}

Entry entryOf(const Grouping& grouping, const Passage& passage, Context context) {
    LevelDraft draft{.tubes = grouping.tubes, .line = passage.line};
    Cells ofEach;
    if (grouping.capacity) {
        draft.capacities = {std::to_string(context.options.capacity.value_or(*grouping.capacity))};
    }
    for (const Fact& fact : passage.facts) {
        if (fact.key == Key::Capacity && fact.tube) {
            ofEach.push_back(fact.values[0]);
        }
        draft.capacities = fact.key == Key::Capacity ? fact.values : draft.capacities;
        draft.rule = fact.key == Key::Rule ? fact.values[0] : draft.rule;
        draft.emptyTubes =
            fact.key == Key::EmptyTubes ? *numberOf(fact.values[0]) : draft.emptyTubes;
    }
    draft.capacities = ofEach.empty() ? draft.capacities : ofEach;
    context.order = grouping.upright ? context.order.value_or(Order::TopFirst) : context.order;
    Entry entry = levelEntry(draft, context);
    if (draft.emptyTubes = entry.error ? 0 : checkNumbers(entry, passage); draft.emptyTubes > 0) {
        Entry fuller = levelEntry(draft, context);
        std::tie(entry.puzzle, entry.error) = std::tie(fuller.puzzle, fuller.error);
        entry.notes.push_back({Code::EmptyTubesAdded, {draft.emptyTubes}});
    }
    if (grouping.upright) {
        entry.notes.push_back({Code::ColumnsAreTubes});
    } else if (grouping.capacity && grouping.tubes.size() != passage.rows.size()) {
        entry.notes.push_back({Code::BallsCutIntoTubes, {*grouping.capacity}});
    }
    return entry;
}

Interpretation measured(Entry entry) {
    const sort::Position level = entry.puzzle ? levelOf(entry) : sort::Position{};
    const std::vector<Tally> tallies = talliesOf(level);
    int slips = 0;
    int balls = 0;
    for (const Tally& tally : tallies) {
        const int nearest = std::max(1, (tally.count + level.capacity / 2) / level.capacity);
        slips += std::abs(tally.count - nearest * level.capacity);
        balls += tally.count;
    }
    for (const sort::Tube& tube : level.tubes) {
        slips += std::max(0, -tube.room() - 1);
    }
    // One ball in each tube means that the text was split in the wrong places.
    if (std::ranges::all_of(level.tubes, [](const sort::Tube& tube) { return tube.size() < 2; }) ||
        (entry.error && (slips * 3 > balls || level.capacity < 2))) {
        return {std::move(entry)};
    }
    const bool playable = hasRoom(entry) && !isWon(level) && level.tubeCount() > 2 &&
                          tallies.size() > 1 &&
                          (level.tubeCount() - 6) * level.capacity * 2 <= balls * 3;
    const Fit fit = entry.error              ? Fit::NearMiss
                    : !playable              ? Fit::Unplayable
                    : looksHalfPlayed(level) ? Fit::HalfPlayed
                                             : Fit::Opening;
    return {.entry = std::move(entry), .fit = fit, .slips = fit == Fit::NearMiss ? slips : 0};
}

/// For a level that adds up, in colours that have no known names.
Evidence evidenceForSound(const Interpretation& level, const Cells& cells, const Passage& passage,
                          bool showsRoom) {
    const int capacity = levelOf(level.entry).capacity;
    const bool brief = std::ranges::all_of(cells, [](auto& cell) { return cell.size() < 3; });
    const bool usual = level.fit == Fit::Opening || showsRoom || (passage.listed && brief);
    const bool counted = capacity < 6 && !passage.facts.empty() && !passage.listed &&
                         passage.facts[0].key == Key::None;
    if ((usual || counted) && capacity > 2 &&
        std::ranges::any_of(joined(cells, ' '), isAlphanumeric)) {
        return Evidence::Certain;
    }
    return capacity > 2 || (showsRoom && brief && level.fit == Fit::Opening) ? Evidence::Likely
                                                                             : Evidence::Possible;
}

Evidence evidenceFor(const Interpretation& level, const Tubes& tubes, const Passage& passage) {
    const Cells cells = flattened(tubes);
    const Tubes slots = unpacked(tubes);
    const bool spelt = std::ranges::count_if(flattened(slots), namesColour) > 3;
    const bool marked =
        std::ranges::any_of(cells, isEmptyMark) || std::ranges::any_of(tubes, &Cells::empty);
    const bool inWords = std::ranges::any_of(joined(cells, ' '), isAlphanumeric);
    const bool wordy =
        slots != tubes && std::ranges::count_if(cells, readsAsWord) * 3 > std::ssize(cells) + 3;
    const bool even = std::ranges::count(slots, slots[0].size(), &Cells::size) == std::ssize(slots);
    // Copies of one line always have even colour counts, so those are no evidence.
    const auto isOther = [&](const Cells& tube) {
        return tube != tubes[0] && !std::ranges::all_of(tube, isEmptyMark);
    };
    const bool repeated =
        !passage.named && std::ranges::none_of(tubes, isOther) &&
        (slots != tubes || !marked || (!spelt && std::ranges::any_of(cells, readsAsWord)));
    if ((level.fit == Fit::Miss && !level.entry.error) || repeated ||
        (wordy && !passage.named &&
         level.fit > (passage.afterGaps.empty() ? Fit::Opening : Fit::HalfPlayed))) {
        return Evidence::Faint;
    }
    if (passage.named ||
        (level.fit == Fit::NearMiss &&
         (spelt || (marked && inWords && tubes.size() > 2 && levelOf(level.entry).capacity > 2)))) {
        return Evidence::Certain;
    }
    if (level.addsUp()) {
        return spelt ? Evidence::Certain
                     : evidenceForSound(level, cells, passage, marked && !wordy);
    }
    // Lines of equal length, or with an empty one, are more likely tubes than Zuma cases.
    const bool tubeLike = tubes.size() > 2 ? marked || even : tubes[0].size() > 2;
    return level.fit == Fit::Unplayable && spelt
               ? (marked && !passage.listed ? Evidence::Certain : Evidence::Likely)
           : tubeLike && !passage.listed ? Evidence::Possible
                                         : Evidence::Faint;
}

/// Tubes of two, and lines read as columns, fit almost any text, so they must fit well to count.
bool isFarFetched(const Interpretation& level, const Grouping& grouping, const Passage& passage) {
    const int capacity = level.entry.puzzle ? levelOf(level.entry).capacity : 0;
    const Fit worst = capacity > 2 && passage.rows[0].size() > 1 ? Fit::HalfPlayed : Fit::Opening;
    return grouping.upright ? level.fit > worst
                            : capacity < 3 || capacity != grouping.capacity.value_or(capacity);
}

/// Sets the interpretations of all groupings against the best so far.
void compare(std::optional<Interpretation>& best, const Passage& passage, const Context& context) {
    const auto rank = [](const Interpretation& one) {
        return std::tuple{one.fit, one.entry.doubts.size(), one.slips};
    };
    const std::vector<Grouping> groupings = groupingsOf(passage);
    for (const Grouping& grouping : groupings) {
        const bool plainest = &grouping == groupings.data();
        const bool given = plainest && !best && (passage.named || passage.listed);
        if (grouping.tubes.empty() || !(given || mayBeLevel(grouping.tubes, plainest))) {
            continue;
        }
        Interpretation level = measured(entryOf(grouping, passage, context));
        if (!plainest && isFarFetched(level, grouping, passage)) {
            continue;
        }
        level.evidence = evidenceFor(level, grouping.tubes, passage);
        const bool better = !best || rank(level) < rank(*best);
        // Rows can often be read as columns too, but seldom as a whole opening.
        const bool rivals =
            best && best->addsUp() &&
            (grouping.upright ? level.fit == Fit::Opening : rank(level) == rank(*best));
        if (rivals && level.entry.puzzle != best->entry.puzzle) {
            const std::string other =
                puzzle::notationOf((better ? *best : level).entry.puzzle->opening);
            doubt((better ? level : *best).entry, {Code::OtherReading, {other}}, passage.line);
        }
        if (better) {
            best = std::move(level);
        }
        if (best->fit == Fit::Opening && !grouping.capacity) {
            return;
        }
    }
}

/// Takes a first row that holds no balls as facts: sizes, a title, or something unknown.
bool takeHeader(Passage& passage) {
    const Tubes& rows = passage.rows;
    const auto isNumber = [](const std::string& cell) {
        return cell.size() < 5 && wholeNumber(cell);
    };
    const auto isWord = [](const std::string& cell) {
        return std::ranges::count_if(cell, isLower) > 2 &&
               readsAsWord(cell.substr(0, cell.find_first_of("0123456789")));
    };
    const bool title = std::ranges::any_of(rows[0], isWord);
    const auto isBall = [&](const std::string& cell) {
        const bool recurs =
            namesColour(cell) || std::ranges::count(std::views::join(rows), cell) > 1;
        return title || (rows[1].size() == 1 && isNumber(rows[1][0]) && rows.back().size() > 1)
                   ? recurs && cell.size() > 2
                   : recurs || isEmptyMark(cell) ||
                         (cell.size() > 2 && rows[1].size() == 1 &&
                          rows[1][0].size() == cell.size());
    };
    if (rows.size() < 2 || std::ranges::all_of(rows[0], isEmptyMark) || passage.columns > 0 ||
        passage.listed ||
        ((rows[0].size() > 4 || !std::ranges::all_of(rows[0], isNumber)) &&
         std::ranges::any_of(rows[0], isBall))) {
        return false;
    }
    for (const std::string& cell : title ? Cells{} : rows[0]) {
        passage.facts.push_back({.values = {cell}, .line = passage.line});
    }
    passage.rows.erase(rows.begin());
    passage.afterGaps.erase(passage.afterGaps.begin(),
                            passage.afterGaps.begin() + (passage.afterGaps.empty() ? 0 : 1));
    return true;
}

std::optional<Interpretation> bestOf(Passage passage, const Context& context) {
    constexpr int kMostHeaderRows = 5;
    std::optional<Interpretation> best;
    compare(best, passage, context);
    for (int rows = 0; rows < kMostHeaderRows && !(best && best->addsUp()) && takeHeader(passage);
         ++rows) {
        compare(best, passage, context);
    }
    return best;
}

} // namespace

std::optional<Interpretation> interpret(const Passage& passage, const Context& context) {
    if (std::ranges::distance(std::views::join(passage.rows)) >
        2 * sort::kMaxTubes * sort::kMaxCapacity) {
        return Interpretation{levelEntry({.tubes = passage.rows, .line = passage.line}, context),
                              Fit::Miss, passage.named ? Evidence::Certain : Evidence::Faint};
    }
    // Prose is passed over before anything is tried on it.
    constexpr int kMostHeaderWords = 12;
    const auto isWide = [](const Cells& row) {
        return row.size() > 2 || (row.size() == 2 && row[1].size() > 3);
    };
    if (!passage.named && std::ranges::count_if(passage.rows, isWide) > 2 &&
        !coloursRecur(passage.rows, kMostHeaderWords)) {
        return std::nullopt;
    }
    auto best = bestOf(passage, context);
    // A "size", a "height" or a call's argument need not be that of the tubes.
    const auto isLoose = [](const Fact& fact) {
        return fact.key == Key::Capacity && lowered(fact.name).find("cap") == std::string::npos;
    };
    if (const auto loose = std::ranges::find_if(passage.facts, isLoose);
        best && best->entry.error && loose != passage.facts.end()) {
        Passage without = passage;
        std::erase_if(without.facts, isLoose);
        if (const auto size = numberOf(loose->values[0]);
            !loose->name.empty() && size > 1 && size <= sort::kMaxCapacity) {
            without.facts.push_back({Key::None, loose->name, loose->values, loose->line});
        }
        const auto other = bestOf(without, context);
        best = other && other->fit <= Fit::Unplayable ? other : best;
    }
    if (best) {
        Entry& entry = best->entry;
        applyFacts(entry, passage.facts);
        if (entry.error && entry.error->code == Code::TubeCountDiffers) {
            entry.puzzle.reset(); // The editor would show nothing wrong with it.
        }
        if (!entry.error && !hasRoom(entry)) {
            entry.doubts.push_back({Code::NoRoomListed});
        }
        if (context.isRuleDoubtful && std::erase(entry.notes, context.ruleReason) > 0) {
            entry.doubts.push_back(context.ruleReason);
        }
    }
    return best;
}

} // namespace marblewise::paste
