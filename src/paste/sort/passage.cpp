#include "paste/sort/passage.h"

#include "paste/ball_names.h"
#include "paste/spelling.h"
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

Entry entryOf(const Grouping& grouping, const Passage& passage, const Context& context) {
    LevelDraft draft{.tubes = grouping.tubes, .line = passage.line, .isUpright = grouping.upright};
    if (grouping.capacity) {
        draft.capacities = {std::to_string(context.options.capacity.value_or(*grouping.capacity))};
    }
    addFacts(draft, passage.facts);
    Entry entry = levelEntry(draft, context);
    int implied = entry.error ? 0 : emptyTubesImplied(entry, passage.facts);
    if (implied == 0 && !entry.error && !hasRoom(entry)) {
        implied = passage.blankRows;
    } else if (passage.blankRows > 0 && !entry.error &&
               std::ranges::count(levelOf(entry).tubes, 0, &sort::Tube::size) + implied == 0) {
        entry.notes.push_back({Code::BlankRowsSkipped});
    }
    if (const int added = implied + context.options.addedTubes; added > 0 && entry.puzzle) {
        auto& level = std::get<sort::Position>(entry.puzzle->opening);
        level.tubes.insert(level.tubes.end(), added, {.capacity = level.capacity});
        if (level.tubeCount() > sort::kMaxTubes) {
            return refusal({Code::TooManyTubes, {level.tubeCount(), sort::kMaxTubes}}, entry.line);
        }
        entry.notes.insert(entry.notes.end(), implied > 0 ? 1 : 0,
                           {Code::EmptyTubesAdded, {implied}});
    }
    if (grouping.upright) {
        entry.notes.push_back({Code::ColumnsAreTubes});
    } else if (grouping.capacity && grouping.tubes.size() != passage.rows.size()) {
        entry.notes.push_back({Code::BallsCutIntoTubes, {*grouping.capacity}});
    }
    entry.lastLine = passage.lastLine;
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

/// Tubes of two, and lines read as columns, fit almost any text, so they must fit well to count.
bool isFarFetched(const Interpretation& level, const Grouping& grouping, const Passage& passage) {
    const int capacity = level.entry.puzzle ? levelOf(level.entry).capacity : 0;
    const bool isDrawn = passage.rows[0].size() > 1 ||
                         joined(passage.rows[0], ' ').find_first_of("._-") != std::string::npos;
    const Fit worst = capacity > 2 && isDrawn ? Fit::HalfPlayed : Fit::Opening;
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
        level.evidence = evidenceFor(level, grouping.tubes, passage, context);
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

/// "Extra" tubes may be among the empty ones that are listed.
void doubtExtraTubes(Entry& entry, const Passage& passage) {
    const auto isEmpty = [](const Cells& row) { return std::ranges::all_of(row, isEmptyMark); };
    const bool listsEmpty = std::ranges::any_of(passage.rows, isEmpty);
    for (const Fact& fact : passage.facts) {
        if (listsEmpty && fact.key == Key::EmptyTubes && contains(lowered(fact.name), "extra") &&
            fact.values[0] != "0") {
            doubt(entry, {Code::LeftUnexplained, {fact.name}}, fact.line);
        }
    }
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
        doubtExtraTubes(entry, passage);
        if (entry.error && entry.error->code == Code::TubeCountDiffers) {
            entry =
                refusal(*entry.error, entry.line); // The editor would show nothing wrong with it.
        }
        if (!entry.error && !hasRoom(entry)) {
            entry.doubts.push_back({Code::NoRoomListed});
        }
    }
    return best;
}

} // namespace marblewise::paste
