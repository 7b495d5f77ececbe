#include "paste/reader.h"

#include "base/text.h"
#include "paste/context.h"
#include "paste/plain_text.h"
#include "paste/recognisers.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

using Code = Problem::Code;

/// Puzzles that are in the notation, under a header or among tokens.
Candidates valuesIn(std::vector<Line>& lines, const Context& context) {
    const auto first =
        std::ranges::find_if(lines, [](const Line& line) { return !line.text.empty(); });
    const std::string_view opening = first == lines.end() ? "" : trimmed(first->text);
    Candidates candidates;
    readNotation(lines, candidates);
    const std::size_t inNotation = candidates.size();
    readTables(lines, context, candidates);
    Tokens tokens{lines};
    if (const auto line = tokens.lineNestedTooDeep()) {
        candidates = {};
        candidates.add(refusal({Code::NestedTooDeep, {kMaxNesting}}, *line));
        return candidates;
    }
    readLevelValues(tokens, context, candidates);
    readZumaValues(tokens, context, candidates);
    if (candidates.size() == inNotation &&
        (opening.starts_with("zuma:") || opening.starts_with("sort:"))) {
        for (const Line& line : lines) { // In a list of notation, any other line is an error.
            if (!line.text.empty()) {
                candidates.add(
                    refusal({Code::UnknownGame, {std::string{trimmed(line.text)}}}, line.number));
            }
        }
    } else if (candidates.has(Evidence::Likely)) {
        readStrayZuma(lines, candidates);
    } else if (const auto line = tokens.lineOfUnclosedList()) {
        // A text with no "]" at all may draw its tubes as "[RGB", so the error is less certain.
        const bool closes = std::ranges::any_of(
            lines, [](const Line& each) { return each.text.find(']') != each.text.npos; });
        candidates = {};
        candidates.add(refusal({Code::UnclosedList}, *line),
                       closes ? Evidence::Certain : Evidence::Possible);
    }
    return candidates;
}

/// Notation, tables and named values come first. A later way of reading must have better evidence.
Entries entriesIn(std::vector<Line> lines, const Context& context) {
    Candidates best = valuesIn(lines, context);
    for (const auto way : {readContestRows, readTubeLines, readBareZuma}) {
        best.replaceIfBetter(best.has(Evidence::Certain) ? Candidates{} : way(lines, context));
    }
    return std::move(best).settled(lines, context);
}

Entries entriesIn(std::string_view text, const Context& context) {
    std::vector<Line> lines = linesOf(text, Comments::Skipped);
    const bool commented =
        std::ranges::any_of(lines, [](const Line& line) { return !line.comment.empty(); });
    Entries entries = entriesIn(std::move(lines), context);
    const auto isMiss = [](const Entries& found) {
        return found.empty() || (found.size() == 1 && found[0].error);
    };
    if (commented && isMiss(entries)) { // A solution's source often quotes its examples.
        Entries quoted = entriesIn(linesOf(text, Comments::Read), context);
        return entries.empty() || (!isMiss(quoted) && !entries[0].puzzle) ? quoted : entries;
    }
    return entries;
}

Entries withSources(Entries entries, std::string_view text) {
    constexpr std::size_t kLongestSource = 400;
    const std::vector<std::string_view> lines = split(text, '\n');
    Entries quoted;
    while (!entries.empty()) {
        Entry entry = entries.takeFirst();
        if (!entry.doubts.empty()) {
            entry.doubtLine = entry.doubtLine > 0 ? entry.doubtLine : entry.line;
            entry.doubtSource = trimmed(lines[entry.doubtLine - 1].substr(0, kLongestSource));
        }
        quoted.add(std::move(entry));
    }
    return quoted;
}

} // namespace

Entries read(std::string_view bytes, const ReadOptions& options, const std::stop_token& stop) {
    if (bytes.size() > kMaxTextBytes) {
        return Entries{refusal({Code::TextTooLarge, {static_cast<int>(kMaxTextBytes >> 20)}}, 0)};
    }
    const auto text = plainText(bytes);
    if (!text) {
        return Entries{refusal(text.error(), 0)};
    }
    Context context = contextOf(*text, options, stop);
    Entries entries = entriesIn(*text, context);
    if (takeRuleFromCounts(context, entries)) {
        entries = entriesIn(*text, context);
    }
    if (entries.empty()) {
        const std::string_view all = trimmed(*text);
        const bool oneLine = !all.empty() && all.find('\n') == all.npos;
        return Entries{refusal(oneLine ? Problem{Code::UnknownGame, {std::string{all}}}
                                       : Problem{Code::NoPuzzleFound},
                               0)};
    }
    return withSources(std::move(entries), *text);
}

} // namespace marblewise::paste
