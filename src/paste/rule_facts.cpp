#include "base/text.h"
#include "paste/passage.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

using Code = Problem::Code;
using sort::Mark;

bool isOff(const std::string& value) {
    return value.empty() || isAmong(lowered(value), "false no off none null nil -1 _");
}

std::optional<Colour> colourNamed(const std::string& word, const Entry& entry) {
    for (const auto& [colour, look] : entry.puzzle->looks) {
        if (look.name == lowered(word) || look.name == spacedWords(word)) {
            return colour;
        }
    }
    return word.size() == 1 ? colourFrom(word[0]) : std::nullopt;
}

/// Gives the numbers of the tubes that it marked, or nothing if the fact is not that plain.
std::optional<Cells> mark(Entry& entry, const Fact& fact, Mark::Kind kind) {
    sort::Position level = levelOf(entry);
    const bool coloured = infoOf(kind).value == sort::MarkInfo::Value::Colour;
    const bool flags = !coloured && std::ssize(fact.values) == level.tubeCount();
    const int base = std::ranges::count(fact.values, level.tubeCount(), numberOf) > 0 ? 1 : 0;
    Cells marked;
    for (std::size_t at = 0; at < fact.values.size(); at += coloured ? 2 : 1) {
        std::string number = fact.values[at];
        std::string name = fact.values[std::min(at + 1, fact.values.size() - 1)];
        if (flags && (isOff(number) || number == "0")) {
            continue;
        }
        if (!numberOf(number)) {
            std::swap(number, name);
        }
        const int tube =
            fact.tube.value_or(flags ? static_cast<int>(at) : numberOf(number).value_or(-1) - base);
        const auto colour = colourNamed(name, entry);
        if (tube < 0 || tube >= level.tubeCount() ||
            (coloured && (!colour || (!fact.tube && at + 1 == fact.values.size())))) {
            return std::nullopt;
        }
        addMark(level.tubes[tube].marks, coloured ? Mark::of(kind, *colour) : Mark{kind});
        marked.push_back(std::to_string(tube + 1));
    }
    if (whyInvalid(level)) {
        return std::nullopt;
    }
    entry.puzzle->opening = std::move(level);
    return marked;
}

} // namespace

void applyRuleFacts(Entry& entry, std::span<const Fact> facts) {
    for (const Fact& fact : facts) {
        const bool isZero = fact.tube && fact.values == Cells{"0"};
        const auto kind = markNamedBy(fact.name);
        if (fact.key != Key::AboutRules || std::ranges::all_of(fact.values, isOff) ||
            (isZero && kind != Mark::Kind::Only && kind != Mark::Kind::Until)) {
            continue;
        }
        const auto tubes = kind ? mark(entry, fact, *kind) : std::nullopt;
        if (tubes && !tubes->empty()) {
            doubt(entry,
                  {Code::KeyReadAsMark,
                   {fact.name, std::string{infoOf(*kind).name}, joined(*tubes, ' ')}},
                  fact.line);
        } else if (isAmong(lowered(fact.name), "pour drain")) {
            if (levelOf(entry).rule != sort::Rule::Drain) {
                doubt(entry, {Code::PourMayDrain}, fact.line);
            }
        } else if (!tubes) {
            doubt(entry, {Code::KeyNotApplied, {fact.name}}, fact.line);
        }
    }
}

} // namespace marblewise::paste
