#include "paste/findings.h"

#include "base/text.h"
#include "paste/ball_names.h"
#include "paste/vocabulary.h"

#include <algorithm>

namespace marblewise::paste {

void Findings::add(Entry entry, Evidence evidence, int lastLine) {
    lastLine = std::max(lastLine, entry.line);
    m_covered.resize(std::max<std::size_t>(m_covered.size(), lastLine + 1));
    std::fill(m_covered.begin() + entry.line, m_covered.begin() + lastLine + 1, true);
    m_best = std::max(m_best, evidence);
    m_bestValid = entry.error ? m_bestValid : std::max(m_bestValid, std::optional{evidence});
    m_evidence.push_back(evidence);
    m_entries.add(std::move(entry));
}

bool Findings::beats(const Findings& earlier) const {
    if (earlier.has(Evidence::Likely)) {
        return m_bestValid > earlier.m_bestValid && m_bestValid >= earlier.m_best;
    }
    return earlier.empty() || m_best > earlier.m_best || m_bestValid > earlier.m_bestValid;
}

int Findings::linesOfOtherWords(std::span<const Line> lines) const {
    const auto isOther = [](std::string_view word) {
        return word.size() > 2 && readsAsWord(word) && keyOf(word) == Key::None &&
               !namesColour(word) && !isEmptyMark(word);
    };
    return static_cast<int>(std::ranges::count_if(lines, [&](const Line& line) {
        return (line.number >= std::ssize(m_covered) || !m_covered[line.number]) &&
               std::ranges::any_of(split(spacedWords(line.text), ' '), isOther);
    }));
}

Entries Findings::settled(std::span<const Line> lines, const Context& context) && {
    const int others = linesOfOtherWords(lines);
    const bool littleElse = others * 2 <= std::ranges::count(m_covered, true);
    Entries kept;
    std::optional<Entry> miss;
    for (const Evidence evidence : m_evidence) {
        Entry entry = m_entries.takeFirst();
        const bool likely = evidence == Evidence::Likely && !entry.error;
        const bool counts = evidence == Evidence::Faint
                                ? m_best == evidence && others == 0 && !entry.error
                                : evidence == Evidence::Certain || likely || littleElse;
        if (!counts && !miss && evidence == m_best) {
            const Problem why = entry.doubts.empty() ? Problem{Problem::Code::NotNamedAsPuzzle}
                                                     : entry.doubts.front();
            miss = entry.error ? entry : refusal(why, entry.line);
        }
        if (!counts) {
            continue;
        }
        const bool isZuma = likely && puzzle::gameOf(entry.puzzle->opening) == puzzle::Game::Zuma;
        const bool named = isZuma ? context.namesZuma : context.namesSort;
        if (evidence != Evidence::Certain && !entry.error && entry.doubts.empty() && others > 0 &&
            !(likely && (named || littleElse || others == 1))) {
            entry.doubts.push_back({Problem::Code::NotNamedAsPuzzle});
        }
        kept.add(std::move(entry));
    }
    kept.sortByLine();
    return kept.empty() && miss ? Entries{std::move(*miss)} : std::move(kept);
}

} // namespace marblewise::paste
