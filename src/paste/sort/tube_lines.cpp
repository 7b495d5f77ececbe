#include "paste/ball_names.h"
#include "paste/recognisers.h"
#include "paste/sort/passage.h"
#include "paste/sort/slots.h"
#include "paste/sort/tube_rows.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

using Kind = TubeRow::Kind;
using RowSpan = std::span<const TubeRow>;

bool isTube(const TubeRow& row) {
    return row.kind == Kind::Tube;
}

bool holdsBalls(const TubeRow& row) {
    return isTube(row) && !std::ranges::all_of(row.cells, isEmptyMark);
}

Passage passageOf(RowSpan rows) {
    Passage passage{.listed = true};
    std::size_t width = 0;
    for (const TubeRow& row : rows) {
        if (isTube(row) || (row.kind == Kind::Ruling && trimmed(row.text).size() == width)) {
            passage.line = passage.rows.empty() ? row.line : passage.line;
            passage.lastLine = row.line;
            passage.afterGaps.push_back(row.afterGap ||
                                        (&row != rows.data() && !isTube((&row)[-1])));
            passage.listed = passage.listed && row.number;
            width = std::max(width, row.cells.size() == 1 ? row.cells[0].size() : row.cells.size());
            passage.rows.push_back(row.cells);
        } else if (row.kind == Kind::Columns) {
            passage.columns = static_cast<int>(std::ranges::count(row.cells, Key::Tube, keyOf));
        }
        passage.named = passage.named || row.labelled || row.kind == Kind::Columns;
        passage.blankRows += row.kind == Kind::Blank && !passage.rows.empty() ? 1 : 0;
        if (row.fact && (row.fact->key != Key::Arguments || passage.rows.empty())) {
            passage.facts.push_back(*row.fact);
            passage.facts.back().tube =
                isTube(row) ? std::optional<int>{passage.rows.size() - 1} : std::nullopt;
        }
    }
    constexpr int kMostLinesAway = 4; // Prose and code further off are about something else.
    std::erase_if(passage.facts, [&](const Fact& fact) {
        return (fact.values[0] == "true" || fact.key == Key::None || fact.key == Key::Arguments) &&
               std::max(passage.line - fact.line, fact.line - passage.lastLine) > kMostLinesAway;
    });
    return passage;
}

/// Whether the rows make a level that someone would want solved.
bool standsAlone(RowSpan rows, const Context& context) {
    const bool may = rows.size() < 3 * sort::kMaxTubes && std::ranges::count_if(rows, isTube) > 1;
    const auto level = may ? interpret(passageOf(rows), context) : std::nullopt;
    // The last position of a printed solution is won.
    return level && (level->addsUp() ||
                     (level->fit == Fit::Unplayable && hasRoom(level->entry) &&
                      std::ranges::count_if(rows, holdsBalls) > 1 && isWon(levelOf(level->entry))));
}

bool partsGroups(const TubeRow& before, const TubeRow& row) {
    return row.afterGap || (isTube(before) && row.kind == Kind::Title) ||
           (row.kind != before.kind &&
            (before.kind == Kind::Ruling || before.kind == Kind::Blank)) ||
           (row.number && before.number && row.number < before.number);
}

void addLevel(const Passage& passage, const Context& context, Candidates& candidates,
              Evidence least = Evidence::Faint) {
    if (auto level = passage.rows.empty() ? std::nullopt : interpret(passage, context);
        level && level->evidence >= least) {
        candidates.add(std::move(level->entry), level->evidence);
    }
}

/// A gap or a title ends a level only if the counts agree, since one level may have gaps too.
Candidates levelsIn(RowSpan rows, const Context& context) {
    constexpr int kMostRowsBetween = 8;
    Candidates candidates;
    auto begin = rows.begin();
    auto next = begin; // The end of the last group with tubes.
    for (auto at = begin, end = begin; at != rows.end() && !context.stop.stop_requested();
         at = end) {
        end = std::ranges::next(std::adjacent_find(at, rows.end(), partsGroups), 1, rows.end());
        const RowSpan soFar{begin, next};
        const bool titled = next->kind == Kind::Title && soFar.size() > 2;
        if (std::any_of(at, end, holdsBalls) && !soFar.empty() &&
            (std::find_if(next, end, isTube) - next > kMostRowsBetween ||
             (titled && isTube(soFar.back()) && !holdsBalls(soFar.back())) ||
             standsAlone(soFar, context) ||
             ((standsAlone({next, end}, context) ||
               (titled && std::count_if(at, end, isTube) > 1)) &&
              !standsAlone({begin, end}, context)))) {
            addLevel(passageOf(soFar), context, candidates);
            begin = next;
        }
        next = std::any_of(at, end, isTube) ? end : next;
    }
    addLevel(passageOf({begin, rows.end()}), context, candidates);
    return candidates;
}

Candidates oneLineLevels(RowSpan rows, const Context& context) {
    constexpr int kMostOthers = 32;
    Candidates candidates;
    Passage passage;
    // Among many other lines of data, one may be a level by chance.
    std::ptrdiff_t others = 0;
    for (auto row = rows.begin();
         row != rows.end() && row - rows.begin() < 4 * std::ssize(candidates) + kMostOthers;
         ++row) {
        if (row->fact && passage.facts.size() < kMostOthers) {
            passage.facts.push_back(*row->fact);
        }
        passage.rows = context.stop.stop_requested() ? Tubes{} : rowsOfLine(row->source);
        passage.line = passage.lastLine = row->line;
        addLevel(passage.rows.size() > 2 ? passage : Passage{}, context, candidates,
                 rows.size() > 2 ? Evidence::Likely : Evidence::Faint);
        others += isTube(*row) || std::ranges::none_of(row->source, isLower) ? 1 : 0;
    }
    return std::ssize(candidates) * 2 >= others ? std::move(candidates) : Candidates{};
}

} // namespace

Candidates readTubeLines(std::span<const Line> lines, const Context& context) {
    std::vector<TubeRow> rows = tubeRowsOf(lines, context.stop);
    const Cells labels = repeatedLabelsOf(rows);
    const std::vector<TubeRow> plain =
        arranged(labels.empty() ? std::exchange(rows, {}) : rows, {});
    Candidates best = levelsIn(plain, context);
    for (const std::string& label : labels) {
        best.replaceIfBetter(best.isSettled() ? Candidates{}
                                              : levelsIn(arranged(rows, label), context));
    }
    best.replaceIfBetter(best.isSettled() ? Candidates{} : oneLineLevels(plain, context));
    return best;
}

Candidates readBallsAlone(std::span<const Line> lines, const Context& context) {
    const std::array<bool (*)(std::string_view), 3> kindsOfBall{
        namesColour, [](std::string_view word) { return word.size() == 1 && !isDigit(word[0]); },
        [](std::string_view word) { return wholeNumber(word).has_value(); }};
    Candidates best;
    for (const auto isBall : kindsOfBall) {
        Passage passage{.line = lines.front().number, .lastLine = lines.back().number};
        for (const Line& line : lines) {
            const std::string words = spacedWords(line.text);
            Cells balls;
            for (const std::string_view word : split(words, ' ')) {
                balls.insert(balls.end(), isBall(word) ? 1 : 0, std::string{word});
            }
            passage.rows.insert(passage.rows.end(), balls.empty() ? 0 : 1, balls);
        }
        if (auto level = passage.rows.empty() ? std::nullopt : interpret(passage, context);
            level && !level->entry.error && best.size() == 0) {
            doubt(level->entry, {Problem::Code::NotNamedAsPuzzle}, passage.line);
            best.add(std::move(level->entry));
        }
    }
    return best;
}

} // namespace marblewise::paste
