#include "paste/pattern.h"
#include "paste/recognisers.h"
#include "paste/spelling.h"
#include "paste/zuma/zuma_values.h"
#include "sort/notation.h"
#include "zuma/notation.h"

namespace marblewise::paste {
namespace {

/// A line that starts with the notation is all notation, but for an expected answer.
Entry wholeLine(const Line& line) {
    const std::string_view text = trimmed(line.text);
    const std::size_t gap = text.find_first_of(text.starts_with(zuma::kPrefix) ? " \t,;" : " \t;");
    const auto answer = gap == text.npos || text[gap - 1] == ','
                            ? std::nullopt
                            : answerInComment(text.substr(gap + 1));
    Entry entry = notationEntry(answer ? text.substr(0, gap) : text, line.number);
    entry.expected = answer ? answer : answerInComment(line.comment);
    return entry;
}

void addQuotations(const Line& line, Candidates& candidates) {
    const std::string_view text = line.text;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!startsNotation(text.substr(at)) || (at > 0 && isAlphanumeric(text[at - 1]))) {
            continue;
        }
        const bool isZuma = text.substr(at).starts_with(zuma::kPrefix);
        std::string_view word = text.substr(at, text.find_first_of(" \t\"'`|;)]<", at) - at);
        at += word.size();
        word = word.substr(0, isZuma ? word.find(',') : word.npos);
        word = word.substr(0, word.find_last_not_of(".,*") + 1 +
                                  (word.find("/*") != word.npos ? 1 : 0));
        if (word.find(isZuma ? '/' : ',') != word.npos && word != "zuma:ROW/HAND") {
            Entry entry = notationEntry(word, line.number);
            const Evidence evidence = entry.error ? Evidence::Likely : Evidence::Certain;
            candidates.add(std::move(entry), evidence);
        }
    }
}

} // namespace

bool startsNotation(std::string_view text) {
    return text.starts_with(zuma::kPrefix) || text.starts_with(sort::kPrefix);
}

Entry notationEntry(std::string_view notation, int line) {
    auto position = puzzle::parsePosition(notation);
    if (position) {
        return {.puzzle = puzzle::Puzzle{std::move(*position)}, .line = line, .isRecord = true};
    }
    Entry entry{.error = position.error(),
                .line = line,
                .isRecord = true,
                .refusedNotation = std::string{notation}};
    if (notation.starts_with(sort::kPrefix)) {
        if (auto draft = sort::parseDraft(notation.substr(sort::kPrefix.size()))) {
            entry.puzzle = puzzle::Puzzle{std::move(*draft)};
        }
    }
    return entry;
}

void readNotation(std::span<Line> lines, Candidates& candidates) {
    static const Pattern inJson{R"("\s*+:\s*+"(?:zuma|sort):[^"\s]++")"};
    for (Line& line : lines) {
        const std::size_t before = candidates.size();
        const std::string_view text = trimmed(line.text);
        const bool several = text.find(" zuma:") != text.npos || text.find(" sort:") != text.npos;
        if (startsNotation(text) && !several) {
            candidates.add(wholeLine(line));
        } else if (!(contains(text, "\"zuma:") || contains(text, "\"sort:")) || !inJson(text)) {
            addQuotations(line, candidates);
        }
        if (candidates.size() > before) {
            line.text = {};
        }
    }
}

void readQuotedNotation(Tokens& tokens, Candidates& candidates) {
    for (int at = 0; at < tokens.size(); ++at) {
        if (tokens.are(at, "s") && startsNotation(tokens[at].text)) {
            candidates.add(notationEntry(tokens[at].text, tokens[at].line), Evidence::Certain, at);
            tokens.hide(at, at + 1);
        }
    }
}

} // namespace marblewise::paste
