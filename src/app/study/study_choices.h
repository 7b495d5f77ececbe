#pragma once

#include "picture/export_content.h"
#include "study/exercises.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace marblewise::app {

/// What the user has chosen in the Study dialog.
class StudyChoices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The study has one")
    Q_PROPERTY(Page page MEMBER page NOTIFY subjectChanged)
    /// Of Study::treeMethods.
    Q_PROPERTY(int treeMethod MEMBER treeMethod NOTIFY subjectChanged)
    /// The same, for a second tree, or -1.
    Q_PROPERTY(int besideMethod MEMBER besideMethod NOTIFY subjectChanged)
    /// Of Study::lineMethods, whose first is none.
    Q_PROPERTY(int lineMethod MEMBER lineMethod NOTIFY subjectChanged)
    Q_PROPERTY(bool withMoveMap MEMBER withMoveMap NOTIFY subjectChanged)
    Q_PROPERTY(bool withTree MEMBER withTree NOTIFY subjectChanged)
    Q_PROPERTY(bool withChart MEMBER withChart NOTIFY subjectChanged)
    Q_PROPERTY(bool asSheet MEMBER asSheet NOTIFY subjectChanged)
    Q_PROPERTY(bool fromList MEMBER fromList NOTIFY subjectChanged)
    Q_PROPERTY(int exercises MEMBER exercises NOTIFY subjectChanged)
    Q_PROPERTY(int seed MEMBER seed NOTIFY subjectChanged)

    Q_PROPERTY(int step MEMBER step NOTIFY looksChanged)
    Q_PROPERTY(int solution MEMBER solution NOTIFY looksChanged)
    Q_PROPERTY(bool withLabels MEMBER withLabels NOTIFY looksChanged)
    Q_PROPERTY(int perPage MEMBER perPage NOTIFY looksChanged)
    /// A picture::WorksheetPart.
    Q_PROPERTY(int part MEMBER part NOTIFY looksChanged)
    Q_PROPERTY(QString title MEMBER title NOTIFY looksChanged)

    Q_PROPERTY(int mostExercises READ mostExercises CONSTANT)
    Q_PROPERTY(QList<int> perPageChoices READ perPageChoices CONSTANT)

public:
    enum class Page { Compare, Tree, Solutions, Slides, Worksheet, Judge, Tests };
    Q_ENUM(Page)

    static int mostExercises() { return study::kMostGeneratedExercises; }
    static QList<int> perPageChoices() {
        return {picture::kPuzzlesPerPage.begin(), picture::kPuzzlesPerPage.end()};
    }

    /// For the study, once it has set some of these itself.
    void announceSubject() { Q_EMIT subjectChanged(); }
    void announceLooks() { Q_EMIT looksChanged(); }

    Page page = Page::Compare;
    int treeMethod = 0;
    int besideMethod = -1;
    int lineMethod = 0;
    bool withMoveMap = false;
    bool withTree = false;
    bool withChart = false;
    bool asSheet = false;
    bool fromList = false;
    int exercises = study::kUsualExercises;
    int seed = 0;

    int step = 1;
    int solution = 0;
    bool withLabels = true;
    int perPage = picture::Options{}.perPage;
    int part = 0;
    QString title;

Q_SIGNALS:
    /// Something has to be searched for again.
    void subjectChanged();
    /// It only has to be drawn again.
    void looksChanged();
};

} // namespace marblewise::app
