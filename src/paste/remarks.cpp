#include "paste/remarks.h"

#include "paste/pattern.h"
#include "paste/spelling.h"
#include "sort/notation.h"

namespace marblewise::paste {
namespace {

constexpr std::size_t kLongestRemark = 240;

/// Whether the words, of which `own` are of interest, are about the game, or say nothing else.
bool isAboutGame(const std::string& words, std::string_view own) {
    static const Pattern ofGame{
        R"(\b(?:sort|puzzle|game|level|stage|solv|mode|pack|colo|ball|layer|tube|bottle|vial|flask|stack))"
        R"(|\b(?:order|direction|orientation|format|list|written|line|row|left)|\d)"};
    const std::string rest =
        std::string{words}.erase(std::min(words.find(own), words.size()), own.size());
    return ofGame(rest) || std::ranges::count(trimmed(rest), ' ') == 0;
}

/// Of titles the nearest counts, and of keys the first, as those after it may name tubes.
void takeName(Entry& entry, std::string& id, std::string_view line) {
    static const Pattern name{
        R"((?:^\W*+(?:m_)?(?:id|name|title)\W?\s*+[:=]\s*+("[^"]*+"|[^,{}]+)|\b(?:level|stage|puzzle|example|case|test)"
        R"(|task|exercise|niveau|nivel)(?|(?:[\s_#:-]|n\S{1,3} )*+(\d++)(?![ ,]*+\d)|\((\d++), \[)))"};
    static const Pattern par{R"(\bpar[\s:=]++(\d++))"};
    if (const auto parts = name.partsOf(line); !parts.empty() && (id.empty() || parts[1].empty())) {
        id = stripped(parts[parts[1].empty() ? 2 : 1], " \t\"',;");
    }
    if (const auto parts = par.partsOf(line); !parts.empty() && !entry.expected) {
        entry.expected = wholeNumber(parts[1]);
    }
}

void takeReading(Entry& entry, std::string_view line) {
    static const Pattern stated{R"(\brule\W{1,4}(ball|run|pour|drain)\b)"};
    const auto parts = stated.partsOf(line);
    const auto order = orderIn(line);
    entry.readAs({parts.empty() ? levelOf(entry).rule : *sort::parseRule(lowered(parts[1])),
                  order.value_or(*entry.order)});
    entry.assumed = {entry.assumed.rule && parts.empty(), entry.assumed.order && !order};
}

} // namespace

std::optional<Order> orderIn(std::string_view statement) {
    // The groups are an end that comes first, one that comes last, and a switch that is off.
    static const Pattern order{
        R"((?(DEFINE)(?<w>(?: (?:is(?: on)?|are|the|at|of|an?|each|in|comes?|listed|one|element|item|entry)"
        R"(|ball|colou?r|layer|letter|character|slot|tube|bottle|list|line|row))*+ )))"
        R"(\b(?|(top|bottom)(?: (?:to |2 )?(?:the )?(?!\2)(?:top|bottom)| down| up|(?&w)(?:first|leftmost|index 0)))"
        R"(|(?:first|leftmost|index 0)(?&w)(top|bottom)|()(top|bottom)(?&w)(?:last|rightmost|end))"
        R"(|()(?:last|rightmost)(?&w)(top|bottom))\b( false| no\b| off| 0$)?)"};
    const std::string lower = lowered(statement.substr(0, kLongestRemark));
    const std::string words = contains(lower, "top") || contains(lower, "bottom")
                                  ? spacedWords(statement.substr(0, kLongestRemark))
                                  : "";
    const auto parts = words.empty() ? std::vector<std::string_view>{} : order.partsOf(words);
    if (parts.empty() || !isAboutGame(words, parts[0])) {
        return std::nullopt;
    }
    const bool isTopFirst = parts[2] == "top" || parts[3] == "bottom";
    return isTopFirst == parts[4].empty() ? Order::TopFirst : Order::BottomFirst;
}

Context contextOf(std::string_view text, const ReadOptions& options, const std::stop_token& stop) {
    static const Pattern zuma{R"((?s)zuma|min_?step|\A(?=.*?\bboard\b)(?=.*?\bhand\b))"};
    static const Pattern sort{R"((?:ball|water|colou?r)[ _-]?sort|\b(?:tube|bottle|vial)s?\b)"};
    static const Pattern ballSort{R"(ball[ _]?sort)"};
    static const Pattern balls{R"(\bballs\b)"};
    static const Pattern liquid{R"((water(?=_?sort)|\b(?:water|liquids?)\b)|\b(bottles?|pour)\b)"};
    Context context{
        options, stop, {ballSort(text) ? sort::Rule::Ball : options.assumedRule}, zuma(text)};
    context.namesOnlySort = options.addedTubes > 0 || (!context.namesZuma && sort(text));
    // Ball games have bottles too, and their programs a function "pour".
    const int hints = ballSort(text) ? 0 : balls(text) ? 1 : 2;
    for (const std::string_view line : split(context.namesZuma && !sort(text) ? "" : text, '\n')) {
        const auto parts = liquid.partsOf(stop.stop_requested() ? "" : line);
        for (int hint = 1; hint <= hints && !parts.empty(); ++hint) {
            const std::size_t at = parts[0].data() - line.data();
            const std::string words =
                spacedWords(line.substr(at - std::min(at, kLongestRemark), 2 * kLongestRemark));
            if (!parts[hint].empty() && isAboutGame(words, lowered(parts[hint]))) {
                context.likeliest.rule = sort::Rule::Pour;
            }
        }
        context.likeliest.order = orderIn(line).value_or(context.likeliest.order);
    }
    return context;
}

void takeRemarks(Entry& entry, TextLines lines, int lineBefore) {
    constexpr int kMostLinesAway = 5;
    std::string id;
    const int last =
        std::min<int>(entry.lastLine + (entry.assumed.any() ? 1 : 0), std::ssize(lines));
    for (int number = std::max(lineBefore + 1, entry.line - kMostLinesAway); number <= last;
         ++number) {
        const std::string_view line = lines[number - 1].substr(0, kLongestRemark);
        if (number <= entry.line && std::ranges::any_of(line, isLower)) {
            takeName(entry, id, line);
        }
        if (entry.assumed.any()) {
            takeReading(entry, line);
        }
    }
    entry.id = entry.id.empty() ? id : entry.id;
}

} // namespace marblewise::paste
