#include "paste/sort/facts.h"

#include "paste/pattern.h"

#include <algorithm>

namespace marblewise::paste {
namespace {

using Code = Problem::Code;
using sort::Mark;

bool isOff(const std::string& value) {
    return isAmong(lowered(value), "false no off none null nil -1 _") || value.empty();
}

std::optional<Colour> colourNamed(const std::string& word, const puzzle::Looks& looks) {
    const auto look =
        std::ranges::find(looks, spacedWords(word), [](auto& each) { return each.second.name; });
    return look != looks.end() ? look->first
           : word.size() == 1  ? colourFrom(word[0])
                               : std::nullopt;
}

/// The values are tubes, a flag for each tube, or pairs of a tube and a colour. Gives the numbers
/// of the tubes that it marked: none if the fact is not that plain.
Cells mark(Entry& entry, const Fact& fact, Mark::Kind kind) {
    sort::Position level = levelOf(entry);
    const Cells& values = fact.values;
    const bool coloured = infoOf(kind).value == sort::MarkInfo::Value::Colour;
    const bool flags = !coloured && std::ssize(values) == level.tubeCount();
    const int base = std::ranges::count(values, level.tubeCount(), numberOf) > 0 ? 1 : 0;
    Cells marked;
    for (int at = 0, step = coloured && !fact.tube ? 1 : 0; at + step < std::ssize(values);
         at += step + 1) {
        const int number = numberOf(values[at]) ? at : at + step;
        const int tube =
            fact.tube.value_or(flags ? at : numberOf(values[number]).value_or(-1) - base);
        const auto colour = colourNamed(values[number == at ? at + step : at], entry.puzzle->looks);
        if (tube < 0 || tube >= level.tubeCount() || (coloured && !colour)) {
            return {};
        }
        if (!flags || (!isOff(values[at]) && values[at] != "0")) {
            addMark(level.tubes[tube].marks, coloured ? Mark::of(kind, *colour) : Mark{kind});
            marked.push_back(std::to_string(tube + 1));
        }
    }
    entry.puzzle->opening = whyInvalid(level) ? levelOf(entry) : level;
    return whyInvalid(level) ? Cells{} : marked;
}

void applyRuleFact(Entry& entry, const Fact& fact) {
    const auto kind = markNamedBy(fact.name);
    if (const Cells tubes = kind ? mark(entry, fact, *kind) : Cells{}; !tubes.empty()) {
        const std::string name{infoOf(*kind).name};
        doubt(entry, {Code::KeyReadAsMark, {fact.name, name, joined(tubes, ' ')}}, fact.line);
    } else if (!isAmong(lowered(fact.name), "pour drain")) {
        doubt(entry, {Code::KeyNotApplied, {fact.name}}, fact.line);
    } else if (levelOf(entry).rule != sort::Rule::Drain) {
        doubt(entry, {Code::PourMayDrain}, fact.line);
    }
}

} // namespace

std::optional<Fact> factOf(std::string_view name, Cells values, int line) {
    static const Pattern otherTubes{R"(^(?!.*(?:empty|start|init)).+(?:tube|bottle|vial|flask)s$)"};
    const std::string first = values.empty() ? "" : values[0];
    if (isAmong(lowered(name), "type kind mode state status variant") &&
        (keyOf(first) == Key::AboutRules || isAmong(lowered(first), "pour drain"))) {
        return Fact{Key::AboutRules, first, {"true"}, line};
    }
    Key key = keyOf(name);
    const bool isNumber = values.size() == 1 && numberOf(first);
    key = key == Key::Tubes ? Key::TubeCount : key;
    key = key == Key::None && values.size() < 4 && numberOf(first) && otherTubes(name)
              ? Key::AboutRules
              : key;
    const bool holds =
        (key == Key::Rule && values.size() == 1) || (key == Key::Capacity && isDigit(first[0])) ||
        (key == Key::AboutRules && !std::ranges::all_of(values, isOff)) ||
        ((key == Key::Expected || key == Key::Output) && values.size() < 3 && answerOf(first)) ||
        ((key == Key::TubeCount || key == Key::EmptyTubes) && isNumber);
    return holds ? std::optional{Fact{key, std::string{name}, std::move(values), line}}
                 : std::nullopt;
}

std::optional<Fact> factInRemark(std::string_view remark, int line) {
    static const Pattern spare{
        R"((?|\b((\d) (?:empty|spare) (?:tube|bottle|vial|flask)s)|^\W*level\b.*\b((\d) (?:empty|spare))))"};
    if (const std::string word = ruleWordIn(remark); !word.empty()) {
        return Fact{Key::AboutRules, word, {"true"}, line};
    }
    if (const auto parts = spare.partsOf(remark.substr(0, 200)); !parts.empty()) {
        return Fact{Key::None, std::string{parts[1]}, {std::string{parts[2]}}, line};
    }
    return std::nullopt;
}

void applyFacts(Entry& entry, std::span<const Fact> facts) {
    for (const Fact& fact : facts) {
        if (fact.key == Key::Expected || fact.key == Key::Output) {
            (fact.key == Key::Expected ? entry.expected : entry.output) = answerOf(fact.values[0]);
        } else if (fact.key == Key::AboutRules && !entry.error) {
            applyRuleFact(entry, fact);
        }
    }
    entry.expected = entry.expected ? entry.expected : std::exchange(entry.output, {});
}

} // namespace marblewise::paste
