#include "cli/progress.h"

#include "cli/text.h"
#include "words/verdicts.h"

namespace marblewise::cli {

void Progress::update(std::int64_t number, const puzzle::Outcome& soFar) {
    const std::scoped_lock lock{m_mutex};
    Search& search = m_searches[number];
    search.best = soFar.hasSolution() ? std::optional{soFar.length()} : std::nullopt;
    search.lowerBound = soFar.lowerBound;
}

void Progress::finish(std::int64_t number) {
    const std::scoped_lock lock{m_mutex};
    m_searches.erase(number);
}

void Progress::describe(const QString& activity) {
    const std::scoped_lock lock{m_mutex};
    if (std::exchange(m_activity, activity).isEmpty()) {
        m_activityStart = std::chrono::steady_clock::now();
    }
}

QString Progress::line() const {
    constexpr double kNoticeableSeconds = 0.3;
    const std::scoped_lock lock{m_mutex};
    if (m_searches.empty() && m_activity.isEmpty()) {
        return {};
    }
    const std::chrono::duration<double> elapsed =
        std::chrono::steady_clock::now() -
        (m_searches.empty() ? m_activityStart : m_searches.begin()->second.start);
    if (elapsed.count() < kNoticeableSeconds) {
        return {};
    }
    if (m_searches.empty()) {
        return Text::tr("%1, %2 s. Ctrl+C stops.")
            .arg(m_activity, QString::number(elapsed.count(), 'f', 1));
    }
    const auto& [number, search] = *m_searches.begin();
    const QString sentence = search.best
                                 ? Text::tr("Puzzle %1, %2 s: at least %3, best %4. Ctrl+C stops.")
                                 : Text::tr("Puzzle %1, %2 s: at least %3. Ctrl+C stops.");
    const QString line = sentence.arg(number + 1)
                             .arg(elapsed.count(), 0, 'f', 1)
                             .arg(words::moveCount(search.lowerBound));
    return search.best ? line.arg(*search.best) : line;
}

} // namespace marblewise::cli
