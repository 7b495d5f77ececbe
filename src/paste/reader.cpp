#include "paste/reader.h"

#include "paste/plain_text.h"
#include "paste/recognisers.h"
#include "paste/remarks.h"
#include "paste/spelling.h"

#include <QJsonDocument>

namespace marblewise::paste {
namespace {

using Code = Problem::Code;

/// Puzzles that are under a header, in the notation or among tokens.
Candidates valuesIn(std::vector<Line>& lines, const Context& context) {
    const auto first =
        std::ranges::find_if(lines, [](const Line& line) { return !line.text.empty(); });
    const bool opensWithNotation = first != lines.end() && startsNotation(trimmed(first->text));
    Candidates candidates;
    readTables(lines, context, candidates);
    readNotation(lines, candidates);
    const std::size_t inLines = candidates.size();
    Tokens tokens{lines};
    if (const auto line = tokens.lineNestedTooDeep()) {
        candidates = {};
        candidates.add(refusal({Code::NestedTooDeep, {kMaxNesting}}, *line));
        return candidates;
    }
    readQuotedNotation(tokens, candidates);
    readLevelValues(tokens, context, candidates);
    readZumaValues(tokens, context, candidates);
    completeRecords(tokens, candidates);
    if (candidates.size() == inLines && opensWithNotation) {
        for (const Line& line : lines) { // In a list of notation, any other line is an error.
            candidates.add(
                refusal({Code::UnknownGame, {std::string{trimmed(line.text)}}}, line.number),
                line.text.empty() ? Evidence::None : Evidence::Certain);
        }
    } else if (candidates.has(Evidence::Likely)) {
        readStrayZuma(lines, context, candidates);
    } else if (const auto line = tokens.lineOfUnclosedList()) {
        candidates = {};
        candidates.add(refusal({Code::UnclosedList}, *line));
    }
    return candidates;
}

/// Tables, notation and values come first. A later way of reading must have better evidence.
Entries entriesIn(std::string_view text, Comments comments, const Context& context) {
    std::vector<Line> lines = linesOf(text, comments);
    Candidates best = valuesIn(lines, context);
    // The lines of JSON mean nothing.
    const bool readsLines =
        !best.isSettled() && QJsonDocument::fromJson(QByteArrayView{text}.toByteArray()).isNull();
    for (const auto way : {readContestRows, readTubeLines, readBareZuma}) {
        best.replaceIfBetter(readsLines && !best.isSettled() ? way(lines, context) : Candidates{});
    }
    if (context.options.isSelected && !best.hasValid() && !lines.empty()) {
        best.replaceIfBetter(readBallsAlone(lines, context));
    }
    Entries entries = std::move(best).settled(lines, context);
    const auto isMiss = [](const Entries& found) {
        return found.empty() || (found.size() == 1 && found[0].error);
    };
    const auto hasComment = [](const Line& line) { return !line.comment.empty(); };
    if (comments == Comments::Skipped && isMiss(entries) &&
        std::ranges::any_of(lines, hasComment)) {
        // A solution's source often quotes its examples.
        Entries quoted = entriesIn(text, Comments::Read, context);
        return entries.empty() || (!isMiss(quoted) && !entries[0].puzzle) ? quoted : entries;
    }
    return entries;
}

/// Adds to each entry what the lines around it say, and to an error what can be done about it.
Entries annotated(Entries entries, TextLines lines) {
    constexpr std::size_t kLongestSource = 400;
    const auto isDamaged = [](std::string_view line) { return contains(line, kUndecodable); };
    const bool isUtf8 = std::ranges::none_of(lines, isDamaged);
    int lineBefore = 0;
    for (std::size_t at = 0; at < entries.size(); ++at) {
        Entry entry = entries[at];
        takeRemarks(entry, lines, std::exchange(lineBefore, entry.lastLine));
        if (!entry.doubts.empty()) {
            entry.doubtLine = entry.doubtLine > 0 ? entry.doubtLine : entry.line;
            entry.doubtSource = trimmed(lines[entry.doubtLine - 1].substr(0, kLongestSource));
        }
        if (entry.error) {
            const bool hasOtherLines = entries.size() == 1 && !entry.isRecord && lines.size() > 1 &&
                                       entry.lastLine - entry.line + 1 < std::ssize(lines);
            entry.notes.assign(isUtf8 && !hasOtherLines ? 0 : 1,
                               {isUtf8 ? Code::GiveOnlyTheLevel : Code::NotUtf8});
        }
        entries.set(at, std::move(entry));
    }
    return entries;
}

} // namespace

Entries read(std::string_view bytes, const ReadOptions& options, const std::stop_token& stop) {
    const auto text = bytes.size() > kMaxTextBytes
                          ? Problem{Code::TextTooLarge, {static_cast<int>(kMaxTextBytes >> 20)}}
                          : plainText(bytes);
    if (!text) {
        return Entries{refusal(text.error(), 0)};
    }

    const Context context = contextOf(*text, options, stop);
    Entries entries = entriesIn(*text, Comments::Skipped, context);
    if (const std::string_view all = trimmed(*text); entries.empty()) {
        entries.add(refusal(all.empty() || contains(all, "\n")
                                ? Problem{Code::NoPuzzleFound}
                                : Problem{Code::UnknownGame, {std::string{all}}},
                            0));
    }
    return reconciled(annotated(std::move(entries), split(*text, '\n')), stop);
}

} // namespace marblewise::paste
