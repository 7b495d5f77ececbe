#pragma once

#include "app/advice/coach.h"

namespace marblewise::app {

/// What each move of the line on show has cost, against the shortest.
class Review : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game has one")
    /// It is worked out only while it is wanted.
    Q_PROPERTY(bool wanted MEMBER m_isWanted NOTIFY wantedChanged)
    /// The moves that cost something, from 0, and how many moves each wasted: 0 if it lost.
    Q_PROPERTY(QList<int> slips READ slips NOTIFY changed)
    Q_PROPERTY(QList<int> wasted READ wasted NOTIFY changed)
    /// How many moves of the line have been looked at.
    Q_PROPERTY(int judged READ judged NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)

public:
    Review(Timeline& timeline, const Coach& coach);

    QList<int> slips() const;
    QList<int> wasted() const;
    int judged() const { return static_cast<int>(m_judgements.size()); }
    QString summary() const;
    bool isSlip(int move) const;
    /// "best", "+2", "lost"; "?" if that is not known, and empty if there is nothing to say.
    QString costOf(int move) const;
    /// For a slip, what was better.
    QString remarkOn(int move) const;

Q_SIGNALS:
    void wantedChanged();
    void changed();

private:
    void follow();

    Timeline& m_timeline;
    const Coach& m_coach;
    bool m_isWanted = false;
    puzzle::Position m_opening;
    puzzle::Moves m_moves;
    std::vector<puzzle::Judgement> m_judgements;
    QTimer m_news; ///< Tells of many judgements at once.
    // After a failure, the costs stay unknown.
    Job m_job{Job::Queue::Background, [](const QString&) {}};
};

} // namespace marblewise::app
