#pragma once

#include "app/files/puzzle_list.h"
#include "app/play/games.h"
#include "app/preferences.h"
#include "app/study/study_choices.h"
#include "study/all_solutions.h"
#include "study/search_tree.h"

namespace marblewise::app {

/// The pictures of the Study dialog: it searches and draws what is chosen for the opening of the
/// game on show, and exports or prints that.
class Study : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(Study)
    QML_UNCREATABLE("The workspace has one")
    Q_PROPERTY(marblewise::app::StudyChoices* choices READ choices CONSTANT)
    Q_PROPERTY(QStringList treeMethods READ treeMethods NOTIFY gathered)
    Q_PROPERTY(QStringList besideMethods READ besideMethods NOTIFY gathered)
    Q_PROPERTY(QStringList lineMethods READ lineMethods NOTIFY gathered)
    Q_PROPERTY(QStringList solutions READ solutions NOTIFY gathered)
    Q_PROPERTY(int steps READ steps NOTIFY gathered)
    Q_PROPERTY(bool hasList READ hasList NOTIFY gathered)
    Q_PROPERTY(bool hasLabels READ hasLabels NOTIFY gathered)
    /// For a DocumentView.
    Q_PROPERTY(QVariant document READ document NOTIFY changed)
    /// The node of the first tree that the chosen step takes up, or -1.
    Q_PROPERTY(int currentNode READ currentNode NOTIFY changed)
    /// What the picture shows, for those who cannot see it.
    Q_PROPERTY(QString description READ description NOTIFY changed)
    Q_PROPERTY(QString news READ news NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    Q_PROPERTY(bool ready READ isReady NOTIFY changed)

public:
    Study(Games& games, const PuzzleList& list, Preferences& preferences);

    Q_INVOKABLE void begin();
    Q_INVOKABLE void close();
    /// A search then shows what it has so far.
    Q_INVOKABLE void stop();
    /// Numbered as in picture::NodeBox.
    Q_INVOKABLE void putNodeOnBoard(int node);
    Q_INVOKABLE void putSolutionOnBoard();
    Q_INVOKABLE void askWhere();
    /// The ending chooses the format.
    Q_INVOKABLE void saveTo(const QString& path);
    Q_INVOKABLE void askForPrinter();
    /// All of the picture, or that slide or page of a worksheet.
    Q_INVOKABLE void copy(int page);

    StudyChoices* choices() { return &m_choices; }
    QStringList treeMethods() const;
    QStringList besideMethods() const;
    QStringList lineMethods() const;
    QStringList solutions() const;
    int steps() const;
    bool hasList() const { return m_list.rowCount() > 0; }
    bool hasLabels() const { return game() == puzzle::Game::Zuma; }
    QVariant document() const { return m_document; }
    int currentNode() const;
    QString description() const;
    QString news() const { return m_news; }
    QString problem() const { return m_problem; }
    bool isBusy() const { return m_gathering.isRunning() || m_writing.isRunning(); }
    bool isReady() const { return m_found && m_document.isValid() && !isBusy(); }

Q_SIGNALS:
    void gathered();
    void changed();
    void putOnBoard();

private:
    struct Found {
        picture::ExportContent content;
        study::AllSolutions solutions;
    };
    using Search = std::function<Result<Found, QString>(const std::stop_token&)>;

    puzzle::Game game() const { return puzzle::gameOf(m_puzzle.opening); }
    const std::vector<study::SearchTree>& trees() const;
    picture::Kind kind() const;
    picture::Options options() const;
    picture::ExportContent content() const;
    Search searchOfPuzzle(const search::Limits& limits) const;
    Search searchOfExercises(const search::Limits& limits) const;
    void gather();
    void receive(const Result<Found, QString>& found);
    void draw();
    void write(const QString& news,
               const std::function<std::optional<QString>(const std::stop_token&)>& work);

    Games& m_games;
    const PuzzleList& m_list;
    const Preferences& m_preferences;
    StudyChoices m_choices;
    bool m_isOpen = false;
    puzzle::Puzzle m_puzzle;
    std::optional<Found> m_found;
    QString m_lastSubject; ///< A step or a solution stays chosen for as long as this is the same.
    QVariant m_document;
    QString m_news;
    QString m_problem;
    Job::OnFailure m_fail = [this](const QString& why) {
        m_problem = why;
        Q_EMIT changed();
    };
    Job m_gathering{Job::Queue::Awaited, m_fail};
    Job m_drawing{Job::Queue::Awaited, m_fail};
    Job m_writing{Job::Queue::Awaited, m_fail};
};

} // namespace marblewise::app
