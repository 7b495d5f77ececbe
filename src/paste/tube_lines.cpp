#include "base/text.h"
#include "paste/ball_names.h"
#include "paste/recognisers.h"
#include "paste/tube_rows.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

using Kind = TubeRow::Kind;
using Rows = std::span<const TubeRow>;

bool isTube(const TubeRow& row) {
    return row.kind == Kind::Tube;
}

bool holdsBalls(const TubeRow& row) {
    return isTube(row) && !std::ranges::all_of(row.cells, isEmptyMark);
}

Passage passageOf(Rows rows) {
    constexpr int kMostLinesAway = 4;
    Passage passage{.listed = true};
    std::size_t width = 0;
    bool gap = false;
    for (const TubeRow& row : rows) {
        gap = gap || row.afterGap || !isTube(row);
        if (isTube(row) || (row.kind == Kind::Ruling && trimmed(row.text).size() == width)) {
            passage.line = passage.rows.empty() ? row.line : passage.line;
            passage.lastLine = row.line;
            passage.named = passage.named || row.labelled;
            passage.listed = passage.listed && row.number;
            passage.afterGaps.push_back(std::exchange(gap, false));
            width = std::max(width, row.cells.size() == 1 ? row.cells[0].size() : row.cells.size());
            passage.rows.push_back(row.cells);
        } else if (row.kind == Kind::Columns) {
            passage.upright = passage.named = true;
            passage.facts.push_back(
                {Key::TubeCount,
                 "",
                 {std::to_string(std::ranges::count(row.cells, Key::Tube, keyOf))},
                 row.line});
        }
        passage.blankRows += row.kind == Kind::Blank && !passage.rows.empty() ? 1 : 0;
        if (row.fact && (row.fact->name != "pour" || passage.rows.size() < 3)) {
            passage.facts.push_back(*row.fact);
            if (holdsBalls(row) || row.labelled) {
                passage.facts.back().tube = static_cast<int>(passage.rows.size()) - 1;
            }
        }
    }
    // Prose further off is about something else.
    std::erase_if(passage.facts, [&](const Fact& fact) {
        return (fact.values == Cells{"true"} || fact.name.empty()) && fact.key != Key::TubeCount &&
               (fact.line < passage.line - kMostLinesAway ||
                fact.line > passage.lastLine + kMostLinesAway);
    });
    return passage;
}

/// Whether the rows make a level that someone would want solved.
bool standsAlone(Rows rows, const Context& context) {
    constexpr std::size_t kMostRows = 4 * sort::kMaxTubes;
    const auto reading = rows.size() < kMostRows && std::ranges::count_if(rows, isTube) > 1
                             ? readingOf(passageOf(rows), context)
                             : std::nullopt;
    return reading && reading->addsUp();
}

bool startsGroup(Rows rows, std::size_t at) {
    const TubeRow& row = rows[at];
    const TubeRow& before = rows[at - 1];
    return row.afterGap || (isTube(before) && row.kind == Kind::Title) ||
           (row.kind != before.kind &&
            (before.kind == Kind::Ruling || before.kind == Kind::Blank)) ||
           (row.number && before.number && row.number < before.number);
}

void addLevel(const Passage& passage, const Context& context, Findings& findings) {
    auto reading = passage.rows.empty() ? std::nullopt : readingOf(passage, context);
    if (reading && (reading->addsUp() || passage.named || !holdZumaCases(passage.rows))) {
        findings.add(std::move(reading->entry), reading->evidence, passage.lastLine);
    }
}

/// A gap or a title ends a level only if the counts agree, since one level may have gaps too.
Findings levelsIn(Rows rows, const Context& context) {
    Findings findings;
    std::size_t begin = 0;
    std::size_t next = 0; // Where the rows after the last tube start to belong to the next level.
    int filled = 0;
    for (std::size_t at = 0, end = 0; at < rows.size() && !context.stop.stop_requested();
         at = end) {
        for (end = at + 1; end < rows.size() && !startsGroup(rows, end);) {
            ++end;
        }
        const Rows group = rows.subspan(at, end - at);
        const bool fills = std::ranges::any_of(group, holdsBalls);
        // Empty tubes and settings belong to the level before them, unless a title comes between.
        if (!fills) {
            const bool follows =
                std::ranges::any_of(group, isTube) ||
                (next == at && (group[0].kind != Kind::Title || !group[0].afterGap) &&
                 keyOf(group[0].label) != Key::Case && group[0].kind != Kind::Columns &&
                 !group[0].afterGap);
            next = follows ? end : next;
            continue;
        }
        const Rows soFar = rows.subspan(begin, next - begin);
        const bool titled = rows[next].kind == Kind::Title;
        const bool closed =
            titled && soFar.size() > 2 && isTube(soFar.back()) && !holdsBalls(soFar.back());
        const Rows following = rows.subspan(next, end - next);
        if (filled > 0 && (closed || standsAlone(soFar, context) ||
                           ((standsAlone(following, context) ||
                             (titled && soFar.size() > 2 && group.size() > 2)) &&
                            !standsAlone(rows.subspan(begin, end - begin), context)))) {
            addLevel(passageOf(soFar), context, findings);
            begin = next;
        }
        ++filled;
        next = end;
    }
    if (filled > 0) {
        addLevel(passageOf(rows.subspan(begin)), context, findings);
    }
    return findings;
}

Findings oneLineLevels(Rows rows, const Context& context) {
    constexpr std::size_t kMostFacts = 32;
    Findings findings;
    std::vector<Fact> facts;
    for (const TubeRow& row : rows) {
        if (row.fact) {
            facts.erase(facts.begin(), facts.begin() + (facts.size() == kMostFacts ? 1 : 0));
            facts.push_back(*row.fact);
        }
        Passage passage = context.stop.stop_requested() ? Passage{} : passageOfLine(row.source);
        passage.line = passage.lastLine = row.line;
        passage.facts = facts;
        if (passage.rows.size() > 2) {
            addLevel(passage, context, findings);
        }
    }
    return findings;
}

} // namespace

Findings readTubeLines(std::span<const Line> lines, const Context& context) {
    const std::vector<TubeRow> rows = tubeRowsOf(lines, context.stop);
    Findings best = levelsIn(arranged(rows, {}), context);
    const auto consider = [&](Findings other) {
        if (other.beats(best)) {
            best = std::move(other);
        }
    };
    for (const std::string& label : repeatedLabelsOf(rows)) {
        if (!best.isSettled()) {
            consider(levelsIn(arranged(rows, label), context));
        }
    }
    if (!best.isSettled()) {
        consider(oneLineLevels(rows, context));
    }
    return best;
}

} // namespace marblewise::paste
