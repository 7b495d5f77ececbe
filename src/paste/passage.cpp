#include "paste/passage.h"

#include "base/text.h"
#include "paste/ball_names.h"
#include "sort/counts.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

using Code = Problem::Code;

/// The facts that give a level's size, as a draft takes them. The last of a kind holds.
LevelDraft draftOf(const Passage& passage, Tubes tubes) {
    LevelDraft draft{.tubes = std::move(tubes), .line = passage.line};
    Cells ofEach;
    for (const Fact& fact : passage.facts) {
        if (fact.key == Key::Capacity && fact.tube) {
            ofEach.push_back(fact.values[0]);
        } else if (fact.key == Key::Capacity) {
            draft.capacities = fact.values;
        } else if (fact.key == Key::Rule) {
            draft.rule = fact.values[0];
        } else if (fact.key == Key::EmptyTubes) {
            draft.emptyTubes = numberOf(fact.values[0]).value_or(0);
        }
    }
    if (!ofEach.empty() && ofEach.size() < draft.tubes.size() && draft.capacities.size() == 1) {
        ofEach.assign(draft.tubes.size(), draft.capacities[0]);
        for (const Fact& fact : passage.facts) {
            if (fact.key == Key::Capacity && fact.tube && fact.tube < std::ssize(ofEach)) {
                ofEach[*fact.tube] = fact.values[0];
            }
        }
    }
    draft.capacities = ofEach.empty() ? draft.capacities : ofEach;
    return draft;
}

/// Sets the stated numbers against the level. Gives the number of empty tubes that they add.
int checkNumbers(Entry& entry, const Passage& passage) {
    const sort::Position level = levelOf(entry);
    const int listed = level.tubeCount();
    const auto empty = static_cast<int>(std::ranges::count(level.tubes, 0, &sort::Tube::size));
    const auto isBare = [](const Fact& fact) { return fact.key == Key::None && fact.name.empty(); };
    const bool alone = std::ranges::count_if(passage.facts, isBare) == 1;
    // Each size explains one number. A lone number over full tubes is not their capacity.
    std::vector<int> sizes{listed, listed - empty, empty,
                           static_cast<int>(talliesOf(level).size())};
    sizes.resize(empty > 0 || sizes[3] != listed ? 4 : 2);
    sizes.push_back(alone && !hasRoom(entry) ? 0 : level.capacity);
    int missing = 0;
    for (const Fact& fact : passage.facts) {
        if (!isBare(fact) && fact.key != Key::TubeCount) {
            continue;
        }
        const int count = wholeNumber(fact.values[0]).value_or(-1);
        const auto size = std::ranges::find(sizes, count);
        if (size != sizes.end() && (isBare(fact) || count == listed || count == listed - empty)) {
            *size = isBare(fact) ? 0 : *size;
        } else if (missing > 0 && (count == missing || count == listed + missing)) {
            continue;
        } else if (empty == 0 && missing == 0 && count > 0 && count <= 2 * listed + 2 &&
                   (count > listed || (!alone && isBare(fact)))) {
            missing = count > listed ? count - listed : count;
        } else if (alone && count >= 0 && count <= sort::kMaxTubes && fact.line <= passage.line) {
            entry = refusal({Code::TubeCountDiffers, {count, listed}}, entry.line);
        } else {
            doubt(entry,
                  {Code::LeftUnexplained, {std::string{trimmed(fact.name + ' ' + fact.values[0])}}},
                  fact.line);
        }
    }
    return missing == 0 && !entry.error && !hasRoom(entry) ? passage.blankRows : missing;
}

Entry entryOf(const Grouping& grouping, const Passage& passage, Context context) {
    LevelDraft draft = draftOf(passage, grouping.tubes);
    if (grouping.capacity && draft.capacities.empty()) {
        draft.capacities = {std::to_string(context.options.capacity.value_or(*grouping.capacity))};
    }
    if (grouping.note == Problem{Code::ColumnsAreTubes}) {
        context.order = context.order.value_or(Order::TopFirst);
    }
    Entry entry = levelEntry(draft, context);
    if (const int missing = entry.error ? 0 : checkNumbers(entry, passage); missing > 0) {
        draft.emptyTubes = missing;
        Entry fuller = levelEntry(std::move(draft), context);
        fuller.notes.push_back({Code::EmptyTubesAdded, {missing}});
        fuller.doubts = std::move(entry.doubts);
        fuller.doubtLine = entry.doubtLine;
        entry = std::move(fuller);
    } else if (!entry.error && passage.blankRows > 0 &&
               std::ranges::count(levelOf(entry).tubes, 0, &sort::Tube::size) == 0) {
        entry.notes.push_back({Code::BlankRowsSkipped});
    }
    if (grouping.note) {
        entry.notes.push_back(*grouping.note);
    }
    return entry;
}

void measure(Reading& reading) {
    const sort::Position& level = levelOf(reading.entry);
    const std::vector<Tally> tallies = talliesOf(level);
    int balls = 0;
    for (const Tally& tally : tallies) {
        const int over = tally.count % level.capacity;
        const int under = level.capacity - over;
        reading.slips += tally.count < level.capacity ? under : std::min(over, under);
        balls += tally.count;
    }
    if (std::ranges::none_of(level.tubes, [](const sort::Tube& tube) { return tube.size() > 1; })) {
        reading.fit = Fit::Miss; // The text was cut up in the wrong places.
    } else if (reading.entry.error) {
        reading.fit = reading.slips * 3 <= balls ? Fit::NearMiss : Fit::Miss;
    } else if (!hasRoom(reading.entry) || isWon(level) || level.tubeCount() < 3 ||
               tallies.size() < 2) {
        reading.fit = Fit::Unplayable;
    } else {
        reading.fit = looksHalfPlayed(level) ? Fit::HalfPlayed : Fit::Opening;
    }
}

Evidence evidenceFor(const Reading& reading, const Tubes& tubes, const Passage& passage) {
    const auto anyCell = [&](auto test) {
        return std::ranges::any_of(std::views::join(tubes), test);
    };
    const bool spelt = std::ranges::count_if(std::views::join(tubes), namesColour) > 3;
    const bool marked = anyCell(isEmptyMark) || std::ranges::any_of(tubes, &Cells::empty);
    const bool inWords = anyCell([](const std::string& cell) { return isAlphanumeric(cell[0]); });
    const Tubes slots = unpacked(tubes);
    const bool even = std::ranges::count(slots, slots[0].size(), &Cells::size) == std::ssize(slots);
    if (passage.named || (reading.fit == Fit::NearMiss && (spelt || (marked && inWords)))) {
        return Evidence::Certain;
    }
    if (reading.addsUp()) {
        const int capacity = levelOf(reading.entry).capacity;
        const bool usual =
            reading.fit == Fit::Opening || marked || (capacity < 6 && !passage.facts.empty());
        return spelt || (usual && inWords && capacity > 2) ? Evidence::Certain : Evidence::Likely;
    }
    // Lines of one length, or with an empty one, are tubes sooner than Zuma's rows and hands.
    const bool tubeLike =
        tubes.size() > 2 ? marked || even : tubes[0].size() > 2 && reading.fit == Fit::Unplayable;
    if (reading.fit == Fit::Unplayable && spelt) {
        return Evidence::Likely;
    }
    return tubeLike && !passage.listed ? Evidence::Possible : Evidence::Faint;
}

Reading weighed(const Grouping& grouping, const Passage& passage, const Context& context) {
    Reading reading{entryOf(grouping, passage, context)};
    // A "size", a "height" or a call's argument need not be that of the tubes.
    const auto isLoose = [](const Fact& fact) {
        return fact.key == Key::Capacity && lowered(fact.name).find("cap") == std::string::npos;
    };
    if (const auto loose = std::ranges::find_if(passage.facts, isLoose);
        reading.entry.error && loose != passage.facts.end()) {
        Passage without = passage;
        std::erase_if(without.facts, isLoose);
        if (Entry entry = entryOf(grouping, without, context); !entry.error) {
            reading.entry = std::move(entry);
            if (!loose->name.empty()) {
                doubt(reading.entry, {Code::LeftUnexplained, {loose->name}}, loose->line);
            }
        }
    }
    if (reading.entry.puzzle) {
        measure(reading);
    }
    reading.evidence = evidenceFor(reading, grouping.tubes, passage);
    return reading;
}

/// Sets the readings of all groupings against the best so far.
void compare(std::optional<Reading>& best, const Passage& passage, const Context& context) {
    const auto rank = [](const Reading& reading) {
        return std::tuple{reading.fit, reading.entry.doubts.size(),
                          reading.fit == Fit::NearMiss ? reading.slips : 0};
    };
    bool plainest = true;
    for (const Grouping& grouping : groupingsOf(passage)) {
        const bool given =
            std::exchange(plainest, false) && !best && (passage.named || passage.listed);
        if (grouping.tubes.empty() || (!given && !coloursRecur(grouping.tubes))) {
            continue;
        }
        Reading reading = weighed(grouping, passage, context);
        const bool better = !best || rank(reading) < rank(*best);
        if (best && best->addsUp() && reading.addsUp() && reading.fit <= best->fit &&
            reading.entry.puzzle->opening != best->entry.puzzle->opening) {
            const std::string other =
                puzzle::notationOf((better ? *best : reading).entry.puzzle->opening);
            doubt((better ? reading : *best).entry, {Code::OtherReading, {other}}, passage.line);
        }
        if (better) {
            best = std::move(reading);
        }
        if (best->fit == Fit::Opening && !grouping.note) {
            return;
        }
    }
}

/// Takes a first or last row that holds no balls as facts: sizes, a title, or something unknown.
bool takeOuterRow(Passage& passage, bool first) {
    Tubes& rows = passage.rows;
    const std::size_t at = first ? 0 : rows.size() - 1;
    if (rows.size() < 2 || rows[at].empty() || passage.upright) {
        return false;
    }
    const Cells row = rows[at];
    const bool numbers =
        row.size() < 5 &&
        std::ranges::all_of(
            row, [](const std::string& cell) { return cell.size() < 5 && wholeNumber(cell); });
    const bool title = std::ranges::any_of(row, [](const std::string& cell) {
        return std::ranges::count_if(cell, isLower) > 2 &&
               readsAsWord(spacedWords(cell).substr(0, 3));
    });
    const auto isBall = [&](const std::string& cell) {
        const Cells& next = rows[first ? 1 : at - 1];
        return isEmptyMark(cell) || namesColour(cell) ||
               std::ranges::count(std::views::join(rows), cell) > 1 ||
               (!title && cell.size() > 2 && next.size() == 1 && next[0].size() == cell.size());
    };
    if (!numbers && (passage.listed || std::ranges::any_of(row, isBall))) {
        return false;
    }
    for (const std::string& cell : title ? Cells{} : row) {
        passage.facts.push_back(
            {.values = {cell}, .line = first ? passage.line : passage.lastLine});
    }
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(at));
    if (!passage.afterGaps.empty()) {
        passage.afterGaps.erase(passage.afterGaps.begin() + static_cast<std::ptrdiff_t>(at));
    }
    return true;
}

void addClaims(Entry& entry, const Passage& passage) {
    for (const Fact& fact : passage.facts) {
        if (fact.key == Key::Expected || fact.key == Key::Output) {
            (fact.key == Key::Expected ? entry.expected : entry.output) = answerOf(fact.values[0]);
        }
    }
    entry.expected = entry.expected ? entry.expected : std::exchange(entry.output, {});
}

} // namespace

std::optional<Reading> readingOf(Passage passage, const Context& context) {
    constexpr int kMostHeaderRows = 5;
    constexpr std::ptrdiff_t kMostCells = 2 * sort::kMaxTubes * sort::kMaxCapacity;
    if (std::ranges::distance(std::views::join(passage.rows)) > kMostCells) {
        passage.rows.resize(std::min<std::size_t>(passage.rows.size(), kMostCells));
        return Reading{levelEntry(draftOf(passage, passage.rows), context), Fit::Miss,
                       passage.named ? Evidence::Certain : Evidence::Faint};
    }
    std::optional<Reading> best;
    const auto found = [&] { return best && best->addsUp(); };
    for (int ends = 0; ends < 2 && !found() && (ends == 0 || takeOuterRow(passage, false));
         ++ends) {
        Passage rest = passage;
        for (int rows = 0;
             rows <= kMostHeaderRows && !found() && (rows == 0 || takeOuterRow(rest, true));
             ++rows) {
            compare(best, rest, context);
        }
    }
    if (best && !best->entry.error) {
        applyRuleFacts(best->entry, passage.facts);
        if (!hasRoom(best->entry)) {
            best->entry.doubts.push_back({Code::NoRoomListed});
        }
        if (context.isRuleDoubtful && std::erase(best->entry.notes, context.ruleReason) > 0) {
            best->entry.doubts.push_back(context.ruleReason);
        }
    }
    if (best) {
        addClaims(best->entry, passage);
    }
    return best;
}

} // namespace marblewise::paste
