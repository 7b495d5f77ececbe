#include "paste/candidates.h"

#include "paste/ball_names.h"
#include "paste/keys.h"
#include "paste/spelling.h"

namespace marblewise::paste {
namespace {

using enum Evidence;
enum class Verdict { Dropped, Doubted, Sure };

/// A find, and what else its text holds.
struct Standing {
    Evidence evidence = None;
    Evidence best = None;
    bool isError = false;
    bool isUpright = false;
    bool isOfNamedGame = false;
    bool anyValid = false;
    bool anyError = false;
    std::ptrdiff_t otherLines = 0; ///< With words that belong to no puzzle.
    bool littleElse = false;
};

constexpr auto kStandingRules = std::to_array<NamedRule<Standing, Verdict>>({
    // Similar lines can make a level by chance when they are read as columns, so those need more.
    {"certain", Verdict::Sure, [](auto& s) { return s.evidence == Certain && !s.isUpright; }},
    // Nearly any text has something faintly like a puzzle.
    {"faint-beside-anything", Verdict::Dropped,
     [](auto& s) {
         return s.evidence == Faint && (s.isError || s.best > Faint || s.otherLines > 0);
     }},
    // Code and prose hold many things that could be one.
    {"possible-among-much", Verdict::Dropped,
     [](auto& s) {
         return s.evidence == Possible &&
                (!s.littleElse || (s.best == Certain && s.otherLines > 0));
     }},
    // They give no errors of their own, unless that is the nearest miss.
    {"stray-error", Verdict::Dropped,
     [](auto& s) {
         return s.evidence == Likely && s.isError && !s.littleElse &&
                (s.anyValid || s.best > Likely);
     }},
    // The text is about this puzzle.
    {"likely-in-its-place", Verdict::Sure,
     [](auto& s) {
         return s.evidence >= Likely && (s.isOfNamedGame || s.littleElse || s.otherLines < 2);
     }},
    // Whoever gives nothing else means a puzzle.
    {"whole-text", Verdict::Sure, [](auto& s) { return s.otherLines == 0 && !s.anyError; }},
    {"not-named", Verdict::Doubted, [](auto&) { return true; }},
});

bool hasOtherWords(const Line& line) {
    return std::ranges::any_of(split(spacedWords(line.text), ' '), [](std::string_view word) {
        return word.size() > 2 && readsAsWord(word) && keyOf(word) == Key::None &&
               !namesColour(word) && !isEmptyMark(word);
    });
}

} // namespace

void Candidates::add(Entry entry, Evidence evidence, int token) {
    if (evidence == None) {
        return;
    }
    entry.lastLine = std::max(entry.lastLine, entry.line);
    m_covered.resize(std::max<std::size_t>(m_covered.size(), entry.lastLine + 1));
    std::fill(m_covered.begin() + entry.line, m_covered.begin() + entry.lastLine + 1, true);
    m_best = std::max(m_best, evidence);
    m_bestValid = std::max(m_bestValid, entry.error ? None : evidence);
    m_hasErrors = m_hasErrors || entry.error;
    m_finds.push_back({evidence, token});
    m_entries.add(std::move(entry));
}

void Candidates::raise(std::size_t index, Evidence evidence) {
    m_finds[index].evidence = std::max(m_finds[index].evidence, evidence);
}

void Candidates::replaceIfBetter(Candidates later) {
    const bool surer = later.m_bestValid > m_bestValid;
    if (has(Likely) ? surer && later.m_bestValid >= m_best : surer || later.m_best > m_best) {
        *this = std::move(later);
    }
}

Entries Candidates::settled(std::span<const Line> lines, const Context& context) && {
    Standing standing{.best = m_best, .anyValid = hasValid(), .anyError = m_hasErrors};
    standing.otherLines = std::ranges::count_if(lines, [&](const Line& line) {
        return !context.options.isSelected &&
               (line.number >= std::ssize(m_covered) || !m_covered[line.number]) &&
               hasOtherWords(line);
    });
    standing.littleElse = standing.otherLines * 3 <= std::ranges::count(m_covered, true);
    Entries kept;
    std::optional<Entry> miss;
    for (const Find& find : m_finds) {
        Entry entry = m_entries.takeFirst();
        standing.evidence = find.evidence;
        standing.isError = entry.error.has_value();
        standing.isUpright =
            std::ranges::count(entry.notes, Problem::Code::ColumnsAreTubes, &Problem::code) > 0;
        standing.isOfNamedGame = context.namesZuma && !entry.order;
        const Verdict verdict = decide(kStandingRules, standing);
        if (verdict != Verdict::Sure && entry.doubts.empty() && !entry.error) {
            entry.doubts.push_back({Problem::Code::NotNamedAsPuzzle});
        }
        if (verdict != Verdict::Dropped) {
            kept.add(std::move(entry), find.token);
        } else if (!miss && find.evidence == m_best) {
            miss = entry.error ? entry : refusal(entry.doubts.front(), entry.line);
        }
    }
    kept.sortByLine();
    return kept.empty() && miss ? Entries{std::move(*miss)} : std::move(kept);
}

} // namespace marblewise::paste
