#pragma once

#include "app/job.h"
#include "judge/case_files.h"
#include "puzzle/game_info.h"

#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// Writes Zuma test cases into a folder, for an online judge.
class TestFiles : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(TestFiles)
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(int perKind MEMBER m_perKind NOTIFY changed)
    Q_PROPERTY(int row MEMBER m_row NOTIFY changed)
    Q_PROPERTY(int hand MEMBER m_hand NOTIFY changed)
    Q_PROPERTY(int colours MEMBER m_colours NOTIFY changed)
    Q_PROPERTY(bool withSlow MEMBER m_withSlow NOTIFY changed)
    Q_PROPERTY(bool forLeetCode MEMBER m_forLeetCode NOTIFY changed)
    Q_PROPERTY(int mostPerKind READ mostPerKind CONSTANT)
    Q_PROPERTY(int leastSize READ leastSize CONSTANT)
    Q_PROPERTY(int mostRow READ mostRow CONSTANT)
    Q_PROPERTY(int mostHand READ mostHand CONSTANT)
    Q_PROPERTY(int mostColours READ mostColours CONSTANT)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    Q_PROPERTY(QString news MEMBER m_news NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    TestFiles();

    Q_INVOKABLE void askWhere();
    /// Replaces no file.
    Q_INVOKABLE void saveTo(const QString& folder);
    Q_INVOKABLE void stop() { m_job.cancel(); }

    static int mostPerKind() { return judge::kMostCasesPerKind; }
    static int leastSize() { return zuma::kLeastCaseLimit; }
    static int mostRow() { return infoOf(puzzle::Game::Zuma).ranges.size.most; }
    static int mostHand() { return infoOf(puzzle::Game::Zuma).ranges.spare.most; }
    static int mostColours() { return infoOf(puzzle::Game::Zuma).ranges.colours.most; }
    bool isBusy() const { return m_job.isRunning(); }

Q_SIGNALS:
    void changed();

private:
    int m_perKind = zuma::TestPlan{}.perKind;
    int m_row = zuma::CaseLimits{}.row;
    int m_hand = zuma::CaseLimits{}.hand;
    int m_colours = zuma::CaseLimits{}.colours;
    bool m_withSlow = true;
    bool m_forLeetCode = false;
    QString m_news;
    QString m_problem;
    Job m_job{Job::Queue::Awaited, [this](const QString& why) { m_problem = why; }};
};

} // namespace marblewise::app
