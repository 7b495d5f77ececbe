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
            auto hardness = puzzle::hardnessOf(*opening, ticket.stop());
            // What has no solution is not hard.
            if (hardness && hardness->failures == puzzle::Hardness::kGames &&
                puzzle::solve(*opening, {std::chrono::milliseconds{1500}, Job::kBytesPerSearch},
                              ticket.stop())
                        .status == search::Status::Unsolvable) {
                hardness.reset();
            }
            return [this, hardness] {
                m_hardness = hardness;
                Q_EMIT changed();
            };
        });
    }
}

} // namespace marblewise::app
