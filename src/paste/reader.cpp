#include "paste/reader.h"

#include "base/text.h"
#include "paste/plain_text.h"
#include "paste/recognisers.h"
#include "paste/vocabulary.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

using Code = Problem::Code;

std::optional<Order> orderStatedIn(std::string_view text) {
    std::string words = lowered(text);
    std::ranges::replace_if(words, [](char symbol) { return symbol == '-' || symbol == '_'; }, ' ');
    const auto says = [&](const std::string& one, const std::string& other) {
        return words.find(one + " to " + other) != words.npos ||
               words.find(one + " first") != words.npos;
    };
    // A switch such as "top_first": false says the opposite of its name.
    const bool denied = words.find("false") != words.npos;
    const bool top = says("top", "bottom");
    if (denied || top == says("bottom", "top")) {
        return std::nullopt;
    }
    return top ? Order::TopFirst : Order::BottomFirst;
}

/// In a list of notation, any other line is a slip.
Entries slipsIn(std::span<const Line> lines) {
    Entries slips;
    for (const Line& line : lines) {
        if (!line.text.empty()) {
            slips.add(refusal({Code::UnknownGame, {std::string{trimmed(line.text)}}}, line.number));
        }
    }
    return slips;
}

/// A spreadsheet may quote every cell, and then any two neighbours look like a row and a hand.
Entries quotedLevelsIn(std::span<const Line> lines, const Tokens& tokens, const Context& context) {
    if (!tokens.has(Token::Kind::String) || tokens.has(Token::Kind::Open) ||
        tokens.has(Token::Kind::Binder)) {
        return {};
    }
    Entries levels = readTubeLines(lines, context);
    const bool isValid =
        std::ranges::any_of(levels.all(), [](const Entry& level) { return !level.error; });
    return isValid || keyOf(tokens[0].text) == Key::Tube ? levels : Entries{};
}

/// Forms that name themselves come first; bare lines are what is left.
Entries entriesIn(std::vector<Line> lines, const Context& context) {
    const auto first =
        std::ranges::find_if(lines, [](const Line& line) { return !line.text.empty(); });
    const std::string_view opening = first == lines.end() ? "" : trimmed(first->text);
    Entries entries = readNotation(lines);
    const std::size_t inNotation = entries.size();
    entries.merge(readTables(lines, context));
    std::optional<int> unclosed;
    {
        const Tokens tokens{lines};
        if (const auto line = tokens.lineNestedTooDeep()) {
            return Entries{refusal({Code::NestedTooDeep, {kMaxNesting}}, *line)};
        }
        if (Entries levels = entries.empty() ? quotedLevelsIn(lines, tokens, context) : Entries{};
            !levels.empty()) {
            return levels;
        }
        entries.merge(readValues(tokens, context));
        unclosed = tokens.lineOfUnclosedList();
    }
    if (!entries.empty()) {
        const bool isList = entries.size() == inNotation &&
                            (opening.starts_with("zuma:") || opening.starts_with("sort:"));
        entries.merge(isList ? slipsIn(lines) : readStrayZuma(lines));
        return entries;
    }
    if (unclosed) {
        return Entries{refusal({Code::UnclosedList}, *unclosed)};
    }
    entries = readTubeLines(lines, context);
    return entries.empty() ? readBareZuma(lines, context) : entries;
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
    const Context context{options, orderStatedIn(*text), stop};
    std::vector<Line> lines = linesOf(*text, Comments::Skipped);
    const bool commented =
        std::ranges::any_of(lines, [](const Line& line) { return !line.comment.empty(); });
    Entries entries = entriesIn(std::move(lines), context);
    if (entries.empty() && commented) { // A solution's source often quotes its examples.
        entries = entriesIn(linesOf(*text, Comments::Read), context);
    }
    if (entries.empty()) {
        const std::string_view all = trimmed(*text);
        const bool oneLine = !all.empty() && all.find('\n') == all.npos;
        return Entries{refusal(oneLine ? Problem{Code::UnknownGame, {std::string{all}}}
                                       : Problem{Code::NoPuzzleFound},
                               0)};
    }
    return entries;
}

} // namespace marblewise::paste
