#pragma once

#include "app/play/solver.h"

namespace marblewise::app {

/// What follows a verdict of "no solution": why not, and the least help that would give one.
class UnsolvableHelp : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game has one")
    /// Empty unless the solver's verdict is that there is no solution.
    Q_PROPERTY(QString text READ text NOTIFY changed)
    /// What the button that adds the help says; empty if none was found.
    Q_PROPERTY(QString helpLabel READ helpLabel NOTIFY changed)
    /// Empty unless hidden balls have been learnt on the way to the dead end.
    Q_PROPERTY(QString restartLabel READ restartLabel NOTIFY changed)
    Q_PROPERTY(QString bestLineText READ bestLineText NOTIFY changed)

public:
    UnsolvableHelp(Timeline& timeline, const Solver& solver);

    Q_INVOKABLE void addHelp();
    Q_INVOKABLE void showBestLine();

    QString text() const;
    QString helpLabel() const { return m_found ? m_found->helpLabel : QString{}; }
    QString restartLabel() const;
    QString bestLineText() const { return m_found ? m_found->bestLineText : QString{}; }

Q_SIGNALS:
    void changed();
    /// The same game, from an opening with more tubes or a larger hand.
    void helped(const marblewise::puzzle::History& history);

private:
    struct Found {
        QString text;
        QString helpLabel;
        puzzle::Position helpedOpening;
        QString bestLineText;
        puzzle::Moves bestLine;
    };

    static Found find(const zuma::Position& stuck, const puzzle::History& history,
                      const std::stop_token& stop);
    static Found find(const sort::Position& stuck, const puzzle::History& history,
                      const std::stop_token& stop);
    void follow();

    Timeline& m_timeline;
    const Solver& m_solver;
    std::optional<int> m_from; ///< After how many moves there is no solution.
    std::optional<Found> m_found;
    Job m_job{Job::Queue::Background, [this](const QString& why) {
                  m_found = {why};
                  Q_EMIT changed();
              }};
};

} // namespace marblewise::app
