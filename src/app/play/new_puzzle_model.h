#pragma once

#include "app/job.h"
#include "app/play/games.h"
#include "app/preferences.h"
#include "puzzle/generator.h"

#include <QtQml/qqmlregistration.h>

#include <algorithm>

namespace marblewise::app {

/// A number, and the range that the generator takes for it.
struct Bounded {
    Q_GADGET
    QML_VALUE_TYPE(bounded)
    Q_PROPERTY(int value MEMBER value CONSTANT)
    Q_PROPERTY(int least MEMBER least CONSTANT)
    Q_PROPERTY(int most MEMBER most CONSTANT)

public:
    static Bounded within(puzzle::Range range, int value) {
        return {std::clamp(value, range.least, range.most), range.least, range.most};
    }

    int value = 0;
    int least = 0;
    int most = 0;
};

/// The "New puzzle" dialog: a recipe for the game on show, and the generator behind it.
class NewPuzzleModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    /// Setting it sets the rest to its preset.
    Q_PROPERTY(int difficulty READ difficulty WRITE setDifficulty NOTIFY changed)
    Q_PROPERTY(marblewise::app::Bounded size READ size NOTIFY changed)
    Q_PROPERTY(marblewise::app::Bounded colours READ colours NOTIFY changed)
    Q_PROPERTY(marblewise::app::Bounded spare READ spare NOTIFY changed)
    Q_PROPERTY(bool needsSplit MEMBER m_needsSplit NOTIFY changed)
    /// Whether `marks` counts: how many tubes get each kind of mark, as sort::Mark::Kind has them.
    Q_PROPERTY(bool special MEMBER m_isSpecial NOTIFY changed)
    Q_PROPERTY(QList<int> marks READ marks NOTIFY changed)
    Q_PROPERTY(int mostMarks READ mostMarks CONSTANT)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)

public:
    NewPuzzleModel(Games& games, Notice& notice, const Preferences& preferences);

    Q_INVOKABLE void resize(int size, int colours, int spare);
    Q_INVOKABLE void setMarks(int kind, int count);
    Q_INVOKABLE void make();
    Q_INVOKABLE void cancel();

    int difficulty() const { return static_cast<int>(m_difficulty); }
    void setDifficulty(int difficulty);
    Bounded size() const { return m_size; }
    Bounded colours() const { return m_colours; }
    Bounded spare() const { return m_spare; }
    QList<int> marks() const { return {m_marks.begin(), m_marks.end()}; }
    static int mostMarks() { return puzzle::kMarkedTubes.most; }
    QString problem() const { return m_problem; }
    bool isBusy() const { return m_job.isRunning(); }

Q_SIGNALS:
    void changed();
    void made();

private:
    puzzle::Recipe preset() const;

    Games& m_games;
    Notice& m_notice;
    const Preferences& m_preferences;
    puzzle::Difficulty m_difficulty = puzzle::Difficulty::Medium;
    Bounded m_size;
    Bounded m_colours;
    Bounded m_spare;
    bool m_needsSplit = false;
    bool m_isSpecial = false;
    sort::MarkCounts m_marks{1, 0, 1};
    QString m_problem;
    Job m_job{Job::Queue::Awaited, [this](const QString& why) { m_problem = why; }};
};

} // namespace marblewise::app
