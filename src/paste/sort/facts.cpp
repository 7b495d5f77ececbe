#include "paste/sort/facts.h"

#include "paste/pattern.h"
#include "paste/remarks.h"
#include "sort/notation.h"

#include <algorithm>
#include <set>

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
    } else {
        doubt(entry, {Code::KeyNotApplied, {fact.name}}, fact.line);
    }
}

const std::string& nameOrValueOf(const Fact& fact) {
    return fact.name.empty() ? fact.values[0] : fact.name;
}

} // namespace

std::optional<Fact> factOf(std::string_view name, Cells values, int line) {
    static const Pattern otherTubes{R"(^(?!.*(?:empty|start|init)).+(?:tube|bottle|vial|flask)s$)"};
    const std::string first = values.empty() ? "" : values[0];
    const bool namesKind = isAmong(lowered(name), "type kind mode state status variant");
    if (namesKind && keyOf(first) == Key::AboutRules) {
        return Fact{Key::AboutRules, first, {"true"}, line};
    }
    const std::string statement =
        std::string{name} + ' ' + (values.size() > 4 ? "" : joined(values, ' '));
    if (orderIn(statement)) {
        return Fact{Key::Order, std::string{name}, {statement}, line};
    }
    Key key = namesKind && sort::parseRule(lowered(first)) ? Key::Rule : keyOf(name);
    const bool isNumber = values.size() == 1 && numberOf(first);
    key = key == Key::Tubes ? Key::TubeCount : key;
    key = isNumber && first.size() < 3 && isAmong(lowered(name), "slots layers segments")
              ? Key::Capacity
              : key;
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

void addFacts(LevelDraft& draft, std::span<const Fact> facts) {
    Cells ofEachTube;
    for (const Fact& fact : facts) {
        if (fact.key == Key::Capacity && fact.tube) {
            ofEachTube.push_back(fact.values[0]);
        }
        draft.capacities = fact.key == Key::Capacity ? fact.values : draft.capacities;
        draft.rule = fact.key == Key::Rule ? fact.values[0] : draft.rule;
        draft.order = fact.key == Key::Order ? orderIn(fact.values[0]) : draft.order;
        draft.emptyTubes =
            fact.key == Key::EmptyTubes ? *numberOf(fact.values[0]) : draft.emptyTubes;
    }
    draft.capacities = ofEachTube.empty() ? draft.capacities : ofEachTube;
}

int emptyTubesImplied(Entry& entry, std::span<const Fact> facts) {
    const int listed = levelOf(entry).tubeCount();
    const auto empty =
        static_cast<int>(std::ranges::count(levelOf(entry).tubes, 0, &sort::Tube::size));
    const bool isLone = std::ranges::count(facts, Key::None, &Fact::key) == 1;
    // Each explains one number. A lone number over full tubes is not taken for their capacity.
    std::multiset<int> sizes{listed, isLone && !hasRoom(entry) ? listed : levelOf(entry).capacity};
    if (empty > 0) {
        sizes.insert({listed - empty, empty});
    }
    int implied = 0;
    const auto take = [&](const Fact& fact, int number) {
        const bool isExplained = fact.key == Key::TubeCount
                                     ? number == listed || number == listed - empty
                                     : !sizes.extract(number).empty();
        // Only among other numbers of a header can one count the empty tubes alone.
        const int least = fact.key == Key::None && !isLone ? 1 : listed + 1;
        const bool isInRange = number >= least && number <= 2 * listed + 2;
        if (isExplained || (fact.key == Key::Arguments && !isInRange)) {
            return;
        }
        if (isInRange && empty + implied == 0) {
            implied = number > listed ? number - listed : number;
            sizes.insert({implied, listed + implied});
        } else if (isLone && fact.name.empty() && number >= 0 && number <= sort::kMaxTubes) {
            entry.error = {Code::TubeCountDiffers, {number, listed}};
        } else {
            doubt(entry, {Code::LeftUnexplained, {nameOrValueOf(fact)}}, fact.line);
        }
    };
    for (const Fact& fact : facts) {
        const bool counts =
            fact.key == Key::None || fact.key == Key::TubeCount || fact.key == Key::Arguments;
        for (const std::string& value : counts ? fact.values : Cells{}) {
            take(fact, wholeNumber(value).value_or(-1));
        }
    }
    return implied;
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
