#pragma once

#include "app/job.h"
#include "app/play/timeline.h"
#include "puzzle/hardness.h"

namespace marblewise::app {

/// How hard the puzzle on the board is, in a word and with the reason.
class HardnessNote : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game has one")
    /// It is worked out only while it is wanted.
    Q_PROPERTY(bool wanted MEMBER m_isWanted NOTIFY wantedChanged)
    Q_PROPERTY(QString text READ text NOTIFY changed)

public:
    explicit HardnessNote(const Timeline& timeline);

    QString text() const;

Q_SIGNALS:
    void wantedChanged();
    void changed();

private:
    void follow();

    const Timeline& m_timeline;
    bool m_isWanted = false;
    std::optional<puzzle::Position> m_opening; ///< The one that is rated.
    std::optional<puzzle::Hardness> m_hardness;
    Job m_job{Job::Queue::Background, [](const QString&) {}};
};

} // namespace marblewise::app
