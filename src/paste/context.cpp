#include "paste/context.h"

#include "paste/vocabulary.h"
#include "sort/notation.h"
#include "sort/solver/solver.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

using Code = Problem::Code;
using sort::Rule;

std::optional<Order> orderStatedIn(std::string words) {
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

} // namespace

Context contextOf(std::string_view text, const ReadOptions& options, const std::stop_token& stop) {
    std::string words = lowered(text);
    Context context{.options = options,
                    .stop = stop,
                    .order = orderStatedIn(words),
                    .rule = options.assumedRule,
                    .ruleReason = {Code::RuleAssumed, {notationOf(options.assumedRule)}}};
    const auto holds = [&](std::string_view part) { return words.find(part) != words.npos; };
    std::ranges::replace_if(
        words, [](char part) { return !isAlphanumeric(part) && part != '_'; }, ' ');
    context.namesZuma = holds("zuma") || holds("minstep") || holds("min_step") ||
                        (isAmong("board", words) && isAmong("hand", words));
    if (holds("ball sort") || holds("ballsort") || holds("ball_sort")) {
        return context;
    }
    // "Bottle" occurs in ball games too, so only a word for a liquid settles the move rule.
    for (const std::string word :
         {"water", "watersort", "water_sort", "liquid", "liquids", "bottle", "bottles", "pour"}) {
        const bool weak = word[0] == 'b' || word[0] == 'p';
        if (word.ends_with("sort") ? holds(word)
                                   : isAmong(word, words) && !(weak && isAmong("balls", words))) {
            context.rule = Rule::Pour;
            context.ruleReason = {Code::RuleFromWord, {notationOf(Rule::Pour), word}};
            context.isRuleDoubtful = weak;
            break;
        }
    }
    return context;
}

bool takeRuleFromCounts(Context& context, const Entries& entries) {
    // Limits that keep reading quick, and its result the same on every machine.
    constexpr std::size_t kMostLevels = 6;
    constexpr search::Limits kLimits{.memoryBytes = 64 * search::kMegabyte, .nodes = 100'000};
    std::vector<Entry> levels;
    for (std::size_t at = 0; at < entries.size() && levels.size() < kMostLevels; ++at) {
        if (Entry entry = entries[at];
            !entry.error && entry.expected > 0 &&
            std::ranges::count(entry.notes, context.ruleReason) +
                    std::ranges::count(entry.doubts, context.ruleReason) >
                0) {
            levels.push_back(std::move(entry));
        }
    }
    const auto scoreOf = [&](Rule rule) {
        int score = 0;
        for (const Entry& entry : levels) {
            sort::Position level = levelOf(entry);
            level.rule = rule;
            const sort::Outcome outcome = sort::solve(level, kLimits, context.stop);
            score +=
                outcome.refutes(*entry.expected) ? -1 : int{outcome.length() == entry.expected};
        }
        return score;
    };
    const int own = scoreOf(context.rule);
    for (const Rule rule : {Rule::Ball, Rule::Pour, Rule::Run}) {
        const bool confirms = rule == context.rule && context.isRuleDoubtful && own > 0;
        if (confirms || (own < 0 && rule != context.rule && scoreOf(rule) > 0)) {
            context.rule = rule;
            context.ruleReason = {Code::RuleFromCounts, {notationOf(rule)}};
            context.isRuleDoubtful = false;
            return true;
        }
    }
    return false;
}

} // namespace marblewise::paste
