#include "app/study/test_files.h"

#include "app/files/file_chooser.h"
#include "words/problems.h"

#include <QRandomGenerator>

namespace marblewise::app {

TestFiles::TestFiles() {
    connect(&m_job, &Job::runningChanged, this, &TestFiles::changed);
}

void TestFiles::askWhere() {
    chooseFile({FileQuestion::Purpose::Folder, tr("Choose a folder for the cases")}, *this,
               [this](const QString& folder) { saveTo(folder); });
}

void TestFiles::saveTo(const QString& folder) {
    m_news.clear();
    m_problem.clear();
    const zuma::TestPlan plan{
        m_perKind, QRandomGenerator::global()->generate(), {m_row, m_hand, m_colours}, m_withSlow};
    const auto form = m_forLeetCode ? judge::CaseForm::LeetCode : judge::CaseForm::Plain;
    m_job.start([=, this](const Job::Ticket& ticket) -> Job::Reply {
        const auto cases = zuma::testCases(plan, ticket.stop());
        const auto error = cases ? judge::writeCaseFiles(folder, *cases, form, false)
                                 : words::describe(cases.error());
        if (error) {
            return [this, error] { m_problem = *error; };
        }
        return [this, news = judge::newsOfCaseFiles(folder, cases->size()) + u' ' +
                             judge::shortfallOf(plan, *cases)] { m_news = news.trimmed(); };
    });
}

} // namespace marblewise::app
