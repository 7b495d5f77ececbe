#pragma once

#include "app/job.h"
#include "puzzle/generator.h"

#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

class Workspace;

/// The "New puzzle" dialog: a recipe for the game on show, and the generator behind it.
class Maker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace has one")
    /// Setting it sets the rest to its preset.
    Q_PROPERTY(int difficulty READ difficulty WRITE setDifficulty NOTIFY changed)
    Q_PROPERTY(int size MEMBER m_size NOTIFY changed)
    Q_PROPERTY(int colours MEMBER m_colours NOTIFY changed)
    Q_PROPERTY(int spare MEMBER m_spare NOTIFY changed)
    Q_PROPERTY(bool needsSplit MEMBER m_needsSplit NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)

public:
    explicit Maker(Workspace& workspace);

    Q_INVOKABLE void make();
    Q_INVOKABLE void cancel();

    int difficulty() const { return static_cast<int>(m_difficulty); }
    void setDifficulty(int difficulty);
    QString problem() const { return m_problem; }
    bool isBusy() const { return m_job.isRunning(); }

Q_SIGNALS:
    void changed();
    void made();

private:
    puzzle::Recipe preset() const;

    Workspace& m_workspace;
    puzzle::Difficulty m_difficulty = puzzle::Difficulty::Medium;
    int m_size = 0;
    int m_colours = 0;
    int m_spare = 0;
    bool m_needsSplit = false;
    QString m_problem;
    Job m_job{Job::Lane::Shared};
};

} // namespace marblewise::app
