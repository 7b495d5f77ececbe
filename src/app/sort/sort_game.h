#pragma once

#include "app/play/game.h"
#include "app/preferences.h"
#include "app/sort/ball_question.h"
#include "app/sort/sort_editor.h"
#include "art/mark_art.h"
#include "art/tube_art.h"
#include "puzzle/whereabouts.h"

namespace marblewise::app {

class SortGame : public marblewise::app::Game {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(marblewise::app::SortEditor* sortEditor READ editor CONSTANT)
    /// As sort::Rule counts them: one ball, whole run, pour, drain.
    Q_PROPERTY(int rule READ rule WRITE setRule NOTIFY levelChanged)
    /// As sort::Goal counts them: sorted, unmixed, gathered.
    Q_PROPERTY(int goal READ goal WRITE setGoal NOTIFY levelChanged)
    /// A move is shown by tilting the tube.
    Q_PROPERTY(bool tilts READ tilts NOTIFY levelChanged)
    Q_PROPERTY(bool drains READ drains NOTIFY levelChanged)
    /// Each tube's marks in words.
    Q_PROPERTY(QList<QString> markTexts READ markTexts NOTIFY levelChanged)
    Q_PROPERTY(bool liquid READ isLiquid NOTIFY levelChanged)
    Q_PROPERTY(QList<int> capacities READ capacities NOTIFY levelChanged)
    /// How many are full of one colour.
    Q_PROPERTY(int finishedTubes READ finishedTubes NOTIFY levelChanged)
    Q_PROPERTY(marblewise::app::BallQuestion* question READ question CONSTANT)
    /// The reading that is being checked may show the game under it.
    Q_PROPERTY(bool mayContinue READ mayContinue NOTIFY levelChanged)
    /// The number of tubes in each row.
    Q_PROPERTY(QList<int> rows READ rows NOTIFY levelChanged)

public:
    SortGame(Notice& notice, Preferences& preferences);

    /// If the screenshot surely shows the level that is being played, goes to that position and
    /// solves from there. If it only may, that is left to continueGame().
    bool recognise(const puzzle::Puzzle& screenshot, const puzzle::Context& seen);
    bool mayContinue() const { return m_sighting.has_value(); }
    Q_INVOKABLE void continueGame();
    Q_INVOKABLE void setTubesPerRow(int tubes);

    Q_INVOKABLE bool move(int from, int to);
    /// How many balls the player picks up from a tube. If its marks allow none, a notice says so.
    Q_INVOKABLE int pickUp(int tube);
    Q_INVOKABLE QList<int> targetsFrom(int tube) const;
    /// Asks the coach about each place that the tube's top could go.
    Q_INVOKABLE void survey(int tube);

    SortEditor* editor() override { return &m_editor; }
    int rule() const { return static_cast<int>(shown().rule); }
    void setRule(int rule);
    int goal() const { return static_cast<int>(shown().goal); }
    void setGoal(int goal);
    bool tilts() const { return shown().rule == sort::Rule::Pour; }
    bool drains() const { return shown().rule == sort::Rule::Drain; }
    QStringList markTexts() const;
    art::TubeMarks marksOf(int tube) const;
    bool isLiquid() const { return art::isLiquid(shown().rule); }
    QList<int> capacities() const;
    int finishedTubes() const;
    BallQuestion* question() { return &m_question; }
    QList<int> rows() const;

Q_SIGNALS:
    void levelChanged();

private:
    /// A screenshot, and where it puts the game.
    struct Sighting {
        puzzle::Located located;
        puzzle::Puzzle screenshot;
        puzzle::Context context;
    };

    sort::Position shown() const;
    puzzle::Looks shownLooks() const;
    void playBy(sort::Rule rule, sort::Goal goal);
    puzzle::Context contextFor(const puzzle::Position& opening) const override;
    void uncoverMystery();

    Preferences& m_preferences;
    SortEditor m_editor{*board(), *timeline()};
    BallQuestion m_question{*this, notice()};
    std::optional<Sighting> m_sighting;
};

} // namespace marblewise::app
