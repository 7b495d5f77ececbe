#pragma once

#include "app/game.h"
#include "app/sort_editor.h"
#include "sort/solver.h"

#include <QPointF>

namespace marblewise::app {

class SortGame : public marblewise::app::Game {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(marblewise::app::SortEditor* sortEditor READ editor CONSTANT)
    /// As sort::Rule counts them: one ball, whole run, pour.
    Q_PROPERTY(int rule READ rule WRITE setRule NOTIFY levelChanged)
    Q_PROPERTY(bool liquid READ isLiquid NOTIFY levelChanged)
    Q_PROPERTY(QList<int> capacities READ capacities NOTIFY levelChanged)
    /// The tubes that are full of one colour.
    Q_PROPERTY(QList<int> finishedTubes READ finishedTubes NOTIFY levelChanged)
    /// What would rescue a level that has no solution, in words; or empty.
    Q_PROPERTY(QString rescue READ rescue NOTIFY rescueChanged)
    Q_PROPERTY(int rescueTubes READ rescueTubes NOTIFY rescueChanged)

public:
    SortGame(Notice& notice, sort::Rule rule);

    Q_INVOKABLE bool move(int from, int to);
    /// How many balls the player picks up from a tube.
    Q_INVOKABLE int handful(int tube) const;
    Q_INVOKABLE QList<int> targetsFrom(int tube) const;
    /// Adds the rescue's tubes, keeps the moves played, and solves.
    Q_INVOKABLE void addRescue();

    /// `wanted` is the player's choice, or 0.
    Q_INVOKABLE static int tubesPerRow(int tubes, int wanted);
    Q_INVOKABLE static QPointF flightAt(QPointF start, QPointF exit, QPointF entry, QPointF end,
                                        double progress);

    SortEditor* editor() override { return &m_editor; }
    int rule() const { return static_cast<int>(shown().rule); }
    void setRule(int rule);
    bool isLiquid() const { return shown().rule == sort::Rule::Pour; }
    QList<int> capacities() const;
    QList<int> finishedTubes() const;
    QString rescue() const;
    int rescueTubes() const;

Q_SIGNALS:
    void levelChanged();
    void rescueChanged();

private:
    sort::Position shown() const;
    sort::Position opening() const;
    /// The same game from another opening, as far as its moves still do the same.
    puzzle::History replayedFrom(const sort::Position& opening) const;
    void followVerdict();

    SortEditor m_editor{*board(), *timeline()};
    std::optional<sort::Position> m_hopeless; ///< The position that the rescue is for.
    std::optional<sort::ExtraTubes> m_rescue;
    Job m_rescueJob{Job::Lane::Shared};
};

} // namespace marblewise::app
