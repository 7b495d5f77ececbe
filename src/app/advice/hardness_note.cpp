#include "app/advice/hardness_note.h"

#include "words/hardness.h"

namespace marblewise::app {

HardnessNote::HardnessNote(const Timeline& timeline) : m_timeline{timeline} {
    connect(this, &HardnessNote::wantedChanged, this, &HardnessNote::follow);
    connect(&timeline, &Timeline::historyChanged, this, &HardnessNote::follow);
    connect(&timeline, &Timeline::retranslated, this, &HardnessNote::changed);
}

QString HardnessNote::text() const {
    return m_hardness ? words::describe(*m_hardness) : QString{};
}

void HardnessNote::follow() {
    const auto opening =
        m_isWanted ? std::optional{m_timeline.history().puzzle().opening} : std::nullopt;
    if (std::exchange(m_opening, opening) == opening) {
        return;
    }
    m_job.cancel();
    m_hardness.reset();
    Q_EMIT changed();
    if (opening) {
        m_job.start([this, opening](const Job::Ticket& ticket) {
            return [this, hardness = puzzle::hardnessOf(*opening, ticket.stop())] {
                m_hardness = hardness;
                Q_EMIT changed();
            };
        });
    }
}

} // namespace marblewise::app
