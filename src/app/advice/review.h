#pragma once

#include "app/advice/coach.h"

namespace marblewise::app {

/// The player's moves against the shortest, one by one. It lasts until those moves change.
class Review : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game has one")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)

public:
    Review(Timeline& timeline, const Coach& coach);

    Q_INVOKABLE void begin();
    Q_INVOKABLE void close();

    bool isActive() const { return !m_moves.empty(); }
    QString summary() const;
    bool isSlip(int move) const;
    /// What was wrong with the move, and what was better; empty for a good one.
    QString remarkOn(int move) const;

Q_SIGNALS:
    void changed();

private:
    struct Judgement {
        puzzle::Rating rating;
        std::optional<puzzle::Move> better;
    };

    Timeline& m_timeline;
    const Coach& m_coach;
    puzzle::Moves m_moves;
    puzzle::Outcome m_shortest;
    std::vector<Judgement> m_judgements;
    QString m_failure;
    Job m_job{Job::Queue::Awaited, [this](const QString& why) {
                  m_failure = why;
                  Q_EMIT changed();
              }};
};

} // namespace marblewise::app
