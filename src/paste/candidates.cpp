#include "paste/candidates.h"

#include "base/text.h"
#include "paste/ball_names.h"
#include "paste/vocabulary.h"

#include <algorithm>

namespace marblewise::paste {

void Candidates::add(Entry entry, Evidence evidence, int lastLine) {
    lastLine = std::max(lastLine, entry.line);
    m_covered.resize(std::max<std::size_t>(m_covered.size(), lastLine + 1));
    std::fill(m_covered.begin() + entry.line, m_covered.begin() + lastLine + 1, true);
    m_best = std::max(m_best, evidence);
    m_bestValid = entry.error ? m_bestValid : std::max(m_bestValid, std::optional{evidence});
    m_evidence.push_back(evidence);
    m_hasErrors = m_hasErrors || entry.error;
    m_entries.add(std::move(entry));
}

void Candidates::replaceIfBetter(Candidates later) {
    const bool surer = later.m_bestValid > m_bestValid;
    if (has(Evidence::Likely) ? surer && later.m_bestValid >= m_best
                              : empty() || surer || later.m_best > m_best) {
        *this = std::move(later);
    }
}

Entries Candidates::settled(std::span<const Line> lines, const Context& context) && {
    const auto isOther = [](std::string_view word) {
        return word.size() > 2 && readsAsWord(word) && keyOf(word) == Key::None &&
               !namesColour(word) && !isEmptyMark(word);
    };
    const auto others = std::ranges::count_if(lines, [&](const Line& line) {
        return (line.number >= std::ssize(m_covered) || !m_covered[line.number]) &&
               std::ranges::any_of(split(spacedWords(line.text), ' '), isOther);
    });
    const bool littleElse = others * 3 <= std::ranges::count(m_covered, true);
    Entries kept;
    std::optional<Entry> miss;
    for (const Evidence evidence : m_evidence) {
        Entry entry = m_entries.takeFirst();
        const bool isZuma =
            entry.puzzle && puzzle::gameOf(entry.puzzle->opening) == puzzle::Game::Zuma;
        const bool named = (isZuma && context.namesZuma) || littleElse || others < 2;
        // Similar lines can make a valid level by chance when they are read as columns.
        const bool upright =
            std::ranges::count(entry.notes, Problem::Code::ColumnsAreTubes, &Problem::code) > 0;
        const bool sure = (evidence == Evidence::Certain && !upright) ||
                          (evidence >= Evidence::Likely && named) || (others == 0 && !m_hasErrors);
        if (!sure && entry.doubts.empty()) {
            entry.doubts.push_back({Problem::Code::NotNamedAsPuzzle});
        }
        const bool counts[] = {m_best == evidence && others == 0 && !entry.error,
                               littleElse && (m_best < Evidence::Certain || others == 0),
                               littleElse || !entry.error || (!m_bestValid && m_best == evidence),
                               true};
        if (counts[static_cast<int>(evidence)]) {
            kept.add(std::move(entry));
        } else if (!miss && evidence == m_best) {
            miss = entry.error ? entry : refusal(entry.doubts.front(), entry.line);
        }
    }
    kept.sortByLine();
    return kept.empty() && miss ? Entries{std::move(*miss)} : std::move(kept);
}

} // namespace marblewise::paste
